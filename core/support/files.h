#pragma once

#include <QByteArray>
#include <QString>
#include <functional>

namespace tessera {

// Each of these throws an Error that names the file and the cause.

QByteArray readFile(const QString& path);

/// UTF-8, with or without a byte-order mark. Lines end in "\n".
QString readText(const QString& path);

/// As readText, a line at a time and counted from 1, so the file may be larger than memory.
void forEachLine(const QString& path, const std::function<void(const QString& line, int number)>& use);

/// As readText, for bytes that came from `source`.
QString decodeText(QByteArrayView bytes, const QString& source);

/// Replaces the file whole or leaves it as it was. Creates missing folders.
void writeFile(const QString& path, QByteArrayView bytes);

/// As writeFile, for what can be made again: it never throws.
void writeCache(const QString& path, QByteArrayView bytes);

/// Lower case, without the dot.
QString extensionOf(const QString& path);

/// 32 hexadecimal digits that stand for the bytes.
QString digestOf(QByteArrayView bytes);

/// One file name for any text: what cannot be in a name is percent-encoded, and a long one is
/// shortened round its digest.
QString safeFileName(const QString& text);

} // namespace tessera
