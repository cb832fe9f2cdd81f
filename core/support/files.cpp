#include "support/files.h"

#include "support/error.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace tessera {

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return file.readAll();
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
        throw Error(tr("Cannot write %1: %2.").arg(path, file.errorString()));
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
    return name;
}

} // namespace tessera
