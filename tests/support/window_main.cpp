#include "support/timed_application.h"
#include "support/window_suite.h"

int main(int argc, char** argv) {
    tessera::Viewport::prepareOpenGl();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const tessera::testing::TimedApplication application(argc, argv);
    return tessera::testing::runSuite();
}
