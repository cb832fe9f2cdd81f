#pragma once

#include "chat/provider.h"
#include "exemplars/library.h"
#include "reader/reading.h"

namespace tessera {

enum class EngineKind { Auto, Reader, Model };

struct Request {
    QString specification;
    EngineKind engine = EngineKind::Auto;
    std::optional<Provider> provider;
    QString library; ///< Opened only if a model is asked.
    SelectOptions exemplars{.strategy = generationStrategy};
    bool mesh = false; ///< With its loops, for a view.
    /// Gets a model's reply so far, on the thread that generates.
    std::function<void(const QString&)> progress;
    std::shared_ptr<const Library>
        openLibrary; ///< Saves a thread that generates many parts from opening it each time.
};

/// An engine's answer before it is built.
struct Draft : Reading {
    QStringList exemplars; ///< The ids of those that a model was shown.
};

/// Turns a specification into a Part, or throws an Error or Cancelled.
using Engine = Draft (*)(const Request&, const std::stop_token&);

Draft draftWithReader(const Request& request, const std::stop_token& stop);
Draft draftWithModel(const Request& request, const std::stop_token& stop);

} // namespace tessera
