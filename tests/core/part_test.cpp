#include "part/loops.h"
#include "part/part_json.h"
#include "support/testing.h"

#include <random>

using namespace tessera;
using namespace tessera::testing;

class PartTest : public QObject {
    Q_OBJECT
private slots:
    void formulasReadAsAPersonWritesThem() {
        const Dim a = Parameter{u"a"_s, 8};
        const Dim b = Parameter{u"b"_s, 2};
        QCOMPARE((a - (b + 1)).text(), u"a - (b + 1)");
        QCOMPARE(((a - b) / 2).text(), u"(a - b) / 2");
        QCOMPARE((0 - a / 2).text(), u"-a / 2");
        QCOMPARE((a + -b).text(), u"a - b");
        QCOMPARE((a / 2 * 2).text(), u"a");
        QCOMPARE((Dim(0.1) + 0.2).text(), u"0.3");
    }

    void everyFormulaEvaluatesToItsValue() {
        const std::vector<Parameter> parameters{{u"a"_s, 7.5}, {u"b"_s, -3}};
        std::mt19937 random(1);
        const std::function<Dim(int)> make = [&](int depth) -> Dim {
            const auto choice = random() % (depth == 0 ? 3 : 8);
            if (choice < 3)
                return choice < 2 ? Dim(parameters[choice]) : Dim(double(random() % 7) - 3);
            const Dim left = make(depth - 1);
            const Dim right = make(depth - 1);
            return choice == 3                                    ? left + right
                   : choice == 4                                  ? left - right
                   : choice == 5                                  ? left * right
                   : choice == 6 && std::abs(right.value()) > 0.1 ? left / right
                                                                  : -left;
        };
        for (int i = 0; i < 5000; ++i) {
            const Dim dim = make(4);
            COMPARE_NEAR(evaluate(dim.text(), parameters), dim.value(), 1e-9);
        }
    }

    void badFormulasAreRefused() {
        for (const QString& formula : {u"c + 1"_s, u"1 /"_s, u"(1"_s, u"1 / 0"_s, QString(500, u'(')})
            VERIFY_CONTAINS(errorOf([&] { evaluate(formula, {}); }), u"has no value");
    }

    void idsAreUniqueAndSurviveAParameterChange() {
        Part part;
        const Dim length = part.define(u"size"_s, 10);
        part.add(u"Plate"_s, block(length, part.define(u"size"_s, 4), 1));
        QCOMPARE(part.parameters[1].name, u"size_2");
        const Part wider = withParameter(part, u"size"_s, 30);
        const Loop& loop = std::get<Extrude>(wider.features[0].operation).sketch.faces[0].loops[0];
        QCOMPARE(boundsOf(outlineOf(loop)).size(), (Vec2{30, 4}));
        QCOMPARE((QSet{wider.features[0].id, loop.id, loop.curves[0].id, loop.curves[3].id}),
                 (QSet{1, 2, 3, 6}));
        QCOMPARE(toJson(withParameter(wider, u"size"_s, 10)), toJson(part));
    }

    void eulerAnglesGiveRowsNotColumns() {
        const auto axes = [](Vec3 degrees) {
            const Plane plane = Plane::fromEuler(degrees, {});
            return std::pair(plane.xAxis, plane.normal);
        };
        QCOMPARE(axes({0, 0, -90}), std::pair(Vec3{1, 0, 0}, Vec3{0, -1, 0}));
        QCOMPARE(axes({-90, 0, -90}), std::pair(Vec3{0, 1, 0}, Vec3{1, 0, 0}));
        QCOMPARE(axes({180, 0, -90}), std::pair(Vec3{-1, 0, 0}, Vec3{0, 1, 0}));
        QCOMPARE(axes({0, 0, 180}), std::pair(Vec3{1, 0, 0}, Vec3{0, 0, -1}));
    }

    void chainOrdersAndTurnsCurves() {
        const std::vector<Curve> curves{{Line{{0, 0}, {4, 0}}},
                                        {Line{{0, 0}, {0, 2}}},
                                        {Arc{{0, 2}, {2, 4}, {4, 2}}},
                                        {Line{{4, 2}, {4, 0}}}};
        COMPARE_NEAR(areaOf(outlineOf(chain(curves, 1e-6).value())), 8 + 2 * pi, 1e-3);
        QVERIFY(!chain({curves[0], curves[1]}, 1e-6));
    }

    void nestingMakesHolesAndIslands() {
        const std::vector<Face> faces =
            nest({circleLoop({}, 1), circleLoop({}, 3), circleLoop({}, 2), circleLoop({10, 0}, 1)});
        QCOMPARE(faces.size(), 3U);
        QCOMPARE(faces[0].loops.size(), 2U);
        QVERIFY(covers(faces[0], {2.5, 0}) && !covers(faces[0], {1.5, 0}));
    }

    void aMillionPlacesAreRefused() {
        VERIFY_CONTAINS(errorOf([] { placesOf(Grid{{}, 1000, 1000, 1, 1}); }), u"1000000");
    }
};

SUITE(PartTest)
#include "part_test.moc"
