#pragma once

#include "generate/engine.h"
#include "generate/prompt.h"

namespace tessera {

/// The model's reply to DST's prompt. The last demonstrations are dropped from `shown` until it fits the
/// context.
QString askModel(const Provider& provider, const QString& specification, std::vector<Demonstration>& shown,
                 const std::stop_token& stop, const std::function<void(const QString&)>& progress = {});

/// The model's reply to any prompt. Throws ContextOverflow if that leaves no room for one.
QString askModel(const Provider& provider, const Prompt& prompt, const std::stop_token& stop,
                 const std::function<void(const QString&)>& progress = {});

/// Vectors from an OpenAI-compatible embeddings interface, which are kept in the user's cache.
/// TESSERA_API_KEY stays with `chat`, the provider that writes, if that is another server.
Embedder embedderFor(Provider provider, const std::optional<Provider>& chat = {});

} // namespace tessera
