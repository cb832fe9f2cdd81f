#include "edit/edit.h"
#include "formats/ccs_coding.h"
#include "formats/flexcad.h"
#include "formats/text2cad.h"
#include "metrics/scores.h"
#include "part/loops.h"
#include "part/part_json.h"
#include "project/storage.h"
#include "shapes/prisms.h"
#include "shapes/triangulation.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace tessera;
using namespace tessera::testing;

/// What must hold for any part, on seeded random ones.
class PropertiesTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel;
    QRandomGenerator m_dice;

    /// In quarters, so that faces often coincide.
    double between(double low, double high) { return low + m_dice.bounded(int(4 * (high - low)) + 1) / 4.0; }

    Loop anyLoop(Vec2 centre, double radius) {
        if (m_dice.bounded(3) == 0)
            return circleLoop(Point::at(centre), radius);
        std::vector<Vec2> corners(3 + m_dice.bounded(5));
        for (size_t i = 0; i < corners.size(); ++i)
            corners[i] = centre + polar(radius * (0.7 + m_dice.bounded(0.3)),
                                        360.0 * double(i) / double(corners.size()));
        return Contour::polygon(corners).toLoop();
    }

    /// A plate with a hole, pocket or boss in each of its six cells.
    Part anyPlate() {
        Part part = partOf(u"Plate"_s, block(90, 60, 8));
        for (const double x : {-30, 0, 30}) {
            for (const double y : {-15, 15}) {
                const Sketch sketch{{{0, 0, 8}}, {{{anyLoop({x + between(-2, 2), y}, between(6, 9))}}}};
                const int kind = m_dice.bounded(3);
                part.add(u"Feature"_s,
                         kind == 0 ? Extrude{sketch, 0, between(2, 9)}
                                   : Extrude{sketch, 0, kind == 1 ? -8 : -between(2, 6), Combine::Cut});
            }
        }
        return part;
    }

    double volumeOf(const Part& part) { return m_kernel.build(part).solid.volume; }

