#include "formats/records.h"
#include "support/files.h"
#include "support/locations.h"
#include "support/stub_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class CliTest : public QObject {
    Q_OBJECT
    std::optional<Scratch> m_scratch;

    /// Splits at "|". "@" stands for the scratch folder.
    Finished tessera(QString line, const QByteArray& input = {}) const {
        return runProgram(programPath(u"tessera"_s), line.replace(u'@', m_scratch->path()).split(u'|'),
                          input);
    }
    Json json(const QString& line, int status, const QByteArray& input = {}) const {
        const Finished run = tessera(line + u"|--json"_s, input);
        if (run.status != status)
            QTest::qFail(qPrintable(u"Exit status %1: %2%3"_s.arg(QString::number(run.status), run.output,
                                                                  run.errors)),
                         __FILE__, __LINE__);
        return parseJson(run.output);
    }
    bool exists(const QString& name) const { return QFile::exists(m_scratch->filePath(name)); }
    QStringList results(const char* pointer) const {
        QStringList values;
        for (const Record& record : readRecords(m_scratch->filePath(u"out/results.jsonl"_s)))
            values << textField(record.json(), pointer);
        return values;
    }

private slots:
    void init() { m_scratch.emplace(); }

    void generateThenBuild() {
        const Json made = json(u"generate|-|-o|@/a.step"_s, 0,
                               "\xEF\xBB\xBF"
                               "Ø10 x 20 mm rod\r\n");
        QCOMPARE(made.at("engine"), "reader");
        QVERIFY(made.at("unmet").empty() && made.at("assumptions").is_array() && !made.contains("message"));
        COMPARE_NEAR(json(u"build|@/a.step|-o|@/new/a.3mf"_s, 0).at("volume").get<double>(), 500 * pi, 1e-9);
        QVERIFY(exists(u"new/a.3mf"_s));
    }

    void aProjectGathersItsSteps() {
        json(u"generate|10 mm cube|-o|@/a.tessera"_s, 0);
        json(u"generate|20 x 20 x 5 mm plate with a 4 mm hole in the centre|-o|@/a.tessera"_s, 0);
        json(u"edit|@/a.tessera|--at|2,0,5|square 4|-o|@/a.tessera"_s, 0);
        const Json built = json(u"build|@/a.tessera|--set|thickness=10|--material|steel|-o|@/a.tessera"_s, 0);
        COMPARE_NEAR(built.at("mass").get<double>(), 3.84 * 7.85, 1e-9);
        QCOMPARE(parseJson(readText(m_scratch->filePath(u"a.tessera"_s))).at("history").size(), 4);
        VERIFY_CONTAINS(textField(json(u"compare|@/a.tessera"_s, 1), "/message"), u"no reference");
    }

    void checkAndRevise() {
        const QString plate = u"80 x 50 x 6 mm plate with a 10 mm hole in the centre"_s;
        const Json made = json(u"generate|%1|-o|@/a.py"_s.arg(plate), 0);
        QCOMPARE(made.at("requirements").at(0).at("state"), "met");
        json(u"check|@/a.py|"_s + plate, 0);
        COMPARE_NEAR(json(u"revise|@/a.py|make it 8 thick|-o|@/b.step"_s, 0).at("volume").get<double>(),
                     8 * (4000 - 25 * pi), 1e-9);
        const Json unmet = json(u"check|@/b.step|"_s + plate, 3).at("requirements").at(0);
        QCOMPARE(unmet.at("state"), "unmet");
        VERIFY_CONTAINS(textField(unmet, "/finding"), u"80 × 50 × 8");
        json(u"revise|@/a.py|make it prettier|-o|@/c.step"_s, 1);
        QVERIFY(!exists(u"c.step"_s));
    }

    void buildSetsParameters() {
        m_scratch->write(u"a.py"_s, "import cadquery as cq\nside, height = 10, 2.0  # mm\n"
                                    "result = cq.Workplane().box(side, side, height)\n");
        const Json built = json(u"build|--set|side=5|--set|height=3|@/a.py|-o|@/b.py"_s, 0);
        COMPARE_NEAR(built.at("volume").get<double>(), 75, 1e-9);
        VERIFY_CONTAINS(readText(m_scratch->filePath(u"b.py"_s)), u"side, height = 5, 3.0  # mm");
        VERIFY_CONTAINS(textField(json(u"build|@/a.py|--set|sid=5|-o|@/c.step"_s, 1), "/message"),
                        u"It has side, height.");
        json(u"build|@/a.py|--set|side=0|-o|@/c.step"_s, 1);
        for (const QString& bad : {u"side"_s, u"=5"_s, u"side=wide"_s, u"side=nan"_s})
            json(u"build|@/a.py|--set|%1|-o|@/c.step"_s.arg(bad), 2);
        QVERIFY(!exists(u"c.step"_s));
    }

    void loopsKeepTheirIdsThroughEditsAndFiles() {
        json(u"generate|80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges|-o|@/a.step"_s, 0);
        const Json before = json(u"loops|@/a.step"_s, 0).at("loops");
        QCOMPARE(before.size(), 5);
        QVERIFY(before[0].at("outer") == true && before[1].at("outer") == false &&
                before[1].at("editable") == true);
        QCOMPARE(before[1].at("caption"), "a circle Ø5");

        const Json moved = json(u"edit|@/a.step|--at|-32,-17,6|move 50 right and 10 up|-o|@/b.step"_s, 0);
        QCOMPARE(moved.at("changed")[0].at("id"), before[1].at("id"));
        const QString id = textField(before[1], "/id");
        const Json squared = json(u"edit|@/b.step|--loop|%1|8 mm square|-o|@/c.brep"_s.arg(id), 0);
        COMPARE_NEAR(squared.at("volume").get<double>(), 6 * (4000 - 64 - 18.75 * pi), 1e-9);
        for (const Json& loop : Json(json(u"loops|@/c.brep"_s, 0).at("loops"))) {
            const Json& old =
                *std::ranges::find(before, loop.at("id"), [](const Json& entry) { return entry.at("id"); });
            QCOMPARE(loop.at("caption"),
                     textField(loop, "/id") == id ? Json("a square with side 8") : old.at("caption"));
        }
        COMPARE_NEAR(
            json(u"edit|@/a.step|--loop|%1|--all|Ø6|-o|@/d.step"_s.arg(id), 0).at("volume").get<double>(),
            6 * (4000 - 36 * pi), 1e-9);
        COMPARE_NEAR(
            json(u"edit|@/a.step|--face|0,0,6|Ø10 boss, 4 high|-o|@/e.step"_s, 0).at("volume").get<double>(),
            6 * (4000 - 25 * pi) + 100 * pi, 1e-9);
    }

    void aRefusedEditWritesNothing() {
        json(u"generate|20 mm cube with a 5 mm hole|-o|@/a.step"_s, 0);
        for (const auto& [arguments, status] : {std::pair(u"--at|0,0,20|Ø25", 1),
                                                {u"--loop|L9|Ø6", 1},
                                                {u"--at|0,0,20|Ø6 and frobnicate it", 1},
                                                {u"--at|0,0|Ø6", 2},
                                                {u"--at|0,0,20|--loop|L1|Ø6", 2},
                                                {u"Ø6", 2}})
            QVERIFY(json(u"edit|@/a.step|%1|-o|@/b.step"_s.arg(arguments), status).contains("message"));
        QVERIFY(!exists(u"b.step"_s));
    }

    void aSpecificationMayOpenWithADash() {
        COMPARE_NEAR(json(u"generate|- 5 mm cube|-o|@/a.step"_s, 0).at("volume").get<double>(), 125, 1e-9);
        QVERIFY(json(u"select|-hole plate"_s, 0).contains("exemplars"));
    }

    void incompleteWritesAndFailedDoesNot() {
        const Json partial = json(u"generate|10 mm cube with a dovetail|-o|@/a.step"_s, 3);
        VERIFY_CONTAINS(textField(partial, "/unmet/0"), u"dovetail");
        QVERIFY(exists(u"a.step"_s) && partial.contains("message"));
        QCOMPARE(json(u"generate|a teapot|-o|@/b.step"_s, 1).at("status"), "failed");
        VERIFY_CONTAINS(tessera(u"build|@/gone.py|-o|@/b.step"_s).errors, u"gone.py");
        QVERIFY(!exists(u"b.step"_s));
    }

    void badUsageIsStatusTwo() {
        for (const QString& line :
             {u"frobnicate"_s, u"generate|cube"_s, u"generate|-o|@/a.step"_s, u"generate|cube|-o|@/a.dwg"_s,
              u"generate|a|cube|-o|@/a.step"_s, u"generate|cube|-o|@/a.step|--engine|magic"_s,
              u"generate|cube|-o|@/a.step|--model|m"_s, u"select|a b|-k|-1"_s, u"build|--batch|@/c.jsonl"_s,
              u"library"_s})
            QCOMPARE(json(line, 2).at("status"), "failed");
        QCOMPARE(tessera(u"--help"_s).status, 0);
    }

    void libraryAddThenSelect() {
        m_scratch->write(u"a.jsonl"_s,
                         "{\"id\": \"x\", \"spec\": \"flat plate\", \"cadquery\": \"1\"}\n{\"id\": \"y\", "
                         "\"spec\": \"a flat plate\", \"cadquery\": \"1\"}");
        QCOMPARE(json(u"library|add|@/a.jsonl|--library|@/l"_s, 0).at("added"), 2);
        const Json selected = json(u"select|A flat plate, red|--library|@/l|-k|3|--strategy|dst"_s, 0);
        QCOMPARE(selected.at("exemplars").size(), 1U);
        QCOMPARE(textField(selected, "/exemplars/0/id"), u"y");
        QCOMPARE(selected.at("tiling_ratio"), 0.4);
        QCOMPARE(json(u"select|--batch|@/a.jsonl|--out|@/out|--library|@/l"_s, 0).at("ok"), 2);
        QCOMPARE(results("/exemplars/0/id"), (QStringList{u"x"_s, u"y"_s}));
        VERIFY_CONTAINS(textField(json(u"select|a b|--library|@/gone"_s, 1), "/message"), u"no library");
    }

    void oneBadRecordNeverStopsABatch() {
        m_scratch->write(u"out/stale.step"_s, "old");
        m_scratch->write(
            u"c.jsonl"_s,
            "{\"id\": \"../up\", \"spec\": \"5 mm cube\"}\n{broken\n{\"id\": \"stale\", \"spec\": \"a "
            "teapot\"}\n"
            "{\"id\": \"b\", \"spec\": \"5 mm cube, knurled\"}\n{\"id\": \"b\", \"spec\": \"6 mm cube\"}\n");
        json(u"generate|--batch|@/c.jsonl|--out|@/out"_s, 0);
        QCOMPARE(results("/id").join(u' '), u"../up line-2 stale b b");
        QCOMPARE(results("/status").join(u' '), u"ok failed failed incomplete failed");
        QCOMPARE(QDir(m_scratch->filePath(u"out"_s)).entryList(QDir::Files).join(u' '),
                 u"%2E.%2Fup.step b.step results.jsonl");
        QVERIFY(!exists(u"up.step"_s));
    }

    void aBatchNeverReplacesItsOwnSources() {
        json(u"generate|5 mm cube|-o|@/a.step"_s, 0);
        const QByteArray before = readFile(m_scratch->filePath(u"a.step"_s));
        m_scratch->write(u"c.jsonl"_s, R"({"id": "a", "spec": "9 mm cube", "file": "a.step"})");
        QCOMPARE(json(u"generate|--batch|@/c.jsonl|--out|@"_s, 1).at("failed"), 1);
        QCOMPARE(readFile(m_scratch->filePath(u"a.step"_s)), before);
    }

    void aModelsScriptRunsWithAnEmptyEnvironment() {
        StubServer server;
        server.answer("/v1/chat/completions",
                      {.body = StubServer::openAiStream(
                           u"```python\nshow_object(cq.Workplane().box(1, 2, 3))\n```"_s)});
        const Finished run = runProgram(
            u"env"_s, {u"-i"_s, u"HOME="_s + m_scratch->path(), u"TESSERA_API_KEY=key-of-this-test"_s,
                       programPath(u"tessera"_s), u"generate"_s, u"a teapot"_s, u"-o"_s,
                       m_scratch->filePath(u"a.step"_s), u"--endpoint"_s, server.address() + u"/v1"_s,
                       u"--model"_s, u"m"_s, u"--json"_s});
        QVERIFY2(run.status == 0, qPrintable(run.output + run.errors));
        QCOMPARE(parseJson(run.output).at("engine"), "model");
        QVERIFY(server.requests("/v1/chat/completions").at(0).head.contains("key-of-this-test"));
        QVERIFY(!(run.output + run.errors).contains(u"key-of-this-test"));
        QCOMPARE(QDir(m_scratch->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {u"a.step"_s});
    }
};

SUITE(CliTest)
#include "cli_test.moc"
