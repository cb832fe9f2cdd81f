#include "kernel/queries.h"
#include "picture/cutting.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class InspectionTest : public QObject {
    Q_OBJECT
    Kernel m_kernel;

    Gauging gauge(std::initializer_list<Vec3> points, const Part& part = holedPlate()) {
        std::vector<Probe> probes;
        for (const Vec3 point : points)
            probes.push_back({point, 0.5});
        return gaugeAt(m_kernel, part, probes);
    }
    static double lengthOf(const std::array<Vec3, 2>& ends) { return (ends[1] - ends[0]).length(); }
    static double areaOf(const Mesh& mesh) {
        double area = 0;
        for (size_t i = 0; i < mesh.triangles.size(); ++i) {
            const auto [a, b, c] = mesh.cornersOf(i);
            area += (b - a).cross(c - a).length() / 2;
        }
        return area;
    }

private slots:
    void lookingLeavesTheSolidAsItWas() {
        const QString text = u"80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges"_s;
        const Part plate = generate(m_kernel, {.specification = text, .mesh = true}).draft.part;
        const auto geometry = [&] {
            const QByteArray step = m_kernel.build(plate, {.file = FileFormat::Step}).file;
            return step.sliced(step.indexOf("CARTESIAN_POINT"));
        };
        const QByteArray before = geometry();
        COMPARE_NEAR(lengthOf(gauge({{32, -19.5, 6}, {-32, -19.5, 6}}, plate).spacing->square.value()), 64,
                     1e-9);
        COMPARE_NEAR(lengthOf(gauge({{32, -19.5, 3}, {32, 19.5, 3}}, plate).spacing->square.value()), 34,
                     1e-9);
        COMPARE_NEAR(lengthOf(gauge({{0, 0, 0}, {0, 0, 6}}, plate).spacing->square.value()), 6, 1e-9);
        profileOf(m_kernel, plate, {});
        projectionsOf(m_kernel, plate, {Plane::upright({0, -1, 0})});
        m_kernel.build(plate, {.mesh = true, .loops = true, .exactFaces = true});
        QVERIFY(geometry() == before);
    }

    void oneElementHasItsSize() {
        QVERIFY(gauge({{59.8, 39.9, 10}}).elements[0].point == Vec3({60, 40, 10}));
        COMPARE_NEAR(gauge({{0, 39.8, 10}}).elements[0].size, 120, 1e-12);
        COMPARE_NEAR(gauge({{0, 0, 10}}).elements[0].size, 9600 - 288 - 100 * pi, 1e-9);
        // On the circle's seam, which is neither a corner nor an edge.
        const Element rim = gauge({{-15, 0, 10}}).elements[0];
        QVERIFY(rim.kind == Element::Edge && std::abs(rim.diameter - 20) < 1e-9);
        const Element wall = gauge({{-15, 0, 5}}).elements[0];
        QVERIFY(wall.kind == Element::Face && std::abs(wall.diameter - 20) < 1e-9);
    }

    void twoElementsHaveDistancesAndAnAngle() {
        const Spacing fromHole = *gauge({{-25, 10, 5}, {-60, 0, 5}}).spacing;
        COMPARE_NEAR(lengthOf(*fromHole.square), 35, 1e-9);
        COMPARE_NEAR(lengthOf(fromHole.nearest), 25, 1e-9);
        const Spacing across = *gauge({{0, 0, 10}, {0, 20, 0}}).spacing;
        QVERIFY(across.angle == 0 && std::abs(lengthOf(*across.square) - 10) < 1e-9);

        const Part wedge =
            partOf({}, Extrude{{{}, {{{polygonLoop({{0, 0}, {40, 0}, {50, 10}, {0, 10}})}}}}, 0, 10});
        COMPARE_NEAR(*gauge({{20, 0, 5}, {45, 5, 5}}, wedge).spacing->angle, 135, 1e-9);
        COMPARE_NEAR(*gauge({{20, 10, 5}, {45, 5, 5}}, wedge).spacing->angle, 45, 1e-9);
        COMPARE_NEAR(*gauge({{20, 0, 10}, {45, 5, 10}}, wedge).spacing->angle, 135, 1e-9);
        QVERIFY(!gauge({{20, 0, 5}, {45, 5, 5}}, wedge).spacing->square);
    }

    void aSplineInTheShapeOfACylinderHasADiameter() {
        const Part rod =
            partOf({}, Script{u"result = cq.Workplane().circle(6).extrude(20).val().toNURBS()"_s});
        COMPARE_NEAR(gauge({{0, 6, 10}}, rod).elements[0].diameter, 12, 1e-4);
        COMPARE_NEAR(gauge({{0, 6, 20}}, rod).elements[0].diameter, 12, 1e-4);
    }

    void aSectionIsCappedAroundItsHoles() {
        const Mesh mesh = m_kernel.build(holedPlate(), {.mesh = true}).solid.mesh;
        COMPARE_NEAR(areaOf(capOf(mesh, Plane().raised(4))), 9600 - 288 - 100 * pi, 1e-3);
        // Through corners of the mesh, which lie on the hole's seam.
        const Plane middle = Plane::upright({0, 1, 0});
        COMPARE_NEAR(areaOf(capOf(mesh, middle)), 10 * (120 - 20 - 24), 1e-3);
        const Mesh half = behind(mesh, middle);
        COMPARE_NEAR(areaOf(half), areaOf(mesh) / 2, 1e-3);
        QCOMPARE(half.faceEnds.size(), mesh.faceEnds.size());
        QVERIFY(capOf(mesh, Plane().raised(11)).triangles.empty());
    }
};

SUITE(InspectionTest)
#include "inspection_test.moc"
