#include "support/locations.h"

#include "support/error.h"
#include "support/files.h"

#include <QDir>
#include <QStandardPaths>

namespace tessera {
namespace {

QString installedPath(const QString& relative) {
    // Qt goes by the name that the program was called under, which the caller may set to anything.
    static const QString programs = QFileInfo(u"/proc/self/exe"_s).canonicalPath();
    return QDir::cleanPath(programs + u"/../"_s + relative);
}

QString userPath(QStandardPaths::StandardLocation folder, const QString& name) {
    return QStandardPaths::writableLocation(folder) + u"/tessera/"_s + name;
}

} // namespace

QString version() {
    return QStringLiteral(TESSERA_VERSION);
}

QString programPath(const QString& name) {
    return installedPath(u"bin/"_s + name);
}

QString sharedPath(const QString& name) {
    return installedPath(u"share/tessera/"_s + name);
}

QString runtimePath(const QString& name) {
    // The file names that environment, from the installation's root. A package is installed into it.
    static const QString runtime =
        QDir::cleanPath(QDir(installedPath({})).filePath(readText(sharedPath(u"runtime"_s)).trimmed()));
    return QDir(runtime).filePath(name);
}

QString configPath(const QString& name) {
    return userPath(QStandardPaths::GenericConfigLocation, name);
}

QString dataPath(const QString& name) {
    return userPath(QStandardPaths::GenericDataLocation, name);
}

QString cachePath(const QString& name) {
    return userPath(QStandardPaths::GenericCacheLocation, name);
}

} // namespace tessera
