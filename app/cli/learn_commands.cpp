#include "cli/learn_commands.h"

#include "annotate/annotate.h"
#include "annotate/tuning_sets.h"
#include "generate/settings.h"
#include "support/files.h"

namespace tessera::cli {
namespace {

/// A folder of annotations stands for its training set.
QStringList recordFilesOf(QStringList sources) {
    for (QString& source : sources) {
        if (Annotations::isAt(source))
            source = Annotations(source).pathOf(u"training.jsonl"_s);
        else if (QFileInfo(source).isDir())
            throw Error(tr("%1 holds no annotations. Give it to “tessera annotate” first.").arg(source));
    }
    return sources;
}

} // namespace

Report runAnnotate(const Arguments& arguments) {
    Annotations annotations(arguments.output);
    annotate(arguments.sources,
             arguments.isOffline  ? std::nullopt
             : arguments.provider ? arguments.provider
                                  : Settings::load().provider,
             annotations, progressPrinter(tr("%1 of %2 parts, %3 s")));
    const auto [pairs, exemplars] = annotations.publish();
    const std::vector<Json> records = annotations.records();
    QStringList skipped;
    int failed = 0;
    int fitting = 0;
    int passed = 0;
    for (const Json& record : records) {
        const QString id = textField(record, "/id");
        failed += int(record.at("state") == "failed");
        fitting += int(record.contains("ccs"));
        passed += int(record.contains("ccs") && field(record, "/parameters/accepted") == true);
        if (record.at("state") == "failed")
            skipped << u"%1: %2"_s.arg(id, textField(record, "/message"));
        else if (field(record, "/parameters/accepted") == false)
            skipped << tr("the steps of %1: their description does not lead back to the part.").arg(id);
    }
    const size_t waiting = annotations.queue().size();
    Report report = reportOf(
        failed == std::ssize(records)       ? Status::Failed
        : skipped.isEmpty() && waiting == 0 ? Status::Ok
                                            : Status::Incomplete,
        waiting > 0
            ? tr("%1 parts wait for review. Open %2 in the window.")
                  .arg(QString::number(waiting), arguments.output)
            : tr("%1 left out. The first is %2").arg(QString::number(skipped.size()), skipped.value(0)));
    report.update({{"annotations", arguments.output},
                   {"parts", records.size()},
                   {"exemplars", exemplars},
                   {"training_pairs", pairs},
                   {"review", waiting},
                   {"fit_ccs", fitting},
                   {"round_trips", passed},
                   {"skipped", skipped}});
    return report;
}

Report runTrain(const Arguments& arguments) {
    learn::Training training = arguments.training;
    training.sources = recordFilesOf(arguments.sources);
    training.output = arguments.output;
    training.from = training.from == u"shipped" ? learn::shippedWeights() : training.from;
    Report report = reportOf(Status::Ok);
    report.update(learn::train(training, printProgress));
    return report;
}

Report runTuningSets(const Arguments& arguments) {
    std::vector<Record> records;
    for (const QString& source : recordFilesOf(arguments.sources))
        std::ranges::move(readRecords(source), std::back_inserter(records));
    std::vector<std::pair<QString, TuningSet>> sets;
    if (arguments.tasks.isEmpty() || arguments.tasks.contains(u"cadllm"))
        sets.emplace_back(
            u"cadllm"_s,
            cadllmSet(records, arguments.weights.isEmpty() ? Settings::load().weights : arguments.weights));
    if (arguments.tasks.isEmpty() || arguments.tasks.contains(u"geocad"))
        for (int stage = 0; TuningSet& set : geocadSets(records, arguments.training.seed))
            sets.emplace_back(u"geocad-%1"_s.arg(++stage), std::move(set));
    Report report = reportOf(Status::Ok);
    QStringList skipped;
    for (const auto& [name, set] : sets)
        skipped << set.skipped;
    if (std::ranges::all_of(sets, [](const auto& named) { return named.second.lines.isEmpty(); }))
        throw Error(tr("No record gives a conversation. %1").arg(skipped.value(0)).trimmed());
    for (const auto& [name, set] : sets) {
        const QString path = QDir(arguments.output).filePath(name + u".jsonl"_s);
        if (std::ranges::any_of(arguments.sources,
                                [&](const QString& source) { return QFileInfo(source) == QFileInfo(path); }))
            throw Error(tr("%1 would be replaced. Choose another folder.").arg(path));
        writeFile(path, set.lines);
        report["written"].push_back({{"file", path}, {"conversations", set.lines.count('\n')}});
    }
    report["skipped"] = skipped;
    return report;
}

} // namespace tessera::cli
