#include "support/files.h"
#include "support/llama_server.h"
#include "support/stub_hub.h"
#include "support/window_suite.h"
#include "window/local_model_dialog.h"
#include "window/provider_dialog.h"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

using namespace tessera;
using namespace tessera::testing;

class LocalModelTest : public WindowSuite {
    Q_OBJECT

    void click(const QString& button) { QTest::mouseClick(find<QPushButton>(button), Qt::LeftButton); }
    QString result() { return find<QLabel>(u"result"_s)->text(); }
    static Provider saved() { return Settings::load().provider.value_or(Provider()); }
    void openDialog(const LocalSources& sources) {
        m_window.emplace(sources).show();
        find<QAction>(u"localModel"_s)->trigger();
    }

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() {
        m_window.reset();
        stopServing();
    }

    void aRunningServerIsOneClickFromTheSettings() {
        StubServer ollama;
        ollama.answer("/api/tags", {.body = R"({"models": [{"name": "chat"}, {"name": "coder"}]})"});
        m_window.emplace(LocalSources{.servers = {ollama.address()}}).show();
        find<QAction>(u"modelSettings"_s)->trigger();
        QVERIFY(ollama.requests().empty());
        click(u"local"_s);
        AWAIT(find<QComboBox>(u"servers"_s)->count() == 2);
        click(u"go"_s);
        QCOMPARE(saved(), (Provider{Protocol::Ollama, ollama.address(), u"coder"_s}));
    }

    void aDownloadIsAgreedToPausedResumedAndServed() {
        if (!LlamaServer::hasModel())
            QSKIP("TESSERA_TEST_MODEL names no GGUF file.");
        StubHub hub(readFile(LlamaServer::modelPath()));
        hub.send(0, 2'000'000, true);
        hub.send(2'000'000);
        const Offer offer{u"Small"_s, hub.url(), u"Free"_s, 145'000'000, 1'000'000'000};
        openDialog({.offers = {offer}});
        VERIFY_CONTAINS(find<QLabel>(u"offerNote"_s)->text(), u"About 145 MB from 127.0.0.1");
        QTest::qWait(200);
        QVERIFY(hub.hub.requests().empty());

        click(u"go"_s);
        AWAIT(bytesReceived(offer.path()) == 2'000'000);
        click(u"pause"_s);
        AWAIT(find<QPushButton>(u"go"_s)->isVisible());
        VERIFY_CONTAINS(find<QPushButton>(u"go"_s)->text(), u"Resume from 2 MB");
        QVERIFY(!Settings::load().provider);
        click(u"go"_s);
        AWAIT(saved().endpoint == offer.path() && !find<LocalModelDialog>());
        QCOMPARE(servedFile(), saved());

        m_window->session().setSettings({});
        QVERIFY(!servedFile());
    }

    void anOwnFileIsSavedOnlyIfItLoadsAndLoadsAgainWhenNeeded() {
        openDialog({});
        find<QLineEdit>(u"file"_s)->setText(m_scratch->write(u"<b>.gguf"_s, "GGUF, and then nonsense"));
        click(u"go"_s);
        AWAIT(result().contains(u"could not run") && find<QPushButton>(u"go"_s)->isVisible());
        QVERIFY(!Settings::load().provider);
        if (!LlamaServer::hasModel())
            QSKIP("TESSERA_TEST_MODEL names no GGUF file.");
        find<QLineEdit>(u"file"_s)->setText(LlamaServer::modelPath());
        click(u"go"_s);
        AWAIT(saved() == providerOfFile(LlamaServer::modelPath()) && !find<LocalModelDialog>());
        find<QAction>(u"unloadModel"_s)->trigger();
        QVERIFY(!servedFile());

        find<QAction>(u"modelSettings"_s)->trigger();
        find<QSpinBox>(u"context"_s)->setValue(512);
        click(u"test"_s);
        AWAIT(result().contains(u"a context of 512 tokens"));
        find<ProviderDialog>()->accept();
        AWAIT(saved().contextTokens == 512);
        QCOMPARE(servedFile(), saved());
    }
};

SUITE(LocalModelTest)
#include "local_model_test.moc"
