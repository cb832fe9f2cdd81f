#pragma once

#include "modeller/model_files.h"
#include "modeller/recognition.h"

namespace tessera {

/// The solid after one feature.
struct FeatureResult {
    Json feature;
    Id id = 0;
    Workpiece model;
    std::vector<Body> tools; ///< What a pattern of this feature repeats.
    Combine combine = Combine::Add;
    std::vector<Id> idleCuts;
    std::vector<Id> idleAdds;
    std::optional<std::vector<Recognised>> loops;
    std::optional<Solid> measures;

    /// Its loops, which are looked for on the first call.
    const std::vector<Recognised>& recognised();
};

/// The stages of the last part, so that the next build starts at the first feature that differs.
class History {
public:
    /// Calls `announce` before it works on a feature.
    FeatureResult& build(const Json& part, const std::function<void(Id)>& announce);
    /// As readFacets, for a part that is only such a file. The last one is remembered.
    const std::optional<Solid>& facetsOf(const Json& part);

private:
    FeatureResult apply(const Feature& feature);

    std::vector<FeatureResult> m_stages;
    std::pair<QByteArray, std::optional<Solid>> m_facets;
};

} // namespace tessera
