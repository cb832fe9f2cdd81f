#include "formats/cadquery_writer.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

namespace {

const Plane topPlane{{0, 0, 10}};
const Plane front{{}, {1, 0, 0}, {0, -1, 0}};

Sketch sketchOf(const Loop& loop, const Plane& plane = {}) {
    return {plane, {{{loop}}}};
}

Part after(const Operation& base, const Operation& next) {
    Part part = partOf(u"Base"_s, base);
    part.add(u"Next"_s, next);
    return part;
}

Part onBlock(const Operation& next) {
    return after(block(40, 20, 10), next);
}

Part repeated(const Layout& layout) {
    Part part = partOf(u"Base"_s, block(40, 40, 10));
    const Id pin = part.add(u"Pin"_s, Extrude{sketchOf(rectangleLoop({10, 0}, 4, 2), topPlane), 0, 3});
    part.add(u"Pins"_s, Pattern{pin, topPlane, layout});
    return part;
}

struct Case {
    const char* name;
    Part part;
    double volume;
};

std::vector<Case> cases() {
    const double frustum = 10 * (400 + 100 + 200) / 3.0;
    const Loop stadium{{{Line{{0, 0}, {0, 10}}},
                        {Line{{0, 10}, {20, 10}}},
                        {Arc{{20, 10}, {25, 5}, {20, 0}}},
                        {Line{{20, 0}, {0, 0}}}}};
    const double draft = std::atan(0.5) / radians(1);
    return {
        {"clockwise loop with an arc and a hole",
         partOf(u"A"_s, Extrude{{front, {{{stadium, circleLoop({10, 5}, 2)}}}}, -1, 2}),
         3 * (200 + 12.5 * pi - 4 * pi)},
        {"two faces",
         partOf(u"A"_s, Extrude{{{}, {{{rectangleLoop({}, 4, 4)}}, {{rectangleLoop({3, 0}, 4, 2)}}}}, 0, -1}),
         22},
        {"ellipse", partOf(u"A"_s, Extrude{sketchOf({{{Ellipse{{1, 1}, 2, 5, 30}}}}), 0, 1}), 10 * pi},
        {"oblique plane",
         partOf(u"A"_s,
                Extrude{sketchOf(regularPolygonLoop(6, 2), Plane::fromEuler({10, 20, 30}, {1, 2, 3})), 0, 1}),
         6 * std::sqrt(3)},
        {"draft", partOf(u"A"_s, Extrude{sketchOf(rectangleLoop({}, 20, 20)), 0, 10, Combine::Add, draft}),
         frustum},
        {"draft downward",
         partOf(u"A"_s, Extrude{sketchOf(rectangleLoop({}, 20, 20)), 0, -10, Combine::Add, draft}), frustum},
        {"cut", onBlock(Extrude{sketchOf(rectangleLoop({5, 0}, 4, 4), topPlane), 0, -3, Combine::Cut}),
         8000 - 48},
        {"intersect", onBlock(Extrude{sketchOf(circleLoop({}, 5)), -5, 4, Combine::Intersect}), 100 * pi},
        {"revolve",
         partOf(u"A"_s, Revolve{sketchOf(rectangleLoop({10, 0}, 2, 4), front), {0, 0}, {0, 1}, 90}),
         8 * 5 * pi},
        {"loft",
         partOf(u"A"_s,
                Loft{{sketchOf(rectangleLoop({}, 20, 20)), sketchOf(rectangleLoop({}, 10, 10), topPlane)},
                     true}),
         frustum},
        {"sweep",
         partOf(u"A"_s, Sweep{{{}, {{{circleLoop({}, 2), circleLoop({}, 1)}}}},
                              front,
                              {{Line{{0, 0}, {0, 5}}}, {Arc{{0, 5}, {10, 15}, {20, 5}}}}}),
         3 * pi * (5 + 10 * pi)},
        {"grid of holes", onBlock(Hole{topPlane, Grid{{1, 0}, 3, 2, 10, 8}, 2}), 8000 - 60 * pi},
        {"ring of blind holes", onBlock(Hole{topPlane, Ring{{}, 5, 12, 30}, 2, 4}), 8000 - 20 * pi},
        {"counterbore", onBlock(Hole{topPlane, Places{{{5, 0}}}, 2, {}, Counterbore{4, 3}}),
         8000 - 7 * pi - 12 * pi},
        {"countersink", onBlock(Hole{topPlane, Places{{{}}}, 2, {}, {}, Countersink{4, 90}}),
         8000 - 9 * pi - 7 * pi / 3},
        {"linear pattern", repeated(Grid{{}, 1, 3, 0, 5}), 16000 + 3 * 24},
        {"circular pattern", repeated(Ring{{}, 4, 20, 0}), 16000 + 4 * 24},
        {"fillet", onBlock(Fillet{{Selector::Along}, 2}), 8000 - 10 * (16 - 4 * pi)},
        {"chamfer", after(Extrude{sketchOf(circleLoop({}, 5)), 0, 10}, Chamfer{{Selector::Highest}, 1}),
         250 * pi - pi * (5 - 1.0 / 3)},
        {"shell", onBlock(Shell{{Selector::Highest}, 1}), 8000 - 38 * 18 * 9},
        {"hole in a script",
         after(Script{u"import cadquery as cq\nresult = cq.Solid.makeBox(10, 10, 10)\n"_s},
               Hole{topPlane, Places{{{5, 5}}}, 2}),
         1000 - 10 * pi},
    };
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT
    Kernel m_kernel;

private slots:
    void kernelAndCadQueryAgreeWithTheFormula_data() {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; const Case& each : cases())
            QTest::newRow(each.name) << index++;
    }
    void kernelAndCadQueryAgreeWithTheFormula() {
        QFETCH(size_t, index);
        const Case each = cases()[index];
        const Solid ours = m_kernel.build(each.part).solid;
        COMPARE_NEAR(ours.volume, each.volume, 1e-5);
        const Solid theirs = m_kernel.build(partOf(u"Script"_s, Script{writeCadQuery(each.part)})).solid;
        COMPARE_NEAR(theirs.volume, each.volume, 1e-5);
        QVERIFY((theirs.min - ours.min).length() + (theirs.max - ours.max).length() < 1e-4);
    }

