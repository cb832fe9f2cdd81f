#include "kernel/export.h"
#include "support/files.h"
#include "support/locations.h"
#include "support/window_suite.h"
#include "window/browser/run_browser.h"
#include "window/code_editor.h"
#include "window/parameter_row.h"
#include "window/report_view.h"
#include "window/spec_editor.h"

#include <QSlider>

using namespace tessera;
using namespace tessera::testing;

/// Whole jobs, by the mouse and the keyboard. The first is the tour of the manual.
class JobsTest : public WindowSuite {
    Q_OBJECT

    static QString fromTheTour(const QString& words) {
        const QString tour = readText(QStringLiteral(SOURCE_FOLDER "/docs/tour.md")).simplified();
        return tour.contains(words) ? words : throw Error(u"The tour no longer says: "_s + words);
    }

    /// Picks the loop as a user who knows no ids would, by pointing at its rim from where its mouth is in
    /// sight.
    void pointAt(const Site& site) {
        const Vec3 rim = site.prism.plane.toWorld(site.contour.sides.front().at(0.5));
        Orbit orbit{.target = rim, .halfHeight = site.contour.perimeter()};
        orbit.lookFrom(site.prism.plane.normal);
        view().follow(orbit);
        clickAt(rim);
        QCOMPARE(m_window->editor().picked(), {site.id});
    }

    static QStringList placesOf(const std::vector<Site>& sites, const QStringList& leftOut) {
        QStringList keys;
        for (const Site& site : sites)
            if (!leftOut.contains(site.id))
                keys << site.id + keyOf(site.prism);
        keys.sort();
        return keys;
    }

private slots:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void aMotorBracketGoesFromWordsToADrawing() {
        const auto volumeAt = [](double thickness, double moreHoles = 0) {
            return thickness * (50 * (105 - thickness) - pi * (11.5 * 11.5 + 4 * 1.7 * 1.7) - moreHoles);
        };
        QTest::keyClicks(
            m_window->focusWidget(),
            fromTheTour(u"L bracket 50 x 55 x 5, 50 wide, with a 23 mm hole in the upright and four M3 "
                        "clearance holes on a 31 mm square around it"_s));
        AWAIT(shows(volumeAt(5)));
        QCOMPARE(find<ReportView>()->headline(), u"Built as specified");
        for (const FoundLoop& loop : session().shown()->outcome.solid.loops)
            QVERIFY(!loop.prism.hollow || std::abs(loop.prism.plane.normal.y) == 1);

        const QString more = u' ' + fromTheTour(u"and a hinge"_s);
        QTest::keyClicks(m_window->focusWidget(), more);
        AWAIT(find<ReportView>()->headline() == u"Built, but not all as specified");
        QCOMPARE(session().shown()->outcome.unmet().at(0).span.in(session().specification()), u"hinge");
        for (qsizetype i = 0; i < more.size(); ++i)
            QTest::keyClick(m_window->focusWidget(), Qt::Key_Backspace);
        AWAIT(find<ReportView>()->headline() == u"Built as specified");

        auto* slider = find<ParameterRow>(u"thickness"_s)->findChild<QSlider*>();
        const QPoint left(slider->width() * 2 / 5, slider->height() / 2);
        QTest::mousePress(slider, Qt::LeftButton, {}, slider->rect().center());
        QTest::mouseMove(slider, left);
        QTest::mouseRelease(slider, Qt::LeftButton, {}, left);
        const double thickness =
            find<ParameterRow>(u"thickness"_s)->findChild<QLineEdit*>()->text().toDouble();
        QVERIFY(thickness > 3 && thickness < 5);
        AWAIT(shows(volumeAt(thickness)));

        enter(fromTheTour(u"add two M5 tapped holes in the base, 30 apart"_s), u"followUp"_s);
        const double finished = volumeAt(thickness, 2 * 2.1 * 2.1 * pi);
        AWAIT(shows(finished));

        chooseFile(u"export"_s, path(u"bracket"_s));
        chooseFile(u"export"_s, path(u"bracket.pdf"_s));
        AWAIT(QFile::exists(path(u"bracket.pdf"_s)));
        COMPARE_NEAR(Kernel().build(readPart(path(u"bracket.step"_s))).solid.volume, finished, 1e-9);
        const QString text =
            runPython(u"import pypdf"_s,
                      u"pypdf.PdfReader('%1').pages[0].extract_text()"_s.arg(path(u"bracket.pdf"_s)))
                .output.simplified();
        QCOMPARE(text.count(u"Ø3.4 THRU"), 4);
        QCOMPARE(text.count(u"Ø4.2 THRU, M5"), 2);
    }

