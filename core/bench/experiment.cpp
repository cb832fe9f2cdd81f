#include "bench/experiment.h"

#include "support/parallel.h"

#include <QSet>
#include <deque>

namespace tessera {
namespace {

struct Job {
    Arm arm;
    QString id;
    QString field;
    std::optional<Program> stored;
};

std::vector<Record> someRecordsOf(const QString& path) {
    std::vector<Record> records = readRecords(path);
    if (records.empty())
        throw Error(tr("%1 holds no records.").arg(path));
    return records;
}

std::vector<Record> casesOf(const Experiment& experiment) {
    std::vector<Record> records = someRecordsOf(experiment.cases);
    QSet<QString> ids;
    for (const Record& record : records)
        if (const qsizetype count = ids.size(); (ids << record.id()).size() == count)
            throw Error(tr("Line %1 of %2 repeats the id “%3”.")
                            .arg(QString::number(record.line()), experiment.cases, record.id()));
    if (!experiment.field.isEmpty() && std::ranges::none_of(records, [&](const Record& record) {
            return record.json().contains(experiment.field.toStdString());
        }))
        throw Error(tr("No record of %1 has a “%2”.").arg(experiment.cases, experiment.field));
    return records;
}

/// By the id of their case.
std::map<QString, std::vector<Job>> storedJobsOf(const QString& path, const std::vector<Record>& cases) {
    std::map<QString, std::vector<Job>> jobs;
    for (const Record& record : cases)
        jobs[record.id()];
    QSet<std::pair<QString, QString>> taken;
    for (const Record& answer : path.isEmpty() ? std::vector<Record>() : someRecordsOf(path)) {
        try {
            const Program program = answer.program();
            const Json& named = field(answer.json(), "/case");
            const QString id = named.is_null()     ? answer.id()
                               : named.is_string() ? named.get<QString>()
                                                   : QString::fromUtf8(dumpJson(named));
            if (!jobs.contains(id))
                throw Error(tr("There is no case “%1”.").arg(id));
            const QString prompt = textField(answer.json(), "/prompt");
            if (const qsizetype count = taken.size();
                (taken << std::pair(prompt.left(40), answer.id())).size() == count)
                throw Error(tr("Another answer has the id “%1”.").arg(answer.id()));
            jobs[id].push_back({{u"stored"_s, {}, prompt.left(40)}, answer.id(), prompt, program});
        } catch (const Error& error) {
            throw Error(tr("Line %1 of %2: %3").arg(QString::number(answer.line()), path, error.message()));
        }
    }
    return jobs;
}

void doCase(Examiner& examiner, const Record& record, const std::vector<Job>& jobs) {
    std::map<QString, Case> cases; // One for each text of the record.
    for (const Job& job : jobs) {
        const QString fingerprint = fingerprintOf(
            record, (job.arm.k > 0 ? job.field + examiner.libraryPath : job.field) + job.arm.weightsDigest,
            job.stored);
        const std::optional<Result> earlier = examiner.run.find(job.arm.name(), job.id);
        if (earlier && earlier->text("/fingerprint") == fingerprint &&
            earlier->verdict() < Verdict::Unanswered)
            continue;
        if (!cases.contains(job.field))
            cases.emplace(job.field, Case::of(record, job.field, examiner.kernel, examiner.run));
        Result result = examiner.examine(cases.at(job.field), job.arm, job.stored);
        result.json.update({{"id", job.id}, {"case", record.id()}, {"fingerprint", fingerprint}});
        examiner.run.append(result);
    }
}

} // namespace

void runExperiment(const Experiment& experiment, Run& run, Replies& replies,
                   const std::function<void(size_t, size_t)>& progress) {
    const std::vector<Record> records = casesOf(experiment);
    std::map<QString, std::vector<Job>> jobs = storedJobsOf(experiment.answers, records);
    std::vector<const Record*> mine;
    for (size_t i = experiment.shard; i < std::min(records.size(), experiment.limit.value_or(records.size()));
         i += experiment.shards) {
        mine.push_back(&records[i]);
        for (const Arm& arm : experiment.arms)
            jobs[records[i].id()].push_back({arm, records[i].id(), experiment.field});
    }
    if (std::ranges::any_of(experiment.arms, [](const Arm& arm) { return arm.k > 0; }))
        Library(experiment.library).size();
    const QString cases = QFileInfo(experiment.cases).absoluteFilePath();
    if (const QString earlier = textField(run.setup(), "/cases");
        QFile::exists(earlier) && QFileInfo(earlier) != QFileInfo(cases))
        throw Error(tr("%1 holds a run on %2. Choose another folder.").arg(run.folder().path(), earlier));
    run.setSetup({{"cases", cases}, {"library", QFileInfo(experiment.library).absoluteFilePath()}});

    std::deque<Examiner> examiners;
    while (examiners.size() < threadsFor(mine.size()))
        examiners.emplace_back(run, replies, experiment.library, experiment.embedder);
    std::atomic<size_t> done = 0;
    forEachUntilFailure(mine.size(), [&](size_t i, size_t thread) {
        doCase(examiners[thread], *mine[i], jobs.at(mine[i]->id()));
        progress(++done, mine.size());
    });
}

} // namespace tessera
