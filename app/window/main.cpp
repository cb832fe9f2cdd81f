// tessera-window [FILE]. `tessera` starts it, and so need not load Widgets and VTK itself.

#include "support/languages.h"
#include "viewer/viewport.h"
#include "window/habits.h"
#include "window/main_window.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>
#include <clocale>
#include <cstdio>

int main(int argc, char** argv) {
    using namespace tessera;
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        std::fputs("tessera: There is no display for the window. “tessera --help” lists the commands that "
                   "need none.\n",
                   stderr);
        return 1;
    }
    Viewport::prepareOpenGl();
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setApplicationName(u"Tessera"_s);
    QApplication::setDesktopFileName(u"tessera"_s);

    const QString chosen = habits::recalled("language").toString();
    useLanguage(chosen.isEmpty() ? QLocale() : QLocale(chosen));
    QTranslator qtOwn;
    if (!language().isEmpty() && qtOwn.load(QLocale(language()), u"qtbase"_s, u"_"_s,
                                            QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(&qtOwn);

    MainWindow window(LocalSources::standard());
    window.show();
    if (argc > 1)
        window.open(QApplication::arguments().at(1));
    else
        window.document().recover(true);
    return QApplication::exec();
}
