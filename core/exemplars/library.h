#pragma once

#include "exemplars/dst.h"
#include "formats/part_reader.h"

namespace tessera {

struct Exemplar {
    QString id;
    QString spec;
    Program program;

    bool operator==(const Exemplar&) const = default;
};

struct SelectOptions {
    int count = 5;
    QStringList pinned; ///< Ids. Those that the library lacks are ignored.
    QStringList excluded;
};

struct Selection {
    std::vector<Exemplar> exemplars; ///< One for each of the tiling's picks.
    Tiling tiling;
};

/// A SQLite file of exemplars with their index. For one thread at a time; processes may share the file.
class Library {
public:
    /// Throws an Error if the file is missing, is not a library, or is of a newer format.
    explicit Library(const QString& path);

    qint64 size() const;
    Selection select(const QString& specification, const SelectOptions& options = {}) const;

private:
    Database m_database;
};

struct Addition {
    int added = 0;
    int alreadyThere = 0;
    QStringList skipped; ///< For each record that was left out, which it is and why.
    qint64 size = 0;
};

/// Appends in order, all or nothing, and creates the library if need be. The user's own library starts as
/// a copy of the starter library.
Addition addToLibrary(const QString& path, const std::vector<Exemplar>& exemplars);

QString starterLibraryPath();
QString ownLibraryPath();
/// The user's own library once it exists, else the starter library.
QString defaultLibraryPath();

} // namespace tessera
