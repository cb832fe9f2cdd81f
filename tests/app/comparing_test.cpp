#include "bench/experiment.h"
#include "kernel/export.h"
#include "support/files.h"
#include "support/window_suite.h"
#include "window/browser/gallery.h"
#include "window/browser/run_browser.h"
#include "window/compare/section_view.h"

#include <QPlainTextEdit>

using namespace tessera;
using namespace tessera::testing;

class ComparingTest : public WindowSuite {
    Q_OBJECT

    QString label(const char* name) { return m_window->findChild<QLabel*>(QLatin1StringView(name))->text(); }
    void click(const QString& name) { m_window->findChild<QAbstractButton*>(name)->click(); }
    /// The part has a Ø12 hole where the reference has Ø20.
    void compareWithPlate() {
        Kernel kernel;
        exportPart(kernel, holedPlate(), m_scratch->filePath(u"truth.step"_s));
        m_window->session().runCode(
            u"result = cq.Workplane().rect(120, 80).center(-25, 0).circle(6).center(50, 0).rect(24, 12).extrude(10)"_s);
        AWAIT(m_window->session().shown());
        drop(u"truth.step"_s);
        AWAIT(label("trueIoU") == u"0.978");
    }
    static bool has(const QImage& image, Rgba colour) {
        const int hue = QColor(colour[0], colour[1], colour[2]).hue();
        int count = 0;
        for (int i = 0; i < image.width() * image.height(); i += 3)
            if (const QColor pixel = image.pixelColor(i % image.width(), i / image.width());
                std::abs(pixel.hue() - hue) < 6 && pixel.saturation() > 120)
                ++count;
        return count > 60;
    }
    /// The reader on two blocks, of which the second is described by `text`.
    void bench(const QString& folder, const char* text) {
        const QByteArray cases =
            dumpJson({{"id", "cube"},
                      {"spec", "A 10 mm cube"},
                      {"cadquery", "result = cq.Workplane().box(10, 10, 10)"}}) +
            '\n' +
            dumpJson({{"id", "bar"}, {"spec", text}, {"cadquery", "result = cq.Workplane().box(60, 10, 5)"}});
        Run run(m_scratch->filePath(folder));
        Replies replies;
        runExperiment({.cases = m_scratch->write(folder + u".jsonl"_s, cases), .arms = {{u"reader"_s}}}, run,
                      replies, [](size_t, size_t) {});
    }

private slots:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void anEditRaisesTheOverlapToOne() {
        compareWithPlate();
        QTest::mouseClick(&view(), Qt::LeftButton, {}, view().toScreen({-31, 0, 10}).toPoint());
        QTest::keyClicks(m_window->focusWidget(), u"diameter 20"_s);
        QTest::keyClick(m_window->focusWidget(), Qt::Key_Return);
        AWAIT(label("IoU") == u"1.000" && label("trueIoU") == u"1.000");
        VERIFY_CONTAINS(label("trueIoUChange"), u"0.022");
        m_window->session().undo();
        AWAIT(label("trueIoU") == u"0.978");
    }

    void theFiguresFollowTyping() {
        m_scratch->write(u"truth.py"_s, "result = cq.Workplane().box(30, 20, 10)");
        m_window->session().setSpecification(u"A 30 x 20 x 1 mm block"_s);
        drop(u"truth.py"_s);
        AWAIT(label("trueIoU") == u"0.100");
        m_window->session().setSpecification(u"A 30 x 20 x 10 mm block"_s);
        AWAIT(label("trueIoU") == u"1.000");
    }

    void eachViewShowsTheExtraMaterial() {
        compareWithPlate();
        AWAIT(has(view().frame(), extraColour));
        const auto choose = [&](Comparison::Mode mode) {
            click(u"mode%1"_s.arg(mode));
            AWAIT(m_window->comparison().state()->mode == mode);
        };
        choose(Comparison::SideBySide);
        QVERIFY(!has(view().frame(), extraColour));
        const QList<Viewport*> views = m_window->findChildren<Viewport*>();
        QCOMPARE(views.size(), 2);
        AWAIT((views[0]->toScreen({60, 40, 10}) - views[1]->toScreen({60, 40, 10})).manhattanLength() < 3);
        choose(Comparison::Map);
        COMPARE_NEAR(m_window->comparison().state()->range, 4, 0.01);
        AWAIT(has(view().frame(), extraColour));
        choose(Comparison::Section);
        const QImage& section = m_window->findChild<SectionView*>()->image();
        AWAIT(has(section, extraColour));
    }

    void aBadReferenceKeepsTheLastOne() {
        compareWithPlate();
        m_scratch->write(u"bad.step"_s, "not a model");
        drop(u"bad.step"_s);
        AWAIT(m_window->findChild<QMessageBox*>());
        VERIFY_CONTAINS(m_window->findChild<QMessageBox*>()->text(), u"STEP");
        QCOMPARE(m_window->comparison().name(), u"truth.step");
    }

    void aCaseIsMendedInPlaceAndRegressionsShow() {
        bench(u"old"_s, "A 60 x 10 x 5 mm block");
        bench(u"new"_s, "A 60 x 40 x 5 mm block");
        drop(u"new"_s);
        RunBrowser& browser = *m_window->findChild<RunBrowser*>();
        AWAIT(label("verdict").contains(u"Builds, but wrong"));
        AWAIT(!browser.findChild<QLabel*>(u"deviationPicture"_s)->pixmap().isNull());
        browser.compareWith(m_scratch->filePath(u"old"_s));
        AWAIT(label("runStatus").contains(u"1 are worse and 0 better"));
        browser.findChild<QPlainTextEdit*>(u"caseSpecification"_s)->setPlainText(u"A 60 x 10 x 5 mm block"_s);
        click(u"rerunText"_s);
        AWAIT(label("runStatus") == u"bar: Right");
        const Run run(m_scratch->filePath(u"new"_s));
        QVERIFY(run.results()[1].verdict() == Verdict::Wrong &&
                run.results(true)[1].verdict() == Verdict::Right);
    }

    void tenThousandResultsAreSortedAndFiltered() {
        bench(u"run"_s, "A 60 x 40 x 5 mm block");
        Json result = Run(m_scratch->filePath(u"run"_s)).results()[1].json;
        QByteArray lines;
        for (int i = 0; i < 10000; ++i) {
            result.update({{"id", u"copy-%1-"_s.arg(i)}, {"line", i}, {"iou", 1 - i / 1e4}});
            lines += dumpJson(result) + '\n';
        }
        m_scratch->write(u"run/results.jsonl"_s, lines);
        drop(u"run"_s);
        const RunModel& model = m_window->findChild<RunBrowser*>()->model();
        AWAIT(model.rowCount() == 10000);
        QCOMPARE(model.at(model.index(0)).id, u"copy-9999-");
        Gallery& gallery = *m_window->findChild<Gallery*>();
        AWAIT((gallery.scrollToBottom(),
               gallery.viewport()->rect().intersects(gallery.visualRect(model.index(9999)))));
        m_window->findChild<QLineEdit*>(u"filter"_s)->setText(u"copy-4321-"_s);
        QCOMPARE(model.rowCount(), 1);
    }
};

SUITE(ComparingTest)
#include "comparing_test.moc"
