#include "learn/refinement.h"
#include "support/files.h"
#include "support/stub_server.h"
#include "support/window_suite.h"
#include "window/command_list.h"
#include "window/feature_list.h"
#include "window/review_dialog.h"
#include "window/stage.h"

#include <QPushButton>
#include <filesystem>

using namespace tessera;
using namespace tessera::testing;

class LearningTest : public WindowSuite {
    Q_OBJECT

    bool shows(EngineKind engine) {
        return !session().isBusy() && session().shown() && session().shown()->outcome.engine == engine;
    }
    /// How many pixels of the view are about this colour.
    int pixelsOf(QColor colour) {
        const QImage frame = m_window->findChild<Stage*>()->frame();
        int count = 0;
        for (int at = 0; at < frame.width() * frame.height(); ++at) {
            const QColor pixel = frame.pixel(at % frame.width(), at / frame.width());
            count += int(std::abs(pixel.red() - colour.red()) + std::abs(pixel.green() - colour.green()) +
                             std::abs(pixel.blue() - colour.blue()) <
                         12);
        }
        return count;
    }

private slots:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void doubtsAreMarkedAndRefineShowsItsChanges() {
        const QColor amber(0xe0a800);
        auto* commands = m_window->findChild<CommandList*>();
        session().setSpecification(
            u"Draw a circle with centre (20.5, 20.5) and radius 20.5. Extrude the sketch."_s);
        m_window->findChild<QAction*>(u"draft"_s)->trigger();
        AWAIT(shows(EngineKind::Tcadgen));
        const QTreeWidgetItem* feature = m_window->findChild<FeatureList*>()->topLevelItem(0);
        VERIFY_CONTAINS(feature->text(1), u"% sure");
        VERIFY_CONTAINS(feature->toolTip(0), u"depth");
        QCOMPARE(commands->topLevelItemCount(), 3);
        AWAIT(pixelsOf(amber) > 200);

        Ccs answer = learn::codingOf(session().shown()->outcome.draft.part).rows;
        answer.back().cells[CcsRow::One] = 133;
        StubServer server;
        server.answer("/v1/chat/completions", {.body = StubServer::openAiStream(writeCcs(answer))});
        Settings settings = session().settings();
        settings.provider = Provider{.endpoint = server.address() + u"/v1"_s, .model = u"stub"_s};
        session().setSettings(settings);
        m_window->findChild<QAction*>(u"refine"_s)->trigger();
        AWAIT(shows(EngineKind::Cadllm));
        QVERIFY(commands->isVisible());
        QCOMPARE(commands->topLevelItem(2)->text(1), u"changed");
        VERIFY_CONTAINS(commands->topLevelItem(2)->text(0), u"→ 133");
        AWAIT(pixelsOf(amber) == 0 && pixelsOf(0x2e9e5b) > 200);

        session().setSpecification(u"10 mm cube"_s);
        AWAIT(shows(EngineKind::Reader));
        QVERIFY(!commands->isVisible());
    }

    void aReviewSettlesThePartAndPublishesIt() {
        const QString folder = m_scratch->filePath(u"notes"_s);
        std::filesystem::copy(SOURCE_FOLDER "/tests/fixtures/annotations-v1", folder.toStdString(),
                              std::filesystem::copy_options::recursive);
        const QString id = textField(Annotations(folder).queue().at(0), "/id");
        m_window->open(folder);
        AWAIT(m_window->findChild<ReviewDialog*>());
        QVERIFY(!m_window->findChild<QPushButton*>(u"accept"_s)->isEnabled());
        for (const QString& button : {u"useViews"_s, u"accept"_s})
            m_window->findChild<QPushButton*>(button)->click();
        AWAIT(!session().isBusy());
        QVERIFY(Annotations(folder).queue().empty());
        QCOMPARE(field(Annotations(folder).find(id), "/appearance/by"), "tessera");
        QCOMPARE(Library(folder + u"/library.sqlite"_s).size(), 2);
        QCOMPARE(readFile(folder + u"/training.jsonl"_s).count('\n'), 2);
    }
};

SUITE(LearningTest)
#include "learning_test.moc"
