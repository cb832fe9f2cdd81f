#pragma once

#include <QString>

namespace tessera {

QString version();

/// Another of Tessera's executables.
QString programPath(const QString& name);

/// A file that is installed with Tessera.
QString sharedPath(const QString& name);

/// A path inside the environment that holds Python and CadQuery.
QString runtimePath(const QString& name = {});

// Paths in the user's XDG folders. The folders may not exist yet.
QString configPath(const QString& name);
QString dataPath(const QString& name);
QString cachePath(const QString& name);

} // namespace tessera
