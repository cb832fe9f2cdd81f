#include "bench/run.h"

#include "bench/summary.h"
#include "support/files.h"
#include "support/journal.h"

#include <QLockFile>
#include <QRegularExpression>

namespace tessera {
namespace {

constexpr int formatVersion = 1;
const QString setupName = u"run.json"_s;
const QString lockName = u"run.lock"_s;
const QStringList journalNames{u"results.jsonl"_s, u"results-*.jsonl"_s};

QDir folderOf(const QString& path) {
    return QFileInfo(path).isFile() ? QFileInfo(path).dir() : QDir(path);
}

} // namespace

const QStringList& verdictKeys() {
    static const QStringList keys{u"right"_s,  u"wrong-size"_s, u"wrong"_s,      u"type-1"_s,
                                  u"type-2"_s, u"type-3"_s,     u"unanswered"_s, u"no-reference"_s};
    return keys;
}

QString nameOf(Verdict verdict) {
    const QStringList names{tr("Right"),          tr("Wrong size"),          tr("Builds, but wrong"),
                            tr("Type I: syntax"), tr("Type II: API misuse"), tr("Type III: geometry"),
                            tr("Unanswered"),     tr("No reference")};
    return names.value(static_cast<int>(verdict));
}

std::optional<double> Result::number(const char* pointer) const {
    const Json& value = field(json, pointer);
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

bool Run::isAt(const QString& path) {
    const QFileInfo file(path);
    return folderOf(path).exists(setupName) &&
           (file.isDir() || file.fileName() == setupName || QDir::match(journalNames, file.fileName()));
}

Run::Run(const QString& path) : m_folder(folderOf(path)) {
    if (!m_folder.exists(setupName)) {
        if (!m_folder.entryList(journalNames).isEmpty())
            throw Error(tr("%1 holds results that are not a benchmark's. Choose another folder.")
                            .arg(m_folder.path()));
        return;
    }
    m_setup = parseJson(readText(m_folder.filePath(setupName)));
    if (const int version = integerField(m_setup, "/version"); version != formatVersion)
        throw Error(
            (version > formatVersion ? tr("A newer Tessera made the run in %1.") : tr("%1 holds no run."))
                .arg(m_folder.path()));
    for (const QFileInfo& file :
         m_folder.entryInfoList(journalNames, QDir::Files, QDir::Time | QDir::Reversed)) {
        for (Json& record : readJournal(file.filePath()))
            if (const Result result{std::move(record)}; verdictKeys().contains(result.text("/verdict")))
                remember(result);
    }
}

void Run::setSetup(const Json& setup) {
    m_setup = {{"version", formatVersion}};
    m_setup.update(setup);
    writeFile(m_folder.filePath(setupName), QByteArray(dumpJson(m_setup, 2) + '\n'));
}

void Run::remember(const Result& result) {
    (result.isRevised() ? m_revisions : m_results)[{result.arm(), result.id()}] = result;
}

std::vector<Result> Run::results(bool withRevisions) const {
    const std::scoped_lock lock(m_mutex);
    std::vector<std::pair<std::pair<QString, int>, const Result*>> order;
    for (const auto& [key, result] : m_results)
        order.push_back({{key.first, integerField(result.json, "/line")},
                         withRevisions && m_revisions.contains(key) ? &m_revisions.at(key) : &result});
    std::ranges::sort(order, {}, [](const auto& entry) { return entry.first; });
    std::vector<Result> all;
    for (const auto& entry : order)
        all.push_back(*entry.second);
    return all;
}

std::optional<Result> Run::find(const QString& arm, const QString& id) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = m_results.find({arm, id});
    return found == m_results.end() ? std::nullopt : std::optional(found->second);
}

void Run::append(const Result& result) {
    const std::scoped_lock lock(m_mutex);
    QLockFile others(m_folder.filePath(lockName));
    others.lock();
    appendRecord(m_folder.filePath(m_journal), result.json);
    remember(result);
}

QString Run::store(const QByteArray& bytes, const QString& extension) const {
    return storeByDigest(m_folder, bytes, extension);
}

QString Run::pathOf(const QString& name) const {
    static const QRegularExpression stored(uR"(\A[0-9a-f]{32}\.(png|json)\z)"_s);
    return stored.match(name).hasMatch() ? m_folder.filePath(u"files/"_s + name) : QString();
}

Json Run::detailsOf(const Result& result) const {
    const QString path = pathOf(result.text("/details"));
    return QFile::exists(path) ? tryParseJson(readFile(path)) : Json();
}

void Run::absorb(const Run& other) {
    if (other.m_setup.is_null())
        throw Error(tr("%1 holds no run.").arg(other.m_folder.path()));
    if (m_setup.is_null())
        setSetup(other.m_setup);
    for (const auto* source : {&other.m_results, &other.m_revisions}) {
        for (const auto& [key, result] : *source) {
            const std::optional<Result> own = result.isRevised() ? std::nullopt : find(key.first, key.second);
            if (own && own->verdict() != Verdict::Unanswered)
                continue;
            for (const char* name : {"/details", "/picture", "/reference_picture"})
                if (const QString path = other.pathOf(result.text(name)); QFile::exists(path))
                    store(readFile(path), extensionOf(path));
            remember(result);
        }
    }
}

void Run::tidy() {
    // Other processes may have added results since this one read the folder.
    QLockFile others(m_folder.filePath(lockName));
    others.lock();
    absorb(Run(m_folder.path()));
    QByteArray lines;
    std::vector<Result> all = results();
    assignTiers(all);
    for (const Result& result : all)
        lines += dumpJson(result.json) + '\n';
    for (const auto& [key, result] : m_revisions)
        lines += dumpJson(result.json) + '\n';
    writeFile(m_folder.filePath(journalNames[0]), lines);
    for (const QString& name : m_folder.entryList({journalNames[1]}))
        m_folder.remove(name);
}

} // namespace tessera
