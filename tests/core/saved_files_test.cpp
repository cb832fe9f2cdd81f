#include "bench/run.h"
#include "exemplars/sources.h"
#include "formats/csv.h"
#include "formats/records.h"
#include "fuzz/parsers.h"
#include "outputs/outputs.h"
#include "shapes/contour.h"
#include "support/files.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

/// Files as people save and damage them, and their text in the files that Tessera writes.
class SavedFilesTest : public QObject {
    Q_OBJECT
    std::optional<Scratch> m_scratch;
    Kernel m_kernel;

    double volumeOf(Import::Format format, const QByteArray& bytes) {
        return m_kernel.build(partOf(u"File"_s, Import{format, bytes})).solid.volume;
    }

    QByteArray twoCubes(FileFormat format) {
        const Sketch both{{}, {{{rectangleLoop({}, 10, 10)}}, {{rectangleLoop({20, 0}, 10, 10)}}}};
        return m_kernel.build(partOf(u"Cubes"_s, Extrude{both, 0, 10}), {.file = format}).file;
    }

    static QByteArray textOf(const Mesh& mesh) {
        QByteArray text = "solid Gehäuse\n";
        for (size_t i = 0; i < mesh.triangles.size(); ++i) {
            text += " facet normal 0 0 0\n  outer loop\n";
            for (const Vec3 corner : mesh.cornersOf(i))
                text += u"   vertex %1 %2 %3\n"_s.arg(corner.x).arg(corner.y).arg(corner.z).toUtf8();
            text += "  endloop\n endfacet\n";
        }
        return text + "endsolid Gehäuse\n";
    }

    QByteArray programOf(const QString& library, const QString& id) {
        return Library(library).select({}, {.count = 0, .pinned = {id}}).exemplars.at(0).program.bytes;
    }

private slots:
    void init() { m_scratch.emplace(); }

    void aStepFileLosesNoBody() {
        const QByteArray clean = twoCubes(FileFormat::Step);
        COMPARE_NEAR(volumeOf(Import::Step, QByteArray(clean).replace("\n  ", "\n\t")), 2000, 1e-9);
        for (const char* entity :
             {"= ADVANCED_FACE(", "= CLOSED_SHELL(", "= MANIFOLD_SOLID_BREP(", "= EDGE_LOOP("}) {
            QByteArray torn = clean;
            const qsizetype start = torn.lastIndexOf('#', torn.lastIndexOf(entity));
            torn.remove(start, torn.indexOf(";\n", start) + 2 - start);
            VERIFY_CONTAINS(errorOf([&] { volumeOf(Import::Step, torn); }), u"damaged");
        }
    }

    void anStlFileIsWholeOrRefused() {
        const QByteArray binary = twoCubes(FileFormat::Stl);
        const QByteArray text = textOf(m_kernel.readMesh(binary));
        for (const QByteArray& saved : QByteArrayList{
                 text, "\xEF\xBB\xBF" + text, QByteArray(text).replace('\n', '\r'),
                 QByteArray(text).replace("\n", "\r\n\r\n"), text.toUpper(), "solid" + binary.mid(5)})
            COMPARE_NEAR(volumeOf(Import::Stl, saved), 2000, 1e-9);
        for (const QByteArray& cut :
             QByteArrayList{text.left(text.size() / 2), binary.chopped(50), text + "solid second\n"})
            VERIFY_CONTAINS(errorOf([&] { m_kernel.readMesh(cut); }), u"cut short");
    }

    void theFlatTrianglesOfAnStlFileBecomeFaces() {
        Part part = partOf(u"Plate"_s, block(40, 30, 5));
        const Loop window = Contour::polygon({{-5, -4}, {5, -4}, {5, 0}, {0, 0}, {0, 4}, {-5, 4}}).toLoop();
        part.add(u"Window"_s, Extrude{{{}, {{{window}}}}, 0, 5, Combine::Cut});
        const Part read =
            partOf(u"File"_s, Import{Import::Stl, m_kernel.build(part, {.file = FileFormat::Stl}).file});
        for (const Part& each : {read, throughStep(m_kernel, read)}) {
            const Solid solid = m_kernel.build(each, {.loops = true}).solid;
            QCOMPARE(solid.faces, 12);
            QCOMPARE(solid.edges, 30);
            COMPARE_NEAR(solid.volume, (1200 - 60) * 5, 1e-9);
            QCOMPARE(solid.loops.size(), 2U);
        }
    }

    void aLargeStlFileIsMeasuredAsItsTriangles() {
        Part part = partOf(u"Plate"_s, block(130, 130, 2));
        part.add(u"Holes"_s, Hole{{{0, 0, 2}}, Grid{{}, 12, 12, 10, 10}, 4});
        const Built built = m_kernel.build(part, {.file = FileFormat::Stl});
        const Solid read =
            m_kernel.build(partOf(u"File"_s, Import{Import::Stl, built.file}), {.mesh = true}).solid;
        QVERIFY(read.mesh.triangles.size() > 20000);
        COMPARE_NEAR(read.volume, built.solid.volume, 1e-3);
        COMPARE_NEAR(read.area, built.solid.area, 1e-3);
    }