    void twoHolesOfAStepFileChangeAndNothingElse_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("own") << QString();
        if (const QDir cases(qEnvironmentVariable("TESSERA_CASES"));
            cases.exists(u"exports/io1-cm-214.stp"_s))
            QTest::newRow("another program's") << cases.filePath(u"exports/io1-cm-214.stp"_s);
    }
    void twoHolesOfAStepFileChangeAndNothingElse() {
        QFETCH(QString, file);
        if (Kernel kernel; file.isEmpty())
            exportPart(kernel,
                       generate(kernel, {.specification = u"Disc Ø90 x 10 with 6 x Ø9 holes on a 68 PCD"_s})
                           .draft.part,
                       file = path(u"flange.step"_s));
        chooseFile(u"open"_s, file);
        AWAIT(session().shown());
        const Subject before = *session().shown()->subject;
        chooseFile(u"chooseReference"_s, file);
        AWAIT(said(u"trueIoU"_s) == u"1.000");

        std::vector<Site> holes;
        std::ranges::copy_if(before.sites, std::back_inserter(holes),
                             [](const Site& site) { return site.prism.hollow && site.contour.isCircle(); });
        std::ranges::stable_sort(holes, {}, [](const Site& site) { return site.contour.area(); });
        double expected = before.solid.volume;
        for (const Site& hole : holes | std::views::take(2)) {
            pointAt(hole);
            enter(u"diameter 4"_s);
            expected += (hole.contour.area() - 4 * pi) * hole.prism.depth;
            AWAIT(shows(expected));
        }
        const QStringList changed{holes[0].id, holes[1].id};
        QCOMPARE(placesOf(session().shown()->subject->sites, changed), placesOf(before.sites, changed));
        const auto showsOnlyTheRings = [&] {
            const Comparison::State* state = m_window->comparison().state();
            return state &&
                   std::abs(*state->scores.trueSize.volumeError - (expected - before.solid.volume)) < 1e-3;
        };
        AWAIT(showsOnlyTheRings());

        chooseFile(u"save"_s, path(u"changed"_s));
        AWAIT(!m_window->isWindowModified());
        const QStringList after = placesOf(session().shown()->subject->sites, {});
        QFile::remove(path(u"flange.step"_s));
        openWindow();
        chooseFile(u"open"_s, path(u"changed.tessera"_s));
        AWAIT(shows(expected) && showsOnlyTheRings());
        QCOMPARE(placesOf(session().shown()->subject->sites, {}), after);
    }

    void theWorstFailureOfARunIsFoundAndFixed() {
        const auto record = [](const char* id, const char* text, const char* box) {
            return dumpJson(
                       {{"id", id},
                        {"spec", text},
                        {"cadquery", "result = cq.Workplane().box(%1)"_L1.arg(QLatin1StringView(box))}}) +
                   '\n';
        };
        const QString cases = m_scratch->write(
            u"cases.jsonl"_s, QByteArray(record("cube", "10 mm cube", "10, 10, 10") +
                                         record("near", "30 x 20 x 8 mm block", "30, 20, 10") +
                                         record("bar", "60 x 40 x 5 mm block", "60, 10, 5")));
        QCOMPARE(runProgram(programPath(u"tessera"_s), {u"bench"_s, cases, u"-o"_s, path(u"run"_s)}).status,
                 0);
        chooseFile(u"openRun"_s, path(u"run/run.json"_s));
        AWAIT(said(u"verdict"_s).contains(u"Builds, but wrong") &&
              !find<QLabel>(u"deviationPicture"_s)->pixmap().isNull());
        const RunModel& model = find<RunBrowser>()->model();
        QCOMPARE(model.at(model.index(0)).id, u"bar");

        auto* code = find<RunBrowser>()->findChild<CodeEditor*>();
        QVERIFY(code->find(u"40"_s));
        QTest::keyClicks(code, u"10"_s);
        QTest::mouseClick(find<QAbstractButton>(u"rerunCode"_s), Qt::LeftButton);
        AWAIT(said(u"runStatus"_s) == u"bar: Right");
    }
};

SUITE(JobsTest)
#include "jobs_test.moc"
