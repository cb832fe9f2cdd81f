#include "cli/batch.h"

#include "bench/run.h"
#include "support/files.h"
#include "support/parallel.h"

#include <QSet>

namespace tessera::cli {

Report runBatch(const QString& casesPath, const QString& folder, bool writesSolids,
                const std::function<RecordJob()>& makeJob) {
    const std::vector<Record> records = readRecords(casesPath);
    const QString resultsPath = QDir(folder).filePath(u"results.jsonl"_s);
    if (QFileInfo(resultsPath) == QFileInfo(casesPath))
        throw Error(tr("The results would replace %1. Choose another folder.").arg(casesPath));
    if (Run::isAt(folder))
        throw Error(tr("The results would replace %1. Choose another folder.").arg(resultsPath));
    if (!QDir().mkpath(folder))
        throw Error(tr("Cannot make the folder %1.").arg(folder));
    QHash<QString, int> firstLine;
    QSet<QString> sources;
    for (const Record& record : records) {
        firstLine.tryEmplace(record.id(), record.line());
        if (!record.filePath().isEmpty())
            sources << QFileInfo(record.filePath()).canonicalFilePath();
    }

    const auto doRecord = [&](const RecordJob& job, const Record& record) {
        if (!writesSolids)
            return job(record, {});
        const QString path = QDir(folder).filePath(safeFileName(record.id()) + u".step"_s);
        if (const int line = firstLine.value(record.id()); line != record.line())
            throw Error(tr("Line %1 has the same id as line %2.").arg(record.line()).arg(line));
        if (QFile::exists(path) && sources.contains(QFileInfo(path).canonicalFilePath()))
            throw Error(
                tr("The solid would replace %1, which a record names as its file. Choose another folder.")
                    .arg(path));
        Report report = guarded([&] { return job(record, path); });
        if (report.at("status") == "failed" && !report.contains("unwritten"))
            QFile::remove(path); // A solid from an earlier run must not pass for this one's.
        return report;
    };
    std::vector<RecordJob> jobs(threadsFor(records.size()));
    std::ranges::generate(jobs, makeJob);
    std::vector<Report> results(records.size());
    forEachInParallel(records.size(), [&](size_t i, size_t thread) {
        results[i] = guarded([&] { return doRecord(jobs[thread], records[i]); });
    });

    Report summary = reportOf(Status::Ok);
    summary.update({{"results", resultsPath}, {"ok", 0}, {"incomplete", 0}, {"failed", 0}});
    QByteArray lines;
    for (size_t i = 0; i < records.size(); ++i) {
        const Json& id = field(records[i].json(), "/id");
        Json line{{"id", id.is_number() ? id : Json(records[i].id())}};
        line.update(results[i]);
        lines += dumpJson(line) + '\n';
        Json& count = summary[results[i].at("status").get<std::string>()];
        count = count.get<int>() + 1;
    }
    writeFile(resultsPath, lines);
    if (summary.at("failed") == records.size())
        summary.update(reportOf(
            Status::Failed,
            records.empty()
                ? tr("%1 holds no records.").arg(casesPath)
                : tr("Every record failed. The first: %1").arg(textField(results.front(), "/message"))));
    return summary;
}

} // namespace tessera::cli
