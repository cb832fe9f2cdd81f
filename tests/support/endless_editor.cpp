// The process that crash_test kills. It lengthens a project's part by one, over and over, and prints each
// length with the time when it was shown.

#include "formats/parameters.h"
#include "support/window_suite.h"

namespace tessera::testing {
namespace {

/// The arguments are the suite's name, the project, and "save" if every step is to be saved.
int editUntilKilled(const QStringList& arguments) {
    MainWindow window;
    window.show();
    Session& session = window.session();
    const auto length = [&] { return *valueOf(session.project().part(), u"length"_s); };
    QObject::connect(&session, &Session::attempted, &window, [&] {
        std::printf("%g %lld\n", length(), QDateTime::currentMSecsSinceEpoch());
        std::fflush(stdout);
        QTimer::singleShot(0, &window, [&] {
            if (arguments.value(2) == u"save" && QApplication::activeModalWidget() == nullptr)
                window.document().save();
            session.setParameter(u"length"_s, length() + 1);
        });
    });
    window.open(arguments.value(1));
    return QApplication::exec();
}

} // namespace

const bool hasEndlessEditor = addSuite(__FILE__, editUntilKilled);

} // namespace tessera::testing
