#include "chat/requests.h"

namespace tessera {
namespace {

constexpr int modestReplyTokens = 4096; // No hosted model allows less.

QUrl under(const Provider& provider, const char* openAi, const char* anthropic, const char* ollama) {
    if (provider.protocol == Protocol::OpenAi) {
        // A bare host means its /v1. Gemini's base has a path of its own, and takes none.
        const QUrl base = provider.url();
        return {base.toString(QUrl::FullyEncoded) + (base.path().isEmpty() ? u"/v1"_s : QString()) +
                QLatin1StringView(openAi)};
    }
    return {provider.root() +
            QLatin1StringView(provider.protocol == Protocol::Anthropic ? anthropic : ollama)};
}

} // namespace

QUrl chatUrl(const Provider& provider) {
    return under(provider, "/chat/completions", "/v1/messages", "/api/chat");
}

QUrl embeddingsUrl(const Provider& provider) {
    return under(provider, "/embeddings", "/v1/embeddings", "/v1/embeddings");
}

QUrl modelsUrl(const Provider& provider) {
    return under(provider, "/models", "/v1/models?limit=1000", "/api/tags");
}

QByteArrayList headersFor(const Provider& provider, const QString& key) {
    const bool isAnthropic = provider.protocol == Protocol::Anthropic;
    QByteArrayList headers;
    if (isAnthropic)
        headers << "anthropic-version: 2023-06-01";
    if (key.isEmpty())
        return headers;
    if (std::ranges::any_of(key, [](QChar c) { return c.unicode() <= 0x20 || c.unicode() >= 0x7f; }))
        throw Error(tr("The key holds a space or another character that a key cannot have."));
    if (provider.url().scheme() == u"http" && !isLocal(provider.url()))
        throw Error(tr("A key is not sent unencrypted beyond the local network. Use an https endpoint."));
    return headers << (isAnthropic ? "x-api-key: " : "Authorization: Bearer ") + key.toLatin1();
}

Json messagesOf(const Prompt& prompt, Protocol protocol) {
    Json user{{"role", "user"}, {"content", prompt.user}};
    const std::string picture = prompt.picture.toBase64().toStdString();
    const Json text{{"type", "text"}, {"text", prompt.user}};
    if (!picture.empty() && protocol == Protocol::Ollama)
        user["images"] = {picture};
    else if (!picture.empty() && protocol == Protocol::Anthropic)
        user["content"] = {{{"type", "image"},
                            {"source", {{"type", "base64"}, {"media_type", "image/png"}, {"data", picture}}}},
                           text};
    else if (!picture.empty())
        user["content"] = {
            {{"type", "image_url"}, {"image_url", {{"url", "data:image/png;base64," + picture}}}}, text};
    return {{{"role", "system"}, {"content", prompt.system}}, user};
}

Json chatBody(const Provider& provider, const Prompt& prompt, int contextTokens, int replyTokens) {
    Json body{
        {"model", provider.model}, {"messages", messagesOf(prompt, provider.protocol)}, {"stream", true}};
    switch (provider.protocol) {
    case Protocol::Anthropic:
        body["messages"].erase(0);
        body["system"] = prompt.system;
        body["max_tokens"] = replyTokens;
        break;
    case Protocol::Ollama:
        body["options"] = {
            {"num_ctx", contextTokens}, {"num_predict", replyTokens}, {"temperature", prompt.temperature}};
        body["truncate"] = false;
        body["shift"] = false;
        break;
    case Protocol::OpenAi:
        body[provider.url().host() == u"api.openai.com" ? "max_completion_tokens" : "max_tokens"] =
            replyTokens;
        // Hosted reasoning models refuse a temperature; local servers default to one too high for code.
        if (isLocal(provider.url()))
            body["temperature"] = prompt.temperature;
        break;
    }
    return body;
}

bool mendRefusedField(Json& body, const QString& refusal) {
    const auto isNamed = [&](const char* name) {
        return body.contains(name) && refusal.contains(QLatin1StringView(name));
    };
    for (const char* name : {"temperature", "truncate", "shift"})
        if (isNamed(name))
            return body.erase(name) > 0;
    for (const auto& [name, other] :
         {std::pair("max_tokens", "max_completion_tokens"), {"max_completion_tokens", "max_tokens"}}) {
        if (!isNamed(name))
            continue;
        const int limit = body[name];
        const bool isUnknown =
            refusal.contains(QLatin1StringView(other)) || refusal.contains(u"support", Qt::CaseInsensitive);
        if (isUnknown && !body.contains("system")) {
            body.erase(name);
            body[other] = limit;
            return true;
        }
        body[name] = std::min(limit, modestReplyTokens);
        return limit > modestReplyTokens;
    }
    return false;
}

} // namespace tessera
