#include "support/files.h"
#include "support/locations.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class McpTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    /// `calls` maps a label to a tool and its arguments. "@" stands for the scratch folder.
    Json results(QString calls) {
        QDir().mkpath(m_scratch.filePath(u"work"_s));
        const Finished run =
            runProgram(runtimePath(u"bin/python"_s),
                       {u"-I"_s, QStringLiteral(SOURCE_FOLDER "/tests/support/mcp_client.py"),
                        programPath(u"tessera"_s), u"mcp"_s, m_scratch.filePath(u"work"_s)},
                       calls.replace(u'@', m_scratch.path()).toUtf8());
        return run.status == 0 ? parseJson(run.output) : throw Error(run.errors);
    }

private slots:
    void anAgentMakesChecksEditsAndExportsAPart() {
        const Json got = results(uR"-({
            "made": ["generate", {"spec": "40 x 30 x 5 mm plate with a 10 mm hole in the centre", "out": "a.tessera"}],
            "coded": ["generate", {"spec": "10 mm cube", "code": "result = cq.Workplane().box(10, 10, 9)", "out": "c.step"}],
            "loops": ["loops", {"file": "a.tessera"}],
            "edited": ["edit", {"file": "a.tessera", "at": [5, 0, 5], "instruction": "square 8", "out": "sub/b.step"}],
            "revised": ["revise", {"file": "a.tessera", "instruction": "make it 8 thick", "out": "a.tessera"}],
            "checked": ["check", {"file": "sub/b.step", "spec": "40 x 30 x 6 mm plate"}],
            "compared": ["compare", {"file": "sub/b.step", "reference": "@/work/sub/b.step"}],
            "seen": ["render", {"file": "a.tessera", "view": "top"}],
            "exported": ["export", {"file": "a.tessera", "out": "a.pdf"}],
            "dash": ["generate", {"spec": "-", "out": "d.step"}],
            "mistyped": ["edit", {"file": "a.tessera", "at": [5, 0], "instruction": "square 8", "out": "e.step"}],
            "unknown": ["explode", {}]})-"_s);
        QCOMPARE(dumpJson(got.at("tools")),
                 R"(["generate","check","loops","edit","revise","compare","render","export"])");
        QCOMPARE(textField(got, "/made/structuredContent/status"), u"ok");
        VERIFY_CONTAINS(textField(got, "/coded/structuredContent/unmet/0"), u"10 × 10 × 9");
        QCOMPARE(field(got, "/loops/structuredContent/loops").size(), 2);
        COMPARE_NEAR(field(got, "/edited/structuredContent/volume").get<double>(), 5 * (1200 - 64), 1e-9);
        COMPARE_NEAR(field(got, "/revised/structuredContent/size/2").get<double>(), 8, 1e-9);
        QCOMPARE(textField(got, "/checked/structuredContent/status"), u"incomplete");
        COMPARE_NEAR(field(got, "/compared/structuredContent/iou").get<double>(), 1, 1e-6);
        QVERIFY(
            QByteArray::fromBase64(textField(got, "/seen/content/1/data").toLatin1()).startsWith("\x89PNG"));
        QVERIFY(readFile(m_scratch.filePath(u"work/a.pdf"_s)).startsWith("%PDF"));
        QCOMPARE(field(got, "/dash/isError"), true);
        VERIFY_CONTAINS(textField(got, "/mistyped/content/0/text"), u"“at” must be");
        QCOMPARE(integerField(got, "/unknown/code"), -32602);
    }

    void nothingOutsideItsFolderIsReadOrWritten() {
        const QString other =
            m_scratch.write(u"work-other/kept.py"_s, "result = cq.Workplane().box(1, 1, 1)");
        QDir().mkpath(m_scratch.filePath(u"work"_s));
        QVERIFY(QFile::link(m_scratch.filePath(u"work-other"_s), m_scratch.filePath(u"work/door"_s)));
        QVERIFY(QFile::link(m_scratch.filePath(u"work-other/new.step"_s),
                            m_scratch.filePath(u"work/dangling.step"_s)));
        Json got = results(uR"({
            "up": ["generate", {"spec": "10 mm cube", "out": "../work-other/a.step"}],
            "beside": ["generate", {"spec": "10 mm cube", "out": "@/work-other/kept.py"}],
            "linked": ["generate", {"spec": "10 mm cube", "out": "missing/../door/a.step"}],
            "dangling": ["generate", {"spec": "10 mm cube", "out": "dangling.step"}],
            "read": ["export", {"file": "door/kept.py", "out": "copy.py"}]})"_s);
        got.erase("tools");
        for (const Json& result : got)
            VERIFY_CONTAINS(textField(result, "/structuredContent/message"), u"is outside");
        QCOMPARE(QFileInfo(other).dir().entryList(QDir::Files), {u"kept.py"_s});
        QVERIFY(readFile(other).startsWith("result"));
    }

    void aBadLineDoesNotEndTheServer() {
        const Finished run = runProgram(programPath(u"tessera"_s), {u"mcp"_s},
                                        "{oops\n[]\n{\"id\": 7, \"method\": \"ping\"}\r\n");
        const QStringList lines = run.output.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        QCOMPARE(integerField(parseJson(lines[0]), "/error/code"), -32700);
        QCOMPARE(lines[2], uR"({"jsonrpc":"2.0","id":7,"result":{}})");
    }
};

SUITE(McpTest)
#include "mcp_test.moc"
