#pragma once

#include "support/json.h"

#include <QDir>
#include <map>
#include <mutex>

namespace tessera {

/// A folder of annotated parts. Each is appended as it comes, so a run that is killed loses only those in
/// hand. docs/learning.md gives the format.
class Annotations {
public:
    /// The folder itself, or its annotations.json.
    static bool isAt(const QString& path);

    /// Reads what is there. Throws an Error for a newer format.
    explicit Annotations(const QString& path);

    /// Makes the folder one of annotations. Throws an Error if it holds files of the same names that are not.
    void prepare() const;
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }

    /// Null if there is none. Any thread may call these four.
    Json find(const QString& id) const;
    /// The last that described these bytes, even if the part has since changed, failed or gone.
    Json findDescribed(const QString& id, const QString& digest) const;
    void append(const Json& record);
    /// Keeps bytes under a name that is made of them, and returns that name.
    QString store(const QByteArray& bytes, const QString& extension) const;

    /// Without those whose part has gone.
    std::vector<Json> records() const;
    /// Those whose two appearance descriptions disagree.
    std::vector<Json> queue() const;
    /// Takes one out of the queue, with a person's description. An empty one leaves the part out.
    void settle(const QString& id, const QString& appearance);

    /// Writes the training set and the library from the accepted records. Returns how many each holds.
    std::pair<int, int> publish() const;

private:
    void remember(const Json& record);

    QDir m_folder;
    std::map<QString, Json> m_records;
    std::map<std::pair<QString, QString>, Json> m_described;
    mutable std::mutex m_mutex;
};

} // namespace tessera
