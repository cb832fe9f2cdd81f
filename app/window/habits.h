#pragma once

#include <QImage>
#include <QVariant>

namespace tessera::habits {

// What the window remembers between starts, in window.ini. None of it affects a part.

QVariant recalled(const char* key, const QVariant& otherwise = {});
void remember(const char* key, const QVariant& value);

/// Those that are still there, the newest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);

/// Where the picture of a recent file is cached.
QString thumbnailPath(const QString& file);

} // namespace tessera::habits
