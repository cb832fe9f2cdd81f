#include "bench/replies.h"

#include "chat/client.h"
#include "formats/records.h"
#include "generate/model_engine.h"
#include "support/files.h"
#include "support/locations.h"

#include <QScopeGuard>

namespace tessera {
namespace {

constexpr int batchReplyTokens = 8192;

ModelReply fromBatch(const Json& line, size_t shown) {
    const Json& choice = field(line, "/response/body/choices/0");
    if (choice.is_null())
        throw Error(
            tr("The batch has an error in place of this reply: %1")
                .arg(QString::fromUtf8(dumpJson(field(line, "/error").is_null() ? field(line, "/response")
                                                                                : line.at("error")))
                         .left(300)));
    const bool isCutOff = textField(choice, "/finish_reason") == u"length";
    return {textField(choice, "/message/content").section(u"</think>"_s, -1), shown,
            isCutOff ? tr("The reply was cut off at the model's length limit.") : QString()};
}

} // namespace

void Replies::readBatch(const QString& path) {
    m_isOffline = true;
    forEachRecord(path, [&](const Record& record) {
        const QString id = textField(record.json(), "/custom_id");
        if (id.isEmpty() || (!record.json().contains("response") && !record.json().contains("error")))
            throw Error(tr("Line %1 of %2 is no batch reply: it needs “custom_id” and “response”.")
                            .arg(QString::number(record.line()), path));
        m_batch[id] = record.json();
    });
}

QByteArray Replies::batchRequests() const {
    QByteArray lines;
    for (const auto& [id, body] : m_requests)
        lines +=
            dumpJson(
                {{"custom_id", id}, {"method", "POST"}, {"url", "/v1/chat/completions"}, {"body", body}}) +
            '\n';
    return lines;
}

ModelReply Replies::to(const Provider& provider, const QString& specification,
                       std::vector<Demonstration> demonstrations, const std::stop_token& stop) {
    return fetch(provider, dstPrompt(specification, demonstrations), demonstrations.size(),
                 [&](ModelReply& reply) {
                     const auto counter = qScopeGuard([&] { reply.shown = demonstrations.size(); });
                     reply.text = askModel(provider, specification, demonstrations, stop,
                                           [&](const QString& text) { reply.text = text; });
                 });
}

ModelReply Replies::to(const Provider& provider, const Prompt& prompt, const std::stop_token& stop) {
    return fetch(provider, prompt, 0, [&](ModelReply& reply) {
        reply.text = askModel(provider, prompt, stop, [&](const QString& text) { reply.text = text; });
    });
}

ModelReply Replies::fetch(const Provider& provider, const Prompt& prompt, size_t shown,
                          const std::function<void(ModelReply&)>& ask) {
    const Json body{{"model", provider.model},
                    {"messages", messagesOf(prompt)},
                    {"max_completion_tokens", batchReplyTokens}};
    const QString id = digestOf(dumpJson(body));
    if (const auto line = m_batch.constFind(id); line != m_batch.cend())
        return fromBatch(*line, shown);
    if (m_isOffline) {
        const std::scoped_lock lock(m_mutex);
        m_requests[id] = body;
        throw Error(tr("Its prompt waits for a batch reply."));
    }

    const QString path = cachePath(u"replies/%1.json"_s.arg(digestOf(dumpJson({provider.endpoint, id}))));
    if (const Json kept = QFile::exists(path) ? tryParseJson(readFile(path)) : Json(); kept.contains("text"))
        return {textField(kept, "/text"), std::min<size_t>(integerField(kept, "/shown"), shown), {}};
    ModelReply reply;
    try {
        ask(reply);
        writeCache(path, dumpJson({{"text", reply.text}, {"shown", reply.shown}}));
    } catch (const CutOff& error) {
        reply.fault = error.message();
    } catch (const ContextOverflow& error) {
        reply.fault = error.message();
    }
    return reply;
}

} // namespace tessera
