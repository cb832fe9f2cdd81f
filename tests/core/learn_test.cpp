#include "annotate/tuning_sets.h"
#include "bench/experiment.h"
#include "bench/summary.h"
#include "formats/flexcad.h"
#include "formats/text2cad.h"
#include "generate/learned_engines.h"
#include "learn/anchors.h"
#include "learn/refinement.h"
#include "learn/synthesis.h"
#include "learn/training.h"
#include "shapes/caption.h"
#include "support/files.h"
#include "support/stub_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class LearnTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel;
    std::shared_ptr<learn::Tcadgen> m_network = std::make_shared<learn::Tcadgen>();
    const QString m_washer = u"Washer, OD 31.75, ID 12.7, 2.38 thick"_s;

    Outcome drafted(const QString& text, const QString& weights = {}) {
        return generate(
            m_kernel,
            {.specification = text, .engine = EngineKind::Tcadgen, .weights = weights, .network = m_network});
    }
    Outcome refined(const QString& text, const QString& reply, QString* prompt = nullptr) {
        StubServer server;
        server.answer("/v1/chat/completions", {.body = StubServer::openAiStream(reply)});
        Outcome outcome = generate(
            m_kernel, {.specification = text,
                       .engine = EngineKind::Cadllm,
                       .provider = Provider{.endpoint = server.address() + u"/v1"_s, .model = u"stub"_s},
                       .network = m_network});
        if (prompt)
            *prompt = textField(server.requests("/v1/chat/completions").at(0).body, "/messages/1/content");
        return outcome;
    }
    static Part tube(double outside, double inside, double height) {
        return partOf(
            {}, Extrude{{{}, {{{circleLoop({}, outside / 2), circleLoop({}, inside / 2)}}}}, 0, height});
    }
    static QByteArray recordOf(const QString& id, const QString& text, const Part& part) {
        return dumpJson({{"id", id}, {"spec", text}, {"minimal_json", writeText2Cad(part)}}) + '\n';
    }
    /// Made-up words, so that nothing but training can explain a right answer.
    learn::Training tinyTraining(const QString& name, int steps) const {
        learn::Dice dice(1);
        QByteArray lines;
        for (int i = 0; i < 300; ++i) {
            const auto size = [&](int low, int high) { return low + dice.below(10 * (high - low)) / 10.0; };
            const std::array sizes{size(40, 90), size(5, 35), size(1, 60)};
            lines += recordOf(QString::number(i),
                              u"zork %1 blib %2 frop %3"_s.arg(sizes[2]).arg(sizes[0]).arg(sizes[1]),
                              tube(sizes[0], sizes[1], sizes[2]));
        }
        return {.sources = {m_scratch.write(u"tubes.jsonl"_s, QByteArray(lines + "{torn\n"))},
                .output = m_scratch.filePath(name),
                .shape = {.width = 32, .layers = 1},
                .steps = steps,
                .threads = 1};
    }

