#include "support/suites.h"

#include <QFileInfo>

namespace tessera::testing {
namespace {

QMap<QString, int (*)(const QStringList&)>& suites() {
    static QMap<QString, int (*)(const QStringList&)> all;
    return all;
}

} // namespace

bool addSuite(const char* file, int (*run)(const QStringList&)) {
    suites().insert(QFileInfo(QString::fromUtf8(file)).baseName(), run);
    return true;
}

int runSuite() {
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (const auto run = suites().value(arguments.value(0)))
        return run(arguments);
    std::fprintf(stderr, "Name one of these suites: %s\n", qPrintable(suites().keys().join(u' ')));
    return 2;
}

} // namespace tessera::testing
