#include "support/files.h"
#include "support/locations.h"
#include "support/stub_server.h"
#include "support/window_suite.h"
#include "window/code_editor.h"
#include "window/exemplar_card.h"
#include "window/exemplar_dialog.h"
#include "window/feature_list.h"
#include "window/provider_dialog.h"
#include "window/report_view.h"
#include "window/spec_editor.h"

#include <QComboBox>
#include <QInputDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QTextBrowser>
#include <QToolButton>

using namespace tessera;
using namespace tessera::testing;

class WindowTest : public WindowSuite {
    Q_OBJECT
    const QString m_plate = u"80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges"_s;
    static constexpr double plateVolume = 6 * (80 * 50 - 25 * pi);
    const QByteArray m_chat = "/v1/chat/completions";

    void type(const QString& text) {
        find<SpecEditor>()->selectAll();
        QTest::keyClicks(find<SpecEditor>(), text);
    }
    QList<ExemplarCard*> cards() {
        QList<ExemplarCard*> all = m_window->findChildren<ExemplarCard*>();
        all.removeIf([](ExemplarCard* card) { return !card->isVisible(); });
        return all;
    }
    bool cardsFollow(const QString& text) {
        const Selection expected =
            Library(defaultLibraryPath()).select(text, {.strategy = generationStrategy});
        return std::ranges::equal(cards(), expected.exemplars, {}, &ExemplarCard::exemplar);
    }
    void useServer(const StubServer& server) {
        Settings settings;
        settings.provider = {Protocol::OpenAi, server.address(), u"m"_s};
        session().setSettings(settings);
    }

private slots:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void typeSeeAndExport() {
        const QImage empty = find<Viewport>()->frame();
        QVERIFY(!find<QAction>(u"export"_s)->isEnabled());
        type(m_plate);
        AWAIT(shows(plateVolume) && cardsFollow(m_plate));
        QCOMPARE(cards().size(), 5);
        AWAIT(std::ranges::all_of(cards(), &ExemplarCard::hasThumbnail));
        QCOMPARE(find<ReportView>()->headline(), u"Built as specified");
        QCOMPARE(find<FeatureList>()->topLevelItem(1)->text(0), u"4 holes");
        VERIFY_CONTAINS(find<CodeEditor>()->toPlainText(), u"hole_diameter = 5");
        VERIFY_CONTAINS(find<QLabel>(u"tilingRatio"_s)->text(), u"Tiling ratio 0");
        QVERIFY(find<SpecEditor>()->extraSelections().size() > 1);
        const QImage frame = find<Viewport>()->frame();
        QVERIFY(frame.pixelColor(frame.rect().center()).lightness() >
                empty.pixelColor(empty.rect().center()).lightness() + 30);

        chooseFile(u"export"_s, m_scratch->filePath(u"plate"_s));
        const QString path = m_scratch->filePath(u"plate.step"_s);
        AWAIT(QFile::exists(path));
        COMPARE_NEAR(Kernel().build(readPart(path)).solid.volume, plateVolume, 1e-9);
    }

    void anExportRightAfterTypingIsOfTheNewPart() {
        type(u"10 mm cube"_s);
        AWAIT(shows(1000));
        type(m_plate);
        const QString path = m_scratch->filePath(u"a.brep"_s);
        session().exportTo(path);
        AWAIT(QFile::exists(path));
        COMPARE_NEAR(Kernel().build(readPart(path)).solid.volume, plateVolume, 1e-9);
    }

    void anExampleStartsTheWork() {
        auto* welcome = find<QWidget>(u"welcome"_s);
        QTest::mouseClick(welcome->findChild<QPushButton*>(), Qt::LeftButton);
        AWAIT(shows(plateVolume));
        QVERIFY(!welcome->isVisible());
    }

