#include "chat/client.h"
#include "generate/settings.h"
#include "local/discovery.h"
#include "local/download.h"
#include "local/sources.h"
#include "support/files.h"
#include "support/llama_server.h"
#include "support/locations.h"
#include "support/stub_hub.h"
#include "support/testing.h"

#include <QLockFile>
#include <QProcess>

using namespace tessera;
using namespace tessera::testing;

#define NEEDS_MODEL()                                                                                        \
    if (!LlamaServer::hasModel())                                                                            \
    QSKIP("TESSERA_TEST_MODEL names no GGUF file.")

class LocalTest : public QObject {
    Q_OBJECT
    std::optional<Scratch> m_scratch;
    QString m_path;
    QByteArray m_bytes;

    /// The small model under a name of this test's own, by which its servers can be told from all others.
    Provider ownModel() const {
        const QString link = m_scratch->filePath(u"small one.gguf"_s);
        QFile::link(LlamaServer::modelPath(), link);
        return providerOfFile(link);
    }
    static QByteArrayList commandLinesWith(const Provider& file) {
        QByteArrayList lines;
        for (const QString& process : QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs))
            if (QFile line(u"/proc/%1/cmdline"_s.arg(process)); line.open(QIODevice::ReadOnly))
                lines << line.readAll();
        lines.removeIf([&](const QByteArray& line) { return !line.contains(file.endpoint.toUtf8()); });
        return lines;
    }

