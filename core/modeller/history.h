#pragma once

#include "modeller/model_files.h"

namespace tessera {

/// The solid after one feature.
struct Stage {
    Json feature;
    Id id = 0;
    Model model;
    std::vector<Body> tools; ///< What a pattern of this feature repeats.
    Combine combine = Combine::Add;
    std::vector<Id> idleCuts;
};

/// The stages of the last part, so that the next build starts at the first feature that differs.
class History {
public:
    /// Calls `announce` before it works on a feature.
    const Stage& build(const Json& part, const std::function<void(Id)>& announce);

private:
    Stage apply(const Feature& feature) const;

    std::vector<Stage> m_stages;
};

} // namespace tessera
