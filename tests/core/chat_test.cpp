#include "chat/client.h"
#include "chat/retry.h"
#include "support/stub_server.h"
#include "support/testing.h"

using namespace tessera;
using namespace tessera::testing;
using namespace std::chrono_literals;

class ChatTest : public QObject {
    Q_OBJECT
    const QByteArray m_chat = "/v1/chat/completions";
    const QString m_key = u"key-of-this-test"_s;
    const Prompt m_prompt{u"role"_s, u"task"_s};
    std::optional<StubServer> m_server;

    ChatClient client(Protocol protocol = Protocol::OpenAi, std::chrono::milliseconds silence = 20s) const {
        return {
            {protocol, m_server->address() + (protocol == Protocol::OpenAi ? u"/v1/"_s : QString()), u"m"_s},
            m_key,
            silence};
    }
    QString complete(Protocol protocol = Protocol::OpenAi) const {
        return client(protocol).complete(m_prompt, 9000);
    }

private slots:
    void init() { m_server.emplace(); }

    void openAiStreamsAndDropsReasoning() {
        const QByteArray reasoning = "data: "
                                     "{\"choices\":[{\"delta\":{\"content\":null,\"reasoning_content\":"
                                     "\"hm\",\"reasoning\":\"hm\"}}]}\r\n\r\n";
        m_server->answer(
            m_chat,
            {.body = reasoning + StubServer::openAiStream(
                                     u"<think>no ```x```</think>Ø 孔 and more than one event of text"_s),
             .dribbles = true});
        QStringList seen;
        QCOMPARE(client().complete(m_prompt, 100, {}, [&](const QString& text) { seen << text; }),
                 u"Ø 孔 and more than one event of text");
        QVERIFY(QSet(seen.begin(), seen.end()).size() > 2 && !seen.join(u' ').contains(u"```"));
        const StubServer::Request request = m_server->requests(m_chat).at(0);
        QVERIFY(request.head.contains("authorization: bearer key-of-this-test"));
        QCOMPARE(request.body.at("max_tokens"), 100);
        QCOMPARE(textField(request.body, "/messages/0/role"), u"system");
    }

    void aServerThatDoesNotStreamWorksToo() {
        m_server->answer(
            m_chat,
            {.body = dumpJson(
                 Json::parse(R"({"choices": [{"message": {"content": "whole"}, "finish_reason": "stop"}]})"),
                 2)});
        QCOMPARE(complete(), u"whole");
    }

    void anthropic() {
        m_server->answer("/v1/models?limit=1000",
                         {.body = R"({"data": [{"id": "m", "max_input_tokens": 200000}]})"});
        m_server->answer("/v1/messages",
                         {529, R"({"error": {"message": "Overloaded"}})", "retry-after-ms: 1\r\n"});
        m_server->answer(
            "/v1/messages",
            {.body =
                 "event: ping\ndata: {\"type\":\"ping\"}\n\n"
                 "event: content_block_delta\ndata: "
                 "{\"delta\":{\"type\":\"thinking_delta\",\"thinking\":\"hm\"}}\n\n"
                 "event: content_block_delta\ndata: {\"delta\":{\"type\":\"text_delta\",\"text\":\"Ø5\"}}\n\n"
                 "event: message_delta\ndata: {\"delta\":{\"stop_reason\":\"end_turn\"}}\n\n",
             .dribbles = true});
        QCOMPARE(client(Protocol::Anthropic).contextTokens(), 200000);
        QCOMPARE(complete(Protocol::Anthropic), u"Ø5");
        const StubServer::Request request = m_server->requests("/v1/messages").at(1);
        QVERIFY(request.head.contains("x-api-key: key-of-this-test") &&
                request.head.contains("anthropic-version: 2023-06-01"));
        QCOMPARE(request.body.at("system"), "role");
        QCOMPARE(request.body.at("messages").size(), 1U);
        QVERIFY(request.body.contains("max_tokens") && !request.body.contains("temperature"));
    }

    void ollamaGetsItsContextEvenThroughItsOpenAiAddress() {
        m_server->answer("/api/version", {.body = R"({"version": "1"})"});
        m_server->answer("/api/tags", {.body = R"({"models": [{"name": "m"}]})"});
        m_server->answer("/api/show", {.body = R"({"model_info": {"llama.context_length": 8192}})"});
        m_server->answer("/api/chat",
                         {.body = "{\"message\":{\"content\":\"\",\"thinking\":\"hm\"}}\n{\"message\":{"
                                  "\"content\":\"Ø5\"}}\n{\"done\":true,\"done_reason\":\"stop\"}",
                          .dribbles = true});
        for (const Protocol protocol : {Protocol::Ollama, Protocol::OpenAi}) {
            QCOMPARE(complete(protocol), u"Ø5");
            const Json body = m_server->requests("/api/chat").back().body;
            QCOMPARE(field(body, "/options/num_ctx"), 8192);
            QCOMPARE(body.at("truncate"), false);
        }
        QCOMPARE(client(Protocol::Ollama).models(), {u"m"_s});
    }

    void anErrorCanFollowA200() {
        m_server->answer("/api/chat",
                         {.body = "{\"message\":{\"content\":\"a\"}}\n{\"error\":\"out of memory\"}\n"});
        VERIFY_CONTAINS(errorOf([&] { complete(Protocol::Ollama); }), u"out of memory");
    }

