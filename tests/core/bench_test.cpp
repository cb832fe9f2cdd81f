#include "bench/run.h"
#include "formats/records.h"
#include "support/files.h"
#include "support/llama_server.h"
#include "support/locations.h"
#include "support/stub_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

namespace {

QString box(const char* sizes) {
    return u"import cadquery as cq\nresult = cq.Workplane().box(%1)"_s.arg(QLatin1StringView(sizes));
}

QByteArray linesOf(const std::vector<Json>& records) {
    QByteArray lines;
    for (const Json& record : records)
        lines += dumpJson(record) + '\n';
    return lines;
}

} // namespace

/// `tessera bench` and `tessera compare`, as a user runs them.
class BenchTest : public QObject {
    Q_OBJECT
    std::optional<Scratch> m_scratch;

    /// Splits at spaces. "@" stands for the scratch folder.
    Json tessera(const QString& line, int status = 0) const {
        const auto run =
            runProgram(programPath(u"tessera"_s),
                       (line + u" --json"_s).split(u' ').replaceInStrings(u"@"_s, m_scratch->path()));
        if (run.status != status)
            QTest::qFail(qPrintable(u"Exit status %1: %2%3"_s.arg(QString::number(run.status), run.output,
                                                                  run.errors)),
                         __FILE__, __LINE__);
        return parseJson(run.output);
    }
    QString column(const char* pointer, const QString& folder = u"run"_s) const {
        QStringList values;
        for (const Record& record : readRecords(m_scratch->filePath(folder + u"/results.jsonl"_s)))
            values << textField(record.json(), pointer);
        return values.join(u' ');
    }

private slots:
    void init() {
        m_scratch.emplace();
        m_scratch->write(
            u"cases.jsonl"_s,
            linesOf(
                {{{"id", "a"}, {"spec", "A 30 x 20 x 10 mm block"}, {"cadquery", box("30, 20, 10")}},
                 {{"id", "b"}, {"spec", "A block, 40 x 20 x 10 mm in size"}, {"cadquery", box("4, 2, 1")}},
                 {{"id", "<b>"},
                  {"spec", "A 10 mm cube <script>alert(1)</script> and no more"},
                  {"cadquery", box("90, 9, 1")}}}));
    }

    void theReaderIsScoredAndReported() {
        const Json arm = tessera(u"bench @/cases.jsonl -o @/run"_s).at("arms")[0];
        QCOMPARE(column("/verdict"), u"right wrong-size wrong");
        QVERIFY(arm.at("vsr") == 1 && arm.at("iou") > 0.67 && arm.at("true_size_iou") < 0.4);
        const QString page = readText(m_scratch->filePath(u"run/report.html"_s));
        QVERIFY(page.contains(u"&lt;script&gt;") && !page.contains(u"<script") && !page.contains(u"\"http"));
        QCOMPARE(column("/tier"), u"easy middle hard");
    }

    void failuresAreSortedAndPenalised() {
        std::vector<Json> answers;
        for (const QString& code : {box("30, 20, 10"), box("30, 20,, 10"), box("30, 20, 10).bevel(1"),
                                    box("30, 20, 0"), box("30, 20, 10).faces('>Z').hole(1")})
            answers.push_back({{"id", QString::number(answers.size())}, {"case", "a"}, {"cadquery", code}});
        m_scratch->write(u"answers"_s, linesOf(answers));
        const Json arm = tessera(u"bench @/cases.jsonl --answers @/answers -o @/run"_s).at("arms")[0];
        QCOMPARE(column("/verdict"), u"right type-1 type-2 type-3 wrong");
        COMPARE_NEAR(arm.at("iou").get<double>(), 0.4, 0.005);
        QCOMPARE(arm.at("vsr").get<double>(), 0.4);
        QCOMPARE(Run(m_scratch->filePath(u"run"_s)).results()[2].number("/error_line"), 2.0);
    }

    void aKilledRunResumesAndRepliesAreKept() {
        StubServer server;
        server.answer("/v1/chat/completions", {.body = StubServer::openAiStream(box("30, 20, 10"))});
        const QString command =
            u"bench @/cases.jsonl --endpoint %1/v1 --model m --strategy bm25 -k 2 -o @/"_s.arg(
                server.address());
        const Json whole = tessera(command + u"run"_s).at("arms");
        QCOMPARE(server.requests("/v1/chat/completions").size(), 3);
        const QByteArray lines = readFile(m_scratch->filePath(u"run/results.jsonl"_s));
        m_scratch->write(u"run/results.jsonl"_s, lines.left(lines.indexOf('\n') + 40));
        QCOMPARE(tessera(command + u"run"_s).at("arms"), whole);
        QVERIFY(readFile(m_scratch->filePath(u"run/results.jsonl"_s))
                    .startsWith(lines.left(lines.indexOf('\n'))));
        QCOMPARE(tessera(command + u"other"_s).at("arms"), whole);
        QCOMPARE(server.requests("/v1/chat/completions").size(), 3);
    }

