#include "project/storage.h"
#include "support/files.h"
#include "support/locations.h"
#include "support/stub_server.h"
#include "support/window_suite.h"
#include "window/code_editor.h"
#include "window/spec_editor.h"

#include <QPushButton>
#include <QTreeWidget>

using namespace tessera;
using namespace tessera::testing;

class DocumentTest : public WindowSuite {
    Q_OBJECT
    const QString m_block = u"30 x 20 x 10 mm block"_s;

    /// Three steps, with volumes of 6000, 3000 and 4000.
    void makeHistory() {
        specify(m_block);
        AWAIT(shows(6000));
        enter(u"make it 5 thick"_s, u"followUp"_s);
        AWAIT(shows(3000));
        session().setParameter(u"length"_s, 40);
        AWAIT(shows(4000));
    }
    void saveAs(const QString& name) {
        chooseFile(u"saveAs"_s, path(name));
        AWAIT(m_window->document().path() == path(name + u".tessera"_s) && !m_window->isWindowModified());
    }
    static QStringList copies() { return QDir(dataPath(u"recovery"_s)).entryList({u"*.tessera"_s}); }

private slots:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void undoAndRedoOutliveARestart() {
        makeHistory();
        trigger(u"undo"_s);
        saveAs(u"block"_s);
        openWindow();
        drop(u"block.tessera"_s);
        AWAIT(shows(3000));
        QCOMPARE(find<SpecEditor>()->text(), m_block);
        QVERIFY(!m_window->isWindowModified());
        trigger(u"redo"_s);
        AWAIT(shows(4000));
        trigger(u"undo"_s);
        trigger(u"undo"_s);
        AWAIT(shows(6000) && !session().canUndo());
    }

    void undoingBringsTheTextBack() {
        specify(m_block);
        trigger(u"generate"_s);
        AWAIT(shows(6000));
        specify(u"10 mm cube"_s);
        AWAIT(shows(1000));
        trigger(u"undo"_s);
        QCOMPARE(volume(), 6000);
        QCOMPARE(find<SpecEditor>()->text(), m_block);
    }

    void textAndCodeThatNoStepHoldsAreKept() {
        makeHistory();
        specify(u"half a thought"_s);
        find<CodeEditor>()->setPlainText(u"result = "_s);
        trigger(u"undo"_s);
        saveAs(u"draft"_s);
        openWindow();
        m_window->open(path(u"draft.tessera"_s));
        AWAIT(shows(3000));
        QCOMPARE(find<SpecEditor>()->text(), u"half a thought");
        QCOMPARE(find<CodeEditor>()->toPlainText(), u"result = ");
        session().setSettings({.theme = Settings::Theme::Light});
        QVERIFY(!m_window->isWindowModified());
    }

    void anotherTextAfterAPauseIsAnotherStep() {
        specify(m_block);
        AWAIT(shows(6000));
        QTest::qWait(5100);
        specify(u"1"_s);
        AWAIT(!session().isBusy());
        specify(u"10 mm cube"_s);
        AWAIT(shows(1000));
        QCOMPARE(session().project().steps.size(), 2);
    }

    void anExportOutlastsUndoingAndQuitting() {
        makeHistory();
        session().setParameter(u"length"_s, 50);
        session().exportTo(path(u"a.step"_s));
        trigger(u"undo"_s);
        AWAIT(QFile::exists(path(u"a.step"_s)) && shows(3000));
        saveAs(u"block"_s);
        session().exportTo(path(u"a.pdf"_s));
        m_window->close();
        AWAIT(!m_window->isVisible());
        QVERIFY(QFile::exists(path(u"a.pdf"_s)));
    }

    void aStepIsPreviewedRestoredAndComparedWith() {
        makeHistory();
        showTab(u"History"_s);
        auto* list = find<QTreeWidget>(u"history"_s);
        QCOMPARE(list->topLevelItem(1)->text(0), u"“make it 5 thick”");
        const QImage now = view().frame();
        list->setCurrentItem(list->topLevelItem(2));
        AWAIT(said(u"previewBanner"_s).contains(u"Typing") && view().frame() != now);
        QVERIFY(shows(4000));
        find<QPushButton>(u"restoreStep"_s)->click();
        AWAIT(shows(6000) && said(u"previewBanner"_s).isEmpty());
        QCOMPARE(list->topLevelItemCount(), 4);
        list->setCurrentItem(list->topLevelItem(2));
        find<QPushButton>(u"compareWithStep"_s)->click();
        AWAIT(said(u"trueIoU"_s) == u"0.500");
        saveAs(u"block"_s);
        openWindow();
        m_window->open(path(u"block.tessera"_s));
        AWAIT(said(u"trueIoU"_s) == u"0.500");
    }

