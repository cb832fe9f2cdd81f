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
constexpr double inchCubed = 25.4 * 25.4 * 25.4;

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
        row("Extrude along the normal with a depth of 0.5, and the opposite way with a depth of 0.", 0.5, 0);
        row("Extrude 0.5 along the normal. Then extrude by the same amount in the opposite direction.", 0.5,
            0.5);
        row("The extrusion depth towards the normal and opposite to it is 0.5.", 0.5, 0.5);
        row("The extrusion depths towards and opposite the normal are (0.5, 0.25).", 0.5, 0.25);
        row("Extrude along the normal with an offset of 0.5.", 0.5, 0);
        row("Make a 0.5 deep extrusion.", 0.5, 0);
        row("Extrude the face 1 towards the normal.", 1, 0);
        row("Extrude by 0.5 units (0.2 + 0.3) along the normal.", 0.5, 0);
        row("2.1 Check the sketch 2.2 Extrude Sketch Extrude it by 0.5.", 0.5, 0);
        row("Extrusion 1 Extrude the sketch by 0.5.", 0.5, 0);
        row("Scale it up by a factor of 4. Extrude by 0.5.", 0.5, 0);
        row("The length, width and height are 4, 0.5 and 2.", 0.5, 0);
        row("It measures 4 x 2 x 0.5.", 0.5, 0);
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
        QTest::newRow("scale in per cent") << frame + outline + u"Scale the sketch to 50%. "_s + plain << 1.0;
        QTest::newRow("scale that restates inches")
            << u"All sizes in inches. "_s + frame + outline + u"Scale by 4. "_s + plain << 4 * inchCubed;
        QTest::newRow("unit in a summary")
            << u"The block is a few inches long. "_s + frame + outline + plain << 4.0;
        QTest::newRow("size in a summary") << frame + outline + plain + u"Its width is about 2 cm."_s << 4.0;
        QTest::newRow("label before in")
            << frame + outline + u"Loop 2 in face 1: circle at (1, 1), radius 0.5. "_s + plain << 4 - pi / 8;
        QTest::newRow("list after a colon")
            << frame + outline +
                   u"Give each a centre and radius: 1. Circle 1: centre (1, 1), radius 0.5. "_s + plain
            << 4 - pi / 8;
        QTest::newRow("list of radii")
            << frame + u"Draw circles centred at (3, 3). The radii of these circles are 3, 2, and 1. "_s +
                   plain
            << 3 * pi;
        QTest::newRow("same radius")
            << frame + outline +
                   u"Draw a circle with (1, 1) as the centre and 0.5 as the radius, and a circle at (3, 1) "
                   "with the same radius. "_s +
                   plain
            << 4 - pi / 4;
        QTest::newRow("back to the origin")
            << frame +
                   u"Line from (0, 0) to (4, 0). Line from (4, 0) to (4, 2). Line from (4, 2) to the origin. "_s +
                   plain
            << 2.0;
        QTest::newRow("sides said again")
            << frame + outline + plain +
                   u"Again, line 1 runs from (0, 0) to (4, 0), line 2 from (4, 0) to (4, 2)."_s
            << 4.0;

        const QString slot = frame +
                             u"Line from (0, 2) to (0, 0). Line from (0, 0) to (3, 0). %1. "
                             "Line from (3, 2) to (0, 2). Scale by 4. "_s +
                             plain;
        const auto arc = [&](const char* name, const QString& words) {
            QTest::newRow(name) << slot.arg(words) << 3 + pi / 4;
        };
        arc("arc about its centre", u"Arc from (3, 0) to (3, 2) centred at (3, 1)"_s);
        arc("centre on the arc", u"Arc from (3, 0) to (3, 2) centred at (4, 1)"_s);
        arc("arc by radius", u"Arc from (3, 0) to (3, 2) with radius 1"_s);
        arc("arc by its ends", u"Arc from (3, 0) to (3, 2)"_s);
        arc("arc with middle and end swapped",
            u"Arc starting at (3, 0), ending at (4, 1), midpoint at (3, 2)"_s);

        const QString whole = frame + outline + plain;
        const QString hole = u" Draw a circle at (0, 0) of radius 0.5. "_s;
        const auto placed = [&](const char* name, const QString& words) {
            QTest::newRow(name) << whole + u"Part 2: "_s + words + hole + u"Cut it 0.5 deep."_s << 4 - pi / 8;
        };
        placed("system at a point", u"Put a coordinate system at (1, 1, 1) with Euler angles (0, 0, -90)."_s);
        placed("same angles", u"Keep the same Euler angles, with a translation of (1, 1, 1)."_s);
        placed(
            "same angles, given again",
            u"Take a coordinate system with the same Euler angles (0, 0, -90) and a translation of (1, 1, 1)."_s);
        placed("along the axes",
               u"Take a coordinate system rotated -90 degrees about the Z axis, and translated 1 along X, "
               "1 along Y and 1 along Z."_s);
        placed("mention of part 1",
               u"Unlike part 1, it has Euler angles (0, 0, -90) and translation (1, 1, 1)."_s);
        const QString pin =
            whole + u"Part 2: Euler angles (0, 0, -90), translation (1, %1, 1)."_s + hole + u"%2"_s;
        QTest::newRow("no operation, back into the part")
            << pin.arg(u"0.5", u"Extrude 3 opposite the normal.") << 4 - pi / 8;
        QTest::newRow("add materials") << pin.arg(u"1", u"Extrude 1. This adds materials.") << 4 + pi / 8;
        QTest::newRow("cut before intersection")
            << pin.arg(u"1", u"Intersection part. Extrude 1 as a cut.") << 4 - pi / 8;
        QTest::newRow("operation at the end")
            << pin.arg(u"1", u"Extrude 1. For the final shape, subtract it from part 1.") << 4 - pi / 8;
        QTest::newRow("same sketch")
            << whole + u"Part 2: Euler angles (0, 0, -90), translation (0, 0.5, 0). Use the same "
                       "sketch and extrude it 1."_s
            << 12.0;
        QTest::newRow("sides along axes") << u"Sketch a rectangle 10 mm along Y by 30 mm along X and extrude "
                                             u"it 2 mm. On the top face draw a 4 mm "
                                             "circle at (12, 0) and cut it through."_s
                                          << 600 - 8 * pi;
        QTest::newRow("ranges of axes") << u"On the XZ plane draw a rectangle from X = -5 to 15 and Z = 0 to "
                                           u"10, and a circle of radius 2 at "
                                           "X = 10, Z = 5. Extrude by 3."_s
                                        << 600 - 12 * pi;
        QTest::newRow("holes in a step") << u"Sketch a rectangle from the origin to (30, 10) and extrude it "
                                            u"2 mm. Cut two 4 mm holes through at (5, 5) "
                                            "and (25, 5)."_s
                                         << 600 - 16 * pi;
        QTest::newRow("declared unit")
            << u"Units are cm. Sketch a rectangle from (0, 0) to (2, 1) on XY. Extrude 1."_s << 2000.0;
        QTest::newRow("inches") << u"Draw a rectangle from (0, 0) to (2, 1) and extrude it 0.5 inches."_s
                                << inchCubed;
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

    void aGuessIsUnmet_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::addColumn<double>("volume");
        const QString pin =
            frame + outline + plain +
            u"Part 2: Euler angles (0, 0, -90), translation (1, %1, 1). Circle at (0, 0), radius 0.5. %2"_s;
        QTest::newRow("depth back to the origin") << frame + outline << "no depth" << 8.0;
        QTest::newRow("half the overall size")
            << frame + outline + plain + u"Length: 4, width: 1, height: 2."_s << "overall size" << 8.0;
        QTest::newRow("both ways against the overall size")
            << frame + outline + u"Extrude 0.5 each way. Length: 4, width: 0.5, height: 2."_s
            << "overall size" << 4.0;
        QTest::newRow("size given as depth")
            << frame + outline + u"Extrude by 4. Length: 4, width: 0.25, height: 2."_s << "overall size"
            << 2.0;
        QTest::newRow("sizes listed at the end")
            << frame + outline +
                   u"Part 2: Euler angles (0, 0, -90), translation (1, 0.75, 1). Circle at (0, 0), radius "
                   u"0.5. "
                   "Part 1 measures 4 x 0.25 x 2. Part 2 measures 1 x 0.5 x 1."_s
            << "direction" << 2 + pi / 8;
        QTest::newRow("cut that points away")
            << pin.arg(u"0.5", u"Cut 0.5 towards the normal.") << "other way" << 4 - pi / 8;
        QTest::newRow("partly within") << pin.arg(u"1", u"Extrude 1.") << "partly within" << 4 + pi / 8;
        QTest::newRow("curves short of the size")
            << frame + u"Draw a circle at (0.1, 0.1) of radius 0.1. Scale by 0.6. "_s + plain << "curves span"
            << pi / 200;
        QTest::newRow("loop left out")
            << frame + u"Loop 1: "_s + outline + u"Loop 2 is much the same. "_s + plain
            << "more faces or loops" << 4.0;
        QTest::newRow("stray line before a loop")
            << frame + u"Line from (9, 9) to (9, 7). "_s + outline + plain << "no area" << 4.0;
        QTest::newRow("corners out of order")
            << frame +
                   u"Draw a polygon with vertices (0, 0), (4, 0), (2, 1), (4, 4), (0, 4), (-1, 1), (-1, 3). "_s +
                   plain
            << "crosses itself" << 7.5;
    }
    void aGuessIsUnmet() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QFETCH(double, volume);
        const Outcome outcome = read(text);
        QCOMPARE(outcome.status, Status::Incomplete);
        VERIFY_CONTAINS(outcome.unmet().front().text + outcome.draft.unmet.back().text, message);
        COMPARE_NEAR(outcome.solid.volume, volume, 1e-6);
    }

    void aTurnInADescriptionIsNoFrame() {
        const Outcome outcome = read(u"A 30 x 20 x 5 plate, rotated 90 degrees about the Z axis"_s);
        COMPARE_NEAR(outcome.solid.volume, 3000, 1e-6);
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
        QTest::newRow("wrong axes")
            << u"On the XY plane draw a circle of radius 2 at Y = 1, Z = 5. Extrude by 3."_s << "axes";
        QTest::newRow("through nothing") << u"Sketch a 9 mm circle and cut it through."_s << "nothing yet";
        QTest::newRow("no curves") << frame + plain << "no sketch";
        QTest::newRow("in words") << u"Sketch a 60 x 40 rectangle and extrude it 8 mm, leaning slightly."_s
                                  << "leaning";
    }
    void whatItDoesNotBuildIsUnmet() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Outcome outcome = read(text);
        QCOMPARE(outcome.status, Status::Incomplete);
        VERIFY_CONTAINS(outcome.unmet().front().text + outcome.draft.unmet.back().text, message);
    }
};

SUITE(StepsTest)
#include "steps_test.moc"
