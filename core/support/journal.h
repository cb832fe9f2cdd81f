#pragma once

#include "support/json.h"

#include <QDir>

namespace tessera {

// For folders of work that is kept as it comes, so that a run that is killed loses only what it has in hand.

/// Adds a line, after a line break if a kill has torn the last one.
void appendRecord(const QString& path, const Json& record);

/// Without the torn lines, whose work is therefore done again. None if there is no file.
std::vector<Json> readJournal(const QString& path);

/// Keeps bytes in the folder's `files`, under a name that is made of them, and returns that name.
QString storeByDigest(const QDir& folder, const QByteArray& bytes, const QString& extension);

} // namespace tessera