    void stoppingOrMeasuringEndsAPreview() {
        makeHistory();
        showTab(u"History"_s);
        auto* list = find<QTreeWidget>(u"history"_s);
        for (const QString& command : {u"stop"_s, u"measure"_s}) {
            list->setCurrentItem(list->topLevelItem(2));
            AWAIT(session().previewed());
            find<QAction>(command)->trigger();
            AWAIT(!session().previewed() && list->currentIndex().row() == 0);
        }
    }

    void aLateResultReplacesNothing() {
        makeHistory();
        runCode(u"import time\ntime.sleep(0.2)\nresult = cq.Workplane().box(1, 1, 1)"_s);
        QTest::qWait(50);
        trigger(u"undo"_s);
        AWAIT(!session().isBusy());
        QVERIFY(shows(3000) && session().canRedo());
    }

    void aProjectHoldsNoKeyAndOpensWithoutAServer() {
        StubServer server;
        const QByteArray chat = "/v1/chat/completions";
        server.answer(chat, {.body = StubServer::openAiStream(
                                 u"```python\nresult = cq.Workplane().box(1, 2, 3)\n```"_s)});
        qputenv("TESSERA_API_KEY", "sk-of-the-test");
        session().setSettings({.provider = Provider{Protocol::OpenAi, server.address(), u"m"_s}});
        specify(u"a teapot"_s);
        trigger(u"generate"_s);
        AWAIT(shows(6));
        saveAs(u"teapot"_s);
        const QByteArray bytes = readFile(path(u"teapot.tessera"_s));
        QVERIFY(!bytes.contains("sk-of") && !bytes.contains("127.0.0.1"));
        const size_t calls = server.requests(chat).size();
        openWindow();
        m_window->open(path(u"teapot.tessera"_s));
        AWAIT(shows(6));
        QCOMPARE(server.requests(chat).size(), calls);
    }

    void workIsNotDroppedWithoutAsking() {
        specify(m_block);
        AWAIT(shows(6000) && !copies().isEmpty());
        m_window->close();
        VERIFY_CONTAINS(answer(QMessageBox::Cancel), u"Save this part");
        m_window->open(m_scratch->write(u"bad.step"_s, "not a solid"));
        answer(QMessageBox::Discard);
        VERIFY_CONTAINS(answer(QMessageBox::Ok), u"not a STEP file");
        QVERIFY(shows(6000) && m_window->isVisible());

        trigger(u"new"_s);
        answer(QMessageBox::Save);
        chooseFile({}, path(u"kept"_s));
        AWAIT(said(u"size"_s).isEmpty() && find<QWidget>(u"welcome"_s)->isVisible());
        QVERIFY(find<SpecEditor>()->text().isEmpty() && find<CodeEditor>()->toPlainText().isEmpty() &&
                !session().canUndo());
        QCOMPARE(readProject(path(u"kept.tessera"_s)).specification, m_block);

        specify(m_block);
        AWAIT(shows(6000) && !copies().isEmpty());
        m_window->close();
        answer(QMessageBox::Discard);
        AWAIT(!m_window->isVisible());
        QVERIFY(copies().isEmpty());
    }

    void aFileThatChangedOnDiskIsNotReplacedUnasked() {
        specify(m_block);
        AWAIT(shows(6000));
        saveAs(u"shared"_s);
        QTest::qWait(20);
        const QByteArray newer = R"({"format": "tessera-project", "version": 2})";
        m_scratch->write(u"shared.tessera"_s, newer);
        trigger(u"save"_s);
        VERIFY_CONTAINS(answer(QMessageBox::Yes), u"changed on disk");
        VERIFY_CONTAINS(answer(QMessageBox::Ok), u"newer Tessera");
        QCOMPARE(readFile(path(u"shared.tessera"_s)), newer);
    }

    void anotherWindowsWorkIsNotTakenForACrash() {
        specify(m_block);
        AWAIT(shows(6000) && !copies().isEmpty());
        QVERIFY(!Recovery::abandoned());
    }

    void aScriptIsReloadedWhenItChanges() {
        m_window->open(m_scratch->write(u"part.py"_s, "result = cq.Workplane().box(1, 2, oops)"));
        AWAIT(find<CodeEditor>()->toPlainText().contains(u"oops"));
        for (const int height : {3, 4}) {
            m_scratch->write(u"part.py"_s, u"result = cq.Workplane().box(1, 2, %1)"_s.arg(height).toUtf8());
            AWAIT(shows(2 * height));
        }
        trigger(u"undo"_s);
        AWAIT(shows(6));
    }
};

SUITE(DocumentTest)
#include "document_test.moc"