    void aFailureNamesItsFeature() {
        const Loop bowTie = polygonLoop({{0, 0}, {4, 4}, {4, 0}, {0, 5}});
        const std::vector<std::pair<Operation, QString>> faults{
            {Fillet{{Selector::Along}, 50}, u"does not fit"_s},
            {Shell{{Selector::Highest}, 30}, u"Next"_s},
            {Extrude{sketchOf(bowTie, topPlane), 0, 1}, u"cross itself"_s},
            {Extrude{sketchOf(circleLoop({}, 1)), 2, 2}, u"depth must be above zero"_s},
            {Extrude{sketchOf(circleLoop({}, -1)), 0, 2}, u"radius must be above zero"_s},
            {Extrude{sketchOf({{{Line{{0, 0}, {1, 0}}}, {Line{{1, 0}, {1, 1}}}}}), 0, 2}, u"gap"_s},
            {Extrude{sketchOf(circleLoop({}, 99)), -1, 99, Combine::Cut}, u"leaves no material"_s},
            {Hole{topPlane, Places{{{}}}, 4, {}, Counterbore{3, 1}}, u"wider than its hole"_s},
            {Pattern{99, {}, Grid{{}, 2, 1, 1, 1}}, u"repeats"_s}};
        for (const auto& [operation, cause] : faults) {
            const Outcome outcome = buildDraft(m_kernel, {{onBlock(operation)}, {}}, false);
            QCOMPARE(outcome.status, Status::Failed);
            QCOMPARE(outcome.faultyFeature, outcome.draft.part.features[1].id);
            QVERIFY2(outcome.message.startsWith(u"Next: ") && outcome.message.contains(cause),
                     qPrintable(outcome.message));
        }
    }

    void aCutThatMissesIsReported() {
        const Part part = onBlock(Hole{topPlane, Places{{{100, 0}}}, 2});
        QCOMPARE(m_kernel.build(part).solid.idleCuts, std::vector{part.features[1].id});
    }

    void theMeshFacesOutwardAndHasNoSeams() {
        const Solid solid = m_kernel.build(onBlock(Hole{topPlane, Places{{{}}}, 8}), {.mesh = true}).solid;
        const Mesh& mesh = solid.mesh;
        double volume = 0;
        for (const auto& [a, b, c] : mesh.triangles) {
            const Vec3 normal = (toVec3(mesh.points[b]) - toVec3(mesh.points[a]))
                                    .cross(toVec3(mesh.points[c]) - toVec3(mesh.points[a]));
            volume += toVec3(mesh.points[a]).dot(normal) / 6;
            QVERIFY(normal.dot(toVec3(mesh.normals[a])) > 0);
        }
        COMPARE_NEAR(volume, solid.volume, 1e-3);
        double length = 0;
        for (const auto& [a, b] : mesh.edges)
            length += (toVec3(mesh.points[a]) - toVec3(mesh.points[b])).length();
        COMPARE_NEAR(length, 4 * 70 + 16 * pi, 1e-3);
    }
};

SUITE(FeaturesTest)
#include "features_test.moc"
