#include "annotate/annotate.h"
#include "annotate/descriptions.h"
#include "annotate/looks.h"
#include "formats/records.h"
#include "formats/text2cad.h"
#include "kernel/export.h"
#include "support/files.h"
#include "support/locations.h"
#include "support/stub_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class AnnotateTest : public QObject {
    Q_OBJECT
    std::optional<Scratch> m_scratch;
    Kernel m_kernel;

    Json annotated(int status) const {
        const Finished run =
            runProgram(programPath(u"tessera"_s),
                       {u"annotate"_s, m_scratch->filePath(u"parts"_s), u"-o"_s, folder(), u"--json"_s});
        return run.status == status && run.errors.contains(u"parts, ") ? parseJson(run.output)
                                                                       : throw Error(run.output + run.errors);
    }
    QString folder() const { return m_scratch->filePath(u"parts/notes"_s); }
    Mesh meshOf(const Part& part) { return m_kernel.build(part, {.mesh = true}).solid.mesh; }
    static Provider scripted(StubServer& server, const QStringList& replies) {
        for (const QString& reply : replies)
            server.answer("/v1/chat/completions", {.body = StubServer::openAiStream(reply)});
        return {.endpoint = server.address() + u"/v1"_s, .model = u"stub"_s, .seesPictures = true};
    }
    static QString jsonOf(const Part& part) {
        return u"```json\n%1\n```"_s.arg(QString::fromUtf8(dumpJson(writeText2Cad(part))));
    }

