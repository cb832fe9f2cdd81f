#pragma once

#include <QString>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace tessera {

/// A thin owner of a SQLite connection. Every failure is an Error that names the file.
class Database {
public:
    enum class Access { Read, Write };
    Database(const QString& path, Access access);

    void execute(const char* sql) const;
    /// The first column of the first row.
    qint64 number(const char* sql) const;
    const QString& path() const { return m_path; }

private:
    friend class Statement;
    friend class Transaction;
    void check(int code) const;

    QString m_path;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
};

class Statement {
public:
    Statement(const Database& database, const char* sql);

    /// Starts again with these values for the placeholders, and steps. True if there is a row.
    template <class... Values>
    bool run(const Values&... values) {
        reset();
        int index = 0;
        (bind(++index, values), ...);
        return step();
    }
    /// To the next row. True if there is one.
    bool step();
    qint64 number(int column) const;
    /// Valid until the next run.
    QByteArrayView bytes(int column) const;
    QString text(int column) const { return QString::fromUtf8(bytes(column)); }

    void reset();

private:
    void bind(int index, qint64 value);
    void bind(int index, const QString& value);
    void bind(int index, const QByteArray& value);

    const Database& m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    Transaction(const Database& database, Database::Access access);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() const { m_database.execute("COMMIT"); }

private:
    const Database& m_database;
};

} // namespace tessera
