#pragma once

#include "bench/replies.h"
#include "bench/run.h"
#include "formats/records.h"
#include "generate/generate.h"
#include "metrics/scores.h"

namespace tessera {

/// One way to answer the cases.
struct Arm {
    /// Of engineNames(), "ccs" for a model that writes commands with no draft, or "stored" for answers from a
    /// file.
    QString engine;
    Provider provider;
    QString strategy; ///< Of strategyNames(), "zero-shot", or for stored answers the name of their prompt.
    int k = 0;
    QString weights; ///< TCADGen's, where they are not the shipped ones.
    QString weightsDigest;

    QString name() const;
};

/// A record with its ground truth built. Engines get only `specification`.
struct Case {
    QString id;
    int line = 0;
    QString specification;
    QString tier;
    std::optional<Program> program;
    std::shared_ptr<const Reference> reference;
    Ccs commands;    ///< None unless it is straight extrusions.
    QString problem; ///< Why there is no reference.
    QString picture;

    /// `field` names the record's text, if it has that one.
    static Case of(const Record& record, const QString& field, Kernel& kernel, const Run& run,
                   const std::stop_token& stop = {});
};

/// Answers and scores cases, on one thread.
struct Examiner {
    Run& run;
    Replies& replies;
    QString libraryPath;
    Embedder embedder = {};
    Kernel kernel = Kernel();
    std::optional<Library> library = {};
    std::shared_ptr<learn::Tcadgen> network = std::make_shared<learn::Tcadgen>();

    /// With `stored`, that program is the answer. The case's own text and program are never among its
    /// exemplars.
    Result examine(const Case& given, const Arm& arm, const std::optional<Program>& stored = {},
                   const std::stop_token& stop = {});
};

/// Changes whenever the text or the stored answer does, so that a resumed run does such a case again.
QString fingerprintOf(const Record& record, const QString& field, const std::optional<Program>& stored);

/// The record of a result's case. Throws an Error if the run's case file no longer has it.
Record recordOf(const Run& run, const Result& result);

} // namespace tessera
