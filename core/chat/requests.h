#pragma once

#include "chat/provider.h"

namespace tessera {

struct Prompt {
    QString system;
    QString user;
    QByteArray picture;       ///< A PNG that goes with the user's text, or nothing.
    double temperature = 0.2; ///< For servers that allow a choice.
};

/// The model used up the tokens that it was allowed for its reply.
class CutOff : public Error {
public:
    using Error::Error;
};

// What each protocol wants to be sent.

QUrl chatUrl(const Provider& provider);
QUrl embeddingsUrl(const Provider& provider);
QUrl modelsUrl(const Provider& provider);
QByteArrayList headersFor(const Provider& provider, const QString& key);
/// The system and user messages, in the form that OpenAI and Ollama share.
Json messagesOf(const Prompt& prompt, Protocol protocol = Protocol::OpenAi);
Json chatBody(const Provider& provider, const Prompt& prompt, int contextTokens, int replyTokens);

/// Changes or removes the optional field that a refusal names. False if it names none.
bool mendRefusedField(Json& body, const QString& refusal);

} // namespace tessera
