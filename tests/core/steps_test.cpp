#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

namespace {

const QString frame = u"**Part 1: A wedge with a tapered top** It measures 2 units by 3 units. Set the Euler "
                      u"angles to [0.0, 0.0, -90.0] "
                      "and the translation vector to [0.0, 1.0, 0.0]. "_s;
const QString outline =
    u"1. Line\\_1: Start Point [0.0, 0.0], End Point [4.0, 0.0] 2. Line\\_2: Start Point [4.0, 0.0], End "
    u"Point [4.0, 2.0] "
    "3. Line\\_3: Start Point [4.0, 2.0], End Point [0.0, 2.0] 4. Line\\_4: Start Point [0.0, 2.0], End Point [0.0, 0.0] "_s;
const QString plain = u"Extrude the sketch by 0.5 towards the normal. "_s;

} // namespace

class StepsTest : public QObject {
    Q_OBJECT
    Kernel m_kernel;

    Outcome read(const QString& text) {
        return generate(m_kernel, {.specification = text, .engine = EngineKind::Reader});
    }

private slots:
    void depths_data() {
        QTest::addColumn<double>("towards");
        QTest::addColumn<double>("opposite");
        const auto row = [](const char* text, double towards, double opposite) {
            QTest::newRow(text) << towards << opposite;
        };
        row("Extrusion: 1. Extrude depth towards normal: 0.5 2. Extrude depth opposite normal: 0.25 3. "
            "Sketch scale: 4.0",
            0.5, 0.25);
        row("Extrude by 0 units along the normal and 0.5 units in the opposite direction.", 0, 0.5);
        row("Extrude in the opposite direction of the normal with a depth of 0.5.", 0, 0.5);
        row("Extrude along the Z-axis by 0.5 in the negative direction.", 0, 0.5);
        row("Extrude with a depth of 0.5 and no extrusion in the opposite direction.", 0.5, 0);
        row("Extrude 0.5 in both the normal and opposite directions.", 0.5, 0.5);
        row("Extrude 0.5 along the normal, and in the opposite direction by the same distance.", 0.5, 0.5);
        row("Extrude it 0.5 symmetrically.", 0.25, 0.25);
        row("Extrude \"face_1\" by 0.5 meters (50 cm). The height is 4 meters.", 0.5, 0);
        row("Extrude by zero point five units.", 0.5, 0);
    }
    void depths() {
        QFETCH(double, towards);
        QFETCH(double, opposite);
        const Outcome outcome = read(frame + outline + QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY2(outcome.status == Status::Ok, qPrintable(outcome.message));
        QVERIFY((outcome.solid.min - Vec3{0, 1 - towards, 0}).length() +
                    (outcome.solid.max - Vec3{4, 1 + opposite, 2}).length() <
                1e-6);
    }

    void builds_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("volume");
        const QString second =
            u"Part 2: Euler angles (0, 0, -90), translation (1, %1, 1). Draw a circle centred at (0, 0) with radius 0.5. Extrude 0.5. %2"_s;
        QTest::newRow("hole") << frame + outline + u"Loop 2: circle_1 center: [1.0, 1.0] radius: 0.5 "_s +
                                     plain
                              << 4 - pi / 8;
        QTest::newRow("arc, middle last")
            << frame +
                   u"Draw a line from (0, 0) to (2, 0). Draw an arc from (2, 0) to (0, 0) with a midpoint at (1, 1). "_s +
                   plain
            << pi / 4;
        QTest::newRow("polyline") << frame + u"Draw a polygon with vertices (0, 0), (4, 0) and (0, 3). "_s +
                                         plain
                                  << 3.0;
        QTest::newRow("scale that restates")
            << frame + outline + u"Scale the sketch by a factor of 4. "_s + plain << 4.0;
        QTest::newRow("scale that is meant")
            << frame + outline + u"Scale the sketch by a factor of 2. "_s + plain << 16.0;
        QTest::newRow("cut") << frame + outline + plain + second.arg(u"1", u"Operation: cut.") << 4 - pi / 8;
        QTest::newRow("join") << frame + outline + plain + second.arg(u"0.5", u"Use a JoinFeatureOperation.")
                              << 4 + pi / 8;
        QTest::newRow("no operation, inside")
            << frame + outline + plain + second.arg(u"1", u"") << 4 - pi / 8;
        QTest::newRow("intersect") << frame + outline + plain +
                                          second.arg(u"1", u"Keep only the intersection by this operation.")
                                   << pi / 8;
        QTest::newRow("same frame")
            << frame + outline + plain +
                   u"Part 2: in the same coordinate system, draw a circle at (1, 1) of radius 0.5. Cut it 0.5 deep."_s
            << 4 - pi / 8;
        QTest::newRow("declared unit")
            << u"Units are cm. Sketch a rectangle from (0, 0) to (2, 1) on XY. Extrude 1."_s << 2000.0;
        QTest::newRow("inches") << u"Draw a rectangle from (0, 0) to (2, 1) and extrude it 0.5 inches."_s
                                << 25.4 * 25.4 * 25.4;
        QTest::newRow("in words")
            << u"1. On the XY plane sketch a 60 x 40 mm rectangle.\n2. Extrude it 8 mm.\n"
               "3. On the top face draw a 10 mm diameter circle at (15, 0) and cut it 3 mm deep."_s
            << 19200 - 75 * pi;
    }
    void builds() {
        QFETCH(QString, text);
        QFETCH(double, volume);
        const Outcome outcome = read(text);
        QVERIFY2(outcome.status == Status::Ok, qPrintable(outcome.message));
        COMPARE_NEAR(outcome.solid.volume, volume, 1e-6);
    }

