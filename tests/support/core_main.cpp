#include "support/suites.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return tessera::testing::runSuite();
}
