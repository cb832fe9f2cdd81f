#include "exemplars/library.h"

#include "exemplars/strategies.h"
#include "support/error.h"
#include "support/files.h"
#include "support/locations.h"

#include <QDir>
#include <QLockFile>

namespace tessera {
namespace {

using Access = Database::Access;

constexpr qint64 applicationId = 0x54535341; // "TSSA"
constexpr qint64 formatVersion = 1;
constexpr const char* countQuery = "SELECT coalesce(max(position) + 1, 0) FROM exemplars";

QString existing(const QString& path) {
    if (!QFileInfo(path).isFile())
        throw Error(tr("There is no library at %1. Make one with “tessera library add”.").arg(path));
    return path;
}

Database& checkFormat(Database& database) {
    if (database.number("PRAGMA application_id") != applicationId)
        throw Error(tr("%1 is not a Tessera library.").arg(database.path()));
    if (database.number("PRAGMA user_version") > formatVersion)
        throw Error(
            tr("The library %1 was made by a newer Tessera. Update Tessera to use it.").arg(database.path()));
    return database;
}

void createSchema(const Database& database) {
    database.execute(qPrintable(
        u"PRAGMA application_id = %1; PRAGMA user_version = %2"_s.arg(applicationId).arg(formatVersion)));
    database.execute("CREATE TABLE exemplars (position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, "
                     "spec TEXT NOT NULL, format INTEGER NOT NULL, program BLOB NOT NULL)");
    GramIndex::create(database);
}

Exemplar exemplarIn(const Statement& row) {
    return {
        row.text(0), row.text(1), {static_cast<Program::Format>(row.number(2)), row.bytes(3).toByteArray()}};
}

std::vector<Position> positionsOf(const Database& database, const QStringList& ids) {
    std::vector<Position> positions;
    for (const QString& id : ids)
        if (Statement query(database, "SELECT position FROM exemplars WHERE id = ?"); query.run(id))
            positions.push_back(static_cast<Position>(query.number(0)));
    return positions;
}

void seedOwnLibrary() {
    QLockFile lock(ownLibraryPath() + u".lock"_s);
    lock.lock();
    if (!QFile::exists(ownLibraryPath()))
        writeFile(ownLibraryPath(), readFile(starterLibraryPath()));
}

Addition append(const Database& database, const std::vector<Exemplar>& exemplars) {
    Statement find(database, "SELECT id, spec, format, program FROM exemplars WHERE id = ?");
    Statement insert(database, "INSERT INTO exemplars VALUES (?, ?, ?, ?, ?)");
    const qint64 first = database.number(countQuery);
    Addition addition{.size = first};
    std::vector<QString> texts;
    for (const Exemplar& exemplar : exemplars) {
        if (!find.run(exemplar.id)) {
            insert.run(addition.size++, exemplar.id, exemplar.spec, qint64(exemplar.program.format),
                       exemplar.program.bytes);
            texts.push_back(exemplar.spec);
            ++addition.added;
        } else if (exemplarIn(find) == exemplar) {
            ++addition.alreadyThere;
        } else {
            addition.skipped << tr("%1: Another exemplar has this id.").arg(exemplar.id);
        }
    }
    GramIndex(database).append(static_cast<Position>(first), texts);
    return addition;
}

} // namespace

Library::Library(const QString& path)
    : m_database(existing(path), Access::Read), m_index(checkFormat(m_database)) {}

qint64 Library::size() const {
    return m_database.number(countQuery);
}

Selection Library::select(const QString& specification, const SelectOptions& options) const {
    const Transaction snapshot(m_database, Access::Read);
    const size_t exemplars = size();
    m_index.refresh(exemplars);
    Selection selection;
    TilingRules rules{options.count, positionsOf(m_database, options.pinned),
                      positionsOf(m_database, options.excluded)};
    if (options.strategy != Strategy::Dst && options.strategy != Strategy::DstWeighted) {
        Wanted wanted{specification, options.count - static_cast<int>(rules.pinned.size()), rules.excluded};
        wanted.excluded.insert(wanted.excluded.end(), rules.pinned.begin(), rules.pinned.end());
        for (const Position position :
             wanted.count <= 0                      ? std::vector<Position>()
             : options.strategy == Strategy::Bm25   ? byBm25(corpus(), wanted)
             : options.strategy == Strategy::Ldsim  ? byEditDistance(corpus(), wanted)
             : options.strategy == Strategy::Random ? atRandom(exemplars, wanted)
                                                    : byDiversity(corpus(), wanted, options.embedder))
            rules.pinned.push_back(position);
        rules.count = 0;
    }
    const bool isWeighted = options.strategy == Strategy::DstWeighted && !specification.isEmpty();
    selection.tiling = tile(isWeighted ? weightedComponents(corpus(), specification, options.stop)
                                       : exactComponents(specification, m_index),
                            exemplars, rules);
    Statement fetch(m_database, "SELECT id, spec, format, program FROM exemplars WHERE position = ?");
    for (const Tiling::Pick& pick : selection.tiling.picks) {
        if (!fetch.run(qint64(pick.position)))
            throw Error(tr("The library %1 is damaged.").arg(m_database.path()));
        selection.exemplars.push_back(exemplarIn(fetch));
    }
    return selection;
}

double Library::tilingRatio(const QString& specification, const QStringList& ids) const {
    return select(specification, {.count = 0, .pinned = ids}).tiling.ratio;
}

QStringList Library::twinsOf(const Exemplar& exemplar) const {
    if (!m_idsByContent) {
        m_idsByContent.emplace();
        Statement rows(m_database, "SELECT id, spec, program FROM exemplars");
        for (bool more = rows.run(); more; more = rows.step())
            for (const size_t hash : {qHash(rows.text(1).simplified()), qHash(rows.bytes(2).toByteArray())})
                m_idsByContent->insert(hash, rows.text(0));
    }
    return QStringList{exemplar.id} + m_idsByContent->values(qHash(exemplar.spec.simplified())) +
           m_idsByContent->values(qHash(exemplar.program.bytes));
}

Corpus& Library::corpus() const {
    if (!m_corpus || std::ssize(m_corpus->texts) != size()) {
        std::vector<QString> texts;
        Statement rows(m_database, "SELECT spec FROM exemplars ORDER BY position");
        for (bool more = rows.run(); more; more = rows.step())
            texts.push_back(rows.text(0));
        m_corpus = std::make_unique<Corpus>(std::move(texts));
    }
    return *m_corpus;
}

const QStringList& strategyNames() {
    static const QStringList names{u"dst"_s,   u"dst-weighted"_s, u"bm25"_s,
                                   u"ldsim"_s, u"diversity"_s,    u"random"_s};
    return names;
}

Addition addToLibrary(const QString& path, const std::vector<Exemplar>& exemplars) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    if (QFileInfo(path).absoluteFilePath() == ownLibraryPath())
        seedOwnLibrary();
    Database database(path, Access::Write);
    const Transaction transaction(database, Access::Write);
    if (database.number("SELECT count(*) FROM sqlite_schema") == 0)
        createSchema(database);
    checkFormat(database);
    const Addition addition = append(database, exemplars);
    transaction.commit();
    return addition;
}

QString starterLibraryPath() {
    return sharedPath(u"starter.sqlite"_s);
}

QString ownLibraryPath() {
    return dataPath(u"library.sqlite"_s);
}

QString defaultLibraryPath() {
    return QFile::exists(ownLibraryPath()) ? ownLibraryPath() : starterLibraryPath();
}

} // namespace tessera
