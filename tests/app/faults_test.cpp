#include "formats/records.h"
#include "support/files.h"
#include "support/locations.h"
#include "support/stub_server.h"
#include "support/testing.h"

#include <unistd.h>

#include <QDirIterator>
#include <QProcess>
#include <csignal>

using namespace tessera;
using namespace tessera::testing;

/// The command line, while the machine around it fails.
class FaultsTest : public QObject {
    Q_OBJECT
    std::optional<Scratch> m_scratch;

    QString at(const QString& name) const { return m_scratch->filePath(name); }

    /// `line` is for bash, with `tessera` on the path and the scratch folder as its own.
    void start(QProcess& shell, const QString& line) const {
        shell.setWorkingDirectory(m_scratch->path());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start(u"bash"_s,
                    {u"-c"_s, u"PATH=\"$0:$PATH\"; "_s + line, QFileInfo(programPath(u"tessera"_s)).path()});
    }

    Finished run(const QString& line) const {
        QProcess shell;
        start(shell, line);
        shell.waitForFinished(-1);
        return {shell.exitCode(), QString::fromUtf8(shell.readAll())};
    }

    /// Writing fails after this much, as on a disk that fills up.
    static QString withRoomFor(int kilobytes) { return u"trap '' XFSZ; ulimit -f %1; "_s.arg(kilobytes); }

    /// The process with that name among the descendants of another, or 0.
    static int descendant(qint64 process, const QByteArray& name, int skipped = 0) {
        for (QDirIterator task(u"/proc/%1/task"_s.arg(process), QDir::Dirs | QDir::NoDotAndDotDot);
             task.hasNext();) {
            QFile list(task.next() + u"/children"_s);
            for (const QByteArray& child :
                 list.open(QIODevice::ReadOnly) ? list.readAll().trimmed().split(' ') : QByteArrayList()) {
                QFile own(u"/proc/%1/comm"_s.arg(child.toInt()));
                if (!own.open(QIODevice::ReadOnly))
                    continue;
                const bool matches = own.readAll().startsWith(name);
                if (const int found = matches && skipped == 0
                                          ? child.toInt()
                                          : descendant(child.toInt(), name, skipped - int(matches)))
                    return found;
            }
        }
        return 0;
    }

    QByteArray exemplars(const char* prefix, int count) const {
        QByteArray lines;
        for (int i = 0; i < count; ++i)
            lines += dumpJson({{"id", prefix + std::to_string(i)},
                               {"spec", u"a %1 mm plate with %2 holes"_s.arg(i).arg(i % 9).repeated(8)},
                               {"cadquery", "result = 1"}}) +
                     '\n';
        return lines;
    }

private slots:
    void init() { m_scratch.emplace(); }

