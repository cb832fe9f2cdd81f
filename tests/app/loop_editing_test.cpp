#include "kernel/export.h"
#include "support/stub_server.h"
#include "support/window_suite.h"
#include "window/edit_box.h"
#include "window/feature_list.h"

#include <QCheckBox>

using namespace tessera;
using namespace tessera::testing;

class LoopEditingTest : public WindowSuite {
    Q_OBJECT
    static constexpr double plateVolume = 10 * (9600 - 288 - 100 * pi);

    /// To whatever has the keyboard.
    void type(const QString& text) { QTest::keyClicks(m_window->focusWidget(), text); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(m_window->focusWidget(), key, modifiers);
    }
    /// Whether the frame that was drawn has a pixel of that hue within two of the point's.
    bool isDrawnAt(Vec3 point, int hue) {
        const QImage frame = view().frame();
        const QPoint centre = (view().toScreen(point) * frame.width() / view().width()).toPoint();
        for (int i = 0; i < 25; ++i)
            if (const QColor colour = frame.pixelColor(centre + QPoint(i % 5 - 2, i / 5 - 2));
                std::abs(colour.hue() - hue) < 12 && colour.saturation() > 150)
                return true;
        return false;
    }

private slots:
    void init() {
        startAfresh();
        Kernel kernel;
        exportPart(kernel, holedPlate(), m_scratch->filePath(u"plate.step"_s));
        m_window->open(m_scratch->filePath(u"plate.step"_s));
        AWAIT(shows(plateVolume));
    }
    void cleanup() { m_window.reset(); }

    void clickTypeAndUndo() {
        clickAt({-35, 0, 10});
        QCOMPARE(said(u"editCaption"_s), u"A circle Ø20");
        type(u"hex 17 A/F"_s);
        AWAIT(said(u"editMessage"_s).startsWith(u"A regular hexagon 17 across flats"));
        AWAIT(isDrawnAt({-25, 8.5, 10}, 31));
        QVERIFY(shows(plateVolume));
        press(Qt::Key_Return);
        const double hexagon = 10 * (9600 - 288 - 17 * 17 * std::sqrt(3) / 2);
        AWAIT(shows(hexagon));
        QCOMPARE(said(u"editCaption"_s), u"A regular hexagon 17 across flats");

        press(Qt::Key_Z, Qt::ControlModifier);
        AWAIT(shows(plateVolume));
        QCOMPARE(said(u"editCaption"_s), u"A circle Ø20");
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        AWAIT(shows(hexagon));
    }

    void picksAreWhereTheLoopsAreDrawn() {
        const auto hover = [&](Vec3 point) {
            QMouseEvent move(QEvent::MouseMove, view().toScreen(point), QPointF(), Qt::NoButton, Qt::NoButton,
                             Qt::NoModifier);
            QApplication::sendEvent(&view(), &move);
            return said(u"hoverCaption"_s);
        };
        QCOMPARE(hover({25, 6, 10}), u"Through hole: a rectangle 24 × 12");
        AWAIT(isDrawnAt({13, -6, 10}, 211) && isDrawnAt({37, 6, 10}, 211));
        QCOMPARE(hover({0, -40, 5}), u"Outline: a rectangle 120 × 80");
        QCOMPARE(hover({-31, 8, 6}), u"Through hole: a circle Ø20");
        QCOMPARE(hover({0, 25, 10}), QString());
        QCOMPARE(hover({0, 40, 0}), QString()); // That edge is behind the plate.
    }

    void theSelectionSurvivesAFailedEdit() {
        clickAt({25, 6, 10});
        type(u"move 40 up"_s);
        press(Qt::Key_Return);
        AWAIT(said(u"editMessage"_s).contains(u"would not stay inside"));
        QCOMPARE(said(u"editCaption"_s), u"A rectangle 24 × 12");
        QVERIFY(shows(plateVolume) && !session().canUndo());
        press(Qt::Key_A, Qt::ControlModifier);
        type(u"remove"_s);
        press(Qt::Key_Return);
        AWAIT(shows(plateVolume + 2880));
        QVERIFY(!m_window->findChild<EditBox*>()->isVisible());
    }

    void loopsAreReachedWithoutTheMouse() {
        press(Qt::Key_L, Qt::ControlModifier);
        press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(said(u"editCaption"_s), u"A circle Ø20");
        type(u"a star"_s);
        AWAIT(!said(u"editMessage"_s).isEmpty());
        const Proposal* proposal = m_window->editor().proposal();
        const double second = Contour::of(proposal->variants.at(2)[0].after->loop).area();
        press(Qt::Key_Down);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        AWAIT(shows(10 * (9600 - 288 - second)));

        press(Qt::Key_Escape);
        auto* features = m_window->findChild<FeatureList*>();
        features->setCurrentItem(features->topLevelItem(0)->child(2));
        QCOMPARE(said(u"editCaption"_s), u"A rectangle 24 × 12");
    }

    void aClickedFaceTakesANewFeature() {
        clickAt({0, 25, 10});
        AWAIT(said(u"editCaption"_s).startsWith(u"Add a hole"));
        type(u"10 x 10 pocket, 2 deep"_s);
        press(Qt::Key_Return);
        AWAIT(shows(plateVolume - 200));
        type(u"3 deeper"_s);
        press(Qt::Key_Return);
        AWAIT(shows(plateVolume - 500));
    }

    void typingAsksNoModelAndEnterShowsItsAnswerFirst() {
        StubServer server;
        const QByteArray chat = "/v1/chat/completions";
        server.answer(chat, {.body = StubServer::openAiStream(
                                 u"line,20,20 <curve_end> line,40,20 <curve_end> line,42,40 <curve_end> "
                                 "line,30,30 <curve_end> line,22,44 <curve_end> <loop_end>"_s)});
        Settings settings;
        settings.provider = {Protocol::OpenAi, server.address(), u"m"_s};
        session().setSettings(settings);
        clickAt({-35, 0, 10});
        type(u"a tulip"_s);
        AWAIT(said(u"editMessage"_s).endsWith(u"Enter asks the model."));
        QVERIFY(server.requests().empty());
        press(Qt::Key_Return);
        AWAIT(said(u"editMessage"_s).startsWith(u"A polygon of 5 sides"));
        QVERIFY(shows(plateVolume));
        press(Qt::Key_Return);
        AWAIT(session().canUndo());
    }
};

SUITE(LoopEditingTest)
#include "loop_editing_test.moc"
