#pragma once

#include "part/part.h"
#include "support/json.h"

namespace tessera {

// The frame of a .tessera file and the parts in it. core/project knows the rest.

bool isProjectPath(const QString& path);

/// Throws an Error unless the file is a project of a version that this Tessera knows.
Json readProjectJson(const QString& path);

/// Adds the format and its version to `content`. A file that readProjectJson refuses is never replaced.
void writeProjectJson(const QString& path, const Json& content);

/// The bytes of a project's imported solids. Each is stored once, and parts refer to it by its place.
class ImportedFiles {
public:
    ImportedFiles() = default;
    explicit ImportedFiles(const Json& project);

    Json store(Part part);
    /// A formula outranks the value beside it. Throws for what could not be a part.
    Part restore(Json part) const;
    Json toJson() const;

private:
    std::vector<QByteArray> m_files;
};

/// Turns what `read` throws into an Error that names the project.
void readingProject(const QString& name, const std::function<void()>& read);

/// Throws an Error if it has none.
Part currentPartOf(const Json& project, const QString& name);

} // namespace tessera
