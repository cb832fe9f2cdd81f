#pragma once

#include "exemplars/database.h"
#include "exemplars/grams.h"
#include "exemplars/postings.h"

namespace tessera {

/// The stored inverted index from n-grams to exemplars. A row for each n-gram would make tens of millions,
/// so the top bits of a hash name a row, which holds its n-grams in order: six more bytes of the hash, then
/// the postings. Use it inside a transaction.
class GramIndex {
public:
    explicit GramIndex(const Database& database);
    static void create(const Database& database);

    /// Empty if no exemplar holds the n-gram.
    Postings find(GramHash gram);

    /// Indexes texts that have the positions from `first` on, after all that are there.
    void append(Position first, std::span<const QString> texts);

private:
    const Database& m_database;
    Statement m_bucket;
};

} // namespace tessera
