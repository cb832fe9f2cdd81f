#include "edit/edit.h"
#include "formats/records.h"
#include "metrics/overlap.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

/// On the public sets that docs/figures.md names, in the folder TESSERA_CASES. They are not part of Tessera.
class DatasetsTest : public QObject {
    Q_OBJECT
    const QDir m_folder{qEnvironmentVariable("TESSERA_CASES")};
    Kernel m_kernel;

    Outcome truthOf(const Record& record, bool mesh) {
        try {
            return buildDraft(m_kernel, {{toPart(record.program(), record.id())}, {}}, mesh);
        } catch (const Error& error) {
            return {.message = error.message()};
        }
    }

private slots:
    void initTestCase() {
        if (!m_folder.exists(u"text2cad/cases.jsonl"_s))
            QSKIP("TESSERA_CASES names no folder of cases.");
    }

    void recordsBuild_data() {
        QTest::addColumn<double>("share");
        QTest::newRow("answers/cadprompt.jsonl") << 1.0;
        QTest::newRow("cadsmith/cases.jsonl") << 1.0;
        QTest::newRow("gencad/scripts.jsonl") << 0.95;
        QTest::newRow("deepcad/cases.jsonl") << 0.99;
    }
    void recordsBuild() {
        QFETCH(double, share);
        const std::vector<Record> records =
            readRecords(m_folder.filePath(QString::fromUtf8(QTest::currentDataTag())));
        const auto built = std::ranges::count_if(
            records, [&](const Record& record) { return truthOf(record, false).status == Status::Ok; });
        QCOMPARE_GE(double(built) / double(records.size()), share);
    }

    void exportsOfOtherProgramsBuild() {
        const QFileInfoList files = QDir(m_folder.filePath(u"exports"_s)).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QVERIFY(!m_kernel.build(readPart(file.filePath()), {.mesh = true}).solid.mesh.triangles.empty());
    }

    void holesOfOtherProgramsCanBeResized() {
        int holes = 0;
        for (const QFileInfo& file : QDir(m_folder.filePath(u"exports"_s)).entryInfoList(QDir::Files)) {
            const Subject subject = subjectOf(m_kernel, readPart(file.filePath()));
            const auto hole =
                std::ranges::find_if(subject.sites, [](const Site& site) { return site.prism.hollow; });
            if (hole == subject.sites.end())
                continue;
            const Edited edited = applyEdit(
                m_kernel, subject, propose(subject, {.loops = {hole->id}, .instruction = u"10% smaller"_s}));
            COMPARE_NEAR(siteWithId(edited.sites, hole->id).contour.area(), hole->contour.area() * 0.81,
                         1e-4);
            QCOMPARE(edited.solid.bodies, subject.solid.bodies);
            ++holes;
        }
        QCOMPARE_GE(holes, 6);
    }

    void theReaderMeetsTheEasyTier() {
        double cases = 0;
        double valid = 0;
        double overlap = 0;
        for (const Record& record : readRecords(m_folder.filePath(u"text2cad/cases.jsonl"_s))) {
            if (textField(record.json(), "/tier") != u"easy")
                continue;
            const Outcome read = generate(
                m_kernel, {.specification = record.spec(), .engine = EngineKind::Reader, .mesh = true});
            ++cases;
            valid += double(read.status != Status::Failed);
            overlap += intersectionOverUnion(read.solid.mesh, truthOf(record, true).solid.mesh);
        }
        QCOMPARE_GE(valid / cases, 0.98);
        QCOMPARE_GE(overlap / cases, 0.90);
    }
};

SUITE(DatasetsTest)
#include "datasets_test.moc"
