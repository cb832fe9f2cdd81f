#include "support/files.h"
#include "support/locations.h"
#include "support/stub_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;
using namespace std::chrono_literals;

class SandboxTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    Kernel m_kernel{
        {.script = {.time = 4s, .memoryBytes = qint64(512) << 20, .fileBytes = qint64(16) << 20}}};

    static Part script(const QString& code) {
        return partOf(u"Script"_s, Script{u"import cadquery as cq, os\n"_s + code});
    }
    double volumeOf(const QString& code) { return m_kernel.build(script(code)).solid.volume; }
    QString failureOf(const QString& code) {
        return errorOf([&] { volumeOf(code + u"\nresult = cq.Workplane().box(1, 1, 1)"_s); });
    }

private slots:
    void initTestCase() { qputenv("TESSERA_API_KEY", "key-of-this-test"); }

    /// Whatever the last script did, the next one builds.
    void cleanup() { COMPARE_NEAR(volumeOf(u"result = cq.Workplane().box(1, 2, 3)"_s), 6, 1e-9); }

    void handover_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<double>("volume");
        QTest::newRow("result") << "result = big\nspare = small.translate((9, 0, 0))" << 8.0;
        QTest::newRow("last variable assigned") << "big = big.cut(small)" << 7.0;
        QTest::newRow("show_object") << "show_object(big, name='a', options={'alpha': 0.5})" << 8.0;
        QTest::newRow("two shown") << "show_object(big)\nshow_object(small.translate((9, 0, 0)))" << 9.0;
        QTest::newRow("an earlier stage shown") << "show_object(big)\nshow_object(big.cut(small))" << 7.0;
        QTest::newRow("a tool shown beside result")
            << "result = big.cut(small)\nshow_object(small)\nshow_object(result)" << 7.0;
        QTest::newRow("exporters") << "from cadquery import exporters\nexporters.export(big, "
                                      "'a.step')\nexporters.export(big, 'a.stl')"
                                   << 8.0;
        QTest::newRow("export method") << "if __name__ == '__main__':\n    big.export('out/a.stl')" << 8.0;
        QTest::newRow("shape export") << "big.val().exportStep('a.step')" << 8.0;
        QTest::newRow("inside a function")
            << "def main():\n    cq.exporters.export(big.cut(small), 'a.stl')\nmain()" << 7.0;
        QTest::newRow("assembly") << "result = cq.Assembly().add(big).add(small, loc=cq.Location((9, 0, 0)))"
                                  << 9.0;
        QTest::newRow("assembly filled later")
            << "kit = cq.Assembly()\nfar = small.translate((9, 0, 0))\nkit.add(big).add(far)" << 9.0;
        QTest::newRow("list filled in a loop")
            << "row = []\nfor n in range(3):\n    one = small.translate((2 * n, 0, 0))\n    row.append(one)"
            << 3.0;
        QTest::newRow("bare shape") << "result = big.cut(small).val().wrapped" << 7.0;
        QTest::newRow("keyword") << "show_object(obj=big)" << 8.0;
        QTest::newRow("result changed after a preview")
            << "result = big\nshow_object(result)\nresult = result.cut(small)" << 7.0;
        QTest::newRow("only a tool shown") << "result = big.cut(small)\nshow_object(small)" << 7.0;
        QTest::newRow("result worked on, then shown")
            << "result = small\nshow_object(big.cut(result))" << 7.0;
        QTest::newRow("export read back")
            << "cq.exporters.export(big, 'a.step')\nresult = cq.importers.importStep('a.step').cut(small)"
            << 7.0;
        QTest::newRow("a selection") << "result = big.faces('>Z').workplane()" << 8.0;
        QTest::newRow("exit") << "result = big\nimport sys\nsys.exit()" << 8.0;
        QTest::newRow("own files and threads")
            << "import threading, numpy\nt = threading.Thread(target=lambda: open('note', 'w').write('2'))\n"
               "t.start(); t.join()\nresult = cq.Workplane().box(1, 1, int(open('note').read()))"
            << 2.0;
    }
    void handover() {
        QFETCH(QString, ending);
        QFETCH(double, volume);
        COMPARE_NEAR(
            volumeOf(u"big = cq.Workplane().box(2, 2, 2)\nsmall = cq.Workplane().box(1, 1, 1)\n"_s + ending),
            volume, 1e-9);
    }

    void textCanUseFonts() { QVERIFY(volumeOf(u"result = cq.Workplane().text('T', 10, 1)"_s) > 1); }

    void faults_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "x = (1,,)" << "Line 2: SyntaxError";
        QTest::newRow("exception") << "\ncq.Workplane().box(1, 1, 1).edges().fillet(5)" << "Line 3";
        QTest::newRow("loops") << "while True: pass" << "time limit";
        QTest::newRow("eats memory") << "hoard = []\nwhile True: hoard.append(bytearray(1 << 24))"
                                     << "memory limit";
        QTest::newRow("crashes") << "os.abort()" << "crashed";
        QTest::newRow("quits") << "os._exit(3)" << "exit code 3";
        QTest::newRow("prints") << "while True: print('x' * 1000)" << "output limit";
        QTest::newRow("writes a big file") << "open('big', 'wb').write(bytes(1 << 25))" << "output limit";
        QTest::newRow("writes many files")
            << "for n in range(10**6): open(str(n), 'w').close()" << "output limit";
        QTest::newRow("starts a process") << "os.fork()" << "sandbox";
    }
    void faults() {
        QFETCH(QString, code);
        QFETCH(QString, message);
        VERIFY_CONTAINS(failureOf(code), message);
    }

    void aSketchIsNoSolid() {
        VERIFY_CONTAINS(errorOf([&] {
                            volumeOf(
                                u"spare = cq.Workplane().box(1, 1, 1)\nresult = cq.Workplane().rect(1, 1)"_s);
                        }),
                        u"no solid");
    }

    void anEmptyResultIsNotReplacedByAnotherVariable() {
        for (const QString& ending : {u"a.cut(b)"_s, u"a.intersect(b.translate((9, 0, 0)))"_s, u"None"_s})
            VERIFY_CONTAINS(
                errorOf([&] {
                    volumeOf(
                        u"a = cq.Workplane().box(1, 1, 1)\nb = cq.Workplane().box(2, 2, 2)\nresult = "_s +
                        ending);
                }),
                u"no solid");
    }

    void filesOutsideItsFolderAreOutOfReach() {
        const QString secret = m_scratch.write(u"secret.txt"_s, "precious");
        const auto permissions = QFile::permissions(secret);
        for (const QString& code :
             {u"open(P).read()"_s, u"open(P, 'w')"_s, u"open(P + '.step', 'w')"_s, u"os.remove(P)"_s,
              u"os.truncate(P, 0)"_s, u"os.chmod(P, 0)"_s, u"os.rename(P, 'mine')"_s,
              u"os.symlink(P, 'link')"_s, u"os.listdir(os.path.dirname(P))"_s,
              u"cq.exporters.export(cq.Workplane().box(1, 1, 1), P + '.step')"_s})
            VERIFY_CONTAINS(failureOf(u"P = r'%1'\n%2"_s.arg(secret, code)), u"sandbox");
        QCOMPARE(readFile(secret), "precious");
        QCOMPARE(QFile::permissions(secret), permissions);
        QVERIFY(!QFile::exists(secret + u".step"_s));
    }

    void theNetworkIsOutOfReach() {
        const StubServer server;
        VERIFY_CONTAINS(failureOf(u"import socket\nsocket.create_connection(('127.0.0.1', %1))"_s.arg(
                            QUrl(server.address()).port())),
                        u"sandbox");
        QVERIFY(server.requests().empty());
    }

    void keysAreNotInItsEnvironment() {
        const QString message = failureOf(u"raise ValueError(dict(os.environ))"_s);
        QVERIFY2(message.contains(u"HOME") && !message.contains(u"key-of-this-test"), qPrintable(message));
    }

    void oneScriptLeavesNothingForTheNext() {
        volumeOf(u"cq.Workplane.box = None\nopen('left', 'w').close()\nresult = cq.Workplane().sphere(1)"_s);
        COMPARE_NEAR(volumeOf(u"assert not os.path.exists('left')\nresult = cq.Workplane().box(1, 1, 2)"_s),
                     2, 1e-9);
    }

    void cancelStopsAScript() {
        std::stop_source stop;
        const std::jthread canceller([&] {
            std::this_thread::sleep_for(200ms);
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 m_kernel.build(script(u"while True: pass"_s), {}, stop.get_token()));
    }

    /// Starts Tessera under a filter that hides Landlock, as an old kernel or a strict container does.
    void withoutLandlockItRefuses() {
        const QString marker = m_scratch.filePath(u"ran"_s);
        const QString path = m_scratch.write(u"a.py"_s, u"open(r'%1', 'w')"_s.arg(marker).toUtf8());
        const Finished run = runPython(uR"(import ctypes, errno, os
seccomp = ctypes.CDLL(r"%1")
seccomp.seccomp_init.restype = ctypes.c_void_p
rules = ctypes.c_void_p(seccomp.seccomp_init(0x7FFF0000))
seccomp.seccomp_rule_add(rules, 0x50000 | errno.ENOSYS, seccomp.seccomp_syscall_resolve_name(b"landlock_create_ruleset"), 0)
assert seccomp.seccomp_load(rules) == 0
os.execv(r"%2", ["tessera", "build", r"%3", "-o", "a.step"]))"_s.arg(runtimePath(u"lib/libseccomp.so"_s),
                                                                     programPath(u"tessera"_s), path),
                                       u"0"_s);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, u"does not offer Landlock. It needs Linux 5.13");
        QVERIFY(!QFile::exists(marker));
    }
};

SUITE(SandboxTest)
#include "sandbox_test.moc"
