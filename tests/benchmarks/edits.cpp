#include "benchmarks/benchmarks.h"
#include "benchmarks/verifier.h"
#include "edit/edit.h"
#include "formats/records.h"
#include "shapes/prisms.h"
#include "support/testing.h"

#include <cstdio>

namespace tessera {
namespace {

/// Throws the Error of a refusal.
Edited edit(Kernel& kernel, const Subject& subject, const QString& loop, const QString& instruction) {
    return applyEdit(kernel, subject, propose(subject, {.loops = {loop}, .instruction = instruction}), true);
}

/// The new loop as it is found on the solid, not as it was drawn.
QString mismatchOn(const Edited& edited, const Json& expect) {
    if (expect.contains("refuse"))
        return u"it was not refused"_s;
    if (edited.changed.size() != 1 || edited.solid.loops.size() != 3)
        return u"the solid has not three loops"_s;
    const FoundLoop* found = findOn(edited.solid, {&siteWithId(edited.sites, edited.changed[0]).prism})[0];
    return found ? mismatchOf(contourIn(found->prism, {}).toLoop(), expect)
                 : u"the loop is not on the solid"_s;
}

/// True if one of the loops takes the instruction. Otherwise `why` is the last refusal.
bool editsOne(Kernel& kernel, const Subject& subject, const std::vector<Site>& sites,
              const QString& instruction, QString& why) {
    return std::ranges::any_of(sites, [&](const Site& site) {
        try {
            return !edit(kernel, subject, site.id, instruction).changed.isEmpty();
        } catch (const Error& error) {
            why = error.message();
            return false;
        }
    });
}

} // namespace

void measureEdits(const QString& cases) {
    Kernel kernel;
    for (const bool isStep : {true, false}) {
        const Subject subject = subjectOf(kernel, isStep ? testing::throughStep(kernel, testing::holedPlate())
                                                         : testing::holedPlate());
        std::map<QString, int> counts;
        std::vector<double> times;
        for (const Record& record : readRecords(cases)) {
            const QString name = textField(record.json(), "/loop");
            const QString instruction = textField(record.json(), "/instruction");
            const Json& expect = record.json().at("expect");
            const QString loop = nearestSite(subject.sites, {name == u"circle" ? -25.0
                                                             : name == u"rect" ? 25.0
                                                                               : 60.0,
                                                             0, 10})
                                     .id;
            QString verdict;
            QString why;
            try {
                Edited edited;
                times.push_back(milliseconds([&] { edited = edit(kernel, subject, loop, instruction); }));
                why = mismatchOn(edited, expect);
                verdict = why.isEmpty() ? u"right"_s : u"wrong"_s;
            } catch (const Error& error) {
                verdict = expect.contains("refuse") ? u"right"_s : u"refused"_s;
                why = error.message();
            }
            ++counts[verdict];
            if (verdict != u"right" && isStep)
                std::fprintf(stderr, "%s %s [%s] %s\n    %s\n", qPrintable(record.id()), qPrintable(verdict),
                             qPrintable(name), qPrintable(instruction), qPrintable(why));
        }
        std::printf("%-7s %d right, %d refused in error, %d wrong; median %.1f ms, 95th percentile %.1f ms\n",
                    isStep ? "STEP:" : "Sketch:", counts[u"right"_s], counts[u"refused"_s],
                    counts[u"wrong"_s], percentile(times, 0.5), percentile(times, 0.95));
    }
}

void measurePentagons(const QString& cases) {
    Kernel kernel;
    int holed = 0;
    int done = 0;
    for (const Record& record : readRecords(cases)) {
        const Subject subject = subjectOf(kernel, toPart(record.program(), record.id()));
        std::vector<Site> inner = subject.sites;
        std::erase_if(inner, [](const Site& site) { return site.isOuter; });
        if (QString why; !inner.empty() && !editsOne(kernel, subject, inner, u"a regular pentagon"_s, why))
            std::fprintf(stderr, "%s: %s\n", qPrintable(record.id()), qPrintable(why));
        else
            done += int(!inner.empty());
        holed += int(!inner.empty());
    }
    std::printf("%d of %d solids with an inner loop took a regular pentagon\n", done, holed);
}

void measureResizing(const QStringList& files) {
    Kernel kernel;
    for (const QString& file : files) {
        const Subject subject = subjectOf(kernel, readPart(file));
        std::vector<double> times;
        std::array<int, 2> done{};
        for (const Site& site : subject.sites) {
            for (size_t i = 0; i < 2 && site.prism.hollow && site.contour.isCircle(); ++i) {
                QString why;
                times.push_back(milliseconds([&] {
                    done[i] += int(
                        editsOne(kernel, subject, {site}, i == 0 ? u"5% bigger"_s : u"5% smaller"_s, why));
                }));
                if (!why.isEmpty())
                    std::fprintf(stderr, "  %s %s: %s\n", qPrintable(site.id), qPrintable(site.caption),
                                 qPrintable(why));
            }
        }
        std::printf("%s: %zu round holes, %d enlarged, %d shrunk; median %.0f ms\n",
                    qPrintable(QFileInfo(file).fileName()), times.size() / 2, done[0], done[1],
                    percentile(times, 0.5));
    }
}

} // namespace tessera
