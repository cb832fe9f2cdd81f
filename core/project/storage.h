#pragma once

#include "project/project.h"

namespace tessera {

/// A .tessera file, or any other readable file as a project of one step. It builds and runs nothing.
Project readProject(const QString& path);

/// Replaces the file whole or leaves it as it was, and never replaces one that a newer Tessera wrote.
void writeProject(const QString& path, const Project& project);

} // namespace tessera