    void aProseSummaryBecomesANote() {
        const Outcome outcome =
            read(frame + outline + plain + u"The result is a cylinder with a hole of about 3 units."_s);
        QCOMPARE(outcome.status, Status::Ok);
        VERIFY_CONTAINS(outcome.draft.notes.back().text, u"cylinder with a hole");
    }

    void whatItDoesNotBuildIsUnmet_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const QString whole = frame + outline + plain;
        QTest::newRow("fillet") << whole + u"Then fillet the edges."_s << "fillet";
        QTest::newRow("hole") << whole + u"Add a hole in the middle."_s << "hole";
        QTest::newRow("sized hole") << whole + u"There is also a 0.3 mm hole."_s << "hole";
        QTest::newRow("unknown command") << whole + u"Serrate the top."_s << "Serrate";
        QTest::newRow("draft") << frame + outline + u"Extrude by 0.5 with a draft of 3 degrees."_s << "draft";
        QTest::newRow("two depths") << whole + u"Extrude by 0.7 towards the normal."_s << "differs";
        QTest::newRow("no depth") << frame + outline << "no depth";
        QTest::newRow("open outline")
            << frame + u"Line from (0, 0) to (4, 0). Line from (4, 0) to (4, 2). "_s + plain
            << "open from (4, 2)";
        QTest::newRow("crossing outline")
            << frame + u"Draw a polygon with vertices (0, 0), (4, 4), (4, 0), (0, 4). "_s + plain
            << "crosses itself";
        QTest::newRow("no curves") << frame + plain << "no sketch";
        QTest::newRow("in words") << u"Sketch a 60 x 40 rectangle and extrude it 8 mm, leaning slightly."_s
                                  << "leaning slightly";
    }
    void whatItDoesNotBuildIsUnmet() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Outcome outcome = read(text);
        QCOMPARE(outcome.status, Status::Incomplete);
        VERIFY_CONTAINS(outcome.draft.unmet.front().text + outcome.draft.unmet.back().text, message);
    }
};

QTEST_GUILESS_MAIN(StepsTest)
#include "steps_test.moc"
