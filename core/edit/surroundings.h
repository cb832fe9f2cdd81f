#pragma once

#include "edit/edit.h"
#include "instruction/setting.h"

namespace tessera {

/// A setting, and the plane whose coordinates it is in.
struct Surroundings {
    Setting setting;
    Plane frame;
};

/// The loops named in `moving` change too, so they are no neighbours.
Surroundings surroundingsOf(const Subject& subject, const Site& site, const QStringList& moving,
                            const std::optional<View>& view);
Surroundings surroundingsOf(const PickedFace& picked, const std::optional<View>& view);

} // namespace tessera
