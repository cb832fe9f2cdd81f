#include "edit/edit.h"
#include "formats/part_reader.h"
#include "kernel/export.h"
#include "reader/reader.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class EditTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel;

    Subject script(const QString& code) {
        return subjectOf(m_kernel, partOf(u"Script"_s, Script{u"result = "_s + code}));
    }
    /// 60 × 40 × 10, standing on Z = 0, and then these calls on its top face.
    Subject plateWith(const QString& calls) {
        return script(u"cq.Workplane().rect(60, 40).extrude(10).faces('>Z').workplane()"_s + calls);
    }
    Edited edit(const Subject& subject, Vec3 at, const QString& instruction, bool together = false) {
        return applyEdit(m_kernel, subject,
                         propose(subject, {.loops = {nearestSite(subject.sites, at).id},
                                           .instruction = instruction,
                                           .together = together}));
    }
    static QStringList idsOf(const Subject& subject) {
        QStringList ids;
        for (const Site& site : subject.sites)
            ids << site.id;
        ids.sort();
        return ids;
    }

private slots:
    void solidsWithoutSketches_data() {
        QTest::addColumn<QString>("calls");
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("z");
        QTest::addColumn<QString>("instruction");
        QTest::addColumn<double>("change");
        const auto row = [](const char* calls, double x, double z, const char* instruction, double change) {
            QTest::addRow("%s: %s", calls, instruction)
                << QString::fromUtf8(calls) << x << z << QString::fromUtf8(instruction) << change;
        };
        const char* pocket = ".rect(20, 10).cutBlind(-4)";
        const char* boss = ".circle(5).extrude(6)";
        const char* counterbored = ".cboreHole(6, 12, 4)";
        row(".hole(10)", 5, 5, "remove it", 250 * pi);
        row(".hole(10)", 5, 5, "4 deep", 150 * pi);
        row(".hole(10)", 5, 5, "ellipse 20 x 8", -150 * pi);
        row(".hole(5.5)", 3, 5, "counterbore for M5", -(25 - 2.75 * 2.75) * 5.4 * pi);
        row(".hole(6)", 3, 5, "countersink Ø10", -(25 + 15 + 9 - 27) * 2 * pi / 3);
        row(pocket, 10, 8, "3 deeper", -600);
        row(pocket, 10, 8, "through", -1200);
        row(pocket, 10, 8, "Ø8, 2 deep", 800 - 32 * pi);
        row(boss, 5, 14, "12 mm square", 864 - 150 * pi);
        row(boss, 5, 14, "move 4 left, 2 taller", 50 * pi);
        row(boss, 5, 14, "remove", -150 * pi);
        row(counterbored, 3, 2, "Ø4", 30 * pi);
        row(counterbored, 6, 9, "hex 10 A/F", 4 * (36 * pi - 50 * std::sqrt(3)));
        row(counterbored, 6, 9, "1 deeper", -27 * pi);
        row(".cskHole(6, 10, 90)", 3, 4, "move 10 right", 0);
        row(".hole(10)", 30, 5, "round the corners R5", -10 * (100 - 25 * pi));
        row(".hole(10)", 30, 5, "2 thicker", 2 * (2400 - 25 * pi));
        row(".hole(10)", 30, 5, "Ø50", 10 * (625 * pi - 2400));
        row(".rect(30, 20).circle(3).cutBlind(-4)", 15, 8, "offset inward 2", 4 * (600 - 26 * 16));
    }
    void solidsWithoutSketches() {
        QFETCH(QString, calls);
        QFETCH(double, x);
        QFETCH(double, z);
        QFETCH(QString, instruction);
        QFETCH(double, change);
        const Subject subject = plateWith(calls);
        const Edited edited = edit(subject, {x, 0, z}, instruction);
        COMPARE_NEAR(edited.solid.volume, subject.solid.volume + change, 1e-7);
        for (const QString& id : instruction.startsWith(u"remove") ? QStringList() : idsOf(subject))
            QVERIFY2(idsOf(edited).contains(id), qPrintable(id));
    }

    void loopsAreRecognisedOnAnyPlane() {
        const Subject subject = plateWith(
            u".pushPoints([(-20, 0)]).hole(6).faces('>Z').workplane().rect(10, 8).cutBlind(-3)"
            ".faces('>Z').workplane().center(20, 0).polygon(6, 8).extrude(5).rotate((0, 0, 0), (1, 2, 3), 37)"_s);
        QStringList found;
        for (const Site& site : subject.sites)
            found << u"%1: %2"_s.arg(site.kind(), site.caption.section(u' ', 0, 1)) + site.obstacle;
        found.sort();
        QCOMPARE(found, (QStringList{u"boss: a regular"_s, u"outline: a rectangle"_s,
                                     u"pocket: a rectangle"_s, u"through hole: a circle"_s}));
        const Vec3 wall = std::ranges::find_if(subject.sites, [](const Site& site) {
                              return site.contour.isCircle();
                          })->pointOnWall();
        COMPARE_NEAR(edit(subject, wall, u"5 mm square"_s).solid.volume, subject.solid.volume + 90 * pi - 250,
                     1e-7);
    }

    void cylindersWrittenAsSplines() {
        const Subject subject =
            script(u"cq.Workplane().rect(60, 40).circle(5).extrude(10).val().toNURBS()"_s);
        QCOMPARE(nearestSite(subject.sites, {5, 0, 5}).caption, u"a circle Ø10");
        QCOMPARE(nearestSite(edit(subject, {5, 0, 5}, u"Ø7"_s).sites, {3, 0, 5}).caption, u"a circle Ø7");
    }

    void aHoleInOneWallOfATube() {
        const Subject tube = script(
            u"cq.Workplane().circle(20).circle(16).extrude(40).cut(cq.Workplane('XZ').center(0, 20).circle(3).extrude(30))"_s);
        for (const auto& [instruction, area] : {std::pair(u"Ø10"_s, 25 * pi), {u"3 mm square"_s, 9.0}}) {
            const Edited edited = edit(tube, {3, -18, 20}, instruction);
            COMPARE_NEAR(40 * 144 * pi - edited.solid.volume, 4 * area, 0.02);
        }
    }

    void whatCannotBeEditedSaysWhy() {
        const Subject rounded = plateWith(u".hole(10).edges('%CIRCLE').fillet(1)"_s);
        VERIFY_CONTAINS(errorOf([&] { edit(rounded, {5, 0, 5}, u"Ø6"_s); }), u"rim is rounded");
        const Subject pocket = plateWith(u".rect(20, 10).cutBlind(-4)"_s);
        VERIFY_CONTAINS(errorOf([&] { edit(pocket, {10, 0, 8}, u"7 deeper"_s); }), u"break through");
        VERIFY_CONTAINS(errorOf([&] { edit(pocket, {30, 0, 5}, u"remove"_s); }), u"cannot be removed");
        const Subject crossed =
            plateWith(u".hole(6).faces('>X').workplane(centerOption='CenterOfBoundBox').hole(4, 15)"_s);
        VERIFY_CONTAINS(errorOf([&] { edit(crossed, {3, 0, 9}, u"move 20 right"_s); }),
                        u"run into another feature");
    }

    void otherBodiesKeepTheirShapeNameAndColour() {
        const QString source = m_scratch.filePath(u"assembly.step"_s);
        const Finished written = runPython(uR"(
import cadquery as cq
washer = cq.Workplane().circle(10).circle(4).extrude(2)
assembly = cq.Assembly(name="Top")
assembly.add(washer, name="First", color=cq.Color(1, 0, 0))
assembly.add(washer, name="Second", color=cq.Color(1, 0, 0), loc=cq.Location((30, 0, 0)))
assembly.add(cq.Workplane().box(5, 5, 5), name="Cube", color=cq.Color(0, 0, 1), loc=cq.Location((0, 30, 0)))
assembly.export("%1"))"_s.arg(source),
                                           u"1"_s);
        QVERIFY2(written.status == 0, qPrintable(written.errors));
        const QString target = m_scratch.filePath(u"edited.step"_s);
        exportPart(m_kernel, edit(subjectOf(m_kernel, readPart(source)), {34, 0, 1}, u"6 mm square"_s).part,
                   target);
        const Finished read = runPython(
            u"import cadquery as cq\nparts = cq.Assembly.importStep('%1').children"_s.arg(target),
            u"[(p.name, round(p.color.toTuple()[0]), round(p.obj.Volume()), p.loc.toTuple()[0][0]) for p in parts]"_s);
        VERIFY_CONTAINS(read.output + read.errors,
                        u"[('First', 1, 528, 0.0), ('Second', 1, 556, 30.0), ('Cube', 0, 125, 0.0)]");
    }

    void aSketchChangesInPlace() {
        const Subject plate = subjectOf(m_kernel, holedPlate());
        const Edited edited = edit(plate, {25, 0, 10}, u"Ø10"_s);
        QCOMPARE(edited.part.features.size(), 1);
        QCOMPARE(idsOf(edited), idsOf(plate));
        const Edited blind = edit(edited, {25, 0, 10}, u"3 deep"_s);
        COMPARE_NEAR(blind.solid.volume, 96000 - 1000 * pi - 75 * pi, 1e-9);
        QCOMPARE(idsOf(blind), idsOf(plate));
        COMPARE_NEAR(edit(blind, {25, 0, 10}, u"2 deeper"_s).solid.volume, 96000 - 1000 * pi - 125 * pi,
                     1e-9);
    }

    void oneHoleOfAPatternOrAll() {
        const Subject plate = subjectOf(
            m_kernel,
            readSpecification(u"80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges"_s).part);
        const Edited one = edit(plate, {32, 17, 6}, u"4 mm square"_s);
        COMPARE_NEAR(one.solid.volume, 6 * (4000 - 18.75 * pi - 16), 1e-9);
        QCOMPARE(idsOf(one), idsOf(plate));
        COMPARE_NEAR(m_kernel.build(withParameter(one.part, u"thickness"_s, 3)).solid.volume,
                     one.solid.volume / 2, 1e-9);
        COMPARE_NEAR(m_kernel.build(withParameter(one.part, u"thickness"_s, 9)).solid.volume,
                     one.solid.volume * 1.5, 1e-9);
        COMPARE_NEAR(m_kernel.build(partOf({}, Script{standaloneCadQuery(m_kernel, one.part)})).solid.volume,
                     one.solid.volume, 1e-9);

        const Edited all = edit(plate, {32, 17, 6}, u"M6 clearance for all these holes"_s);
        COMPARE_NEAR(all.solid.volume, 6 * (4000 - 6.6 * 6.6 * pi), 1e-9);
        QCOMPARE(all.part.features.size(), 2);

        const Edited longer = edit(plate, {40, 0, 3}, u"20 longer"_s);
        QCOMPARE(nearestSite(longer.sites, {32, 17, 6}).contour.centre().x, 32);
        QVERIFY(std::ranges::count(longer.part.parameters, u"length"_s, &Parameter::name) == 0);
    }

    void aHoleThroughAllIsAsDeepAsItsWall() {
        const Subject bracket = subjectOf(
            m_kernel,
            readSpecification(u"L bracket 50 x 55 x 5, 50 wide, with a 10 mm hole in the base"_s).part);
        const Site& hole = bracket.sites.back();
        QCOMPARE(hole.prism.depth, 5);
        const Vec3 rim = hole.prism.plane.toWorld(hole.contour.sides.front().from);
        COMPARE_NEAR(edit(bracket, rim, u"2 deep"_s).solid.volume, 25000 - 50 * pi, 1e-9);
        COMPARE_NEAR(edit(bracket, rim, u"Ø8"_s).solid.volume, 25000 - 80 * pi, 1e-9);
        COMPARE_NEAR(edit(bracket, rim, u"counterbore Ø14, 2 deep"_s).solid.volume, 25000 - 173 * pi, 1e-9);
    }

    void oneCopyOfARepeatedFeature() {
        Part part = partOf(u"Base"_s, block(60, 20, 5));
        const Id boss = part.add(u"Boss"_s, Extrude{{{}, {{{circleLoop({-20, 0}, 3)}}}}, 5, 9});
        part.add(u"Row"_s, Pattern{boss, {}, Grid{{}, 3, 1, 20, 0}});
        const Subject subject = subjectOf(m_kernel, part);
        for (const double x : {-20, 20}) {
            const Edited edited = edit(subject, {x + 3, 0, 8}, u"4 mm square"_s);
            COMPARE_NEAR(edited.solid.volume, 6000 + 72 * pi + 64, 1e-9);
            QCOMPARE(idsOf(edited), idsOf(subject));
        }
    }

    void nothingIsLeftHanging() {
        Part part = partOf(u"Base"_s, block(60, 40, 10));
        part.add(u"Pin"_s, Extrude{{{{30, 0, 5}, {0, 1, 0}, {1, 0, 0}}, {{{circleLoop({}, 2)}}}}, 0, 8});
        const Subject subject = subjectOf(m_kernel, part);
        VERIFY_CONTAINS(errorOf([&] { edit(subject, {0, 20, 5}, u"10 shorter"_s); }), u"hanging in the air");
        VERIFY_CONTAINS(errorOf([&] { edit(subject, {0, 20, 5}, u"30 longer"_s); }), u"“Pin” would vanish");
    }

    void newFeaturesArePlacedFromTheEdges() {
        for (const Part& part : {holedPlate(), throughStep(m_kernel, holedPlate())}) {
            const Subject plate = subjectOf(m_kernel, part);
            const auto add = [&](const QString& instruction) {
                return applyEdit(m_kernel, plate,
                                 propose(plate, {.face = faceAt(m_kernel, part, {0, 20, 10}),
                                                 .instruction = instruction}));
            };
            const Edited drilled = add(u"Ø6 hole 10 from the left edge and 8 from the top edge"_s);
            COMPARE_NEAR(drilled.solid.volume, plate.solid.volume - 90 * pi, 1e-9);
            QVERIFY((siteWithId(drilled.sites, drilled.changed.value(0)).contour.centre() - Vec2{-50, 32})
                        .length() < 1e-9);
            COMPARE_NEAR(add(u"pocket 20 x 10, 3 deep"_s).solid.volume, plate.solid.volume - 600, 1e-9);
            COMPARE_NEAR(add(u"hex boss 10 A/F, 4 high"_s).solid.volume,
                         plate.solid.volume + 200 * std::sqrt(3), 1e-9);
            VERIFY_CONTAINS(errorOf([&] { add(u"Ø50 hole"_s); }), u"the face");
        }
    }

    void directionsFollowTheView() {
        const Subject plate = subjectOf(m_kernel, holedPlate());
        const auto centreAfter = [&](const QString& instruction, const View& view) {
            const Prism prism =
                *propose(plate, {.loops = {plate.sites[1].id}, .instruction = instruction, .view = view})
                     .variants[0][0]
                     .after;
            return prism.plane.toWorld(Contour::of(prism.loop).centre());
        };
        const View fromBehind{{-1, 0, 0}, {0, -0.5, 0.87}};
        QVERIFY((centreAfter(u"move 5 left and 2 up"_s, fromBehind) - Vec3{-20, -2, 10}).length() < 1e-9);
        QVERIFY((centreAfter(u"move 5 along +x"_s, fromBehind) - Vec3{-20, 0, 10}).length() < 1e-9);
        QVERIFY((centreAfter(u"move 5 right"_s, {{0, 1, 0}, {-1, 0, 0}}) - Vec3{-25, 5, 10}).length() < 1e-9);
        QVERIFY((centreAfter(u"3 deep"_s, {{1, 0, 0}, {0, -1, 0}}) - Vec3{-25, 0, 0}).length() < 1e-9);
    }
};

SUITE(EditTest)
#include "edit_test.moc"
