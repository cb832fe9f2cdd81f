#include "annotate/annotations.h"

#include "exemplars/library.h"
#include "formats/records.h"
#include "support/files.h"
#include "support/journal.h"

#include <QTemporaryDir>
#include <filesystem>

namespace tessera {
namespace {

constexpr int formatVersion = 1;
const QString setupName = u"annotations.json"_s;
const QString journalName = u"annotations.jsonl"_s;
const QString trainingName = u"training.jsonl"_s;
const QString libraryName = u"library.sqlite"_s;

QDir folderOf(const QString& path) {
    return QFileInfo(path).fileName() == setupName ? QFileInfo(path).dir() : QDir(path);
}

} // namespace

bool Annotations::isAt(const QString& path) {
    return folderOf(path).exists(setupName);
}

Annotations::Annotations(const QString& path) : m_folder(folderOf(path)) {
    if (!isAt(path))
        return;
    if (const int version = integerField(parseJson(readText(pathOf(setupName))), "/version");
        version != formatVersion)
        throw Error((version > formatVersion ? tr("A newer Tessera made the annotations in %1.")
                                             : tr("%1 holds no annotations."))
                        .arg(m_folder.path()));
    for (const Json& record : readJournal(pathOf(journalName)))
        if (!textField(record, "/state").isEmpty())
            remember(record);
}

void Annotations::remember(const Json& record) {
    const QString id = textField(record, "/id");
    m_records[id] = record;
    if (record.at("state") == "gone")
        m_records.erase(id);
    else if (record.contains("appearance"))
        m_described[{id, textField(record, "/part")}] = record;
}

Json Annotations::findDescribed(const QString& id, const QString& digest) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_described.find({id, digest});
    return found == m_described.end() ? Json() : found->second;
}

void Annotations::prepare() const {
    if (m_folder.exists(setupName))
        return;
    for (const QString& name : {journalName, trainingName, libraryName})
        if (m_folder.exists(name))
            throw Error(tr("%1 would be replaced. Choose another folder.").arg(pathOf(name)));
    writeFile(pathOf(setupName), QByteArray(dumpJson({{"version", formatVersion}}) + '\n'));
}

Json Annotations::find(const QString& id) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_records.find(id);
    return found == m_records.end() ? Json() : found->second;
}

void Annotations::append(const Json& record) {
    const std::scoped_lock lock(m_mutex);
    appendRecord(pathOf(journalName), record);
    remember(record);
}

QString Annotations::store(const QByteArray& bytes, const QString& extension) const {
    return u"files/"_s + storeByDigest(m_folder, bytes, extension);
}

std::vector<Json> Annotations::records() const {
    const auto all = std::views::values(m_records);
    return {all.begin(), all.end()};
}

std::vector<Json> Annotations::queue() const {
    std::vector<Json> waiting;
    std::ranges::copy_if(std::views::values(m_records), std::back_inserter(waiting),
                         [](const Json& record) { return record.at("state") == "review"; });
    return waiting;
}

void Annotations::settle(const QString& id, const QString& appearance) {
    Json record = find(id);
    const QString text = appearance.trimmed();
    record["state"] = text.isEmpty() ? "left out" : "accepted";
    if (!text.isEmpty()) {
        // A description that was only picked is still its writer's.
        Json& own = record["appearance"];
        QString by = u"person"_s;
        for (const char* source : {"views", "cloud"})
            by = textField(own[source], "/text") == text ? textField(own[source], "/by") : by;
        own.update({{"text", text}, {"by", by}, {"judged_by", "person"}});
    }
    append(record);
}

std::pair<int, int> Annotations::publish() const {
    QByteArray lines;
    std::vector<Exemplar> exemplars;
    for (const auto& [id, record] : m_records) {
        if (record.at("state") != "accepted")
            continue;
        const bool hasSteps = field(record, "/parameters/accepted") == true;
        const QString appearance = textField(record, "/appearance/text");
        const QString spec =
            hasSteps ? appearance + u'\n' + textField(record, "/parameters/text") : appearance;
        exemplars.push_back({id, spec, Record(QString::fromUtf8(dumpJson(record)), 0, m_folder).program()});
        if (hasSteps)
            lines += dumpJson({{"id", id},
                               {"spec", spec},
                               {"written_by",
                                {{"appearance", field(record, "/appearance/by")},
                                 {"parameters", field(record, "/parameters/by")}}},
                               {"minimal_json", field(record, "/minimal_json")},
                               {"ccs", field(record, "/ccs")}}) +
                     '\n';
    }
    writeFile(pathOf(trainingName), lines);
    const QTemporaryDir scratch(pathOf(u"library"_s));
    addToLibrary(scratch.filePath(libraryName), exemplars);
    std::error_code failure;
    std::filesystem::rename(QFileInfo(scratch.filePath(libraryName)).filesystemFilePath(),
                            QFileInfo(pathOf(libraryName)).filesystemFilePath(), failure);
    if (failure)
        throw WriteError(pathOf(libraryName), QString::fromStdString(failure.message()));
    return {int(lines.count('\n')), int(exemplars.size())};
}

} // namespace tessera