    void theContextComesFromTheServerElseTheDefault() {
        QCOMPARE(client().contextTokens(), ChatClient::defaultContextTokens);
        m_server->answer(
            "/v1/models",
            {.body =
                 R"({"data": [{"id": "other", "max_model_len": 1}, {"id": "m", "max_model_len": 4000}]})"});
        QCOMPARE(client().contextTokens(), 4000);
        m_server->answer("/props", {.body = R"({"default_generation_settings": {"n_ctx": 2048}})"});
        QCOMPARE(client().contextTokens(), 2048);
    }

    void anUnfinishedReplyIsNeverAccepted() {
        m_server->answer(m_chat, {.body = StubServer::openAiStream(u"half"_s, "length")});
        m_server->answer(m_chat, {.body = StubServer::openAiStream(u"half"_s, nullptr) + "data: [DONE]\n\n"});
        m_server->answer(m_chat, {.body = StubServer::openAiStream(u"half"_s, "content_filter")});
        VERIFY_CONTAINS(errorOf([&] { complete(); }), u"cut off at the model's length limit");
        VERIFY_CONTAINS(errorOf([&] { complete(); }), u"cut off: the stream ended");
        VERIFY_CONTAINS(errorOf([&] { complete(); }), u"content_filter");
    }

    void aRefusedFieldIsMended() {
        m_server->answer(m_chat, {400, R"([{"error": {"message": "Unsupported value: 'temperature'"}}])"});
        m_server->answer(
            m_chat,
            {400,
             R"({"error": {"param": "max_tokens", "code": "unsupported_parameter", "message": "Not here"}})"});
        m_server->answer(m_chat, {400, R"({"error": {"message": "max_completion_tokens is too large"}})"});
        m_server->answer(m_chat, {.body = StubServer::openAiStream(u"ok"_s)});
        QCOMPARE(complete(), u"ok");
        const Json body = m_server->requests(m_chat).back().body;
        QVERIFY(!body.contains("temperature") && !body.contains("max_tokens"));
        QCOMPARE(body.at("max_completion_tokens"), 4096);
    }

    void retriesTwiceThenSaysWhy() {
        m_server->answer(m_chat, {503, R"({"error": {"message": "Loading model"}})", "Retry-After: 0\r\n"});
        VERIFY_CONTAINS(errorOf([&] { complete(); }), u"503: Loading model");
        QCOMPARE(m_server->requests(m_chat).size(), 3U);
    }

    void howLongToWait() {
        const auto delay = [](int status, const QHash<QByteArray, QByteArray>& headers,
                              const QByteArray& body = {}) {
            return retryDelay({status, headers, body}, 1).value_or(-1ms).count();
        };
        QCOMPARE(delay(500, {}), 500);
        QCOMPARE(delay(429, {{"retry-after", "7"}, {"retry-after-ms", "30"}}), 30);
        QCOMPARE(delay(429, {{"retry-after", "Wed, 21 Oct 2015 07:28:00 GMT"}}), 0);
        QCOMPARE(delay(429, {}, R"([{"error": {"message": "Please retry in 2.5s."}}])"), 2500);
        QCOMPARE(delay(429, {{"retry-after", "121"}}), -1);
        QCOMPARE(delay(429, {}, R"({"error": {"code": "insufficient_quota"}})"), -1);
        QCOMPARE(delay(500, {{"x-should-retry", "false"}}), -1);
        QCOMPARE(delay(401, {}), -1);
    }

    void stopEndsAStreamAndAWait() {
        m_server->answer(m_chat, {.body = StubServer::openAiStream(u"start"_s, nullptr), .hangs = true});
        m_server->answer(m_chat, {429, {}, "Retry-After: 100\r\n"});
        for (const size_t sent : {1U, 2U}) {
            std::stop_source stop;
            const std::jthread canceller([&] {
                while (m_server->requests(m_chat).size() < sent)
                    std::this_thread::sleep_for(20ms);
                stop.request_stop();
            });
            QVERIFY_THROWS_EXCEPTION(Cancelled, client().complete(m_prompt, 9, stop.get_token()));
        }
    }

    void aStallIsAnError() {
        m_server->answer(m_chat, {.body = StubServer::openAiStream(u"start"_s, nullptr), .hangs = true});
        VERIFY_CONTAINS(errorOf([&] { client(Protocol::OpenAi, 500ms).complete(m_prompt, 9); }),
                        u"sent nothing");
    }

    void theKeyIsNotInMessagesNorRedirected() {
        const StubServer elsewhere;
        m_server->answer(m_chat, {401, R"({"error": {"message": "Wrong key key-of-this-test"}})"});
        m_server->answer(m_chat, {307, {}, "Location: " + elsewhere.address().toUtf8() + m_chat + "\r\n"});
        VERIFY_CONTAINS(errorOf([&] { complete(); }), u"Wrong key [key]");
        VERIFY_CONTAINS(errorOf([&] { complete(); }), u"does not follow");
        QVERIFY(elsewhere.requests().empty());
    }

    void unsafeKeysAndAddressesAreRefusedBeforeAnyRequest() {
        VERIFY_CONTAINS(errorOf([&] { headersFor({.endpoint = u"http://models.invalid/v1"_s}, m_key); }),
                        u"unencrypted");
        VERIFY_CONTAINS(errorOf([&] { headersFor({.endpoint = m_server->address()}, u"a\r\nX: b"_s); }),
                        u"character");
        VERIFY_CONTAINS(errorOf([] { Provider{.endpoint = u"https://a:b@models.invalid"_s}.url(); }),
                        u"password");
        VERIFY_CONTAINS(errorOf([] { Provider{.endpoint = u"models.invalid"_s}.url(); }), u"such as");
    }
};

SUITE(ChatTest)
#include "chat_test.moc"
