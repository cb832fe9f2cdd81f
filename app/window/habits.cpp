#include "window/habits.h"

#include "support/error.h"
#include "support/files.h"
#include "support/locations.h"

#include <QFile>
#include <QSettings>

namespace tessera::habits {
namespace {

constexpr int formatVersion = 1;
constexpr int mostRecentFiles = 10;

QSettings memory() {
    return {configPath(u"window.ini"_s), QSettings::IniFormat};
}

bool isKnown(const QSettings& settings) {
    return settings.value("version").toInt() <= formatVersion && settings.status() != QSettings::FormatError;
}

} // namespace

QVariant recalled(const char* key, const QVariant& otherwise) {
    const QSettings settings = memory();
    return isKnown(settings) ? settings.value(key, otherwise) : otherwise;
}

void remember(const char* key, const QVariant& value) {
    if (QSettings settings = memory(); isKnown(settings)) {
        settings.setValue("version", formatVersion);
        settings.setValue(key, value);
    }
}

QStringList recentFiles() {
    QStringList paths = recalled("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFile::exists(path); });
    return paths;
}

void noteRecentFile(const QString& path) {
    QStringList paths = QStringList{path} + recalled("recent").toStringList();
    paths.removeDuplicates();
    while (paths.size() > mostRecentFiles)
        QFile::remove(thumbnailPath(paths.takeLast()));
    remember("recent", paths);
}

QString thumbnailPath(const QString& file) {
    return cachePath(u"recent/%1.png"_s.arg(digestOf(file.toUtf8())));
}

} // namespace tessera::habits
