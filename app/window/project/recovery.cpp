#include "window/project/recovery.h"

#include "project/storage.h"
#include "support/files.h"
#include "support/locations.h"

#include <QDir>
#include <QUuid>

namespace tessera {
namespace {

QDir folder() {
    return dataPath(u"recovery"_s);
}

} // namespace

Home Home::at(const QString& path) {
    return {QFileInfo(path).absoluteFilePath(), QFileInfo(path).lastModified()};
}

Recovery::Recovery() : Recovery(folder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

Recovery::Recovery(const QString& stem) : m_stem(stem), m_lock(stem + u".lock"_s) {
    m_lock.setStaleLockTime(0); // It is stale only once its process is gone.
}

std::optional<Recovery::Found> Recovery::abandoned(const QString& path) {
    for (const QFileInfo& file : folder().entryInfoList({u"*.tessera"_s}, QDir::Files, QDir::Time)) {
        const std::shared_ptr<Recovery> recovery(new Recovery(folder().filePath(file.completeBaseName())));
        try {
            const Json json = parseJson(readText(recovery->m_stem + u".json"_s));
            const Home home{textField(json, "/path"),
                            QDateTime::fromString(textField(json, "/time"), Qt::ISODateWithMs)};
            if ((path.isEmpty() || QFileInfo(home.path) == QFileInfo(path)) && recovery->m_lock.tryLock())
                return Found{recovery, readProject(file.filePath()), home};
        } catch (const Error&) {
            continue; // It stays, since a newer Tessera may have written it.
        }
    }
    return {};
}

void Recovery::write(const Project& project, const Home& home) {
    writeFile(m_stem + u".json"_s,
              dumpJson({{"path", home.path}, {"time", home.time.toUTC().toString(Qt::ISODateWithMs)}}));
    if (!m_lock.isLocked())
        m_lock.tryLock();
    writeProject(m_stem + u".tessera"_s, project);
}

void Recovery::remove() const {
    for (const auto* extension : {u".tessera", u".json"})
        QFile::remove(m_stem + extension);
}

} // namespace tessera
