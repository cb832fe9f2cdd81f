#include "chat/client.h"
#include "generate/prompt.h"
#include "support/llama_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

/// Against a real llama-server that the test starts, with the small model that tests/run fetches.
class LlamaTest : public QObject {
    Q_OBJECT
    static constexpr int context = 1024;
    Scratch m_scratch;
    std::optional<LlamaServer> m_server;
    Provider m_provider;
    const Prompt m_counting{u"You count."_s, u"Count from 1 to 500: 1, 2, 3,"_s};

private slots:
    void initTestCase() {
        if (!LlamaServer::hasModel())
            QSKIP("TESSERA_TEST_MODEL names no GGUF file.");
        // So small a model cannot write CadQuery unaided, so a grammar leaves it only the sizes to choose.
        m_provider =
            m_server.emplace(context, QStringList{u"--seed"_s, u"1"_s} + LlamaServer::grammar(u"box"_s))
                .provider();
    }

    void theRealContextIsRead() {
        ChatClient client = clientFor(m_provider);
        QCOMPARE(client.models(), {u"small"_s});
        QCOMPARE(client.contextTokens(), context);
    }

    void theEstimateErrsHigh() {
        const QString text = u"A plate 80 x 50 x 6 mm with four holes, each 8 mm from the edges"_s;
        const Prompt prompt =
            dstPrompt(text, demonstrationsOf(Library(starterLibraryPath()).select(text).exemplars));
        const int exact = clientFor(m_provider).countTokens(prompt);
        QCOMPARE_GT(estimateTokens(prompt), exact);
        QCOMPARE_LT(estimateTokens(prompt), exact * 2);
    }

    void aLengthLimitAndAnOverflowAreErrors() {
        ChatClient client = clientFor(m_provider);
        VERIFY_CONTAINS(errorOf([&] { client.complete(m_counting, 3); }), u"cut off");
        QVERIFY_THROWS_EXCEPTION(ContextOverflow, client.complete({{}, u"1, 2, "_s.repeated(context)}, 3));
    }

    void stopEndsARealStream() {
        std::stop_source stop;
        const auto stopAtFirstWord = [&](const QString& text) {
            if (!text.isEmpty())
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, clientFor(m_provider).complete(m_counting, 900, stop.get_token(), stopAtFirstWord));
    }

    void aFittedPromptGivesASolid() {
        const auto cube = [](int side, const QString& remark) {
            return Exemplar{
                QString::number(side),
                u"A cube with sides of %1 mm%2"_s.arg(side).arg(remark),
                {Program::CadQuery,
                 u"import cadquery as cq\nresult = cq.Workplane(\"XY\").box(%1, %1, %1)"_s.arg(side)
                     .toUtf8()}};
        };
        const QString library = m_scratch.filePath(u"cubes"_s);
        addToLibrary(library,
                     {cube(10, {}), cube(35, {}), cube(20, {}), cube(7, u", plain"_s.repeated(context))});
        Kernel kernel;
        const Outcome outcome = generate(kernel, {u"A cube with sides of 20 mm"_s,
                                                  EngineKind::Model,
                                                  m_provider,
                                                  library,
                                                  {.pinned = {u"10"_s, u"35"_s, u"20"_s, u"7"_s}}});
        // So small a model may copy an exemplar's size, and then the check has to say so.
        QCOMPARE(outcome.status,
                 std::abs(outcome.solid.volume - 8000) < 1e-6 ? Status::Ok : Status::Incomplete);
        QCOMPARE(outcome.draft.exemplars, (QStringList{u"10"_s, u"35"_s, u"20"_s}));
        QCOMPARE(outcome.solid.faces, 6);
    }

    void cleanupTestCase() { m_server.reset(); }
};

SUITE(LlamaTest)
#include "llama_test.moc"
