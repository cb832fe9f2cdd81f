#include "generate/rebuild.h"
#include "outputs/hole_table.h"
#include "outputs/outputs.h"
#include "support/locations.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class OutputsTest : public QObject {
    Q_OBJECT
    static constexpr double plateVolume = 6 * (4000 - 25 * (4 - pi) - 25 * pi - 2.5 * 2.5 * pi);
    Scratch m_scratch;
    Kernel m_kernel;
    Json m_found;

    Project made(const QString& text) {
        Project project{text};
        project.add(Step::of({.specification = text}, generate(m_kernel, {.specification = text})));
        return project;
    }
    void write(const Project& project, const QString& name, const OutputOptions& options = {}) {
        writeOutput(m_kernel, project, m_scratch.filePath(u"out/"_s + name), options);
    }
    /// A PDF's text has places and no spaces.
    static QString unspaced(QStringView words) { return words.toString().remove(u' '); }
    double number(const char* pointer) const { return field(m_found, pointer); }
    HoleTable tableOf(const Part& part, Units units = {}) {
        return holeTableOf(part, m_kernel.build(part, {.mesh = true, .loops = true}).solid, units);
    }

private slots:
    void initTestCase() {
        Project plate = made(
            u"80 x 50 x 6 mm plate with R5 corners, a 10 mm H7 hole at (20, 10) and an M6 tapped hole at (-20, 0). Anodised."_s);
        plate.material = u"aluminium"_s;
        for (const auto* extension : {u"obj", u"glb", u"dxf", u"svg", u"pdf"})
            write(plate, u"plate."_s + extension, {.title = u"Träger <b> & (1)"_s});
        write(plate, u"plate.png"_s, {.view = standardView(1)});
        write(plate, u"below.dxf"_s, {.face = Vec3{0, 0, 0}});
        write(plate, u"inch.pdf"_s, {.units = {true}});
        write(made(u"200 x 120 x 3 mm plate with a 15 x 8 grid of 4 mm holes at 12 mm pitch"_s),
              u"many.pdf"_s);
        write(Project::of({}, partOf({}, Extrude{{{}, {{{Loop{{Curve{Ellipse{{}, 30, 10}}}}}}}}, 0, 2})),
              u"ellipse.dxf"_s);
        write(made(u"Ø100 x 12 disc with a 30 bore, 1 mm chamfer on all edges"_s), u"chamfered.dxf"_s);
        write(made(u"20 mm cube with wings"_s), u"unmet.pdf"_s);
        const Finished run =
            runProgram(runtimePath(u"bin/python"_s),
                       {u"-I"_s, QStringLiteral(SOURCE_FOLDER "/tests/support/read_outputs.py"),
                        m_scratch.filePath(u"out"_s)});
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        m_found = parseJson(run.output);
    }

    void meshesAreClosedAndInTheirFormatsUnits() {
        COMPARE_NEAR(number("/plate.obj/volume"), plateVolume, 1e-3);
        COMPARE_NEAR(number("/plate.obj/size/2"), 6, 1e-6);
        COMPARE_NEAR(number("/plate.glb/volume") * 1e9, plateVolume, 1e-3);
        COMPARE_NEAR(number("/plate.glb/size/1"), 0.006, 1e-6);
        QVERIFY(field(m_found, "/plate.obj/closed") == true && field(m_found, "/plate.glb/closed") == true);
    }

    void outlinesHaveTrueArcsAtFullSize() {
        for (const char* file : {"plate.dxf", "plate.svg"}) {
            const Json& found = m_found.at(file);
            QCOMPARE(dumpJson(found.at("arcs")),
                     "[[-35.0,-20.0,5.0],[-35.0,20.0,5.0],[35.0,-20.0,5.0],[35.0,20.0,5.0]]");
            QCOMPARE(dumpJson(found.at("circles")), "[[-20.0,0.0,2.5],[20.0,10.0,5.0]]");
            COMPARE_NEAR(found.at("size").at(0).get<double>(), 80, 1e-6);
            COMPARE_NEAR(found.at("size").at(1).get<double>(), 50, 1e-6);
        }
        QCOMPARE(number("/plate.dxf/lines"), 4);
        QCOMPARE(number("/plate.dxf/faults"), 0);
        QCOMPARE(number("/plate.dxf/units"), 4);
        QCOMPARE(dumpJson(field(m_found, "/below.dxf/circles")), "[[-20.0,10.0,5.0],[20.0,0.0,2.5]]");
        COMPARE_NEAR(number("/ellipse.dxf/size/1"), 20, 1e-4);
        QCOMPARE(number("/ellipse.dxf/lines"), 0);
        QCOMPARE(dumpJson(field(m_found, "/chamfered.dxf/circles")), "[[0.0,0.0,15.0],[0.0,0.0,50.0]]");
    }

    void aCurvedFaceHasNoOutline() {
        VERIFY_CONTAINS(errorOf([&] { write(made(u"sphere of diameter 20"_s), u"ball.dxf"_s); }),
                        u"no flat face");
        VERIFY_CONTAINS(
            errorOf([&] { write(made(u"Ø20 x 40 rod"_s), u"rod.svg"_s, {.face = Vec3{10, 0, 20}}); }),
            u"curved");
        QVERIFY(!QFile::exists(m_scratch.filePath(u"out/ball.dxf"_s)));
    }

    void aPictureLooksFromItsSide() {
        COMPARE_NEAR(number("/plate.png/aspect"), 1.6, 0.01);
        QCOMPARE(number("/plate.png/corner"), 255);
    }

    void aDrawingHasSizesHolesAndATitleBlock() {
        QCOMPARE(dumpJson(field(m_found, "/plate.pdf/size")), "[420,297]");
        QVERIFY(number("/plate.pdf/dashes") >= 3);
        for (const auto* words : {u"Träger <b> & (1)", u"Aluminium", u"62.9 g", u"1:1", u"80 6 50",
                                  u"Anodised", u"A1 20 25 6 TOP Ø5 THRU, M6", u"B1 60 35 6 TOP Ø10 H7 THRU"})
            VERIFY_CONTAINS(textField(m_found, "/plate.pdf/text"), unspaced(words));
        VERIFY_CONTAINS(textField(m_found, "/inch.pdf/text"), unspaced(u"3.1496 0.2362 1.9685"));
        VERIFY_CONTAINS(textField(m_found, "/unmet.pdf/text"), u"wings");
        QCOMPARE(number("/many.pdf/pages"), 2);
        VERIFY_CONTAINS(textField(m_found, "/many.pdf/text"), unspaced(u"A120 184 102 3 TOP Ø4 THRU"));
    }

    void theHoleTableIsMeasuredOnAnySolid() {
        const Part part =
            made(u"40 mm cube with a 6 mm hole 20 deep in the centre, counterbored Ø11 x 6 deep"_s).part();
        for (const Part& same : {part, throughStep(m_kernel, part)}) {
            const HoleTable table = tableOf(same);
            QCOMPARE(table.rows.size(), 1);
            QCOMPARE(table.rows[0].size, u"Ø6 × 20 DEEP, C'BORE Ø11 × 6 DEEP");
            COMPARE_NEAR(table.rows[0].mouth.z, 40, 1e-9);
        }
    }

    void aRowSaysHowToDrill_data() {
        QTest::addColumn<QString>("rows");
        const auto row = [](const char* text, const char* rows) {
            QTest::newRow(text) << QString::fromUtf8(rows);
        };
        row("100 x 40 x 30 block with a 10 mm hole 80 deep in the left end and a 6 mm hole 15 deep in the "
            "top",
            "Ø6 THRU ONE WALL; Ø10 × 80 DEEP");
        row("RHS 60x40x3, 200 long with a 10 mm hole through both walls", "Ø10 THRU");
        row("60 x 40 x 20 block with an M6 x 12 deep tapped hole in the centre", "Ø5 × 12 DEEP, M6");
        row("60 x 40 x 10 plate with an M6-6H tapped hole in the centre", "Ø5 THRU, M6, 6H");
        row("60 x 40 x 10 plate with an M10x1 tapped hole in the centre", "Ø9 THRU, M10x1");
        row("60 x 40 x 10 plate with a 1/4-20 UNC-2B tapped hole in the centre", "Ø5.105 THRU, 1/4-20, 2B");
        row("60 x 40 x 20 block with a 10 mm hole in the centre counterbored Ø22 H7 x 7 deep",
            "Ø10 THRU, C'BORE Ø22 H7 × 7 DEEP");
        row("80 ±0.1 x 50 x 6 mm plate with a 10 ±0.05 hole in the centre", "Ø10 ±0.05 THRU");
        row("Ø60 x 20 disc with a 20 H7 bore with a 6 x 2.8 keyway", "Ø20 H7 THRU, NOT A FULL CIRCLE");
    }
    void aRowSaysHowToDrill() {
        const Project project = made(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(project.now().outcome(m_kernel, false).message, u"");
        QStringList sizes;
        for (const HoleRow& row : tableOf(project.part()).rows)
            sizes << row.size;
        QTEST(sizes.join(u"; "_s), "rows");
    }

    void aToleranceKeepsItsUnit() {
        QCOMPARE(tableOf(made(u"80 x 50 x 6 mm plate with a 10 ±0.05 hole in the centre"_s).part(), {true})
                     .rows[0]
                     .size,
                 u"Ø0.3937 ±0.05 mm THRU");
    }

    void aGrooveIsNoCounterbore() {
        Part part = partOf({}, block(40, 40, 20));
        part.add({}, Extrude{{{}, {{{circleLoop({}, 8)}}}}, 0, 20, Combine::Cut});
        part.add({}, Extrude{{{}, {{{circleLoop({}, 9.5)}}}}, 9, 11, Combine::Cut});
        const HoleTable table = tableOf(part);
        QCOMPARE(table.rows.size(), 2);
        QVERIFY(table.rows[0].size == u"Ø16 THRU" && table.rows[1].size == u"GROOVE Ø19 × 2 WIDE");
    }

    void aThreadIsNotAskedOfAHoleThatWasWidened() {
        const HoleTable table = tableOf(withParameter(
            made(u"20 mm cube with an M6 tapped hole in the centre"_s).part(), u"hole_diameter"_s, 5.5));
        QCOMPARE(table.rows[0].size, u"Ø5.5 THRU");
        VERIFY_CONTAINS(table.notes.join(u' '), u"specified with M6");
    }
};

SUITE(OutputsTest)
#include "outputs_test.moc"
