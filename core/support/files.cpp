#include "support/files.h"

#include "support/error.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace tessera {

namespace {

constexpr qint64 mostFileBytes = qint64(2) << 30;
constexpr qsizetype longestNameBytes = 200;

Error cannotRead(const QFile& file) {
    if (file.fileName().contains(QChar::ReplacementCharacter) && !file.exists())
        return Error(tr("Cannot read %1: its name is not UTF-8. Rename it.").arg(file.fileName()));
    return Error(tr("Cannot read %1: %2.").arg(file.fileName(), file.errorString()));
}

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw cannotRead(file);
    if (file.size() > mostFileBytes)
        throw Error(tr("%1 is larger than %2 GB, the most that Tessera reads.")
                        .arg(path, QString::number(mostFileBytes >> 30)));
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw cannotRead(file);
    return bytes;
}

void forEachLine(const QString& path, const std::function<void(const QString&, int)>& use) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw cannotRead(file);
    int number = 0;
    for (QByteArray bytes; file.readLineInto(&bytes);) {
        QString text = decodeText(bytes, tr("%1, line %2").arg(path, QString::number(number + 1)));
        text.chop(qsizetype(text.endsWith(u'\n')));
        for (const QString& line : text.split(u'\n'))
            use(line, ++number);
    }
    if (file.error() != QFile::NoError)
        throw cannotRead(file);
}

QString readText(const QString& path) {
    return decodeText(readFile(path), path);
}

QString decodeText(QByteArrayView bytes, const QString& source) {
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar(0)))
        throw Error(tr("%1 is not UTF-8 text. Save it as UTF-8.").arg(source));
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

void writeFile(const QString& path, QByteArrayView bytes) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() ||
        !file.commit())
        throw WriteError(path, file.errorString());
}

void writeCache(const QString& path, QByteArrayView bytes) {
    try {
        writeFile(path, bytes);
    } catch (const WriteError&) {
        return;
    }
}

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QString digestOf(QByteArrayView bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(32));
}

QString safeFileName(const QString& text) {
    QString name;
    for (const QChar c : text) {
        if (c.unicode() < 0x20 || c == u'/' || c == u'\\' || c == u'%' || (c == u'.' && name.isEmpty()))
            name += QString::asprintf("%%%02X", c.unicode());
        else
            name += c;
    }
    // An eighth as many characters fit in any encoding, with the digest.
    return name.toUtf8().size() > longestNameBytes
               ? name.left(longestNameBytes / 8) + u'-' + digestOf(text.toUtf8())
               : name;
}

} // namespace tessera