    void shardsMergeToTheWhole() {
        const Json whole = tessera(u"bench @/cases.jsonl -o @/whole"_s).at("arms");
        tessera(u"bench @/cases.jsonl --shard 1/2 -o @/run"_s);
        tessera(u"bench @/cases.jsonl --shard 2/2 -o @/second"_s);
        QCOMPARE(tessera(u"bench --merge @/second -o @/run"_s).at("arms"), whole);
        QCOMPARE(column("/id"), u"a b <b>");
    }

    void promptsGoOutAndRepliesComeIn() {
        tessera(u"library add @/cases.jsonl --library @/library"_s);
        const QString command =
            u"bench @/cases.jsonl --model m --strategy ldsim -k 3 --library @/library -o @/run "_s;
        QCOMPARE(tessera(command + u"--write-prompts @/prompts"_s).at("prompts"), 3);
        std::vector<Json> replies;
        for (const Record& request : readRecords(m_scratch->filePath(u"prompts"_s))) {
            // A case is never its own exemplar, so each prompt has each text once.
            QCOMPARE(dumpJson(request.json().at("body")).count("30 x 20 x 10"), 1);
            QCOMPARE(dumpJson(request.json().at("body")).count("Workplane().box("), 2);
            const Json choice{{"message", {{"content", box("30, 20, 10")}}}, {"finish_reason", "stop"}};
            replies.push_back({{"custom_id", request.json().at("custom_id")},
                               {"response", {{"body", {{"choices", Json::array({choice})}}}}}});
        }
        m_scratch->write(u"replies"_s, linesOf({replies[0]}));
        QCOMPARE(tessera(command + u"--replies @/replies"_s, 3).at("arms")[0].at("cases"), 1);
        m_scratch->write(u"replies"_s, "\xEF\xBB\xBF" + linesOf(replies).replace("\n", "\r\n"));
        tessera(command + u"--replies @/replies"_s);
        QCOMPARE(column("/verdict"), u"right wrong wrong");
    }

    void everyStrategyRunsOnARealServer() {
        if (!LlamaServer::hasModel())
            QSKIP("TESSERA_TEST_MODEL names no GGUF file.");
        const LlamaServer server(4096, LlamaServer::grammar(u"box"_s));
        const Json arms =
            tessera(
                u"bench @/cases.jsonl --limit 1 -k 1 --endpoint %1 --model %2 --strategy zero-shot,%3 -o @/run"_s
                    .arg(server.provider().endpoint, server.provider().model, strategyNames().join(u',')))
                .at("arms");
        QCOMPARE(arms.size(), 7);
        for (const Json& arm : arms)
            QVERIFY(arm.at("cases") == 1 && arm.at("vsr") == 1 && arm.at("iou") > 0);
    }

    void aRunOfFormatOneOpensWhole() {
        const Run run(QStringLiteral(SOURCE_FOLDER "/tests/fixtures/run-v1"));
        const Result first = run.results().at(0);
        QCOMPARE(first.verdict(), Verdict::Wrong);
        QCOMPARE(run.results(true).at(0).verdict(), Verdict::Right);
        QCOMPARE(textField(run.detailsOf(first), "/spec"), u"A 10 mm cube");
        QVERIFY(QFile::exists(run.pathOf(first.text("/picture"))));
    }

    void anEmptyFileOfAnswersIsAnError() {
        m_scratch->write(u"answers"_s, "");
        VERIFY_CONTAINS(
            textField(tessera(u"bench @/cases.jsonl --answers @/answers -o @/run"_s, 1), "/message"),
            u"no records");
    }

    void otherPeoplesResultsAreNotOverwritten() {
        m_scratch->write(u"run/results.jsonl"_s, "{}\n");
        VERIFY_CONTAINS(textField(tessera(u"bench @/cases.jsonl -o @/run"_s, 1), "/message"),
                        u"another folder");
        QCOMPARE(readFile(m_scratch->filePath(u"run/results.jsonl"_s)), "{}\n");
    }

    void compareGivesFiguresAndAPicture() {
        m_scratch->write(u"a.py"_s, box("30, 20, 12").toUtf8());
        m_scratch->write(u"b.py"_s, box("30, 20, 10").toUtf8());
        const Json scores = tessera(u"compare @/a.py @/b.py --picture @/map.png"_s);
        COMPARE_NEAR(scores.at("true_size").at("iou").get<double>(), 10.0 / 12, 0.002);
        COMPARE_NEAR(scores.at("true_size").at("largest_deviation").get<double>(), 1, 1e-5);
        QVERIFY(readFile(m_scratch->filePath(u"map.png"_s)).startsWith("\x89PNG"));

        m_scratch->write(u"pairs"_s,
                         linesOf({{{"id", "same"}, {"cadquery", box("3, 2, 1")}, {"reference", "b.py"}},
                                  {{"id", "broken"}, {"cadquery", box("")}, {"reference", "b.py"}}}));
        QCOMPARE(tessera(u"compare --batch @/pairs --out @/run --sets"_s).at("sets").at("cov"), 0.5);
        const std::vector<Record> results = readRecords(m_scratch->filePath(u"run/results.jsonl"_s));
        QVERIFY(results[0].json().at("iou") == 1 && results[1].json().at("iou") == 0 &&
                results[1].json().at("cd") > 0.5);
    }
};

SUITE(BenchTest)
#include "bench_test.moc"