    void aRequirementMarksItsWordsAndFaces() {
        type(m_plate);
        AWAIT(shows(plateVolume));
        VERIFY_CONTAINS(find<ReportView>()->details(), u" met");
        const QImage plain = find<Viewport>()->frame();
        auto* checks = find<QTreeWidget>(u"requirements"_s);
        QTreeWidgetItem* holes = checks->findItems(u"Ø5"_s, Qt::MatchContains).value(0);
        QVERIFY(holes);
        QCOMPARE(holes->text(1), u"Met");
        checks->setCurrentItem(holes);
        QTRY_VERIFY(find<Viewport>()->frame() != plain);
        QVERIFY(std::ranges::any_of(find<SpecEditor>()->extraSelections(), [](const auto& selection) {
            return selection.cursor.selectedText() == u"5 mm";
        }));
    }

    void oneClickAnswersAQuestion() {
        type(u"20 mm cube with an M6 hole in the centre"_s);
        AWAIT(find<ReportView>()->details().contains(u"or tapped?"));
        emit find<ReportView>() -> findChild<QTextBrowser*>()->anchorClicked(QUrl(u"answer:#0-1"_s));
        AWAIT(shows(8000 - 125 * pi));
        QCOMPARE(find<ReportView>()->headline(), u"Built as specified");
    }

    void aFollowUpChangesThePartOrSaysWhyNot() {
        type(m_plate);
        AWAIT(shows(plateVolume));
        auto* words = find<QLineEdit>(u"followUp"_s);
        QTest::keyClicks(words, u"make it 12 thick"_s);
        QTest::keyClick(words, Qt::Key_Return);
        AWAIT(shows(2 * plateVolume) && words->text().isEmpty());
        QTest::keyClicks(words, u"remove the boss"_s);
        QTest::keyClick(words, Qt::Key_Return);
        AWAIT(find<QLabel>(u"followUpProblem"_s)->text().contains(u"no feature called"));
        QCOMPARE(words->text(), u"remove the boss");
        trigger(u"undo"_s);
        AWAIT(shows(plateVolume));
    }

    void unmetWordsAreShownAsText() {
        type(u"10 mm cube with <b>wings</b>"_s);
        AWAIT(shows(1000) && find<ReportView>()->details().contains(u"<b>wings</b>"));
        VERIFY_CONTAINS(find<ReportView>()->headline(), u"not all as specified");
    }

    void cardsArePinnedExcludedAndOpened() {
        type(m_plate);
        AWAIT(cardsFollow(m_plate));
        const QString last = cards()[4]->exemplar().id;
        QTest::mouseClick(cards()[4]->findChild<QToolButton*>(u"pin"_s), Qt::LeftButton);
        AWAIT(cards()[0]->exemplar().id == last);
        const QString first = cards()[1]->exemplar().id;
        QTest::mouseClick(cards()[1]->findChild<QToolButton*>(u"exclude"_s), Qt::LeftButton);
        AWAIT(
            std::ranges::none_of(cards(), [&](ExemplarCard* card) { return card->exemplar().id == first; }));
        QTest::mouseClick(find<QToolButton>(u"restoreExcluded"_s), Qt::LeftButton);
        AWAIT(cards()[1]->exemplar().id == first);

        QTest::mouseClick(cards()[0], Qt::LeftButton);
        QCOMPARE(find<ExemplarDialog>()->windowTitle(), last);
        QVERIFY(QSignalSpy(find<ExemplarDialog>(), &ExemplarDialog::built).wait(60000));
        QVERIFY(shows(plateVolume));
    }

    void aBadScriptKeepsTheSolidAndTheNextBuilds() {
        type(u"10 mm cube"_s);
        AWAIT(shows(1000));
        runCode(u"import os\nos.abort()"_s);
        AWAIT(find<ReportView>()->details().contains(u"crashed"));
        QVERIFY(shows(1000));
        runCode(u"while True: pass"_s);
        QTest::qWait(300);
        trigger(u"stop"_s);
        AWAIT(shows(1000));
        runCode(u"result = cq.Workplane().box(1, 2, 3)"_s);
        AWAIT(shows(6));
    }

