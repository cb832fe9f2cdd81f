#include "generate/prompt.h"
#include "support/stub_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;

class GenerateTest : public QObject {
    Q_OBJECT
    const QByteArray m_chat = "/v1/chat/completions";
    const QString m_code = u"import cadquery as cq\nresult = cq.Workplane().box(1, 2, 3)\n"_s;
    const QString m_partial = u"3 x 2 x 1 mm plate, lightly hammered"_s;
    Scratch m_scratch;
    Kernel m_kernel;
    std::optional<StubServer> m_server;

    void reply(const QString& text, const char* finish = "stop") {
        m_server->answer(m_chat, {.body = StubServer::openAiStream(text, finish)});
    }
    Outcome run(const QString& text, EngineKind engine, int context = 0) {
        return generate(m_kernel,
                        {.specification = text,
                         .engine = engine,
                         .provider = Provider{Protocol::OpenAi, m_server->address(), u"m"_s, context},
                         .library = starterLibraryPath(),
                         .repairs = 0});
    }

private slots:
    void init() { m_server.emplace(); }

    void codeIsFoundInAnyWrapping() {
        for (const QString& wrapping :
             {u"%1"_s, u"Here:\n%1"_s, u"Sure!\n```python\n%1```\nDone."_s, u"```\n%1```"_s,
              u"Code: ```Python\n%1```"_s,
              u"```bash\npip install cadquery\n```\n```py\n%1```\n```py\nshow_object(result)\n```"_s,
              u"```python\nimport cadquery as cq\ncq.Workplane(\n```\nSorry, I mean:\n```python\n%1```"_s})
            QCOMPARE(extractCode(wrapping.arg(m_code)).trimmed(), m_code.trimmed());
        QCOMPARE(
            extractCode(u"1. Run:\n   ```python\n   a = cq.Workplane()\n   if a:\n       pass\n   ```"_s),
            u"a = cq.Workplane()\nif a:\n    pass\n");
    }

    void thePromptHoldsDstsExemplarsInOrder() {
        reply(u"```python\n"_s + m_code + u"```"_s);
        const Outcome outcome = run(m_partial, EngineKind::Model);
        QCOMPARE(outcome.status, Status::Ok);
        COMPARE_NEAR(outcome.solid.volume, 6, 1e-9);
        const QString prompt = textField(m_server->requests(m_chat).at(0).body, "/messages/1/content");
        qsizetype at = prompt.indexOf(u"`result`");
        for (const Exemplar& exemplar :
             Library(starterLibraryPath()).select(m_partial, {.strategy = generationStrategy}).exemplars) {
            at = prompt.indexOf(QString::fromUtf8(exemplar.program.bytes).trimmed(),
                                prompt.indexOf(exemplar.spec, at));
            QVERIFY(at > 0);
        }
        QVERIFY(prompt.trimmed().endsWith(m_partial));
    }

    void exemplarsGiveWayToTheContext() {
        reply(m_code);
        const QString text = u"10 x 10 x 1 mm plate with a dovetail along one edge"_s;
        const QStringList all = run(text, EngineKind::Model).draft.exemplars;
        const QStringList fitted = run(text, EngineKind::Model, 1200).draft.exemplars;
        QVERIFY(!fitted.isEmpty() && fitted.size() < all.size());
        QCOMPARE(fitted, all.first(fitted.size()));
        VERIFY_CONTAINS(run(m_partial.repeated(200), EngineKind::Model, 1200).message,
                        u"does not fit the model's context");
    }

    void anOverflowDropsAnExemplar() {
        m_server->answer(m_chat,
                         {400, R"({"error": {"message": "The maximum context length is 900 tokens"}})"});
        reply(m_code);
        QCOMPARE(
            run(m_partial, EngineKind::Model).draft.exemplars.size(),
            std::ssize(
                Library(starterLibraryPath()).select(m_partial, {.strategy = generationStrategy}).exemplars) -
                1);
    }

    void badRepliesFailClearlyAndTheNextWorks() {
        reply(u"```python\n"_s + m_code + u"```"_s, "length");
        reply(u"```python\n"_s + m_code);
        reply(u"I cannot help with that."_s);
        reply(u"```python\nimport cadquery as cq\nresult = cq.Workplane().bocks(1)\n```"_s);
        reply(m_code);
        for (const auto* message :
             {u"cut off", u"code block never ends", u"no CadQuery code", u"Line 2: AttributeError"}) {
            const Outcome outcome = run(m_partial, EngineKind::Model);
            QCOMPARE(outcome.status, Status::Failed);
            VERIFY_CONTAINS(outcome.message, QStringView(message));
        }
        QCOMPARE(run(m_partial, EngineKind::Model).status, Status::Ok);
    }

    void autoAsksTheModelOnlyWhenTheReaderFallsShort() {
        reply(m_code);
        reply(u"No."_s);
        QCOMPARE(run(u"10 mm cube"_s, EngineKind::Auto).engine, EngineKind::Reader);
        QCOMPARE(run(m_partial, EngineKind::Reader).status, Status::Incomplete);
        QVERIFY(m_server->requests().empty());
        QCOMPARE(run(m_partial, EngineKind::Auto).engine, EngineKind::Model);

        const Outcome fallback = run(m_partial, EngineKind::Auto);
        QCOMPARE(std::pair(fallback.engine, fallback.status),
                 std::pair(EngineKind::Reader, Status::Incomplete));
        VERIFY_CONTAINS(fallback.message, u"no CadQuery code");
    }

    void withoutAProviderItSaysSo() {
        VERIFY_CONTAINS(generate(m_kernel, {m_partial, EngineKind::Model}).message, u"No model is set up");
        QCOMPARE(generate(m_kernel, {m_partial}).status, Status::Incomplete);
        QCOMPARE(generate(m_kernel, {u"a teapot"_s}).status, Status::Failed);
    }
};

SUITE(GenerateTest)
#include "generate_test.moc"
