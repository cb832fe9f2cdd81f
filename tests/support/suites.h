#pragma once

#include <QTest>

namespace tessera::testing {

/// Makes `run` the suite with the name of that file, such as part_test.
bool addSuite(const char* file, int (*run)(const QStringList& arguments));

/// Runs the suite that the program's first argument names, with the others as its own.
int runSuite();

} // namespace tessera::testing

#define SUITE(Class)                                                                                         \
    const bool has##Class = tessera::testing::addSuite(__FILE__, [](const QStringList& arguments) {          \
        Class suite;                                                                                         \
        return QTest::qExec(&suite, arguments);                                                              \
    });
