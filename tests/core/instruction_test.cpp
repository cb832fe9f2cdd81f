#include "benchmarks/verifier.h"
#include "formats/records.h"
#include "instruction/instruction.h"
#include "support/files.h"
#include "support/testing.h"

#include <QRegularExpression>

using namespace tessera;
using namespace tessera::testing;

class InstructionTest : public QObject {
    Q_OBJECT

    /// One loop of holedPlate().
    static Setting settingOf(const QString& loop) {
        const Contour circle = Contour::circle({-25, 0}, 10);
        const Contour rectangle = Contour::box({13, -6}, {37, 6});
        const Contour outline = Contour::box({-60, -40}, {60, 40});
        if (loop == u"outer")
            return {outline,
                    Setting::Outline,
                    {{circle, u"a hole"_s, Relation::Around}, {rectangle, u"a hole"_s, Relation::Around}}};
        return {.loop = loop == u"circle" ? circle : rectangle,
                .neighbours = {{outline, u"the outline"_s, Relation::Inside},
                               {loop == u"circle" ? rectangle : circle, u"the other hole"_s}},
                .depth = 10};
    }

private slots:
    void instructions_data() {
        QTest::addColumn<QByteArray>("line");
        for (const Record& record :
             readRecords(QStringLiteral(SOURCE_FOLDER "/tests/fixtures/instructions.jsonl")))
            QTest::newRow(qPrintable(textField(record.json(), "/say"))) << dumpJson(record.json());
    }
    void instructions() {
        QFETCH(QByteArray, line);
        const Json json = tryParseJson(line);
        const auto reply = [&] { return follow(textField(json, "/say"), settingOf(textField(json, "/on"))); };
        if (json.contains("why")) {
            VERIFY_CONTAINS(errorOf(reply), textField(json, "/why"));
            return;
        }
        QCOMPARE(errorOf(reply), errorOf([] {}));
        QCOMPARE(mismatchOf(reply().variants.front().toLoop(), json.at("is")), QString());
    }

    void everyShapeFitsEveryLoop() {
        const Json shapes = parseJson(readText(u":/edit/words.json"_s)).at("shape");
        for (const auto& [name, phrases] : shapes.items()) {
            const QString phrase = name == "polygon" ? u"a 9-sided polygon"_s
                                                     : u"a "_s + phrases.get<QString>().section(u'|', 0, 0);
            for (const QString& loop : {u"circle"_s, u"rect"_s, u"outer"_s}) {
                const Setting setting = settingOf(loop);
                const QString error = errorOf([&] {
                    for (const Contour& variant : follow(phrase, setting).variants)
                        requireFit(variant, setting);
                });
                QVERIFY2(error == errorOf([] {}), qPrintable(u"%1 for %2: %3"_s.arg(phrase, loop, error)));
            }
        }
    }

    void rulesOnlyReferToTheirOwnElements() {
        static const QRegularExpression reference(uR"(\$(\d+))"_s);
        for (const QString& rule : readText(u":/edit/rules.txt"_s).split(u'\n')) {
            const QStringList pattern = rule.section(u"->"_s, 0, 0).split(u' ', Qt::SkipEmptyParts);
            const auto elements =
                std::ranges::count_if(pattern, [](const QString& word) { return word[0] != u'['; });
            for (const QRegularExpressionMatch& match : reference.globalMatch(rule))
                QVERIFY2(match.captured(1).toInt() <= elements, qPrintable(rule));
        }
    }

    void variantsKeepWhatIsStated() {
        const Reply reply = follow(u"slot 30 long, 8 wide"_s, settingOf(u"rect"_s));
        QCOMPARE(reply.variants.size(), 2);
        for (const Contour& variant : reply.variants)
            COMPARE_NEAR(variant.area(), 22 * 8 + 16 * pi, 1e-9);
        QCOMPARE(follow(u"rectangle 30 x 8"_s, settingOf(u"rect"_s)).variants.size(), 1);
    }

    void theManualsExamplesAreUnderstood() {
        static const QRegularExpression example(u"`([^`]+)`"_s);
        const QString table = readText(QStringLiteral(SOURCE_FOLDER "/docs/loop-edits.md"))
                                  .section(u"## Instructions"_s, 1)
                                  .section(u"\n\nAll "_s, 0, 0);
        int count = 0;
        for (const QRegularExpressionMatch& match : example.globalMatch(table)) {
            const auto works = [&](const QString& loop) {
                return errorOf([&] { follow(match.captured(1), settingOf(loop)); }) == errorOf([] {});
            };
            QVERIFY2(works(u"circle"_s) || works(u"rect"_s) || works(u"outer"_s),
                     qPrintable(match.captured(1)));
            ++count;
        }
        QCOMPARE_GT(count, 30);
    }

    void onlyShapesWithoutSizesAreLeftToAModel() {
        for (const auto& [text, isForModel] : {std::pair(u"a giraffe", true),
                                               {u"a 20 mm giraffe", false},
                                               {u"move it like a giraffe", false}}) {
            try {
                follow(QString::fromUtf16(text), settingOf(u"circle"_s));
                QFAIL("It was understood.");
            } catch (const NotUnderstood& error) {
                QCOMPARE(error.describesShape, isForModel);
            }
        }
    }
};

SUITE(InstructionTest)
#include "instruction_test.moc"