private slots:
    void initTestCase() {
        for (int i = 0; i < 20000; ++i)
            m_bytes += QByteArray::number(i);
    }
    void init() { m_path = m_scratch.emplace().filePath(u"models/model.gguf"_s); }
    void cleanup() { stopServing(); }

    void runningServersAreFoundAndSentNoKey() {
        qputenv("TESSERA_API_KEY", "secret");
        StubServer ollama;
        ollama.answer("/api/tags", {.body = R"({"models": [{"name": "chat:8b"}, {"name": "nomic-embed-text"},
            {"name": "big:cloud", "remote_host": "elsewhere"}, {"name": "a-coder:7b"}]})"});
        StubServer llama;
        llama.answer("/v1/models", {.body = R"({"data": [{"id": "own.gguf", "owned_by": "llamacpp"}]})"});
        llama.answer("/api/tags", {.body = R"({"models": [{"name": "own.gguf"}]})"});
        StubServer other;
        other.answer("/v1/models", {.body = "<html>"});
        other.answer("/api/tags", {.body = R"({"models": 3})"});
        const std::vector<Provider> expected{{Protocol::Ollama, ollama.address(), u"a-coder:7b"_s},
                                             {Protocol::Ollama, ollama.address(), u"chat:8b"_s},
                                             {Protocol::OpenAi, llama.address(), u"own.gguf"_s}};
        QCOMPARE(findRunningModels({other.address(), u"no address"_s, ollama.address(), llama.address()}),
                 expected);
        for (const StubServer::Request& request : ollama.requests())
            QVERIFY(!request.head.contains("secret"));
    }

    void theOfferSuitsTheMemory() {
        const LocalSources sources = LocalSources::standard();
        VERIFY_CONTAINS(sources.offers[sources.offerFor(16e9)].url.path(), u"-7b-");
        VERIFY_CONTAINS(sources.offers[sources.offerFor(8e9)].url.path(), u"-1.5b-");
        QCOMPARE(sources.offerFor(1e9), sources.offerFor(8e9));
    }

    void aBrokenDownloadGoesOnByItself() {
        StubHub hub(m_bytes);
        hub.send(0, 1000);
        hub.send(1000);
        DownloadProgress last;
        download(hub.url(), m_path, {}, [&](const DownloadProgress& progress) { last = progress; });
        QCOMPARE(readFile(m_path), m_bytes);
        QVERIFY(hub.storage.requests()[1].head.contains("range: bytes=1000-"));
        QVERIFY(last.stage == DownloadProgress::Checking && last.done == m_bytes.size());
        QCOMPARE(QFileInfo(m_path).dir().entryList(QDir::Files), {u"model.gguf"_s});
    }

    void aStoppedDownloadIsResumed_data() {
        QTest::addColumn<int>("resumedFrom");
        QTest::newRow("from where it was") << 5000;
        QTest::newRow("on a server that knows no ranges") << 0;
    }
    void aStoppedDownloadIsResumed() {
        QFETCH(int, resumedFrom);
        StubHub hub(m_bytes);
        hub.send(0, 5000, true);
        hub.send(resumedFrom);
        std::stop_source stop;
        const auto stopPartWay = [&](const DownloadProgress& progress) {
            if (progress.done == 5000)
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, download(hub.url(), m_path, stop.get_token(), stopPartWay));
        QVERIFY(!QFile::exists(m_path));
        QCOMPARE(bytesReceived(m_path), 5000);
        download(hub.url(), m_path);
        QCOMPARE(readFile(m_path), m_bytes);
    }

    void aFailedDownloadKeepsWhatArrived() {
        StubHub hub(m_bytes);
        hub.send(0, 1000);
        hub.storage.answer("/blob", {503, "Busy"});
        VERIFY_CONTAINS(errorOf([&] { download(hub.url(), m_path); }), u"answered 503");
        QCOMPARE(bytesReceived(m_path), 1000);
    }

    void otherBytesAreNeverAccepted() {
        StubHub hub(m_bytes);
        hub.storage.answer("/blob", {.body = QByteArray(m_bytes.size(), 'x')});
        hub.storage.answer("/blob", {.body = m_bytes + "more"});
        VERIFY_CONTAINS(errorOf([&] { download(hub.url(), m_path); }), u"does not have the SHA-256");
        QCOMPARE(bytesReceived(m_path), 0);
        VERIFY_CONTAINS(errorOf([&] { download(hub.url(), m_path); }), u"sent more");
        QVERIFY(!QFile::exists(m_path));
    }

    void aRenamedRepositoryOnAMirrorIsFollowed() {
        StubHub hub(m_bytes);
        hub.hub.answer("/old", {.status = 307, .headers = "Location: /new\r\n"});
        hub.hub.answer("/new", {.body = m_bytes,
                                .headers = "ETag: W/\"" + hub.sha256() + "\"\r\nContent-Length: " +
                                           QByteArray::number(m_bytes.size()) + "\r\n"});
        download(QUrl(hub.hub.address() + u"/old"_s), m_path);
        QCOMPARE(readFile(m_path), m_bytes);
    }

    void aDownloadThatCannotSucceedDoesNotBegin() {
        StubHub hub(m_bytes);
        hub.hub.answer("/plain", {.headers = "Content-Length: 5\r\nETag: \"abc\"\r\n"});
        hub.hub.answer("/huge",
                       {.headers = "Content-Length: 900000000000000000\r\nETag: " + hub.sha256() + "\r\n"});
        const auto refusal = [&](const char* path) {
            return errorOf([&] { download(QUrl(hub.hub.address() + QLatin1StringView(path)), m_path); });
        };
        VERIFY_CONTAINS(refusal("/missing"), u"answered 404");
        VERIFY_CONTAINS(refusal("/plain"), u"cannot be checked");
        VERIFY_CONTAINS(refusal("/huge"), u"is free");
        QLockFile other(m_path + u".lock"_s);
        QVERIFY(other.tryLock());
        VERIFY_CONTAINS(refusal(StubHub::path), u"Another window");
        QVERIFY(std::ranges::all_of(hub.hub.requests(),
                                    [](const auto& sent) { return sent.head.startsWith("head"); }));
    }

    void aBadFileSaysWhatIsWrong() {
        VERIFY_CONTAINS(errorOf([&] { clientFor({.endpoint = m_path}); }), u"Cannot read the model");
        VERIFY_CONTAINS(errorOf([&] { providerOfFile(m_scratch->write(u"a.gguf"_s, "text")); }),
                        u"not a GGUF file");
        const Provider damaged = providerOfFile(m_scratch->write(u"b.gguf"_s, "GGUF" + m_bytes));
        VERIFY_CONTAINS(errorOf([&] { clientFor(damaged); }), u"this GGUF file is version");
        QVERIFY(!servedFile());
    }

    void theServerStartsOnceBehindItsKeyAndStops() {
        NEEDS_MODEL();
        Provider file = ownModel();
        std::jthread([&] { clientFor(file); }).join(); // It must outlast the thread that needed it first.
        QCOMPARE(clientFor(file).models(), {u"small one"_s});
        QCOMPARE(clientFor(file).contextTokens(), ModelServer::defaultContextTokens);
        const Provider served = serve(file)->waitUntilReady();
        const QString key = serve(file)->key();
        QVERIFY(isLoopback(served.url()));
        QCOMPARE(commandLinesWith(file).size(), 1);
        QVERIFY(!commandLinesWith(file).front().contains(key.toLatin1()));
        VERIFY_CONTAINS(errorOf([&] { ChatClient(served, {}).complete({{}, u"Hello"_s}, 1); }), u"401");
        QCOMPARE(findRunningModels({served.root()}).at(0).model, u"small one");

        file.contextTokens = 512;
        QCOMPARE(clientFor(file).contextTokens(), 512);
        QCOMPARE_NE(serve(file)->key(), key);
        QCOMPARE(commandLinesWith(file).size(), 1);
        stopServing();
        QTRY_VERIFY(commandLinesWith(file).isEmpty());
    }

    void aSleepingServerWakes() {
        NEEDS_MODEL();
        const LlamaServer server(512, LlamaServer::grammar(u"box"_s) << u"--sleep-idle-seconds"_s << u"1"_s);
        QTest::qWait(2500);
        ChatClient client = clientFor(server.provider());
        QCOMPARE(client.contextTokens(), 512);
        VERIFY_CONTAINS(client.complete({{}, u"A box"_s}, 200), u"box(");
    }

    void theCommandLineStartsItAndTakesItAlong_data() {
        QTest::addColumn<bool>("crashes");
        QTest::newRow("at its end") << false;
        QTest::newRow("when it is killed") << true;
    }
    void theCommandLineStartsItAndTakesItAlong() {
        NEEDS_MODEL();
        QFETCH(bool, crashes);
        Provider file = ownModel();
        file.contextTokens = 128; // Too small for any reply, which only the running server can tell.
        Settings{.provider = file}.save();
        QProcess tessera;
        tessera.start(programPath(u"tessera"_s),
                      {u"generate"_s, u"a teapot"_s, u"-o"_s, m_path + u".step"_s});
        QVERIFY(QTest::qWaitFor([&] { return !commandLinesWith(file).isEmpty(); }, 60000));
        if (crashes)
            tessera.kill();
        QVERIFY(tessera.waitForFinished(120000));
        if (!crashes) {
            QVERIFY(tessera.exitStatus() == QProcess::NormalExit && tessera.exitCode() == 1);
            VERIFY_CONTAINS(QString::fromUtf8(tessera.readAllStandardError()),
                            u"does not fit the model's context");
        }
        QTRY_VERIFY(commandLinesWith(file).isEmpty());
    }
};

SUITE(LocalTest)
#include "local_test.moc"
