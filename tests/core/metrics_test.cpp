#include "kernel/export.h"
#include "metrics/deviation.h"
#include "metrics/sets.h"
#include "support/testing.h"

#include <numeric>

using namespace tessera;
using namespace tessera::testing;

class MetricsTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel;

    Specimen solid(const QString& code) {
        return specimenOf(m_kernel, partOf({}, Script{u"result = cq.Workplane()."_s + code}));
    }
    /// With no bottom.
    Mesh openBox() {
        Mesh mesh = solid(u"box(30, 20, 10)"_s).mesh;
        std::erase_if(mesh.triangles, [&](const auto& triangle) {
            return std::ranges::all_of(triangle,
                                       [&](std::uint32_t point) { return mesh.points[point][2] < 0; });
        });
        return mesh;
    }

private slots:
    void overlapIsExact_data() {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<double>("exact");
        QTest::newRow("shifted cubes") << "box(10, 10, 10)" << "center(5, 0).box(10, 10, 10)" << 1.0 / 3;
        QTest::newRow("ball in a cube") << "sphere(5)" << "box(10, 10, 10)" << pi / 6;
        QTest::newRow("foils") << "box(200, 100, 0.1)" << "workplane(0.05).box(200, 100, 0.1)" << 1.0 / 3;
        QTest::newRow("foil and plate") << "box(200, 100, 0.1)" << "box(200, 100, 0.4)" << 0.25;
        QTest::newRow("foil with a hole")
            << "rect(100, 100).circle(40).extrude(0.1)" << "rect(100, 100).extrude(0.1)" << 1 - 0.16 * pi;
        QTest::newRow("thin tubes") << "circle(50).circle(49).extrude(300)"
                                    << "circle(50.5).circle(49.5).extrude(300)"
                                    << (2500 - 49.5 * 49.5) / (50.5 * 50.5 - 49 * 49);
        QTest::newRow("long tubes") << "circle(2).circle(1.8).extrude(900)"
                                    << "circle(2).circle(1.6).extrude(900)" << 0.76 / 1.44;
        QTest::newRow("crossed rods")
            << "cylinder(20, 5)" << "cylinder(20, 5, (1, 0, 0))" << (2000.0 / 3) / (1000 * pi - 2000.0 / 3);
        QTest::newRow("apart") << "box(1, 1, 1)" << "center(5, 0).box(1, 1, 1)" << 0.0;
    }
    void overlapIsExact() {
        QFETCH(QString, one);
        QFETCH(QString, other);
        QFETCH(double, exact);
        const Mesh a = solid(one).mesh;
        const Mesh b = solid(other).mesh;
        QCOMPARE_LT(std::abs(intersectionOverUnion(a, b) - exact), 0.005);
        QCOMPARE_LT(std::abs(intersectionOverUnion(b, a) - exact), 0.005);
    }

    void aMovedScaledAndTurnedShapeScoresOne() {
        const Specimen truth = solid(
            u"polyline([(0, 0), (50, 0), (50, 4), (4, 4), (4, 30), (0, 30)]).close().extrude(17).cut(cq.Workplane('XZ').center(35, 5).cylinder(20, 2))"_s);
        const Reference reference(truth);
        QCOMPARE(axisTurns().size(), 24);
        for (const Pose& turn : axisTurns()) {
            Specimen part = truth;
            part.mesh = moved(truth.mesh, turn.then(Pose::normalising({70, -20, 3}, 0.1)));
            const DstScores scores = reference.scoreByDst(part);
            QCOMPARE(scores.iou, 1.0);
            QCOMPARE_LT(scores.cd, 1e-4);
        }
    }

    void aBentFoilMatchesItsCopy() {
        const Specimen truth = solid(
            u"polyline([(0, 0), (47, 0), (47, 0.08), (0.08, 0.08), (0.08, 47), (0, 47)]).close().extrude(75)"_s);
        Specimen part = truth;
        part.mesh = moved(truth.mesh, axisTurns()[7].then(Pose::normalising({300, -200, 100}, 0.37)));
        QCOMPARE_GT(*Reference(truth).scoreByDst(part).iou, 0.999);
    }

    void trueSizeShowsWhatRescalingHides() {
        const Scores scores = Reference(solid(u"box(3, 2, 1)"_s)).score(solid(u"box(30, 20, 10)"_s));
        QCOMPARE(scores.dst.iou, 1.0);
        COMPARE_NEAR(*scores.trueSize.iou, 0.001, 0.01);
        COMPARE_NEAR(*scores.trueSize.volumeError, 5994, 1e-9);
        COMPARE_NEAR(scores.trueSize.boxError.x, 27, 1e-6);
        COMPARE_NEAR(scores.trueSize.largestDeviation, (Vec3{13.5, 9, 4.5}.length()), 1e-5);
    }

    void aMissingHoleIsCountedAndFiguresRepeat() {
        const Specimen truth = specimenOf(m_kernel, holedPlate());
        const Specimen part = solid(u"rect(120, 80).center(-25, 0).circle(10).extrude(10)"_s);
        const Scores scores = Reference(truth).score(part);
        QVERIFY(scores.trueSize.holes == std::pair(1, 2) && !scores.trueSize.isMoved);
        COMPARE_NEAR(*scores.trueSize.iou, 1 - 288 / (9600 - 100 * pi), 0.002);
        COMPARE_NEAR(scores.trueSize.largestDeviation, 6, 0.05);
        QVERIFY(scores.floors.cd > 0 && *scores.floors.ecd > 0 && *scores.dst.ecd > *scores.floors.ecd);
        QCOMPARE(toJson(Reference(truth).score(part)), toJson(scores));
        QCOMPARE(genusOf(truth.mesh), 2);
    }

    void aFailureIsAPointAtTheOrigin() {
        // A ball's radius of gyration is √0.6 of its radius.
        const DstScores penalty = Reference(solid(u"center(9, 9).sphere(5)"_s)).penalty();
        QCOMPARE(penalty.iou, 0.0);
        COMPARE_NEAR(penalty.cd, 1 / std::sqrt(0.6), 0.005);
    }

    void anOpenMeshHasDistancesAndAReason() {
        const Scores scores = Reference(Specimen::of(openBox())).score(solid(u"box(30, 20, 10)"_s));
        QVERIFY(!scores.dst.iou && !scores.trueSize.iou && !scores.trueSize.volumeError);
        VERIFY_CONTAINS(scores.whyNoIou, u"reference is an open mesh");
        COMPARE_NEAR(scores.trueSize.largestDeviation, 10, 0.05);
        QVERIFY(scores.dst.cd > scores.floors.cd && scores.dst.cd < 0.3);
    }

    void aMeshFileAndAnInsideOutMeshAreSolids() {
        exportPart(m_kernel, holedPlate(), m_scratch.filePath(u"plate.stl"_s));
        Specimen read = specimenOf(m_kernel, readPart(m_scratch.filePath(u"plate.stl"_s)));
        const Specimen part = specimenOf(m_kernel, holedPlate());
        const Scores scores = Reference(read).score(part);
        QVERIFY(*scores.trueSize.iou > 0.999 && scores.trueSize.holes == std::pair(2, 2));
        for (auto& triangle : read.mesh.triangles)
            std::swap(triangle[0], triangle[1]);
        COMPARE_NEAR(Specimen::of(read.mesh).volume, part.volume, 1e-3);
    }

    void deviationIsSignedAndSeesBetweenCorners() {
        const Specimen box = solid(u"box(40, 40, 10)"_s);
        const Specimen dented = solid(u"box(40, 40, 10).faces('>Z').workplane().rect(20, 20).cutBlind(-2)"_s);
        const Deviation extra = Deviation::of(box.mesh, {}, Surface(dented.mesh));
        COMPARE_NEAR(std::ranges::max(extra.values), 2, 1e-3);
        QCOMPARE_GT(std::ranges::min(extra.values), -1e-3);
        COMPARE_NEAR(std::ranges::min(Deviation::of(dented.mesh, {}, Surface(box.mesh)).values), -2, 1e-3);
        const std::vector<double> bins = extra.histogram(9);
        COMPARE_NEAR(std::accumulate(bins.begin(), bins.end(), 0.0), 1, 1e-6);
        COMPARE_NEAR(bins[4], 1 - 400.0 / 4800, 0.02);
    }

    void setsAreScored() {
        const Points box = setSamples(solid(u"box(30, 20, 10)"_s).mesh);
        const Points rod = setSamples(solid(u"cylinder(90, 2)"_s).mesh);
        const SetScores same = scoreSets({box, rod}, {rod, box});
        QVERIFY(same.coverage == 1 && same.matchingDistance == 0 && same.divergence < 1e-9);
        const SetScores narrow = scoreSets({box, box}, {rod, box});
        QVERIFY(narrow.coverage == 0.5 && narrow.matchingDistance > 0.1 && narrow.divergence > 0.2);
    }
};

SUITE(MetricsTest)
#include "metrics_test.moc"