    void aBrepFileMayHaveAnyLineEnds() {
        COMPARE_NEAR(volumeOf(Import::Brep, twoCubes(FileFormat::Brep).replace('\n', '\r')), 2000, 1e-9);
    }

    void anOpenQuotationSwallowsNoRow() {
        VERIFY_CONTAINS(errorOf([] { parseCsv(u"uid,expert\n7,\"one\n8,2\" plate\n"_s, u"uid"_s); }),
                        u"line 2");
    }

    void aUidFindsTheProgramInItsOwnFolder() {
        m_scratch->write(u"0/part.py"_s, "result = 0");
        m_scratch->write(u"1/part.py"_s, "result = 1");
        const QString library = m_scratch->filePath(u"l.sqlite"_s);
        const Addition addition =
            addSources(library, {m_scratch->write(u"t.csv"_s, "uid,expert\n0/part,a\n1\\part,b\npart,c\n")});
        QCOMPARE(programOf(library, u"0/part"_s), "result = 0");
        QCOMPARE(programOf(library, u"1\\part"_s), "result = 1");
        VERIFY_CONTAINS(addition.skipped.join(u' '), u"Several programs");
    }

    void aFoldersIdsDoNotDependOnHowItIsNamed() {
        m_scratch->write(u"parts/a.py"_s, "# Plate, colour coding: red\nresult = 0");
        m_scratch->write(u"parts/a.brep"_s, "not the one");
        const QString library = m_scratch->filePath(u"l.sqlite"_s);
        QCOMPARE(
            addSources(library, {QDir::current().relativeFilePath(m_scratch->filePath(u"parts"_s))}).added,
            1);
        QCOMPARE(addSources(library, {m_scratch->filePath(u"parts"_s)}).alreadyThere, 1);
        QVERIFY(programOf(library, u"a"_s).endsWith("result = 0"));
    }

    void aNameInAnotherEncodingIsNotPassedOver() {
        m_scratch->write(u"parts/a.py"_s, "# Plate\nresult = 0");
        const QString folder = m_scratch->filePath(u"parts"_s);
        std::filesystem::copy(folder.toStdString() + "/a.py", folder.toStdString() + "/Geh\xe4use.py");
        QVERIFY(QFile::link(folder, folder + u"/again"_s));
        const Addition addition = addSources(m_scratch->filePath(u"l.sqlite"_s), {folder});
        QCOMPARE(addition.added, 1);
        QCOMPARE(addition.skipped.size(), 1);
        QVERIFY(addition.skipped.front().contains(u"its name is not UTF-8"));
    }

    void tidyingKeepsWhatAnotherProcessAdded() {
        Run mine(m_scratch->path());
        mine.setSetup(Json::object());
        Run shard(m_scratch->path());
        shard.setJournal(u"results-2-of-2.jsonl"_s);
        mine.append({{{"id", "a"}, {"arm", "x"}, {"verdict", "right"}}});
        shard.append({{{"id", "b"}, {"arm", "x"}, {"verdict", "right"}}});
        mine.tidy();
        QCOMPARE(Run(m_scratch->path()).results().size(), 2);
    }

    void usersTextStaysOutOfCode() {
        const QString text = u"x');\nevil() # */ <b>"_s;
        Part part = partOf(text, block(3, 2, 1));
        part.features[0].callouts << text;
        part.loopIds[u"@0123456789ab"_s] = u"L1"_s + text;
        Project project = Project::of({}, part);
        project.specification = text;
        for (const QString& name : {u"a.step"_s, u"a.svg"_s, u"a.dxf"_s, u"a.brep"_s, u"a.py"_s}) {
            writeOutput(m_kernel, project, m_scratch->filePath(name));
            for (const QString& line : readText(m_scratch->filePath(name)).split(u'\n'))
                QVERIFY2(!line.contains(u"evil") || (name == u"a.py" && line.startsWith(u'#')),
                         qPrintable(line));
        }
    }

    void longIdsGiveDistinctFileNames() {
        const QString id = u"板"_s.repeated(200);
        QVERIFY(safeFileName(id) != safeFileName(id + u'x'));
        QVERIFY(QFile::exists(m_scratch->write(safeFileName(id) + u".step"_s, "a")));
    }

    /// Each line is what once crashed or hung a parser, and a part of the message that it gets now.
    void whatFuzzingFoundIsHandled() {
        const std::vector<Record> findings =
            readRecords(QStringLiteral(SOURCE_FOLDER "/tests/fixtures/findings.jsonl"));
        QVERIFY(!findings.empty());
        for (const Record& finding : findings) {
            const auto text = [&](const char* pointer) { return textField(finding.json(), pointer); };
            VERIFY_CONTAINS(errorOf([&] { parse(text("/parser"), text("/input").toUtf8()); }), text("/says"));
        }
    }
};

SUITE(SavedFilesTest)
#include "saved_files_test.moc"