private slots:
    void strokesStandWhereTheTextTellsOfThem() {
        const Part triangle = partOf({}, Extrude{{{}, {{{polygonLoop({{0, 0}, {8, 0}, {0, 6.5}})}}}}, 0, 2});
        const learn::Passage passage = learn::passageOf(
            u"At (0, 0, 0). Line 1: (0, 0) to (8, 0). Line 2: (8, 0) to (0, 6.5). Line 3: (0, 6.5) to (0, 0). A wedge."_s);
        QCOMPARE(learn::anchorsOf(learn::strokesOf(triangle), passage.numbers, 1e-6),
                 (std::vector{4, 9, 14}));
        QVERIFY(passage.appearance.contains(u"wedge"));
        QCOMPARE(learn::passageOf(u"2 x 1 x 0.5 in"_s).numbers[0].length, 50.8);
        VERIFY_CONTAINS(errorOf([] { learn::passageOf(u"1.5 "_s.repeated(learn::mostSlots)); }), u"at most");
    }

    void madeUpTextsSpellTheirPartsOut() {
        size_t arguments = 0;
        size_t untold = 0;
        for (int seed = 0; seed < 1500; ++seed) {
            const learn::Synthetic made = learn::synthesise(seed);
            QVERIFY2(!made.specification.contains(QRegularExpression(u"[{}|]"_s)),
                     qPrintable(made.specification));
            const learn::Example example = learn::exampleOf(made.specification, made.strokes, true);
            arguments += example.targets.size();
            untold += std::ranges::count(example.targets, true, &learn::Target::isUntold);
        }
        QCOMPARE_LT(untold * 50, arguments);
        QCOMPARE(learn::synthesise(7).specification, learn::synthesise(7).specification);
    }

    void aTinyNetworkLearns() {
        const Json summary = learn::train(tinyTraining(u"tiny"_s, 300), [](const QString&) {});
        QCOMPARE_LT(summary.at("last_loss").get<double>(), summary.at("first_loss").get<double>() / 10);
        VERIFY_CONTAINS(textField(summary, "/skipped/0"), u"line 301");
        const Outcome outcome = drafted(u"zork 7.125 blib 63.5 frop 12.7"_s, m_scratch.filePath(u"tiny"_s));
        COMPARE_NEAR(outcome.solid.volume, pi / 4 * (63.5 * 63.5 - 12.7 * 12.7) * 7.125, 1e-9);
        QCOMPARE(outcome.status, Status::Incomplete); // The check cannot read these words.
    }

    void aStoppedRunResumesToTheSameWeights() {
        learn::Training training = tinyTraining(u"resumed"_s, 300);
        std::stop_source stop;
        const auto stopAtCheckpoint = [&](const QString& text) {
            text.startsWith(u"Step 250") && stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, learn::train(training, stopAtCheckpoint, stop.get_token()));
        QVERIFY(!QFile::exists(training.output));
        training.seed = 2;
        VERIFY_CONTAINS(errorOf([&] { learn::train(training, [](const QString&) {}); }),
                        u"other data or options");
        training.seed = 1;
        QCOMPARE(learn::train(training, [](const QString&) {}).at("resumed_at"), 250);
        QVERIFY(learn::Weights::load(training.output).values ==
                learn::Weights::load(m_scratch.filePath(u"tiny"_s)).values);
        QVERIFY(!QFile::exists(training.output + u".checkpoint"_s));
    }

    void trainingGoesOnFromOtherWeights() {
        const learn::Training training{.generated = true,
                                       .from = m_scratch.filePath(u"tiny"_s),
                                       .output = m_scratch.filePath(u"more"_s),
                                       .steps = 2,
                                       .threads = 1};
        learn::train(training, [](const QString&) {});
        const learn::Weights more = learn::Weights::load(training.output);
        QCOMPARE(more.shape.width, 32);
        QVERIFY(more.lexicon.idOf(u"zork"_s) > 0 && more.lexicon.idOf(u"extrude"_s) > 0);
    }

    void trainingReplacesOnlyWeights() {
        learn::Training training = tinyTraining(u"tubes.jsonl"_s, 1);
        VERIFY_CONTAINS(errorOf([&] { learn::train(training, [](const QString&) {}); }),
                        u"would be replaced");
        QCOMPARE(readRecords(training.output).size(), 301);
    }

    void weightsOfTheFirstFormatLoad() {
        const Outcome outcome = drafted(u"zork 5 blib 50 frop 10"_s,
                                        QStringLiteral(SOURCE_FOLDER "/tests/fixtures/tcadgen-v1.weights"));
        COMPARE_NEAR(outcome.solid.volume, pi * 600 * 5, 1e-9);
    }

    void badWeightsAreNamed() {
        const QByteArray whole = readFile(m_scratch.filePath(u"tiny"_s));
        Json changed = decode(whole);
        changed["shape"]["layers"] = 2;
        const QByteArray misshapen = encode(changed);
        changed["version"] = 2;
        for (int i = 0; const auto& [bytes, message] : {std::pair(whole.left(999), u"damaged"),
                                                        {"", u"damaged"},
                                                        {misshapen, u"damaged"},
                                                        {encode(changed), u"newer"}})
            VERIFY_CONTAINS(drafted(m_washer, m_scratch.write(QString::number(++i), bytes)).message,
                            QString(message));
    }

    void theShippedWeightsKeepExactSizes() {
        QCOMPARE_LE(QFileInfo(learn::shippedWeights()).size(), 20'000'000);
        const Json recipe = learn::Weights::load(learn::shippedWeights()).training.at("recipe");
        QVERIFY(recipe.at("generated") == true && recipe.at("records") == 0 &&
                textField(recipe, "/from").isEmpty());
        const Outcome washer = drafted(m_washer);
        QCOMPARE(washer.status, Status::Ok);
        COMPARE_NEAR(washer.solid.volume, pi / 4 * (31.75 * 31.75 - 12.7 * 12.7) * 2.38, 1e-9);
        const Outcome wedge = drafted(
            u"Use a coordinate system with Euler angles (0, 0, -90) and translation (0, 0, 0). Draw a line "
            u"from (0, 0) to (41.3, 0), a "
            "line from (41.3, 0) to (0, 17.9), and a line from (0, 17.9) to (0, 0). Extrude the sketch 6.35 along the normal."_s);
        COMPARE_NEAR(wedge.solid.volume, 41.3 * 17.9 / 2 * 6.35, 1e-9);
        COMPARE_NEAR(wedge.solid.size().y, 6.35, 1e-6);
    }

    void whatTheTextLeavesOutIsDoubted() {
        const Outcome outcome =
            drafted(u"Draw a circle with centre (20.5, 20.5) and radius 20.5. Extrude the sketch."_s);
        const Feature& feature = outcome.draft.part.features.at(0);
        QCOMPARE_LT(outcome.draft.confidences.at(feature.id).leastArgument(), 0.9);
        QCOMPARE_GT(outcome.draft.confidences
                        .at(std::get<Extrude>(feature.operation).sketch.faces[0].loops[0].curves[0].id)
                        .least(),
                    0.9);
        QVERIFY(drafted(u"L bracket 50 x 40 x 5, 30 wide, with a gusset"_s).status != Status::Ok);
    }

    void aCorrectionComesBackExact() {
        Part wrong = tube(31.75, 20, 2.38);
        wrong.add({}, Extrude{{Plane().raised(2.38), {{{circleLoop({13.001, 0}, 1.234)}}}}, 0, 4});
        Part right = wrong;
        std::get<Circle>(
            std::get<Extrude>(right.features[0].operation).sketch.faces[0].loops[1].curves[0].shape)
            .radius = 6.35;
        const Draft draft = refinedBy(u"Here it is:\n```\n%1```"_s.arg(writeCcs(learn::codingOf(right).rows)),
                                      m_washer, {{wrong}});
        COMPARE_NEAR(m_kernel.build(draft.part).solid.volume, m_kernel.build(right).solid.volume, 1e-9);
        QCOMPARE(draft.refinement->changed, {draft.part.features[0].id});
        QVERIFY(draft.assumptions.empty());
    }

    void theBetterOfDraftAndCorrectionStays() {
        const Ccs draft = learn::codingOf(drafted(m_washer).draft.part).rows;
        QString prompt;
        const Outcome same = refined(m_washer, writeCcs(draft), &prompt);
        QVERIFY(same.status == Status::Ok && same.engine == EngineKind::Cadllm);
        for (const QString& wanted : {m_washer, lineOf(draft[1]) + u"  # "_s, u"below 0.98"_s})
            QVERIFY(prompt.contains(wanted));

        Ccs solid = draft;
        solid.erase(solid.begin() + 2, solid.begin() + 4);
        for (const QString& reply :
             {writeCcs(solid), u"I cannot help."_s, u"<SOL>\n<Line>: x=999, y=1\n<EOS>"_s}) {
            const Outcome kept = refined(m_washer, reply);
            QVERIFY(kept.status == Status::Ok && kept.engine == EngineKind::Tcadgen &&
                    !kept.draft.notes.empty());
            COMPARE_NEAR(kept.solid.volume, same.solid.volume, 1e-12);
        }
        VERIFY_CONTAINS(generate(m_kernel, {m_washer, EngineKind::Cadllm}).message, u"model");
    }

    void aCorrectionDoesNotVouchForWhatWasNotChecked() {
        const QString text = m_washer + u". Emboss a dragon on it."_s;
        const QString reply =
            writeCcs(learn::codingOf(drafted(text).draft.part).rows).replace(u"NewBody"_s, u"Join"_s);
        const Outcome outcome = refined(text, reply);
        QVERIFY(outcome.engine == EngineKind::Cadllm && outcome.status == Status::Incomplete);
    }

    void aSheetThinnerThanTheGridCanBeCorrected() {
        const QString reply = writeCcs(learn::codingOf(tube(100, 30, 0.2)).rows);
        const Draft draft = refinedBy(reply, u"Shim, OD 100, ID 30, 0.2 thick"_s, {{tube(100, 60, 0.2)}});
        COMPARE_NEAR(m_kernel.build(draft.part).solid.volume, pi * (2500 - 225) * 0.2, 1e-9);
    }

    void aModelMendsWhatTheNetworkCannotDraw() {
        const QString text = u"Hexagonal prism, 40 across corners, 10 high"_s;
        const Outcome draft = drafted(text);
        QCOMPARE(draft.status, Status::Incomplete);
        const Part hexagon = partOf({}, Extrude{{{}, {{{regularPolygonLoop(6, 20)}}}}, 0, 10});
        const double reach = 0.75 / learn::codingOf(draft.draft.part).scale;
        const Outcome mended = refined(text, writeCcs(encodeCcs(hexagon, {{}, {reach, 0, 0}}).checked()));
        QCOMPARE(mended.engine, EngineKind::Cadllm);
        COMPARE_NEAR(mended.solid.size().x, 40, 1e-6);
        QCOMPARE(mended.solid.faces, 8);
    }

    void theBenchmarkScoresCommands() {
        const Part washer = tube(31.75, 12.7, 2.38);
        StubServer server;
        Ccs disc = learn::codingOf(washer).rows;
        disc.erase(disc.begin() + 2, disc.begin() + 4);
        server.answer("/v1/chat/completions", {.body = StubServer::openAiStream(writeCcs(disc))});
        const Provider stub{.endpoint = server.address() + u"/v1"_s, .model = u"stub"_s};
        Run run(m_scratch.filePath(u"run"_s));
        Replies replies;
        runExperiment({.cases = m_scratch.write(u"cases.jsonl"_s, recordOf(u"w"_s, m_washer, washer)),
                       .arms = {{u"tcadgen"_s}, {u"cadllm"_s, stub}, {u"ccs"_s, stub}}},
                      run, replies, [](size_t, size_t) {});
        std::map<QString, double> accuracies;
        for (const Json& arm : summariesOf(run.results()))
            accuracies[arm.at("arm")] = field(arm, "/ccs/command_accuracy");
        QVERIFY((accuracies == std::map<QString, double>{
                                   {u"tcadgen"_s, 1}, {u"cadllm, stub"_s, 1}, {u"ccs, stub"_s, 0.4}}));
        QVERIFY(!textField(server.requests("/v1/chat/completions").at(1).body, "/messages/1/content")
                     .contains(u"<SOL>"));
    }

    void tuningSetsHoldTheEnginesOwnPrompts() {
        const std::vector<Record> records = readRecords(m_scratch.write(
            u"parts.jsonl"_s, QByteArray(recordOf(u"w"_s, m_washer, tube(31.75, 12.7, 2.38)) +
                                         recordOf(u"p"_s, u"A plate"_s, holedPlate()) + "{}\n")));
        const Json cadllm = tryParseJson(cadllmSet(records, {}).lines.split('\n').front());
        QCOMPARE(textField(cadllm, "/messages/1/content"),
                 refinementPrompt(m_washer, drafted(m_washer).draft).user);
        QCOMPARE(readCcs(textField(cadllm, "/messages/2/content")).size(), 5);

        const std::array<TuningSet, 2> stages = geocadSets(records, 1);
        QCOMPARE(stages[0].lines.count('\n'), 25);
        QCOMPARE(stages[0].lines.count("augmented"), 20);
        QCOMPARE(stages[1].lines.count('\n'), 5);
        QCOMPARE(stages[1].skipped.size(), 1);
        for (const QByteArray& line : QByteArray(stages[0].lines + stages[1].lines).trimmed().split('\n')) {
            const Json row = tryParseJson(line);
            VERIFY_CONTAINS(textField(row, "/messages/1/content"),
                            nameOf(classOf(readFlexCadLoop(textField(row, "/messages/2/content")), 0.02)));
        }
    }
};

SUITE(LearnTest)
#include "learn_test.moc"
