// The figures of docs/figures.md.

#include "benchmarks/benchmarks.h"
#include "support/error.h"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace tessera;
    const QCoreApplication application(argc, argv);
    const QString what = argc > 2 ? QCoreApplication::arguments()[1] : QString();
    const QStringList given = QCoreApplication::arguments().mid(2);
    try {
        if (what == u"reader")
            measureReader(given[0], given.value(1));
        else if (what == u"check")
            measureCheck(given[0]);
        else if (what == u"time")
            printTimes(given);
        else if (what == u"strategies")
            measureStrategies(given[0], given.value(1));
        else if (what == u"metrics")
            measureMetrics(given[0]);
        else if (what == u"edits")
            measureEdits(given[0]);
        else if (what == u"pentagons")
            measurePentagons(given[0]);
        else if (what == u"resize")
            measureResizing(given);
        else if (what == u"geocad")
            measureGeoCad(given[0], given.value(1), given.value(2));
        else
            throw std::invalid_argument(
                "Usage: tessera-benchmark reader CASES [DETAILS] | edits CASES\n"
                "  | strategies CASES LIBRARY | metrics CASES | check CASES\n"
                "  | pentagons CASES | resize FILE... | geocad CASES [ENDPOINT VISION-MODEL]");
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
