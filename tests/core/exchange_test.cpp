#include "formats/part_reader.h"
#include "kernel/export.h"
#include "support/files.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class ExchangeTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel;
    static constexpr double volume = 6000 - 250 * pi;

    QString exported(const QString& name, Part part = {}) {
        if (part.features.empty()) {
            part.add(u"Block"_s, block(part.define(u"length"_s, 30), 20, 10));
            part.add(u"Hole"_s, Hole{{{0, 0, 10}}, Places{{{}}}, 10});
        }
        exportPart(m_kernel, part, m_scratch.filePath(name));
        return m_scratch.filePath(name);
    }
    Solid solidIn(const QString& path) { return m_kernel.build(readPart(path)).solid; }

private slots:
    void roundTripsKeepTheSize() {
        for (const QString& name : {u"a.step"_s, u"a.STP"_s, u"a.brep"_s, u"a.stl"_s, u"a.py"_s}) {
            const Solid solid = solidIn(exported(name));
            COMPARE_NEAR(solid.volume, volume, name == u"a.stl" ? 2e-4 : 1e-9);
            QVERIFY((solid.size() - Vec3{30, 20, 10}).length() < 1e-5);
        }
    }

    void aStepFileInMetresBecomesMillimetres() {
        QByteArray step = readFile(exported(u"a.step"_s));
        QVERIFY(step.contains("SI_UNIT(.MILLI.,.METRE.)"));
        const QString metres =
            m_scratch.write(u"m.step"_s, "\xEF\xBB\xBF" + step.replace(".MILLI.", "$").replace("\n", "\r\n"));
        COMPARE_NEAR(solidIn(exported(u"again.step"_s, readPart(metres))).size().x, 30000, 1e-6);
    }

    void anAssemblyInInchesKeepsItsSizeNamesAndColours() {
        const Finished made = runPython(uR"(import cadquery as cq
box = cq.Workplane().box(25.4, 25.4, 25.4)
pair = cq.Assembly(name="pair").add(box, name="left", color=cq.Color("red"))
pair.add(box.translate((50.8, 0, 0)), name="right").export(r"%1", outputUnit="INCH"))"_s.arg(
                                            m_scratch.filePath(u"in.step"_s)),
                                        u"1"_s);
        QVERIFY2(made.status == 0, qPrintable(made.errors));
        QVERIFY(readFile(m_scratch.filePath(u"in.step"_s)).contains("'INCH'"));
        const QString path = exported(u"out.step"_s, readPart(m_scratch.filePath(u"in.step"_s)));
        QCOMPARE(solidIn(path).bodies, 2);
        COMPARE_NEAR(solidIn(path).size().x, 76.2, 1e-6);
        const QByteArray step = readFile(path);
        QVERIFY(step.contains("'left'") && step.contains("'right'") && step.contains("'red'"));
    }

    void aTruncatedFileIsRefused() {
        for (const QString& name : {u"a.step"_s, u"a.brep"_s, u"a.stl"_s}) {
            const QByteArray whole = readFile(exported(name));
            const QString path = m_scratch.write(u"half-"_s + name, whole.left(whole.size() / 2));
            VERIFY_CONTAINS(errorOf([&] { solidIn(path); }), u"half-"_s + name);
        }
    }

    void anStlKeepsItsVoidsAndBodies() {
        Part part = partOf(u"Block"_s, block(10, 10, 10));
        part.add(u"Void"_s, Extrude{block(2, 2, 0).sketch, 4, 6, Combine::Cut});
        part.add(u"Apart"_s, Extrude{block(2, 2, 0).sketch, 20, 21});
        const Solid solid = solidIn(exported(u"void.stl"_s, part));
        COMPARE_NEAR(solid.volume, 1000 - 8 + 4, 1e-6);
        QCOMPARE(solid.bodies, 2);
    }

    void threeMfIsAClosedMeshInMillimetres() {
        const Finished run =
            runPython(uR"(import zipfile, collections, numpy as np, xml.etree.ElementTree as xml
package = zipfile.ZipFile(r"%1")
target = xml.fromstring(package.read("_rels/.rels"))[0].get("Target")
model = xml.fromstring(package.read(target[1:]))
points = np.array([[float(v.get(a)) for a in "xyz"] for v in model.iter() if v.tag.endswith("vertex")])
faces = [[int(t.get(f"v{i}")) for i in (1, 2, 3)] for t in model.iter() if t.tag.endswith("triangle")]
edges = collections.Counter((f[i], f[i - 1]) for f in faces for i in range(3))
assert model.get("unit") == "millimeter" and all(edges[b, a] == n == 1 for (a, b), n in edges.items()))"_s
                          .arg(exported(u"a.3mf"_s)),
                      u"np.linalg.det(points[faces]).sum() / 6"_s);
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        COMPARE_NEAR(run.output.toDouble(), volume, 2e-4);
    }

    void cadQueryRunsInPlainPython() {
        const QString own = readText(exported(u"own.py"_s));
        QVERIFY(own.indexOf(u"length = 30") < own.indexOf(u"result"));
        const QString body = u"cq.Workplane().box(30, 20, 10).faces('>Z').hole(10)"_s;
        QStringList programs{own, readText(exported(u"imported.py"_s, readPart(exported(u"a.step"_s))))};
        for (const QString& code :
             {u"part = %1\nshow_object(part)"_s,
              u"from cadquery import exporters as ex\nex.export(w=%1, fname='a.stl')"_s,
              u"import sys, ocp_vscode\ndef main():\n    ocp_vscode.show(%1)\nsys.exit(main())"_s,
              u"from ocp_vscode import show\ndef main():\n    show(%1)\nmain()"_s,
              u"import cadquery as cq\n(%1\n  .export('a.stl'))"_s})
            programs << readText(exported(u"script.py"_s, partOf(u"Script"_s, Script{code.arg(body)})));
        const Finished run = runPython(
            u"def measure(code):\n    names = {}\n    exec(code, names)\n    return names['result'].val().Volume()"_s,
            u"*map(measure, %1)"_s.arg(QString::fromUtf8(dumpJson(programs))));
        QVERIFY2(run.output.split(u' ').size() == programs.size(), qPrintable(run.errors));
        for (const QString& measured : run.output.split(u' '))
            COMPARE_NEAR(measured.toDouble(), volume, 1e-9);
    }

    void cadQueryOfSeveralSketchesIsRunBeforeItIsWritten() {
        Part part = partOf(u"Block"_s, block(10, 10, 10));
        part.add(u"Cap"_s, Extrude{block(4, 4, 0).sketch, 10, 12});
        VERIFY_CONTAINS(readText(exported(u"two.py"_s, part)), u"result.union(tool)");

        // Where the program cannot be shown to give the solid, the solid itself is written.
        Kernel hasty({.script = {.fileBytes = 1}});
        const QString code = standaloneCadQuery(hasty, part);
        QVERIFY(code.contains(u"importBrep"));
        COMPARE_NEAR(m_kernel.build(partOf({}, Script{code})).solid.volume, 1032, 1e-9);
    }

    void aFailedExportLeavesTheOldFile() {
        const QString path = m_scratch.write(u"keep/a.step"_s, "precious");
        VERIFY_CONTAINS(errorOf([&] { exportPart(m_kernel, partOf(u"Flat"_s, block(1, 1, 0)), path); }),
                        u"Flat");
        QCOMPARE(readFile(path), "precious");
        QCOMPARE(QDir(m_scratch.filePath(u"keep"_s)).entryList(QDir::Files | QDir::Hidden), {u"a.step"_s});
        VERIFY_CONTAINS(errorOf([&] { exported(u"keep/a.step/b.step"_s); }), u"Cannot write");
    }
};

SUITE(ExchangeTest)
#include "exchange_test.moc"
