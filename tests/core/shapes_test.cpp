#include "shapes/caption.h"
#include "shapes/clipping.h"
#include "shapes/corners.h"
#include "shapes/reshaping.h"
#include "support/testing.h"

#include <random>

using namespace tessera;
using namespace tessera::testing;

class ShapesTest : public QObject {
    Q_OBJECT

    static Contour wedge(double sweep) {
        return Contour::of({{{5, 0}, polar(5, sweep), radians(sweep)}, {polar(5, sweep), {}}, {{}, {5, 0}}});
    }
    static Contour bow(double sweep) {
        return Contour::of({{{5, 0}, polar(5, sweep), radians(sweep)}, {polar(5, sweep), {5, 0}}});
    }

private slots:
    void classesHoldInAnyPose() {
        const auto shape = Contour::polygon;
        const CornerCut rounding{CornerCut::Fillet, 1};
        const std::vector<std::pair<const char*, Contour>> cases{
            {"an isosceles right triangle", shape({{0, 0}, {4, 0}, {0, 4}})},
            {"an isosceles acute triangle", shape({{0, 0}, {4, 0}, {2, 5}})},
            {"an isosceles obtuse triangle", shape({{0, 0}, {4, 0}, {2, 1}})},
            {"a right triangle", shape({{0, 0}, {4, 0}, {0, 3}})},
            {"an acute triangle", shape({{0, 0}, {6, 0}, {2, 5}})},
            {"an obtuse triangle", shape({{0, 0}, {6, 0}, {-2, 3}})},
            {"a square", shape({{0, 0}, {2, 0}, {4, 0}, {4, 4}, {0, 4}})},
            {"a rectangle", shape({{0, 0}, {100.5, 0}, {100.5, 100}, {0, 100}})},
            {"a rhombus", shape({{0, 0}, {5, 0}, {8, 4}, {3, 4}})},
            {"a parallelogram", shape({{0, 0}, {7, 0}, {10, 4}, {3, 4}})},
            {"an isosceles trapezoid", shape({{0, 0}, {8, 0}, {6, 3}, {2, 3}})},
            {"a right trapezoid", shape({{0, 0}, {8, 0}, {6, 3}, {0, 3}})},
            {"an ordinary trapezoid", shape({{0, 0}, {8, 0}, {5, 3}, {1, 3}})},
            {"a kite quadrilateral", shape({{0, -6}, {3, 0}, {0, 2}, {-3, 0}})},
            {"an irregular quadrilateral", shape({{0, 0}, {8, 0}, {6, 5}, {1, 3}})},
            {"a circle", Contour::circle({1, 2}, 3)},
            {"a semicircle", bow(180)},
            {"a minor-arc loop resembling a bow", bow(100)},
            {"a major-arc loop", bow(250)},
            {"a quarter-circle", wedge(90)},
            {"a three-quarter circle", wedge(270)},
            {"a minor-arc sector of a circle", wedge(50)},
            {"a major-arc sector of a circle", wedge(300)},
            {"a shape that looks like a rectangle with one corner cut off",
             shape({{0, 0}, {8, 0}, {8, 3}, {6, 5}, {0, 5}})},
            {"a shape that looks like a rectangle with a smaller rectangle cut off",
             shape({{0, 0}, {8, 0}, {8, 3}, {6, 3}, {6, 5}, {0, 5}})},
            {"a slot", slotContour(30, 8)},
            {"an ellipse", Contour::ellipse({{}, {5, 0}, 2})},
            {"a rounded rectangle", cutCorners(Contour::box({0, 0}, {9, 6}),
                                               {{0, rounding}, {1, rounding}, {2, rounding}, {3, rounding}})},
            {"a bore with a keyway", united(Contour::circle({}, 10), Contour::box({-3, 0}, {3, 12}))},
            {"a crescent", without(Contour::circle({}, 10), Contour::circle({6, 0}, 9))}};
        std::mt19937 random(1);
        std::uniform_real_distribution<double> any(-180, 180);
        for (const auto& [name, contour] : cases) {
            for (int i = 0; i < 20; ++i) {
                const Motion pose = Motion::turning(any(random), {any(random), any(random)})
                                        .then(Motion::scaling(std::exp(any(random) / 40)))
                                        .then(i % 2 == 0 ? Motion() : Motion::mirroring({1, 0}));
                QCOMPARE(nameOf(classOf(Contour::of(contour.moved(pose).toLoop()))), QString::fromUtf8(name));
            }
        }
    }

    void captionsGiveSizes() {
        QCOMPARE(captionOf(Contour::circle({3, 4}, 3.3)), u"a circle Ø6.6");
        QCOMPARE(captionOf(Contour::box({0, 0}, {24, 12}).moved(Motion::turning(20))),
                 u"a rectangle 24 × 12");
        QCOMPARE(captionOf(slotContour(8, 30)), u"a slot 8 × 30");
        QCOMPARE(captionOf(wedge(50)), u"a minor-arc sector of a circle R5, 50°");
    }

    void measuresAreExact() {
        const Contour half = bow(180);
        COMPARE_NEAR(half.area(), 12.5 * pi, 1e-12);
        COMPARE_NEAR(half.centroid().y, 20 / (3 * pi), 1e-12);
        COMPARE_NEAR(half.extent({0, 1}), 5, 1e-12);
        QVERIFY(half.contains({0, 4.99}) && !half.contains({0, -0.01}) &&
                Contour::circle({}, 1).contains({}));
        COMPARE_NEAR(distanceBetween(Contour::circle({}, 2), Contour::box({5, -1}, {7, 1})), 3, 1e-12);
        COMPARE_NEAR(offsetBy(slotContour(30, 8), -1).area(), 22 * 6 + 9 * pi, 1e-12);
    }

    void crossingsAndTouchesAreNotSimple() {
        QVERIFY(!Contour::polygon({{0, 0}, {6, 4}, {6, 0}, {0, 2}}).isSimple());
        QVERIFY(!Contour::polygon({{0, 0}, {6, 0}, {6, 4}, {3, 0}, {0, 4}}).isSimple());
        QVERIFY(!Contour::of({{{0, 0}, {8, 0}}, {{8, 0}, {8, 2}}, {{8, 2}, {0, 2}, -pi}, {{0, 2}, {0, 0}}})
                     .isSimple());
        QVERIFY(wedge(300).isSimple());
        QCOMPARE(relate(Contour::circle({}, 1), Contour::circle({2, 0}, 1), 1e-6), Relation::Meeting);
        QCOMPARE(relate(Contour::circle({}, 1), Contour::circle({1, 0}, 3), 1e-6), Relation::Inside);
    }
};

SUITE(ShapesTest)
#include "shapes_test.moc"
