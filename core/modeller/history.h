#pragma once

#include "modeller/model_files.h"
#include "modeller/recognition.h"

namespace tessera {

/// The solid after one feature.
struct Stage {
    Json feature;
    Id id = 0;
    Model model;
    std::vector<Body> tools; ///< What a pattern of this feature repeats.
    Combine combine = Combine::Add;
    std::vector<Id> idleCuts;
    std::vector<Id> idleAdds;
    std::optional<std::vector<Recognised>> loops;

    /// Its loops, which are looked for on the first call.
    const std::vector<Recognised>& recognised();
};

/// The stages of the last part, so that the next build starts at the first feature that differs.
class History {
public:
    /// Calls `announce` before it works on a feature.
    Stage& build(const Json& part, const std::function<void(Id)>& announce);

private:
    Stage apply(const Feature& feature);

    std::vector<Stage> m_stages;
};

} // namespace tessera
