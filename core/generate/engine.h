#pragma once

#include "chat/requests.h"
#include "exemplars/library.h"
#include "learn/confidences.h"
#include "learn/tcadgen.h"
#include "reader/reading.h"

namespace tessera {

enum class EngineKind { Auto, Reader, Model, Tcadgen, Cadllm };

/// The names that the command line uses, in that order.
const QStringList& engineNames();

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
    int repairs = 2; ///< How many more times a model is asked, if its part fails or falls short.
    QString weights; ///< TCADGen's, where they are not the shipped ones.
    std::shared_ptr<learn::Tcadgen>
        network; ///< Saves a thread that generates many parts from loading them each time.
    std::function<QString(const Prompt&)> ask; ///< Answers for CADLLM in place of the provider.
};

/// What a model made of TCADGen's draft.
struct Refinement {
    Ccs draft;
    Ccs answer;
    std::vector<Id> changed; ///< The features that differ.
    bool isTaken = true;     ///< Else the draft was better, and is still the part.
};

/// An engine's answer before it is built.
struct Draft : Reading {
    QStringList exemplars; ///< The ids of those that a model was shown.
    learn::Confidences confidences;
    std::optional<Refinement> refinement;
};

/// A program for a model to change, and what to change in it.
struct Revision {
    QString code;
    QString demands;
};

/// Throws an Error or Cancelled.
Draft draftWithModel(const Request& request, const std::stop_token& stop,
                     const std::optional<Revision>& revision = {});

} // namespace tessera
