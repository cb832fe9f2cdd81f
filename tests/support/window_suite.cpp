#include "support/window_suite.h"

#include "window/code_editor.h"
#include "window/spec_editor.h"
#include "window/stage.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QTabBar>

namespace tessera::testing {

void WindowSuite::openWindow(const LocalSources& sources) {
    m_window.emplace(sources).show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&*m_window));
}

void WindowSuite::startAfresh() {
    m_window.reset();
    m_scratch.emplace();
    openWindow();
}

Viewport& WindowSuite::view() {
    return *find<Stage>();
}

QString WindowSuite::said(const QString& name) {
    const QLabel* label = find<QLabel>(name);
    return label && label->isVisible() ? label->text() : QString();
}

void WindowSuite::specify(const QString& text) {
    find<SpecEditor>()->replaceText(text);
}

void WindowSuite::runCode(const QString& code) {
    find<CodeEditor>()->selectAll();
    find<CodeEditor>()->insertPlainText(code);
    trigger(u"runCode"_s);
}

void WindowSuite::enter(const QString& words, const QString& line) {
    QWidget* top = QApplication::activePopupWidget() ? QApplication::activePopupWidget() : &*m_window;
    QWidget* target = line.isEmpty() ? top->focusWidget() : find<QLineEdit>(line);
    QTest::keyClicks(target, words);
    QTest::keyClick(target, Qt::Key_Return);
}

void WindowSuite::clickAt(Vec3 point, Qt::KeyboardModifiers keys) {
    QTest::mouseClick(&view(), Qt::LeftButton, keys, view().toScreen(point).toPoint());
}

void WindowSuite::showTab(const QString& title) {
    auto* bar = find<QWidget>(u"sidePanel"_s)->findChild<QTabBar*>();
    for (int tab = 0; tab < bar->count(); ++tab)
        if (bar->tabText(tab) == title)
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
    QCOMPARE(bar->tabText(bar->currentIndex()), title);
}

void WindowSuite::chooseFile(const QString& action, const QString& file) {
    if (!action.isEmpty())
        trigger(action);
    const auto shown = [this] {
        const QList<QFileDialog*> all = m_window->findChildren<QFileDialog*>();
        return !all.isEmpty() && all.back()->isVisible() ? all.back() : nullptr;
    };
    AWAIT(shown());
    auto* name = shown()->findChild<QLineEdit*>(u"fileNameEdit"_s);
    name->selectAll();
    name->insert(file);
    static_cast<QDialog*>(shown())->accept();
}

QString WindowSuite::answer(QMessageBox::StandardButton button) {
    const auto shown = [] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); };
    if (!QTest::qWaitFor([&] { return shown() != nullptr; }, 60000))
        return u"(nothing was asked)"_s;
    QString text = shown()->text();
    shown()->button(button)->click();
    return text;
}

void WindowSuite::drop(const QString& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path(file))});
    QDragEnterEvent arrival({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&*m_window, &arrival);
    QApplication::sendEvent(&*m_window, &release);
}

} // namespace tessera::testing
