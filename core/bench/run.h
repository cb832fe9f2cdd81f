#pragma once

#include "support/json.h"

#include <QDir>
#include <map>
#include <mutex>

namespace tessera {

/// What came of one case.
enum class Verdict {
    Right,
    WrongSize,  ///< The shape is right.
    Wrong,      ///< It builds, but is not the reference.
    Syntax,     ///< The paper's type I: no code in the reply, or code that does not parse.
    ApiMisuse,  ///< Type II.
    Geometry,   ///< Type III.
    Unanswered, ///< The server failed, or its batch reply is missing. A resumed run tries again.
    NoReference,
};

/// As results.jsonl has them, in the order of Verdict.
const QStringList& verdictKeys();
QString nameOf(Verdict verdict);

/// One line of results.jsonl.
struct Result {
    Json json;

    QString text(const char* pointer) const { return textField(json, pointer); }
    /// Nothing where there is no such figure.
    std::optional<double> number(const char* pointer) const;
    QString id() const { return text("/id"); }
    /// The engine, model, strategy and k, in words.
    QString arm() const { return text("/arm"); }
    Verdict verdict() const { return static_cast<Verdict>(verdictKeys().indexOf(text("/verdict"))); }
    /// A person changed its text or its code and ran it again.
    bool isRevised() const { return field(json, "/revised") == true; }
};

/// A folder of results. Each is appended as it comes, so a run that is killed loses only those in hand.
class Run {
public:
    /// The folder itself, or a file in it.
    static bool isAt(const QString& path);

    /// Reads what is there. Throws an Error for a run of a newer format.
    explicit Run(const QString& path);

    const QDir& folder() const { return m_folder; }
    /// `cases` and `library`: where a case is found again.
    const Json& setup() const { return m_setup; }
    void setSetup(const Json& setup);
    /// Shards that share a folder each append to a file of their own.
    void setJournal(const QString& name) { m_journal = name; }

    /// The last result for each case and arm, by arm and then in the order of the cases.
    std::vector<Result> results(bool withRevisions = false) const;
    std::optional<Result> find(const QString& arm, const QString& id) const;
    /// Any thread may call these.
    void append(const Result& result);
    /// Keeps bytes under a name that is made of them, and returns that name.
    QString store(const QByteArray& bytes, const QString& extension) const;
    /// Empty for a name that store() cannot have given.
    QString pathOf(const QString& name) const;
    /// Its specification, exemplars, prompt, reply and code. Null if they are lost.
    Json detailsOf(const Result& result) const;

    /// Takes over the results of another run that it lacks, with their files.
    void absorb(const Run& other);
    /// Rewrites results.jsonl with one line for each result, and removes the shards' files.
    void tidy();

private:
    using Key = std::pair<QString, QString>;
    void remember(const Result& result);

    QDir m_folder;
    Json m_setup;
    QString m_journal = QStringLiteral("results.jsonl");
    std::map<Key, Result> m_results;
    std::map<Key, Result> m_revisions;
    mutable std::mutex m_mutex;
};

} // namespace tessera