private slots:
    void init() {
        m_scratch.emplace();
        exportPart(m_kernel, holedPlate(), m_scratch->filePath(u"parts/plate.step"_s));
    }

    void aFolderBecomesALibraryAndATrainingSet() {
        m_scratch->write(u"parts/sub/größe.JSON"_s, text2CadPlate());
        m_scratch->write(u"parts/ball.py"_s, "result = cq.Workplane().sphere(5)\n");
        const QString broken = m_scratch->write(u"parts/broken.stp"_s, "nothing");
        const Json report = annotated(3);
        QVERIFY(report.at("parts") == 4 && report.at("exemplars") == 3 && report.at("training_pairs") == 2 &&
                report.at("round_trips") == 2);
        VERIFY_CONTAINS(textField(report, "/skipped/0"), u"broken.stp");

        const Record plate = readRecords(folder() + u"/training.jsonl"_s).at(0);
        QCOMPARE(field(plate.json(), "/written_by/parameters"), "tessera");
        VERIFY_CONTAINS(
            plate.spec(),
            u"A flat rectangular plate, pierced by several openings. It measures about 120 × 80 × 10 mm.");
        COMPARE_NEAR(m_kernel.build(toPart(plate.program(), {})).solid.volume, (9600 - 100 * pi - 288) * 10,
                     1e-9);
        QCOMPARE(Library(folder() + u"/library.sqlite"_s)
                     .select(u"a flat rectangular plate, pierced by several openings"_s)
                     .exemplars.at(0)
                     .id,
                 u"plate.step");

        // Only what has changed is done again, and a line that was torn does no harm.
        const QString journal = folder() + u"/annotations.jsonl"_s;
        writeFile(journal, QByteArray(readFile(journal) + "{\"id\": \"pla"));
        exportPart(m_kernel, partOf({}, block(9, 8, 7)), broken);
        QCOMPARE(annotated(0).at("training_pairs"), 3);
        QCOMPARE(readFile(journal).count('\n'), 6);
    }

    void theAnnotationsFollowTheFolder() {
        annotated(0);
        Annotations(folder()).settle(u"plate.step"_s, u"A cover."_s);
        const QString plate = m_scratch->filePath(u"parts/plate.step"_s);
        const QByteArray bytes = readFile(plate);
        writeFile(plate, "");
        annotated(1);
        QVERIFY(QFile::remove(plate));
        m_scratch->write(u"parts/lid.step"_s, bytes);
        QCOMPARE(annotated(0).at("parts"), 1);
        writeFile(plate, bytes);

        // However the folder is named, it is the same source, and what a person wrote comes back with its
        // part.
        Annotations annotations(folder());
        annotate({QDir::current().relativeFilePath(m_scratch->filePath(u"parts"_s))}, {}, annotations);
        QCOMPARE(annotations.records().size(), 2);
        QCOMPARE(textField(annotations.find(u"plate.step"_s), "/appearance/text"), u"A cover.");
        const QString other = m_scratch->write(u"other/plate.step"_s, bytes);
        VERIFY_CONTAINS(errorOf([&] { annotate({other}, {}, annotations); }), u"Two parts are named");
    }

    void foreignFilesAndNewerFormatsAreLeftAlone() {
        m_scratch->write(u"parts/notes/training.jsonl"_s, "mine");
        VERIFY_CONTAINS(errorOf([&] { annotated(0); }), u"would be replaced");
        m_scratch->write(u"parts/notes/annotations.json"_s, R"({"version": 2})");
        VERIFY_CONTAINS(errorOf([&] { annotated(0); }), u"newer");
        QCOMPARE(readFile(folder() + u"/training.jsonl"_s), "mine");
    }

    void annotationsOfTheFirstFormatOpen() {
        const Annotations stored(QStringLiteral(SOURCE_FOLDER "/tests/fixtures/annotations-v1"));
        QCOMPARE(stored.records().size(), 2);
        QCOMPARE(stored.queue().size(), 1);
        QVERIFY(QFile::exists(stored.pathOf(textField(stored.queue().at(0), "/picture"))));
    }

    void viewsAndCloudAreMeasuredApart() {
        const Mesh tube = meshOf(partOf(
            {}, Extrude{{Plane::fromEuler({0, 0, -90}, {}), {{{circleLoop({}, 10), circleLoop({}, 6)}}}},
                        0,
                        15}));
        const Mesh cube = meshOf(
            partOf({}, Extrude{{Plane::fromEuler({0, 0, -90}, {}), {{{rectangleLoop({}, 20, 20)}}}}, 0, 15}));
        QCOMPARE(lookOfViews(tube).sentence(), u"A hollow cylinder.");
        QCOMPARE(lookOfCloud(tube).sentence(), u"A hollow cylinder.");
        QCOMPARE(lookOfCloud(cube).sentence(), u"A rectangular block.");
        QVERIFY(!conflictBetween(lookOfViews(tube), lookOfCloud(tube)));
        VERIFY_CONTAINS(conflictBetween(lookOfViews(cube), lookOfCloud(tube)).value_or(QString()),
                        u"along Y");
    }

    void aPoorDescriptionIsReflectedOnAndRewritten() {
        StubServer server;
        const Provider model = scripted(server, {u"A plain plate."_s, jsonOf(partOf({}, block(120, 80, 10))),
                                                 u"It leaves out both holes."_s, u"A plate with its holes."_s,
                                                 jsonOf(holedPlate()), u"Seen: a slab."_s,
                                                 uR"({"agree": true, "text": "A pierced slab."})"_s});
        Annotations annotations(folder());
        annotate({m_scratch->filePath(u"parts"_s)}, model, annotations);
        annotate({m_scratch->filePath(u"parts"_s)}, {}, annotations); // Offline, the model's work stays.
        const Json record = annotations.find(u"plate.step"_s);
        QCOMPARE_LT(field(record, "/parameters/attempts/0/lcs_ratio").get<double>(), acceptedRatio);
        for (const auto& [pointer, wanted] : {std::pair("/state", u"accepted"),
                                              {"/parameters/text", u"A plate with its holes."},
                                              {"/parameters/by", u"model:stub"},
                                              {"/appearance/text", u"A pierced slab."},
                                              {"/appearance/views/by", u"model:stub"},
                                              {"/appearance/cloud/by", u"tessera"}})
            QCOMPARE(textField(record, pointer), wanted);
        const auto asked = [&](size_t turn) {
            return QString::fromUtf8(dumpJson(server.requests("/v1/chat/completions").at(turn).body));
        };
        QVERIFY(asked(1).contains(u"A plain plate.") &&
                !asked(1).contains(u"radius 10")); // It is rebuilt from the words alone.
        VERIFY_CONTAINS(asked(3), u"It leaves out both holes.");
        VERIFY_CONTAINS(asked(5), u"data:image/png");
    }

    void afterTwoRewritesItGivesUpAndAConflictWaits() {
        StubServer server;
        const Provider model = scripted(server, QStringList(9, u"No idea."_s)
                                                    << uR"({"agree": false, "text": "One says ball."})"_s);
        Annotations annotations(folder());
        annotate({m_scratch->filePath(u"parts"_s)}, model, annotations);
        QCOMPARE(server.requests("/v1/chat/completions").size(), 10);
        QCOMPARE(field(annotations.queue().at(0), "/parameters/accepted"), false);
        QCOMPARE(annotations.publish(), std::pair(0, 0));

        annotations.settle(u"plate.step"_s, u"A cover with two windows."_s);
        QCOMPARE(annotations.publish(), std::pair(0, 1));
        annotated(3);
        QCOMPARE(field(Annotations(folder()).find(u"plate.step"_s), "/appearance/by"), "person");
    }

    void aSilentModelStopsTheRunAndMarksNothingDone() {
        StubServer server;
        server.answer("/v1/chat/completions", {.status = 401});
        Annotations annotations(folder());
        QVERIFY_THROWS_EXCEPTION(
            Error, annotate({m_scratch->filePath(u"parts"_s)}, scripted(server, {}), annotations));
        QVERIFY(Annotations(folder()).records().empty());
    }
};

SUITE(AnnotateTest)
#include "annotate_test.moc"