    void typingNeverDiscardsCode() {
        const QString code = u"result = cq.Workplane().box(1, 2, 3)"_s;
        runCode(code);
        AWAIT(shows(6));
        type(u"10 mm cube"_s);
        QVERIFY(shows(6));
        VERIFY_CONTAINS(find<ReportView>()->details(), u"Generate replaces it");
        trigger(u"generate"_s);
        AWAIT(shows(1000));
        type(u"20 mm cube"_s);
        AWAIT(shows(8000));
        find<CodeEditor>()->undo();
        QCOMPARE(find<CodeEditor>()->toPlainText(), code);
    }

    void anOpenedPartJoinsTheLibrary() {
        chooseFile(u"open"_s, m_scratch->write(u"plate.json"_s, text2CadPlate()));
        AWAIT(shows(text2CadPlateVolume));
        type(u"quirky little widget"_s);
        trigger(u"addExemplar"_s);
        find<QInputDialog>()->setTextValue(u"mine"_s);
        find<QInputDialog>()->accept();
        AWAIT(cards().size() == 1 && cards()[0]->exemplar().id == u"mine");
        COMPARE_NEAR(Kernel().build(toPart(cards()[0]->exemplar().program, {})).solid.volume,
                     text2CadPlateVolume, 1e-9);
    }

    void aProviderIsTestedSavedAndAskedOnlyOnGenerate() {
        StubServer server;
        server.answer("/v1/models", {.body = R"({"data": [{"id": "tiny", "max_model_len": 9000}]})"});
        server.answer(m_chat, {.body = StubServer::openAiStream(
                                   u"```python\nresult = cq.Workplane().box(1, 2, 3)\n```"_s)});
        trigger(u"modelSettings"_s);
        find<QComboBox>(u"provider"_s)->setCurrentIndex(1);
        find<QLineEdit>(u"endpoint"_s)->setText(server.address() + u"/v1"_s);
        QTest::mouseClick(find<QPushButton>(u"test"_s), Qt::LeftButton);
        AWAIT(find<QLabel>(u"result"_s)->text().startsWith(u"Connected. tiny"));
        find<ProviderDialog>()->accept();
        AWAIT(Settings::load().provider.value_or(Provider()).model == u"tiny");

        type(u"a teapot with a lid"_s);
        AWAIT(!session().isBusy());
        QVERIFY(server.requests(m_chat).empty());
        trigger(u"generate"_s);
        AWAIT(shows(6));
        QCOMPARE(find<ReportView>()->headline(), u"Built by the model");
    }

    void aReplyStreamsStopsAndFailsWithoutLosingTheSolid() {
        StubServer server;
        server.answer(m_chat,
                      {.body = StubServer::openAiStream(u"import cadquery"_s, nullptr), .hangs = true});
        server.answer(m_chat, {.body = StubServer::openAiStream(u"import cadquery"_s, "length")});
        useServer(server);
        type(u"10 mm cube"_s);
        AWAIT(shows(1000));
        trigger(u"askModel"_s);
        AWAIT(find<CodeEditor>()->toPlainText() == u"import cadquery");
        trigger(u"stop"_s);
        AWAIT(shows(1000) && find<CodeEditor>()->toPlainText().contains(u"length = 10"));
        trigger(u"askModel"_s);
        AWAIT(find<ReportView>()->details().contains(u"cut off") && shows(1000));
    }

    void bothThemesApply() {
        for (const Settings::Theme theme : {Settings::Theme::Light, Settings::Theme::Dark}) {
            session().setSettings({.theme = theme});
            const bool isLight = theme == Settings::Theme::Light;
            QTRY_COMPARE(m_window->grab().toImage().pixelColor(4, 300).lightness() > 128, isLight);
            QTRY_COMPARE(find<Viewport>()->frame().pixelColor(4, 4).lightness() > 128, isLight);
        }
    }
};

SUITE(WindowTest)
#include "window_test.moc"
