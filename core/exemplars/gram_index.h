#pragma once

#include "exemplars/database.h"
#include "exemplars/grams.h"
#include "exemplars/postings.h"

#include <QHash>

namespace tessera {

/// The stored inverted index from n-grams to exemplars. A row for each n-gram would make tens of millions,
/// so the top bits of a hash name a row, which holds its n-grams in order: six more bytes of the hash, then
/// the postings. Use it inside a transaction.
class GramIndex {
public:
    explicit GramIndex(const Database& database);
    static void create(const Database& database);

    /// Tells it how many exemplars the library has now. What it remembers of another number is dropped.
    void refresh(size_t exemplars);
    /// Empty if no exemplar holds the n-gram.
    Postings find(GramHash gram);

    /// Indexes texts that have the positions from `first` on, after all that are there.
    void append(Position first, std::span<const QString> texts);

private:
    const Database& m_database;
    Statement m_bucket;
    size_t m_exemplars = 0;
    QHash<GramHash, Postings> m_remembered; ///< The common n-grams, which are also the slowest to read.
    qsizetype m_rememberedBytes = 0;
};

} // namespace tessera
