#include "exemplars/database.h"

#include "support/error.h"

#include <sqlite3.h>

#include <QFileInfo>

namespace tessera {
namespace {

constexpr int longestWaitMs = 120000; // For another process to finish adding.

} // namespace

Database::Database(const QString& path, Access access)
    : m_path(path), m_connection(nullptr, sqlite3_close_v2) {
    sqlite3* connection = nullptr;
    // Even a reader opens for writing where it may, to roll back what a killed writer left.
    const int code = sqlite3_open_v2(QFileInfo(path).absoluteFilePath().toUtf8().constData(), &connection,
                                     SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_READWRITE |
                                         (access == Access::Write ? SQLITE_OPEN_CREATE : 0),
                                     nullptr);
    m_connection.reset(connection);
    check(code);
    sqlite3_busy_timeout(connection, longestWaitMs);
    execute(access == Access::Read ? "PRAGMA mmap_size = 4294967296"
                                   : "PRAGMA page_size = 16384; PRAGMA cache_size = -65536");
}

void Database::check(int code) const {
    if (code == SQLITE_NOTADB)
        throw Error(tr("%1 is not a Tessera library. Make one with “tessera library add”.").arg(m_path));
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
        throw Error(tr("Cannot use the library %1: %2.")
                        .arg(m_path, QString::fromUtf8(sqlite3_errmsg(m_connection.get()))));
}

void Database::execute(const char* sql) const {
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

qint64 Database::number(const char* sql) const {
    Statement query(*this, sql);
    return query.run() ? query.number(0) : 0;
}

Statement::Statement(const Database& database, const char* sql)
    : m_database(database), m_statement(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    database.check(sqlite3_prepare_v2(database.m_connection.get(), sql, -1, &statement, nullptr));
    m_statement.reset(statement);
}

void Statement::reset() {
    sqlite3_reset(m_statement.get());
}

bool Statement::step() {
    const int code = sqlite3_step(m_statement.get());
    m_database.check(code);
    return code == SQLITE_ROW;
}

void Statement::bind(int index, qint64 value) {
    m_database.check(sqlite3_bind_int64(m_statement.get(), index, value));
}

void Statement::bind(int index, const QString& value) {
    const QByteArray text = value.toUtf8();
    m_database.check(sqlite3_bind_text64(m_statement.get(), index, text.constData(), text.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int index, const QByteArray& value) {
    m_database.check(
        sqlite3_bind_blob64(m_statement.get(), index, value.constData(), value.size(), SQLITE_TRANSIENT));
}

qint64 Statement::number(int column) const {
    return sqlite3_column_int64(m_statement.get(), column);
}

QByteArrayView Statement::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return {data, sqlite3_column_bytes(m_statement.get(), column)};
}

Transaction::Transaction(const Database& database, Database::Access access) : m_database(database) {
    database.execute(access == Database::Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (sqlite3_get_autocommit(m_database.m_connection.get()) == 0)
        sqlite3_exec(m_database.m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

} // namespace tessera
