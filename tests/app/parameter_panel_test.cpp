#include "support/window_suite.h"
#include "window/code_editor.h"
#include "window/parameter_row.h"
#include "window/report_view.h"

#include <QSlider>

using namespace tessera;
using namespace tessera::testing;

class ParameterPanelTest : public WindowSuite {
    Q_OBJECT
    const QString m_code = u"side, height = 10, 2.0  # mm\nresult = cq.Workplane().box(side, side, height)"_s;

    ReportView& report() { return *m_window->findChild<ReportView*>(); }
    QString code() { return m_window->findChild<CodeEditor*>()->toPlainText(); }
    template <class Widget>
    Widget* of(const QString& name) {
        return m_window->findChild<ParameterRow*>(name)->findChild<Widget*>();
    }
    void setValue(const QString& name, const QString& text) {
        of<QLineEdit>(name)->selectAll();
        QTest::keyClicks(of<QLineEdit>(name), text);
        QTest::keyClick(of<QLineEdit>(name), Qt::Key_Return);
    }

private slots:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void aFieldRebuildsAndTheReportSaysWhatDeparts() {
        QVERIFY(!m_window->findChild<QWidget*>(u"parameters"_s)->isVisible());
        session().setSpecification(u"10 x 10 x 2 plate, knurled"_s);
        AWAIT(shows(200));
        setValue(u"thickness"_s, u"2,5"_s);
        AWAIT(shows(250));
        VERIFY_CONTAINS(report().details(), u"knurled");
        VERIFY_CONTAINS(report().details(), u"Changed: thickness from 2 to 2.5");
        setValue(u"thickness"_s, u"thick"_s);
        QCOMPARE(of<QLineEdit>(u"thickness"_s)->text(), u"2.5");

        session().setSpecification(u"10 mm cube"_s);
        AWAIT(shows(1000));
        QVERIFY(!report().details().contains(u"Changed"));
        session().undo();
        AWAIT(shows(250));
    }

    void aDragIsLiveAndOneStep() {
        runCode(m_code);
        AWAIT(shows(200));
        auto* slider = of<QSlider>(u"side"_s);
        const auto at = [&](double share) {
            return QPoint(int(slider->width() * share), slider->height() / 2);
        };
        QTest::mousePress(slider, Qt::LeftButton, {}, at(0.48));
        QTest::mouseMove(slider, at(0.7));
        AWAIT(volume() > 201);
        for (const double share : {0.3, 0.2, 0.8, 1.0})
            QTest::mouseMove(slider, at(share));
        QTest::mouseRelease(slider, Qt::LeftButton, {}, at(1));
        AWAIT(shows(800));
        QCOMPARE(code(), QString(m_code).replace(u"10"_s, u"20"_s));
        QTRY_VERIFY(slider->value() < slider->maximum());

        QTest::keyClick(slider, Qt::Key_Right);
        AWAIT(shows(882));
        session().undo();
        AWAIT(shows(800));
        of<QLineEdit>(u"side"_s)->setFocus();
        QTest::keyClick(of<QLineEdit>(u"side"_s), Qt::Key_Z, Qt::ControlModifier);
        AWAIT(shows(200));
        QVERIFY(!session().canUndo());
        QCOMPARE(code(), m_code);
        QCOMPARE(of<QLineEdit>(u"side"_s)->text(), u"10");
    }

    void twoQuickChangesAreBothKept() {
        runCode(m_code);
        AWAIT(shows(200));
        setValue(u"side"_s, u"5"_s);
        setValue(u"height"_s, u"3"_s);
        setValue(u"side"_s, u"4"_s);
        AWAIT(shows(48));
        VERIFY_CONTAINS(code(), u"side, height = 4, 3.0  # mm");
    }

    void aValueThatFailsSaysWhyAndLosesNothing() {
        runCode(m_code + u"\nassert side < 50, 'too wide'"_s);
        AWAIT(shows(200));
        setValue(u"side"_s, u"60"_s);
        AWAIT(report().details().contains(u"too wide") && shows(200));
        QCOMPARE(report().headline(), u"side = 60 did not build");
        QVERIFY(of<QLineEdit>(u"side"_s)->property("faulty").toBool());
        VERIFY_CONTAINS(code(), m_code);
        setValue(u"side"_s, u"10"_s);
        AWAIT(report().headline() == u"Built from the code" && shows(200));
        QVERIFY(!of<QLineEdit>(u"side"_s)->property("faulty").toBool() && !session().canUndo());
    }

    void aValueThatHangsGivesWayToTheNextAndToStop() {
        runCode(m_code + u"\nwhile side == 13: pass"_s);
        AWAIT(shows(200));
        setValue(u"side"_s, u"13"_s);
        setValue(u"side"_s, u"5"_s);
        QTRY_VERIFY_WITH_TIMEOUT(shows(50), 15000);
        setValue(u"side"_s, u"13"_s);
        session().stop();
        AWAIT(shows(50) && of<QLineEdit>(u"side"_s)->text() == u"5");
    }

    void loopEditsAreKept_data() {
        QTest::addColumn<bool>("isScript");
        QTest::newRow("of the reader's part") << false;
        QTest::newRow("of a script") << true;
    }
    void loopEditsAreKept() {
        QFETCH(bool, isScript);
        if (isScript)
            runCode(u"thickness = 6\nresult = cq.Workplane().rect(80, 50).circle(5).extrude(thickness)"_s);
        else
            session().setSpecification(u"80 x 50 x 6 mm plate with a 10 mm hole in the centre"_s);
        AWAIT(shows(6 * (4000 - 25 * pi)));
        const std::shared_ptr<const Subject> subject = session().shown()->subject;
        const EditRequest request{.loops = {nearestSite(subject->sites, {5, 0, 3}).id},
                                  .instruction = u"8 mm square"_s};
        session().edit(subject, propose(*subject, request), request.instruction, [](auto&&...) {});
        AWAIT(shows(6 * (4000 - 64)));
        setValue(u"thickness"_s, u"9"_s);
        AWAIT(shows(9 * (4000 - 64)));
    }
};

SUITE(ParameterPanelTest)
#include "parameter_panel_test.moc"
