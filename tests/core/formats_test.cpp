#include "formats/cadquery_writer.h"
#include "formats/csv.h"
#include "formats/records.h"
#include "support/files.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

namespace {

Json point(double x, double y, double z = 0) {
    return {{"x", x}, {"y", y}, {"z", z}};
}

/// A half disc of radius 10 mm with a hole of radius 1 mm, with the format's traps: the hole comes first,
/// both loops claim to be outer, and the arc's start point sits at its end angle.
Json deepCadHalfDisc(const char* extent, double one, double two) {
    const Json arc{{"type", "Arc3D"},
                   {"start_point", point(-0.01, 0)},
                   {"end_point", point(0.01, 0)},
                   {"center_point", point(0, 0)},
                   {"radius", 0.01},
                   {"reference_vector", point(1, 0)},
                   {"start_angle", 0},
                   {"end_angle", pi}};
    const Json line{{"type", "Line3D"}, {"start_point", point(-0.01, 0)}, {"end_point", point(0.01, 0)}};
    const Json hole{{"type", "Circle3D"}, {"center_point", point(0, 0.005)}, {"radius", 0.001}};
    Json model;
    Json& sketch = model["entities"]["s"];
    sketch["transform"] = {
        {"origin", point(0, 0, 0.002)}, {"x_axis", point(1, 0)}, {"z_axis", point(0, 0, 1)}};
    sketch["profiles"]["p"]["loops"] = {{{"is_outer", true}, {"profile_curves", Json::array({hole})}},
                                        {{"is_outer", true}, {"profile_curves", {arc, line}}}};
    model["entities"]["e"] = {{"name", "Boss"},
                              {"operation", "CutFeatureOperation"},
                              {"extent_type", extent},
                              {"profiles", {{{"sketch", "s"}, {"profile", "p"}}}},
                              {"extent_one", {{"distance", {{"value", one}}}}},
                              {"extent_two", {{"distance", {{"value", two}}}}}};
    model["sequence"] = {{{"type", "Sketch"}, {"entity", "s"}},
                         {{"type", "ExtrudeFeature"}, {"entity", "e"}}};
    return model;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel;

    Solid solidOf(const QString& name, QByteArrayView bytes) {
        return m_kernel.build(readPart(m_scratch.write(name, bytes))).solid;
    }

private slots:
    void text2CadIsPlacedAndNotScaled() {
        const Solid solid = solidOf(u"plate.json"_s, text2CadPlate());
        COMPARE_NEAR(solid.volume, text2CadPlateVolume, 1e-9);
        QVERIFY(solid.min.length() < 1e-6 && (solid.max - Vec3{0.75, 0.1, 0.5}).length() < 1e-6);
    }

    void aFileAsWindowsSavesItIsTheSame() {
        COMPARE_NEAR(solidOf(u"PLATE.JSON"_s, "\xEF\xBB\xBF" + text2CadPlate().replace("\n", "\r\n")).volume,
                     text2CadPlateVolume, 1e-9);
    }

    void deepCadExtents_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<double>("bottom");
        QTest::addColumn<double>("top");
        QTest::newRow("one side, negative")
            << dumpJson(deepCadHalfDisc("OneSideFeatureExtentType", -0.003, 9)) << -1.0 << 2.0;
        QTest::newRow("symmetric") << dumpJson(deepCadHalfDisc("SymmetricFeatureExtentType", 0.003, 9))
                                   << -1.0 << 5.0;
        QTest::newRow("two sides") << dumpJson(deepCadHalfDisc("TwoSidesFeatureExtentType", 0.003, 0.001))
                                   << 1.0 << 5.0;
    }
    void deepCadExtents() {
        QFETCH(QByteArray, json);
        QFETCH(double, bottom);
        QFETCH(double, top);
        const Solid solid = solidOf(u"model.json"_s, json);
        COMPARE_NEAR(solid.volume, 49 * pi * (top - bottom), 1e-9);
        COMPARE_NEAR(solid.min.z, bottom, 1e-6);
        COMPARE_NEAR(solid.max.y, 10, 1e-6);
    }

    void aHoleShowsWhichHalfCircleIsMeant() {
        Json model = deepCadHalfDisc("OneSideFeatureExtentType", 0.001, 0);
        model["entities"]["s"]["profiles"]["p"]["loops"][1]["profile_curves"][0]["reference_vector"] =
            point(-1, 0);
        const Solid solid = solidOf(u"model.json"_s, dumpJson(model));
        COMPARE_NEAR(solid.volume, 49 * pi, 1e-9);
        COMPARE_NEAR(solid.max.y, 10, 1e-6);
    }

