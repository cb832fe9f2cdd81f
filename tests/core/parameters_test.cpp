#include "edit/adjust.h"
#include "edit/edit.h"
#include "formats/parameters.h"
#include "generate/rebuild.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class ParametersTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel;
    /// Its holes are 10 from the ends.
    const Part m_plate = script(u"length, width, thickness = 80, 50, 6\ncount = 2\n"
                                "result = (cq.Workplane().rect(length, width).extrude(thickness).faces('>Z')"
                                ".workplane().rarray((length - 20) / (count - 1), 1, count, 1).hole(4))"_s);

    static Part script(const QString& code) { return partOf(u"Script"_s, Script{code}); }
    Part edited(const Part& part, Vec3 at, const QString& instruction) {
        const Subject subject = subjectOf(m_kernel, part);
        const EditRequest request{.loops = {nearestSite(subject.sites, at).id}, .instruction = instruction};
        return applyEdit(m_kernel, subject, propose(subject, request)).part;
    }
    double volumeOf(const Part& part) { return m_kernel.build(part).solid.volume; }

private slots:
    void aScriptsNumbersAreFound_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("found");
        QTest::newRow("plain") << "a = 1\nb=2.5  # c = 3\n" << "a=1 b=2.5";
        QTest::newRow("literals") << "a = -4\nb = 1e-3\nc = 1_000\nd = .5\ne = 2.\nf = + 1"
                                  << "a=-4 b=0.001 c=1000 d=0.5 e=2 f=1";
        QTest::newRow("tuples") << "a, b = 1, 2\n(c, d) = (3, 4)\n[e, f] = [5, 6,]"
                                << "a=1 b=2 c=3 d=4 e=5 f=6";
        QTest::newRow("over lines") << "a, b = (\n  1,  # it's (wide\n  2,\n)\nc = \\\n 3" << "a=1 b=2 c=3";
        QTest::newRow("partly numbers") << "a, b, c = 1, max(2, 3), 4" << "a=1 c=4";
        QTest::newRow("types and semicolons") << "a: float = 1; größe = 2" << "a=1 größe=2";
        QTest::newRow("expressions")
            << "a = 2 * 3\nb = a\nc = 0x10\nd = 1j\ne = True\nf = 1, 2\ng = e1\nh = _1"
               "\ni = [1]\nj = 1e999\nk == 1\nl.m = 1\nn[0] = 1\no = inf"
            << "";
        QTest::newRow("not on top") << "def f(a=1):\n    b = 2\nif f: c = 3; d = 4\nelse: e = 5\nf(\ng = 6\n)"
                                    << "";
        QTest::newRow("strings") << "'''\na = 1\n'''\ns = \"\\\"(#\"\nb = 2\nt = '3'" << "b=2";
        QTest::newRow("assigned again")
            << "a = 1\na = 2\nb = 1\nb += 1\nc = 1\nc = f()\nd = 1\ne *= 2" << "d=1";
        QTest::newRow("unfinished") << "a = 1\nb = ('" << "a=1";
    }
    void aScriptsNumbersAreFound() {
        QFETCH(QString, code);
        QStringList found;
        for (const Adjustable& parameter : parametersOf(script(code)))
            found << u"%1=%2"_s.arg(parameter.name).arg(parameter.value);
        QTEST(found.join(u' '), "found");
    }

    void onlyTheLiteralIsRewritten() {
        const QString code = u"# 😀 n = 4\nn,  size =  %1, %2  # 4 and 4.0\nresult = f(4, size=4.0)\n"_s;
        const auto with = [&](const QString& name, double value) {
            return withValue(script(code.arg(u"4", u"4.0")), name, value).base<Script>()->code;
        };
        QCOMPARE(with(u"n"_s, 12), code.arg(u"12", u"4.0"));
        QCOMPARE(with(u"n"_s, 0.1 + 0.2), code.arg(u"0.3", u"4.0"));
        QCOMPARE(with(u"size"_s, -7), code.arg(u"4", u"-7.0"));
        VERIFY_CONTAINS(errorOf([&] { with(u"result"_s, 1); }), u"It has n, size.");
    }

    void aScriptsEditsFollowTheirLoops() {
        Part part = edited(edited(m_plate, {32, 0, 3}, u"8 mm square"_s), {34, 0, 3}, u"move 5 up"_s);
        part = adjusted(m_kernel, adjusted(m_kernel, part, u"thickness"_s, 20), u"length"_s, 120);
        const Subject subject = subjectOf(m_kernel, part);
        COMPARE_NEAR(subject.solid.volume, 20 * (6000 - 64 - 4 * pi), 1e-9);
        const Site& square = nearestSite(subject.sites, {50, 5, 10});
        QCOMPARE_LT((square.prism.plane.toWorld(square.contour.centre()) - Vec3{50, 5, 20}).length(), 1e-6);
        QCOMPARE(square.id, nearestSite(subjectOf(m_kernel, m_plate).sites, {32, 0, 3}).id);
    }

    void addedFeaturesStayOnTheirFace_data() {
        QTest::addColumn<QString>("instruction");
        QTest::addColumn<double>("volume");
        QTest::newRow("hole") << "10 mm square hole" << -1500.0;
        QTest::newRow("pocket") << "10 mm square pocket 2 deep" << -200.0;
        QTest::newRow("boss") << "10 mm square boss 3 high" << 300.0;
    }
    void addedFeaturesStayOnTheirFace() {
        QFETCH(QString, instruction);
        QFETCH(double, volume);
        const Subject subject = subjectOf(m_kernel, m_plate);
        const EditRequest request{.face = faceAt(m_kernel, m_plate, {0, 0, 6}), .instruction = instruction};
        const Part part = applyEdit(m_kernel, subject, propose(subject, request)).part;
        COMPARE_NEAR(volumeOf(adjusted(m_kernel, part, u"thickness"_s, 15)), 15 * (4000 - 8 * pi) + volume,
                     1e-9);
    }

    void anEditThatCannotBeKeptIsNamed() {
        const auto refusal = [&](const Part& part, const QString& name, double value) {
            return errorOf([&] { adjusted(m_kernel, part, name, value); });
        };
        const Part middle = edited(withValue(m_plate, u"count"_s, 3), {2, 0, 3}, u"8 mm square"_s);
        VERIFY_CONTAINS(refusal(middle, u"count"_s, 4), u"no longer there");
        VERIFY_CONTAINS(refusal(middle, u"width"_s, 7), u"“Edit of L3” cannot be kept");
        COMPARE_NEAR(volumeOf(adjusted(m_kernel, middle, u"count"_s, 5)), 6 * (4000 - 64 - 16 * pi), 1e-9);

        const Part rounded = edited(m_plate, {40, 20, 3}, u"round the corners R5"_s);
        VERIFY_CONTAINS(refusal(rounded, u"length"_s, 100), u"size of the outline");
        COMPARE_NEAR(volumeOf(adjusted(m_kernel, rounded, u"thickness"_s, 3)), volumeOf(rounded) / 2, 1e-9);
    }

    void remarksDoNotGoStale() {
        Draft draft;
        draft.part.add(u"Plate"_s, block(draft.part.define(u"length"_s, 80), 50, 6));
        draft.facts = {{{3, 9}, draft.part.add(u"Hole"_s, Hole{Plane().raised(6), Places{{{30, 0}}}, 4})}};
        draft.assumptions = {{u"80 mm is the length."_s}, {u"The hole is 180.5 from nothing."_s}};
        const auto withLength = [&](const Outcome& earlier, double length) {
            return rebuild(m_kernel, earlier, withValue(earlier.draft.part, u"length"_s, length), false);
        };
        const Outcome missed = withLength(withLength(buildDraft(m_kernel, draft, false), 40), 30);
        QCOMPARE(missed.status, Status::Incomplete);
        QCOMPARE(missed.unmet().size(), 1);
        QCOMPARE(missed.unmet()[0].span, (Span{3, 9}));
        QCOMPARE(missed.message, u"Hole removes no material.");
        QCOMPARE(missed.draft.assumptions.size(), 1);
        QCOMPARE(withLength(missed, 90).status, Status::Ok);
    }
};

SUITE(ParametersTest)
#include "parameters_test.moc"
