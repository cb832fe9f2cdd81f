#pragma once

#include "support/testing.h"
#include "viewer/viewport.h"
#include "window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>

namespace tessera::testing {

/// What the suites that drive the real window share.
class WindowSuite : public QObject {
protected:
    /// Closes the last window as a crash would, and opens another in the same home.
    void openWindow(const LocalSources& sources = {});
    /// The same in an empty home.
    void startAfresh();

    template <class Widget>
    Widget* find(const QString& name = {}) {
        return m_window->findChild<Widget*>(name.isEmpty() ? QAnyStringView() : name);
    }
    Session& session() { return m_window->session(); }
    Viewport& view();
    QString path(const QString& name) const { return m_scratch->filePath(name); }

    double volume() { return session().shown() ? session().shown()->outcome.solid.volume : 0; }
    bool shows(double wanted) { return !session().isBusy() && std::abs(volume() - wanted) < 1e-7 * wanted; }
    /// The text of a label that is in sight.
    QString said(const QString& name);

    void trigger(const QString& action) { find<QAction>(action)->trigger(); }
    void specify(const QString& text);
    void runCode(const QString& code);
    /// Types into a line, or with no name into whatever has the keyboard, and presses Enter.
    void enter(const QString& words, const QString& line = {});
    void clickAt(Vec3 point, Qt::KeyboardModifiers keys = {});
    void showTab(const QString& title);
    /// Triggers the action, and gives its dialog the path.
    void chooseFile(const QString& action, const QString& file);
    /// Waits for a message box, and returns its text.
    QString answer(QMessageBox::StandardButton button);
    void drop(const QString& file);

    std::optional<Scratch> m_scratch;
    std::optional<MainWindow> m_window;
};

} // namespace tessera::testing

#define AWAIT(condition) QVERIFY2(QTest::qWaitFor([&] { return bool(condition); }, 40000), #condition)
