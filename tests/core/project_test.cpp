#include "formats/parameters.h"
#include "formats/records.h"
#include "generate/rebuild.h"
#include "part/part_json.h"
#include "project/storage.h"
#include "reader/reader.h"
#include "support/files.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class ProjectTest : public QObject {
    Q_OBJECT
    const QString m_fixture = QStringLiteral(SOURCE_FOLDER "/tests/fixtures/project-v1.tessera");
    Scratch m_scratch;
    Kernel m_kernel;

    Project reopened(const Project& project) {
        writeProject(m_scratch.filePath(u"a.tessera"_s), project);
        return readProject(m_scratch.filePath(u"a.tessera"_s));
    }
    /// The fixture with its first `old` replaced.
    QString altered(const QByteArray& old, const QByteArray& fresh) {
        QByteArray bytes = readFile(m_fixture);
        return m_scratch.write(u"altered.tessera"_s, bytes.replace(bytes.indexOf(old), old.size(), fresh));
    }
    static auto statesOf(const Outcome& outcome) {
        QStringList states;
        for (const Requirement& requirement : outcome.requirements)
            states << nameOf(requirement.state) + requirement.text;
        return states;
    }

private slots:
    void versionOneOpensWhole() {
        const Project project = readProject(m_fixture);
        QCOMPARE(project.specification,
                 u"80 x 50 x 6 mm aluminium plate with four M5 tapped holes 8 mm from the edges");
        QCOMPARE(project.material, u"aluminium");
        QCOMPARE(project.steps.size(), 3);
        QCOMPARE(project.now().name, u"“diameter 10”");
        QCOMPARE(project.now().givenValues.at(u"thickness"_s), 6);
        QCOMPARE(project.part().features[1].callouts, {u"M5"_s});
        const std::array volumes{6 * (4000 - 4.2 * 4.2 * pi), 8 * (4000 - 4.2 * 4.2 * pi),
                                 8 * (4000 - (3 * 4.41 + 25) * pi)};
        for (size_t i = 0; i < volumes.size(); ++i) {
            const Outcome outcome = project.steps[i]->outcome(m_kernel, false);
            QCOMPARE(outcome.status, Status::Ok);
            COMPARE_NEAR(outcome.solid.volume, volumes[i], 1e-9);
        }
        COMPARE_NEAR(m_kernel.build(project.reference->part).solid.volume, 1000, 1e-9);
        QCOMPARE(toJson(readPart(m_fixture)), toJson(project.part()));
    }

    void everyKindOfFeatureKeepsItsStoredForm() {
        const QString fixture = QStringLiteral(SOURCE_FOLDER "/tests/fixtures/project-v1-features.tessera");
        const Project project = readProject(fixture);
        std::set<size_t> kinds;
        for (const auto& step : project.steps)
            for (const Feature& feature : step->draft.part.features)
                kinds.insert(feature.operation.index());
        QCOMPARE(kinds.size(), std::variant_size_v<Operation>);
        reopened(project);
        QCOMPARE(readFile(m_scratch.filePath(u"a.tessera"_s)), readFile(fixture));
    }

    void everyPartOfTheReaderComesBackExactly() {
        Project project;
        for (const Record& record :
             readRecords(QStringLiteral(SOURCE_FOLDER "/tests/fixtures/descriptions.jsonl"))) {
            project.add(
                Step::of({.specification = record.spec()}, {.draft = {readSpecification(record.spec())}}));
            if (project.steps.size() < 60)
                continue;
            project.current = 30;
            const Project again = reopened(project);
            for (size_t i = 0; i < project.steps.size(); ++i)
                QVERIFY2(toJson(again.steps[i]->draft.part) == toJson(project.steps[i]->draft.part),
                         qPrintable(project.steps[i]->specification));
            project = {};
        }
    }

    void whatWasOverruledOrUnmetStaysSo() {
        const QString text = u"80 x 50 x 6 mm plate with wings"_s;
        const Outcome made = generate(m_kernel, {.specification = text});
        const Outcome thicker = rebuild(m_kernel, made, withValue(made.draft.part, u"thickness"_s, 9), false);
        Project project{text};
        project.add(Step::of({.specification = text}, thicker));
        const Outcome again = reopened(project).now().outcome(m_kernel, false);
        QCOMPARE(again.message, thicker.message);
        QCOMPARE(statesOf(again), statesOf(thicker));
        QCOMPARE(again.requirements.front().state, Requirement::Changed);
    }

    void anImportedSolidIsStoredOnce() {
        const Part part = throughStep(m_kernel, holedPlate());
        Project project = Project::of({}, part);
        for (size_t i = 0; i < Project::mostSteps + 5; ++i)
            project.add(Project::of({}, part).steps[0]);
        project.reference = std::make_shared<NamedPart>(u"same"_s, part);
        const Project again = reopened(project);
        QCOMPARE(again.steps.size(), Project::mostSteps);
        QCOMPARE(again.steps[3]->draft.part.base<Import>()->bytes, part.base<Import>()->bytes);
        QCOMPARE(parseJson(readText(m_scratch.filePath(u"a.tessera"_s))).at("files").size(), 1);
    }

    void aParameterThatWasChangedByHandTakesEffect() {
        const Outcome outcome =
            readProject(altered(R"("name":"length","value":80.0)", R"("name":"length","value":90)"))
                .now()
                .outcome(m_kernel, false);
        QCOMPARE(outcome.solid.size().x, 90);
        QByteArray bytes = "\xEF\xBB\xBF" + readFile(m_fixture).replace("\n", "\r\n");
        QCOMPARE(toJson(readPart(m_scratch.write(u"WINDOWS.TESSERA"_s, bytes))), toJson(readPart(m_fixture)));
    }

    void aBadFileIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("fresh");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* old, const char* fresh, const char* cause) {
            QTest::newRow(fresh) << QByteArray(old) << QByteArray(fresh) << QString::fromUtf8(cause);
        };
        row(R"("version": 1)", R"("version": 2)", "newer Tessera");
        row("tessera-project", "other", "not a Tessera project");
        row(R"("current": 2)", R"("current": 7)", "damaged");
        row(R"("current": 2)", R"("current": 1e100)", "out of range");
        row(R"("aspect":)", R"("aspect":1e100,"old":)", "is not known");
        row(R"("files")", R"("files" [)", "line");
        row(R"("combine": "add")", R"("combine": "Cut")", "“Cut” is not known");
        row(R"("extrude")", R"("emboss")", "“emboss” is not known");
        row(R"("formula":"thickness")", R"-("formula":"exit()")-", "damaged");
        row(R"("name":"length")", R"("name":"import os; length")", "parameter's name");
        row(R"("faces": [)", R"("formula": "1", "value": 1, "faces": [], "old": [)", "empty");
        row(R"("curves": [)", R"("curves": [], "old": [)", "empty");
    }
    void aBadFileIsRefusedWithItsCause() {
        QFETCH(const QByteArray, old);
        QFETCH(const QByteArray, fresh);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(errorOf([&] { readProject(altered(old, fresh)); }), cause);
    }

    void aNewerFileIsNeverReplaced() {
        const QString path = altered(R"("version": 1)", R"("version": 2)");
        const QByteArray before = readFile(path);
        VERIFY_CONTAINS(errorOf([&] { writeProject(path, {}); }), u"newer Tessera");
        QCOMPARE(readFile(path), before);
    }
};

SUITE(ProjectTest)
#include "project_test.moc"
