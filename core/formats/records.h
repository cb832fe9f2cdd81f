#pragma once

#include "formats/part_reader.h"
#include "support/json.h"

#include <QDir>

namespace tessera {

/// One line of a JSONL file: an `id`, a `spec` and a program.
class Record {
public:
    Record(const QString& text, int line, const QDir& folder);

    int line() const { return m_line; }
    /// "line-N" where the record gives none.
    QString id() const;
    const Json& json() const { return m_json; }

    /// The path of its `file`, or an empty string.
    QString filePath() const;

    // These throw an Error if the line is not a JSON object or lacks what they read.
    QString spec() const;
    /// From `file`, which is relative to the JSONL file, else `minimal_json`, `cad_json`, `flexcad`,
    /// `cadquery` or `ccs`.
    Program program() const;

private:
    void requireObject() const;

    Json m_json;
    QString m_problem;
    int m_line;
    QDir m_folder;
};

/// Calls `use` for each line that is not blank, in order.
void forEachRecord(const QString& path, const std::function<void(Record)>& use);

std::vector<Record> readRecords(const QString& path);

} // namespace tessera
