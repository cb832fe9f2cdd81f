#include "support/window_suite.h"

int main(int argc, char** argv) {
    tessera::Viewport::prepareOpenGl();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return tessera::testing::runSuite();
}
