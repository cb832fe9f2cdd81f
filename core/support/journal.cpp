#include "support/journal.h"

#include "support/files.h"

namespace tessera {

void appendRecord(const QString& path, const Json& record) {
    QFile journal(path);
    const bool isOpen = journal.open(QIODevice::ReadWrite | QIODevice::Append);
    const bool isTorn =
        isOpen && journal.size() > 0 && journal.seek(journal.size() - 1) && journal.read(1) != "\n";
    const QByteArray bytes = (isTorn ? "\n" : "") + dumpJson(record) + '\n';
    if (!isOpen || journal.write(bytes) != bytes.size() || !journal.flush())
        throw WriteError(path, journal.errorString());
}

std::vector<Json> readJournal(const QString& path) {
    std::vector<Json> records;
    for (const QByteArray& line : QFile::exists(path) ? readFile(path).split('\n') : QByteArrayList())
        if (Json record = tryParseJson(line); record.is_object())
            records.push_back(std::move(record));
    return records;
}

QString storeByDigest(const QDir& folder, const QByteArray& bytes, const QString& extension) {
    QString name = digestOf(bytes) + u'.' + extension;
    if (const QString path = folder.filePath(u"files/"_s + name); !QFile::exists(path))
        writeFile(path, bytes);
    return name;
}

} // namespace tessera
