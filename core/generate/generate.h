#pragma once

#include "generate/engine.h"
#include "kernel/kernel.h"

namespace tessera {

enum class Status { Ok, Incomplete, Failed };

struct Outcome {
    Status status = Status::Failed;
    QString message;                        ///< Empty when ok.
    EngineKind engine = EngineKind::Reader; ///< The one that answered.
    Draft draft; ///< Kept even if it did not build, so that its code can be mended.
    Solid solid; ///< Unless it failed.
    Id faultyFeature = 0;
    int faultyLine = 0;
    QString raised; ///< As ScriptError::raised.
};

/// From a specification to a checked solid. Every failure is an Outcome; only Cancelled is thrown.
Outcome generate(Kernel& kernel, const Request& request, const std::stop_token& stop = {});

/// Builds a part that is already there.
Outcome buildDraft(Kernel& kernel, Draft draft, bool mesh, const std::stop_token& stop = {});

/// The names that the command line uses.
QString nameOf(Status status);
QString nameOf(EngineKind engine);

} // namespace tessera
