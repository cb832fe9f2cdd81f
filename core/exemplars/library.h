#pragma once

#include "exemplars/corpus.h"
#include "exemplars/dst.h"
#include "formats/part_reader.h"

#include <stop_token>

namespace tessera {

struct Exemplar {
    QString id;
    QString spec;
    Program program;

    bool operator==(const Exemplar&) const = default;
};

enum class Strategy { Dst, DstWeighted, Bm25, Ldsim, Diversity, Random };

/// The names that the command line uses, in the order of Strategy.
const QStringList& strategyNames();

/// Its exemplars cover most of the true program's features (docs/figures.md).
constexpr Strategy generationStrategy = Strategy::DstWeighted;

struct SelectOptions {
    int count = 5;
    QStringList pinned; ///< Ids. Those that the library lacks are ignored.
    QStringList excluded;
    Strategy strategy = Strategy::Dst;
    Embedder embedder; ///< For Diversity, which uses TF-IDF without one.
    std::stop_token stop;
};

struct Selection {
    std::vector<Exemplar> exemplars; ///< One for each of the tiling's picks.
    Tiling tiling;                   ///< By the weighted n-grams for DstWeighted, else by the exact ones.
};

/// A SQLite file of exemplars with their index. For one thread at a time; processes may share the file.
class Library {
public:
    /// Throws an Error if the file is missing, is not a library, or is of a newer format.
    explicit Library(const QString& path);

    qint64 size() const;
    Selection select(const QString& specification, const SelectOptions& options = {}) const;

    /// The paper's tiling ratio of these exemplars, whoever chose them.
    double tilingRatio(const QString& specification, const QStringList& ids) const;
    /// The ids of those that have this id, this text or this program.
    QStringList twinsOf(const Exemplar& exemplar) const;

private:
    /// All strategies but Dst read every text. They are kept until the library grows.
    Corpus& corpus() const;

    Database m_database;
    mutable GramIndex m_index;
    mutable std::unique_ptr<Corpus> m_corpus;
    mutable std::optional<QMultiHash<size_t, QString>> m_idsByContent;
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
