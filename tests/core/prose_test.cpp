#include "formats/cadquery_writer.h"
#include "formats/records.h"
#include "reader/reader.h"
#include "shapes/occupancy.h"
#include "support/files.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

namespace {

constexpr double inch3 = 25.4 * 25.4 * 25.4;

double disc(double diameter) {
    return pi * diameter * diameter / 4;
}

QString placesIn(const Part& part) {
    QStringList places;
    for (const Feature& feature : part.features)
        if (const auto* hole = std::get_if<Hole>(&feature.operation))
            for (const Vec2 place : placesOf(hole->layout))
                places << u"%1,%2"_s.arg(qRound(hole->plane.toWorld(place).x))
                              .arg(qRound(hole->plane.toWorld(place).y));
    return places.join(u' ');
}

} // namespace

class ProseTest : public QObject {
    Q_OBJECT
    Kernel m_kernel;

    Outcome read(const QString& text) {
        return generate(m_kernel, {.specification = text, .engine = EngineKind::Reader});
    }

private slots:
    void builds_data() {
        QTest::addColumn<double>("volume");
        QTest::addColumn<QString>("places");
        const auto row = [](const char* text, double volume, const char* places = "") {
            QTest::newRow(text) << volume << places;
        };
        row("80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges", 6 * (4000 - 4 * disc(5)),
            "-32,-17 -32,17 32,-17 32,17");
        row("A block 30 mm long, 2 cm wide and ten millimetres tall", 6000);
        row("plate length 80 width 50 thickness 6", 24000);
        row("6 mm steel plate, 80×50", 24000);
        row("Plate 80*50*1,5", 6000);
        row("50 mm square plate, 4 thick", 10000);
        row("a 25 mm cube", 15625);
        row("A36 steel plate 80 x 50 x 6 with a 36 mm hole", 6 * (4000 - disc(36)), "0,0");
        row("80 x 50 x 6 plate with a Ø20 H7 bore ±0.05", 6 * (4000 - disc(20)), "0,0");
        row("80 x 50 x 6 plate with a 10 mm square hole", 23400);
        row("80 x 50 x 6 plate on a 20 mm cube", 32000);
        row("A block 30 (calculated as twice 15) by 20 by 10", 6000);
        row("plate 2-1/2\" x 1 1/2\" x ¼\"", 2.5 * 1.5 * 0.25 * inch3);
        row("4 x 2 x .5 in plate with a 0.25 hole in the center", 0.5 * (8 - disc(0.25)) * inch3, "0,0");
        row("shim 2 x 1 x .02 (inches)", 0.04 * inch3);
        row("A cylinder with a radius of 5 and a height of 20.", 20 * disc(10));
        row("Ø20 x 100 rod", 100 * disc(20));
        row("disc 2 in diameter, 0.5 in thick", 0.5 * disc(2) * inch3);
        row("tube 30 OD x 20 ID x 50 long", 50 * (disc(30) - disc(20)));
        row("pipe, 33.4 OD, 3.4 wall, 0.1 m long", 100 * (disc(33.4) - disc(26.6)));
        row("washer 20 mm outside diameter, 2 thick, with an 8 mm hole", 2 * (disc(20) - disc(8)), "0,0");
        row("rectangular tube 40 x 20, 2 mm wall, 100 long", 100 * (800 - 36 * 16));
        row("hex bar 10 across flats, 20 long", 20 * 50 * std::sqrt(3));
        row("sphere of radius 3", 36 * pi);
        row("Blank, 140 by 65, cut from 4 mm sheet.", 140 * 65 * 4);
        row("SPACER 16 O/D 10 I/D 6.5 LONG", 6.5 * (disc(16) - disc(10)));
        row("Upright cylinder, 8 cm high, 5 cm wide", 80 * disc(50));
        row("A 6 mm hole going 12 mm into the top of a 20 mm cube", 8000 - 12 * disc(6), "0,0");
        row("RHS 60x40x3, 500 long", 500 * (2400 - 54 * 34));
        row("Pipe with 52 mm bore, 4 mm wall, 180 mm overall.", 180 * (disc(60) - disc(52)));
        row("4 x 3 inch plate, half an inch thick", 6 * inch3);
        row("Length 75; width 30; thickness 10", 22500);
        row("Plate 130 x 90 x 9 with Ø11 through at (±50, 30)", 9 * (11700 - 2 * disc(11)), "50,30 -50,30");
        row("40 mm cube with a 10 mm hole 15 deep in the top", 64000 - 15 * disc(10), "0,0");
        row("PL 100x60x8, 4x Ø6.6 THRU, one in each corner, 10 from edges", 8 * (6000 - 4 * disc(6.6)),
            "-40,-20 -40,20 40,-20 40,20");
        row("disc Ø90 x 10, Ø30 bore, 4 x Ø9 holes on a 68 PCD", 10 * (disc(90) - disc(30) - 4 * disc(9)),
            "0,0 34,0 0,34 -34,0 0,-34");
        row("100 x 20 x 3 strip with three 4 mm holes in a row, 30 apart", 3 * (2000 - 3 * disc(4)),
            "-30,0 0,0 30,0");
        row("20 x 100 x 3 strip with a 4 mm hole 10 from each end", 3 * (2000 - 2 * disc(4)), "0,-40 0,40");
        row("60 x 40 x 2 plate with a 3 x 2 grid of 4 mm holes at 20 mm pitch", 2 * (2400 - 6 * disc(4)),
            "-20,-10 -20,10 0,-10 0,10 20,-10 20,10");
        row("50 x 50 x 4 plate with four M3 clearance holes on a 30 mm square", 4 * (2500 - 4 * disc(3.4)),
            "-15,-15 -15,15 15,-15 15,15");
        row("60 x 40 x 2 plate. A 5 mm hole 10 from the left edge and 8 from the back edge.",
            2 * (2400 - disc(5)), "-20,12");
        row("60 x 40 x 2 plate with 5 mm holes at (10, 10) and (50, 30) from the lower left corner",
            2 * (2400 - 2 * disc(5)), "-20,-10 20,10");
        row("60 x 40 x 9 block, 4 mm hole 3 deep in the bottom face at (-5, 12)", 21600 - 3 * disc(4),
            "-5,12");
        row("60 x 40 x 10 plate, centre hole Ø5, counterbored Ø9 x 4 deep", 24000 - 6 * disc(5) - 4 * disc(9),
            "0,0");
        row("60 x 40 x 2 plate with R5 corners", 2 * (2400 - 100 + disc(10)));
        row("Ø10 x 50 pin with a 1 x 45° chamfer at each end", 50 * disc(10) - 2 * pi * (5 - 1.0 / 3));
    }
    void builds() {
        QFETCH(double, volume);
        QFETCH(QString, places);
        const Outcome outcome = read(QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY2(outcome.status == Status::Ok, qPrintable(outcome.message));
        COMPARE_NEAR(outcome.solid.volume, volume, 1e-6);
        QCOMPARE(placesIn(outcome.draft.part), places);
    }

    void whatItDoesNotBuildIsUnmet_data() {
        QTest::addColumn<QString>("words");
        const auto row = [](const char* text, const char* words) { QTest::newRow(text) << words; };
        row("80 x 50 x 6 plate with a slot in the middle", "slot");
        row("80 x 50 x 6 plate, slightly twisted", "twisted");
        row("80 x 50 x 20 block with a 5 mm hole in the side", "hole");
        row("80 x 50 x 6 plate with 5 mm holes in all corners except one", "except");
        row("80 x 50 x 6 plate, 8 thick", "8 thick");
        row("80 x 50 x 6 plate with five 5 mm holes 8 mm from the edges", "five 5 mm holes");
        row("80 x 50 x 6 plate with four 20 mm holes 8 mm from the edges", "20 mm holes");
        row("80 x 50 x 6 plate with a blind 5 mm hole", "5 mm hole");
        row("80 x 50 x 6 plate with a countersunk 5 mm hole", "countersunk");
        row("80 x 50 x 6 plate with a 5 mm hole at (10, 10)", "5 mm hole");
        row("two 80 x 50 x 6 plates", "two");
        row("80 x 50 plate", "plate");
        row("80 x 50 x 6 plate with a Ø20 hole, qty 4", "4");
        row("80 x 50 x 6 plate with a 30 x 20 window. Make 2.", "2");
        row("tube 30 OD, 50 long", "tube");
        row("tube 30 OD, 20 ID, 3 wall, 50 long", "3 wall");
        row("1,250 x 50 x 6 plate", "1,250");
        row("80 x 50 x -6 plate", "-6");
        row("900 x 900 x 2 plate with a 1000 x 1000 grid of 0.1 mm holes at 0.5 pitch", "grid");
    }
    void whatItDoesNotBuildIsUnmet() {
        QFETCH(QString, words);
        const QString text = QString::fromUtf8(QTest::currentDataTag());
        const Outcome outcome = read(text);
        QVERIFY(outcome.status != Status::Ok);
        QStringList marked;
        for (const Remark& remark : outcome.draft.unmet)
            marked << remark.span.in(text);
        VERIFY_CONTAINS(marked.join(u" | "_s), words);
    }

    void aPartThatIsOkIsRight() {

        for (const Record& record :
             readRecords(QStringLiteral(SOURCE_FOLDER "/tests/fixtures/descriptions.jsonl"))) {
            const Outcome outcome = read(record.spec());
            const auto isNear = [&](double value, const char* key) {
                return std::abs(value / record.json().at(key).get<double>() - 1) < 5e-4;
            };
            const bool isRight = isNear(outcome.solid.volume, "volume") && isNear(outcome.solid.area, "area");
            QVERIFY2(isRight || (outcome.status != Status::Ok && record.json().value("mayDecline", false)),
                     qPrintable(record.spec()));
        }
    }

    void hundredsOfOverlappingHolesAreNotBuilt() {
        for (const QString& text : {u"100 x 100 x 5 plate with a 60 x 60 grid of 4 mm holes at 1 mm pitch"_s,
                                    u"disc 100 dia 5 thick with 9000 holes of 3 mm on an 80 PCD"_s}) {
            const Outcome outcome = read(text);
            QCOMPARE(outcome.status, Status::Incomplete);
            QCOMPARE(outcome.draft.part.features.size(), 1U);
            VERIFY_CONTAINS(outcome.unmet().front().text, u"too close for their size"_s);
        }
    }

    void aPatternGoesWithTheHoleThatItSurrounds() {
        const QString bracket = u"L bracket 50 x 55 x 5, 50 wide"_s;
        for (
            const QString& text :
            {bracket +
                 u", with a 23 mm hole in the upright and four 3 mm holes on a 31 mm square around it"_s,
             bracket + u", with a 23 mm hole and four 3 mm holes on a 31 mm square in the upright"_s,
             bracket + u". The upright has a 23 mm hole and four 3 mm holes on a 40 PCD."_s,
             u"100 x 50 x 5 plate with a 23 mm hole at (-20, 0) and four 3 mm holes on a 31 mm square around it"_s}) {
            std::map<bool, Box3> middles;
            for (const FoundLoop& loop :
                 m_kernel.build(readSpecification(text).part, {.loops = true}).solid.loops)
                if (const Contour contour = Contour::of(loop.prism.loop); loop.prism.hollow)
                    middles[contour.area() > 100].add(
                        loop.prism.plane.raised(-2.5).toWorld(contour.centre()));
            QVERIFY2((middles[true].centre() - middles[false].centre()).length() < 1e-6, qPrintable(text));
        }
    }

    void groovesStartWhereTheTextSays() {
        const Outcome outcome =
            read(u"Rod Ø50 x 30 with two grooves 4 wide and 3 deep starting 5 and 21 from one face"_s);
        const Occupancy solid(outcome.draft.part);
        QVERIFY(solid.contains({24, 0, 4.5}) && !solid.contains({24, 0, 8.5}) &&
                !solid.contains({24, 0, 24.5}));
    }

    void aPartThatFallsApartIsNotOk() {
        const Outcome outcome = read(u"60 x 40 x 2 plate with a groove 5 wide and 2 deep, lengthwise"_s);
        QCOMPARE(outcome.status, Status::Incomplete);
        VERIFY_CONTAINS(outcome.unmet().back().text, u"2 separate pieces");
    }

    void itsCodeBuildsTheSameSolid() {
        for (const QString& text :
             {u"60 x 40 x 10 block with a 2 mm chamfer on the top edges and R3 on the vertical edges"_s,
              u"Shaft Ø20 x 40, then Ø12 x 30, with a 1 mm chamfer at each end"_s,
              u"Square pyramid, base 30 x 30, 20 high"_s}) {
            const Outcome outcome = read(text);
            QVERIFY2(outcome.status != Status::Failed, qPrintable(outcome.message));
            COMPARE_NEAR(
                m_kernel.build(partOf(u"Script"_s, Script{writeCadQuery(outcome.draft.part)})).solid.volume,
                outcome.solid.volume, 1e-6);
        }
    }

    void eachAnswerSettlesItsQuestion() {
        for (const QString& text :
             {u"60 x 40 x 10 block with a 2 mm fillet"_s,
              u"60 x 40 x 10 block with an M6 hole in the centre"_s, u"60 x 40 x 30 box, 2 mm walls"_s,
              u"60 x 40 x 10 block with a 20 x 6 slot in the middle"_s,
              u"60 x 40 x 20 block with a 5 mm hole 8 deep in the side"_s}) {
            const Outcome asked = read(text);
            QVERIFY2(asked.status == Status::Incomplete && asked.draft.questions.size() == 1,
                     qPrintable(text));
            for (const Question::Answer& answer : asked.draft.questions[0].answers) {
                const QString settled = asked.draft.questions[0].answered(text, answer);
                QVERIFY2(read(settled).status == Status::Ok, qPrintable(settled));
            }
        }
    }

    void factsPointAtTheirWords() {
        const QString text = u"Brass plate 80 x 50 x 6 with a 5 mm hole"_s;
        const Reading reading = readSpecification(text);
        QHash<QString, QStringList> words;
        for (const Fact& fact : reading.facts)
            words[reading.part.find(fact.feature)->name] << fact.span.in(text);
        QCOMPARE(words[u"Plate"_s].join(u'|'), u"plate|80|50|6");
        QCOMPARE(words[u"Hole"_s].join(u'|'), u"5 mm|hole");
        QCOMPARE(reading.notes.at(0).text, u"Brass");
        QCOMPARE(reading.assumptions.at(0).text, u"“5 mm hole” is centred.");
    }

    void holesKeepTheirDistanceFromTheEdgesOfAWiderPlate() {
        const Part part =
            readSpecification(u"80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges"_s).part;
        QCOMPARE(placesIn(withParameter(part, u"length"_s, 120)), u"-52,-17 -52,17 52,-17 52,17");
    }

    void theWindowsExamplesAreUnderstoodWhole() {
        for (const Json& example :
             parseJson(readText(QStringLiteral(SOURCE_FOLDER "/resources/examples.json")))) {
            const Outcome outcome = read(example.get<QString>());
            QVERIFY2(outcome.status == Status::Ok,
                     qPrintable(example.get<QString>() + u": "_s + outcome.message));
        }
    }
};

SUITE(ProseTest)
#include "prose_test.moc"
