#pragma once

#include "chat/client.h"
#include "kernel/solid.h"

namespace tessera {

/// The paper's threshold, and its number of rewrites.
constexpr double acceptedRatio = 0.9;
constexpr int mostRewrites = 2;

/// Writes and checks the descriptions of parts, with a model or without. For one thread at a time.
/// Each text comes with `by`: "tessera", or "model:" and its name.
class Annotator {
public:
    explicit Annotator(const std::optional<Provider>& provider) : m_provider(provider) {}

    /// {text, by, read_by, lcs_ratio, accepted, attempts: [{lcs_ratio, reflection}]}, for straight
    /// extrusions. Throws an Error only if the model cannot be reached.
    Json parameters(const Part& part, const Box3& box, const std::stop_token& stop);

    /// {views: {text, by}, cloud: {text, by}, judged_by}, then {text, by} if they agree and else {conflict}.
    /// `sheet` is the PNG of the nine views.
    Json appearance(const Mesh& mesh, const QByteArray& sheet, const std::stop_token& stop);

private:
    /// Nothing where the reply was cut off, or the prompt did not fit.
    QString ask(const QString& task, const QStringList& inputs, const std::stop_token& stop,
                const QByteArray& picture = {});
    QString author() const;

    std::optional<Provider> m_provider;
};

} // namespace tessera