private slots:
    void init() { m_dice.seed(1); }

    void formatsGiveThePartBack() {
        for (int round = 0; round < 12; ++round) {
            const Part part = anyPlate();
            const Solid solid = m_kernel.build(part).solid;
            writeProject(m_scratch.filePath(u"a.tessera"_s), Project::of({}, part));
            QVERIFY(toJson(readPart(m_scratch.filePath(u"a.tessera"_s))) == toJson(part));
            COMPARE_NEAR(volumeOf(throughStep(m_kernel, part)), solid.volume, 1e-9);
            COMPARE_NEAR(volumeOf(readText2Cad(writeText2Cad(part))), solid.volume, 1e-3);
            const Mesh mesh = m_kernel.readMesh(m_kernel.build(part, {.file = FileFormat::Stl}).file);
            COMPARE_NEAR(Moments::ofSolid(mesh).mass, solid.volume, 1e-3);

            // These two round to a grid and lose the size.
            const CcsCoding coding = encodeCcs(part, {solid.min, solid.max});
            QCOMPARE(writeCcs(readCcs(writeCcs(coding.checked()))), writeCcs(coding.rows));
            const Part gridded = readFlexCad(writeFlexCad(part).text);
            QCOMPARE(gridded.features.size(), part.features.size());
            const Solid coarse = m_kernel.build(gridded).solid;
            COMPARE_NEAR(coarse.volume * std::pow(solid.size().x / coarse.size().x, 3), solid.volume, 0.15);
        }
    }

    void anEditLeavesTheRestUnchanged() {
        for (int round = 0; round < 16; ++round) {
            const Part part = anyPlate();
            const Subject before = subjectOf(m_kernel, round % 2 == 0 ? part : throughStep(m_kernel, part));
            const Site& site = before.sites.at(1 + m_dice.bounded(6));
            const double flats = between(4, 9);
            const Edited after =
                applyEdit(m_kernel, before,
                          propose(before, {.loops = {site.id}, .instruction = u"hex %1 A/F"_s.arg(flats)}));
            const double gained = std::sqrt(3) / 2 * flats * flats - site.contour.area();
            COMPARE_NEAR(after.solid.volume,
                         before.solid.volume + gained * site.prism.depth * (site.prism.hollow ? -1 : 1),
                         1e-9);
            QCOMPARE(after.sites.size(), before.sites.size());
            for (const Site& other : before.sites)
                QVERIFY(other.id == site.id ||
                        isSamePrism(other.prism, siteWithId(after.sites, other.id).prism));
        }
    }

    void scoresDoNotDependOnPlaceSizeOrTurn() {
        for (int round = 0; round < 8; ++round) {
            const Reference reference(specimenOf(m_kernel, anyPlate()));
            Specimen part = specimenOf(m_kernel, anyPlate());
            const auto shift = [&] {
                const Pose pose = axisTurns()[m_dice.bounded(24)].then(
                    Pose::normalising({between(200, 300), 0, 9}, between(3, 9)));
                part.mesh = moved(part.mesh, pose);
                return reference.scoreByDst(part);
            };
            const DstScores one = shift();
            const DstScores other = shift();
            COMPARE_NEAR(*one.iou, *other.iou, 2e-3);
            COMPARE_NEAR(one.cd, other.cd, 0.05);
        }
    }

    void inlaidToolsGiveWhatTheBooleanGives() {
        for (int round = 0; round < 40; ++round) {
            const Plane plane = Plane::fromEuler({round % 2 * 31.0, round % 2 * 17.0, 0}, {3, 4, 5});
            Part direct = partOf(u"Plate"_s, Extrude{{plane, {{{rectangleLoop({}, 40, 30)}}}}, 0, 4});
            direct.add(u"Post"_s, Extrude{{plane, {{{rectangleLoop({-17, 0}, 6, 30)}}}}, 4, 8});
            direct.add(u"Roof"_s, Extrude{{plane, {{{rectangleLoop({}, 40, 30)}}}}, 8, 12});
            Part plain = direct;
            for (int i = 0; i < 3; ++i) {
                const double from = 2 * m_dice.bounded(-1, 7);
                const Loop loop = anyLoop({between(-16, 16) + 0.1, between(-11, 11) + 0.1}, between(1, 4));
                Extrude tool{
                    {plane, {{{loop}}}}, from, from + 2 * m_dice.bounded(1, 8), Combine(m_dice.bounded(2))};
                direct.add(u"Tool"_s, tool);
                // Two faces that overlap are never inlaid.
                tool.sketch.faces.push_back({{circleLoop(Point::at(Contour::of(loop).centroid()), 0.1)}});
                plain.add(u"Tool"_s, tool);
            }
            const Solid wanted = m_kernel.build(plain).solid;
            const Solid made = m_kernel.build(throughStep(m_kernel, direct)).solid;
            COMPARE_NEAR(volumeOf(direct), wanted.volume, 1e-7);
            COMPARE_NEAR(made.volume, wanted.volume, 1e-7);
            COMPARE_NEAR(made.area, wanted.area, 1e-7);
            QCOMPARE(made.bodies, wanted.bodies);
        }
    }

    void trianglesFillTheirPolygonsOrAreRefused() {
        for (int round = 0; round < 30; ++round) {
            std::vector<std::vector<Vec2>> polygons{Contour::box({-5, -5}, {65, 65}).points()};
            double area = 70 * 70;
            size_t corners = 4;
            for (int cell = 0; cell < 49; ++cell) {
                const auto [row, column] = std::div(cell, 7);
                std::vector<Vec2>& hole =
                    polygons.emplace_back(outlineOf(anyLoop({10.0 * column, 10.0 * row}, 4)));
                std::ranges::reverse(hole);
                area -= areaOf(hole);
                corners += hole.size();
            }
            std::vector<Vec2> points;
            std::ranges::copy(std::views::join(polygons), std::back_inserter(points));
            const Triangles triangles = triangulated(polygons).value();
            QCOMPARE(triangles.size(), corners + size_t(2 * 49 - 2));
            double covered = 0;
            for (const auto& [a, b, c] : triangles)
                covered += std::abs((points[b] - points[a]).cross(points[c] - points[a])) / 2;
            COMPARE_NEAR(covered, area, 1e-9);

            for (Vec2& point : polygons[1 + m_dice.bounded(49)])
                point = point + Vec2{9, 0.5};
            QVERIFY(!triangulated(polygons));
        }
    }

    void aCrowdedFaceIsCheckedWhole() {
        const auto plate = [](double stray) {
            Face face{{rectangleLoop({50, 50}, 110, 110), circleLoop({stray, 50}, 3)}};
            for (const Vec2 place : placesOf(Grid{{50, 50}, 11, 11, 10, 10}))
                face.loops.push_back(circleLoop(Point::at(place), 1));
            return partOf(u"Plate"_s, Revolve{{{}, {face}}, {-10, 0}, {-10, 1}, 10});
        };
        const double wedge = radians(10);
        const double holes = 121 * pi * 60;
        COMPARE_NEAR(volumeOf(plate(45)), wedge * (110 * 110 * 60 - holes - 9 * pi * 55), 1e-6);
        // It swallows a hole, which a face cannot hold, so the kernel has to notice and cut instead.
        COMPARE_NEAR(volumeOf(plate(40.5)), wedge * (110 * 110 * 60 - holes + pi * 50 - 9 * pi * 50.5), 1e-6);
    }
};

SUITE(PropertiesTest)
#include "properties_test.moc"
