#pragma once

#include "support/json.h"

#include <QUrl>

namespace tessera {

enum class Protocol { OpenAi, Anthropic, Ollama };

/// A server and a model on it. Never a key.
struct Provider {
    Protocol protocol = Protocol::OpenAi;
    QString endpoint; ///< A base address such as http://127.0.0.1:8080/v1, or the path of a GGUF file.
    QString model;
    int contextTokens = 0; ///< 0 asks the server.
    bool keyInKeychain = false;
    bool seesPictures = false;
    bool takesGeneralKey = true; ///< TESSERA_API_KEY is for one provider, not for a second one beside it.

    bool operator==(const Provider&) const = default;

    /// The endpoint without a last slash. Throws an Error unless it is a plain http or https address.
    QUrl url() const;
    /// The endpoint without a last /v1, where the native interfaces live.
    QString root() const;
    /// Scheme, host and port: what a key belongs to.
    QString origin() const;
};

bool isLoopback(const QUrl& url);
/// Loopback, a private address, or a name that only a local network resolves.
bool isLocal(const QUrl& url);

Json toJson(const Provider& provider);
Provider providerFromJson(const Json& json);

} // namespace tessera
