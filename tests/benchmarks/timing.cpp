// Tessera's side of the timings in side_by_side that need a warm process. All are in seconds.

#include "benchmarks/benchmarks.h"
#include "edit/edit.h"
#include "exemplars/sources.h"
#include "formats/cadquery_writer.h"
#include "formats/records.h"
#include "generate/rebuild.h"
#include "metrics/scores.h"
#include "support/files.h"

#include <cstdio>

namespace tessera {
namespace {

constexpr int timedEdits = 45;

template <class Work>
double seconds(const Work& work) {
    return milliseconds(work) / 1000;
}

Json timeIndexing(const QString& source, const QString& library) {
    const double taken = seconds([&] { addSources(library, {source}); });
    const QString peak = readText(u"/proc/self/status"_s).section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0);
    return {{"seconds", taken}, {"peak", peak.toLongLong() * 1024}};
}

Json timeSelection(const QString& cases, const QString& path) {
    const std::vector<Record> records = readRecords(cases);
    Json result{{"first", seconds([&] { Library(path).select(records.front().spec()); })}};
    const Library library(path);
    for (const Record& record : records) {
        Selection selection;
        result["times"].push_back(seconds([&] { selection = library.select(record.spec()); }));
        Json ids = Json::array();
        for (const Exemplar& exemplar : selection.exemplars)
            ids.push_back(exemplar.id);
        result["picks"].push_back(ids);
    }
    return result;
}

/// From solids to scores, so meshing counts.
Json timeMetrics(const QString& pairs) {
    Json times;
    for (Kernel one, other; const Record& record : readRecords(pairs)) {
        const Part part = readPart(record.filePath());
        const Part truth = readPart(textField(record.json(), "/reference"));
        one.build(part);
        other.build(truth);
        times.push_back(
            seconds([&] { Reference(specimenOf(other, truth)).scoreByDst(specimenOf(one, part)); }));
    }
    return times;
}

Json programsOf(const QString& cases) {
    Json scripts;
    for (const Record& record : readRecords(cases))
        scripts.push_back(writeCadQuery(toPart(record.program(), record.id())));
    return scripts;
}

/// To the solid that the sandbox hands back. Null for a script that fails.
Json timeScripts(const QString& cases, std::chrono::milliseconds pause) {
    ScriptRunner runner;
    runner.run(u"result = cq.Workplane().box(1, 1, 1)"_s);
    Json times;
    for (const Record& record : readRecords(cases)) {
        std::this_thread::sleep_for(pause);
        try {
            times.push_back(seconds([&] { runner.run(textField(record.json(), "/cadquery")); }));
        } catch (const ScriptError&) {
            times.push_back(nullptr);
        }
    }
    return times;
}

Json timeEdits(const QString& specification) {
    Kernel kernel;
    const Outcome first = generate(kernel, {.specification = specification, .mesh = true});
    const Subject subject = subjectOf(kernel, first.draft.part);
    const Parameter slid = first.draft.part.parameters.front();
    Json result;
    for (int i = 1; i <= timedEdits; ++i) {
        const EditRequest request{.loops = {subject.sites.back().id},
                                  .instruction = u"hex %1 A/F"_s.arg(6 + 0.05 * i)};
        result["edits"].push_back(
            seconds([&] { applyEdit(kernel, subject, propose(subject, request), true); }));
    }
    for (int i = 1; i <= timedEdits; ++i)
        result["steps"].push_back(seconds([&] {
            rebuild(kernel, first, withParameter(first.draft.part, slid.name, slid.value + i), true);
        }));
    return result;
}

Json timePart(const QString& specification) {
    Kernel kernel;
    return seconds([&] {
        if (const Outcome outcome = generate(kernel, {.specification = specification, .mesh = true});
            outcome.status != Status::Ok)
            throw Error(outcome.message);
    });
}

} // namespace

void printTimes(const QStringList& given) {
    const QString& what = given.front();
    const QString input = given.value(1);
    const Json result = what == u"select"     ? timeSelection(input, given.value(2))
                        : what == u"index"    ? timeIndexing(input, given.value(2))
                        : what == u"metrics"  ? timeMetrics(input)
                        : what == u"programs" ? programsOf(input)
                        : what == u"scripts"
                            ? timeScripts(input, std::chrono::milliseconds(given.value(2).toInt()))
                        : what == u"edits" ? timeEdits(input)
                                           : timePart(input);
    std::puts(dumpJson(result).constData());
}

} // namespace tessera