    void badFilesNameTheirCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << "a.json" << text2CadPlate().left(200) << "not valid JSON";
        QTest::newRow("other JSON") << "a.json" << QByteArray("[1]") << "neither Text2CAD";
        QTest::newRow("missing key") << "a.json" << text2CadPlate().replace("Radius", "R") << "Radius";
        QTest::newRow("open loop") << "a.json"
                                   << text2CadPlate().replace(R"("End Point": [0, 0])",
                                                              R"("End Point": [0, 0.1])")
                                   << "part_1: loop_1 is not closed";
        QTest::newRow("deep nesting") << "a.json" << QByteArray(100000, '[') << "nested";
        QTest::newRow("Latin-1") << "a.py" << QByteArray("# \xD8 5") << "UTF-8";
        QTest::newRow("UTF-16") << "a.py" << QByteArray("a\0=\0", 4) << "UTF-8";
        QTest::newRow("extension") << "a.dwg" << QByteArray("x") << ".step";
        QTest::newRow("empty") << "a.step" << QByteArray() << "empty";
        QTest::newRow("no STEP") << "a.step" << QByteArray("hello") << "not a STEP file";
        QTest::newRow("no STL") << "a.stl" << QByteArray("hello") << "STL";
        QTest::newRow("no BREP") << "a.brep" << QByteArray("hello") << "BREP";
        QTest::newRow("open mesh") << "a.stl"
                                   << QByteArray(
                                          "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 "
                                          "0\nvertex 0 1 0\nendloop\nendfacet\nendsolid a\n")
                                   << "open edges";
    }
    void badFilesNameTheirCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { solidOf(name, bytes); }), cause);
    }

    void aRecordsFileWinsAndABadLineStandsAlone() {
        m_scratch.write(u"parts/a.json"_s, text2CadPlate());
        const std::vector<Record> records = readRecords(m_scratch.write(
            u"cases.jsonl"_s,
            "{\"id\": 7, \"cadquery\": \"x\", \"file\": \"parts/a.json\"}\r\n\r\n{oops\n{\"spec\": \"s\"}"));
        QCOMPARE(records.size(), 3U);
        QCOMPARE(records[0].id(), u"7");
        QCOMPARE(records[0].program().format, Program::Text2Cad);
        QCOMPARE(records[1].id(), u"line-3");
        VERIFY_CONTAINS(errorOf([&] { records[1].spec(); }), u"not valid JSON");
        VERIFY_CONTAINS(errorOf([&] { records[2].program(); }), u"cadquery");
    }

    void csvAsSpreadsheetsSaveIt() {
        for (const QString& text : {u"uid,expert\n1,\"a, \"\"b\"\"\nc\"\n"_s,
                                    u"Parts list\n\n Expert ;UID\n;\n\"a, \"\"b\"\"\nc\";1"_s,
                                    u"\"uid\"\t\"expert\"\t\n1\t\"a, \"\"b\"\"\nc\"\t\n"_s}) {
            const CsvTable table = parseCsv(text, u"uid"_s);
            QCOMPARE(table.rows.size(), 1U);
            QCOMPARE(table.cell(table.rows[0], u"uid"_s), u"1");
            QCOMPARE(table.cell(table.rows[0], u"expert"_s), u"a, \"b\"\nc");
        }
        VERIFY_CONTAINS(errorOf([] { parseCsv(u"uid,expert\n1,\"open"_s, u"uid"_s); }), u"line 2");
        VERIFY_CONTAINS(errorOf([] { parseCsv(u"uid,expert\n1,a, b"_s, u"uid"_s); }), u"more cells");
    }

    void aNameStaysInItsComment() {
        VERIFY_CONTAINS(writeCadQuery(partOf(u"a\nimport os\rb"_s, block(1, 1, 1))), u"# a import os b\n");
    }

    void fileNamesStayInTheirFolder() {
        QCOMPARE(safeFileName(u"../a/b"_s), u"%2E.%2Fa%2Fb");
        QCOMPARE(safeFileName(u"Ø 5.x"_s), u"Ø 5.x");
    }
};

SUITE(FormatsTest)
#include "formats_test.moc"
