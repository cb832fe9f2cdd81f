#pragma once

#include "chat/requests.h"
#include "generate/engine.h"

namespace tessera {

/// TCADGen's own answer, with its confidences. Throws an Error or Cancelled.
Draft draftWithNetwork(learn::Tcadgen& network, const QString& specification, const QString& weights,
                       const std::stop_token& stop = {});

/// CADLLM's prompt: the descriptions, and the draft with its confidences.
Prompt refinementPrompt(const QString& specification, const Draft& draft);

/// The paper's baseline: a model writes CCS from the descriptions alone.
Prompt ccsPrompt(const QString& specification);

/// The draft as a model's reply has corrected it. Throws an Error if the reply cannot be used.
Draft refinedBy(const QString& reply, const QString& specification, const Draft& draft);

} // namespace tessera