    void aKilledWorkerChangesNoResult_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("worker");
        QTest::addColumn<int>("skipped");
        QTest::addColumn<int>("delayMs");
        const QString plate =
            u"generate '210 x 210 x 5 mm plate with a 20 x 20 grid of 4 mm holes at 10 mm pitch' -o a."_s;
        QTest::newRow("the kernel as it starts") << plate + u"step"_s << "tessera-kernel"_ba << 0 << 0;
        QTest::newRow("the kernel at work") << plate + u"step"_s << "tessera-kernel"_ba << 0 << 120;
        QTest::newRow("Python as it starts") << u"build a.py -o a.step"_s << "python"_ba << 0 << 0;
        QTest::newRow("a script") << u"build a.py -o a.step"_s << "python"_ba << 1 << 100;
        QTest::newRow("the network") << u"generate '20 x 10 x 5 mm block' --engine tcadgen -o a.step"_s
                                     << "tessera-learn"_ba << 0 << 0;
        QTest::newRow("the typesetter")
            << u"generate '20 x 10 x 5 mm block' -o a.pdf"_s << "tessera-pdf"_ba << 0 << 0;
    }

    void aKilledWorkerChangesNoResult() {
        QFETCH(QString, command);
        QFETCH(QByteArray, worker);
        QFETCH(int, skipped);
        QFETCH(int, delayMs);
        m_scratch->write(u"a.py"_s, "import time\ntime.sleep(0.4)\nresult = cq.Workplane().box(1, 2, 3)\n");
        const QString line = u"exec tessera %1 --json"_s.arg(command);
        QProcess shell;
        start(shell, line);
        int victim = 0;
        while (victim == 0 && !shell.waitForFinished(1))
            victim = descendant(shell.processId(), worker, skipped);
        QVERIFY(victim != 0);
        QTest::qSleep(delayMs);
        ::kill(victim, SIGKILL);
        shell.waitForFinished(-1);
        const QString output = QString::fromUtf8(shell.readAll());
        VERIFY_CONTAINS(output, u"\"volume\"");
        QCOMPARE(output, run(line).output);
    }

    void aFullDiskKeepsWhatWasThere() {
        m_scratch->write(u"cases.jsonl"_s, R"({"id": "a", "spec": "20 x 10 x 5 mm block"})");
        m_scratch->write(u"few.jsonl"_s, exemplars("few", 3));
        m_scratch->write(u"many.jsonl"_s, exemplars("many", 3000));
        QCOMPARE(run(u"tessera library add few.jsonl --library l.sqlite"_s).status, 0);
        for (const auto& [line, file, room] :
             {std::tuple(u"tessera generate '20 x 10 x 5 mm block' -o a.step"_s, u"a.step"_s, 1),
              {u"tessera generate '20 x 10 x 5 mm block' -o a.tessera"_s, u"a.tessera"_s, 1},
              {u"tessera generate --batch cases.jsonl --out out"_s, u"out/a.step"_s, 1},
              {u"tessera library add many.jsonl --library l.sqlite"_s, u"l.sqlite"_s, 200}}) {
            QVERIFY(QFile::exists(at(file)) || run(line).status == 0);
            const QByteArray before = readFile(at(file));
            const Finished failed = run(withRoomFor(room) + line);
            QCOMPARE(failed.status, 1);
            VERIFY_CONTAINS(failed.output, file);
            QCOMPARE(run(u"tessera select plate --library l.sqlite"_s).status, 0);
            QVERIFY(readFile(at(file)) == before);
        }
        QCOMPARE(run(u"tessera select plate >/dev/full"_s).status, 1);
    }

    void aReadOnlyFolderIsNamedAndStillRead() {
        m_scratch->write(u"few.jsonl"_s, exemplars("few", 3));
        QCOMPARE(
            run(u"tessera library add few.jsonl --library fixed/l.sqlite && chmod -R a-w fixed"_s).status, 0);
        // Root would write there anyway.
        const QString user = ::geteuid() == 0 ? u"setpriv --bounding-set=-dac_override "_s : QString();
        const Finished refused = run(user + u"tessera generate '20 x 10 x 5 mm block' -o fixed/a.step"_s);
        const Finished selected = run(
            user +
            u"env XDG_CACHE_HOME=\"$PWD/fixed\" tessera select 'plate with 2 holes' --library fixed/l.sqlite"_s);
        run(u"chmod -R u+w fixed"_s);
        VERIFY_CONTAINS(refused.output, u"Cannot write fixed/a.step: Permission denied");
        VERIFY_CONTAINS(selected.output, u"few2");
    }

    void processesShareALibrary() {
        m_scratch->write(u"few.jsonl"_s, exemplars("few", 3));
        m_scratch->write(u"one.jsonl"_s, exemplars("one", 2000));
        m_scratch->write(u"two.jsonl"_s, exemplars("two", 2000));
        const Finished all = run(
            u"set -e; add() { tessera library add $1.jsonl --library l.sqlite; }; add few; "
            "timeout -s KILL 0.06 tessera library add two.jsonl --library l.sqlite || true; "
            "add one & one=$!; add two & two=$!; "
            "for i in 1 2 3 4 5; do tessera select 'plate with 2 holes' --library l.sqlite; done; wait $one; wait $two"_s);
        QVERIFY2(all.status == 0, qPrintable(all.output));
        QCOMPARE(Library(at(u"l.sqlite"_s)).size(), 4003);
    }

    void aDroppedReplyKeepsTheOfflinePart() {
        StubServer server;
        const QByteArray whole =
            StubServer::openAiStream(u"```python\nresult = cq.Workplane().box(9, 9, 9)\n```"_s);
        server.answer("/v1/chat/completions", {.body = whole.first(whole.indexOf("stop") - 5)});
        const Finished cut = run(
            u"tessera generate '20 x 10 x 5 mm block with a gargoyle' -o a.step --json --model m --endpoint %1/v1"_s
                .arg(server.address()));
        QCOMPARE(cut.status, 3);
        COMPARE_NEAR(parseJson(cut.output).at("volume").get<double>(), 1000, 1e-9);
    }

    void theGeneralKeyGoesToOneServer() {
        StubServer chat;
        StubServer embeddings;
        m_scratch->write(u"few.jsonl"_s, exemplars("few", 3));
        const QString line =
            u"tessera library add few.jsonl --library l.sqlite; TESSERA_API_KEY=for-chat "
            u"TESSERA_EMBEDDINGS_KEY=for-vectors "
            "tessera generate plate -o a.step --engine model --library l.sqlite --strategy diversity "
            "--model m --endpoint %1/v1 --embeddings-model e --embeddings-endpoint %2/v1"_s;
        const Finished done = run(line.arg(chat.address(), embeddings.address()));
        QVERIFY2(!embeddings.requests("/v1/embeddings").empty(), qPrintable(done.output));
        for (const StubServer::Request& request : embeddings.requests())
            QVERIFY(request.head.contains("for-vectors") && !request.head.contains("for-chat"));
    }

    void tooMuchIsRefusedUnderACap_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const QString generate = u" | tessera generate - -o a.step"_s;
        QTest::newRow("a million holes")
            << u"echo 100 x 100 x 5 mm plate with a million holes"_s + generate << u"million"_s;
        QTest::newRow("a grid of them")
            << u"echo 9000 x 9000 x 5 plate with a 1000 x 1000 grid of 4 mm holes at 8 mm pitch"_s + generate
            << u"10000"_s;
        QTest::newRow("a long text") << u"yes a plate | head -c 3000000"_s + generate << u"at most 1000000"_s;
        QTest::newRow("many features")
            << u"(echo 80 x 50 x 6 plate.; yes A 3 mm hole. | head -400)"_s + generate << u"at most 300"_s;
        QTest::newRow("many corners")
            << u"tessera generate '80 x 50 x 6 plate' -o a.step && tessera edit a.step --loop L1 '1000000-sided polygon' -o b.step"_s
            << u"200"_s;
        QTest::newRow("deep JSON") << u"yes [ | head -1000000 >a.json; tessera build a.json -o a.step"_s
                                   << u"100 levels"_s;
        QTest::newRow("a huge file") << u"truncate -s 3G a.stl; tessera build a.stl -o a.step"_s << u"2 GB"_s;
    }

    void tooMuchIsRefusedUnderACap() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Finished refused = run(u"ulimit -t 20 -d 1000000; "_s + line);
        VERIFY_CONTAINS(refused.output, cause);
        QVERIFY(refused.status == 1 || refused.status == 3);
    }
};

SUITE(FaultsTest)
#include "faults_test.moc"
