#include "formats/extrusions.h"

#include "part/loops.h"
#include "support/error.h"

namespace tessera {

std::vector<Extrude> extrusionsOf(const Part& part, const QString& format) {
    std::vector<Extrude> all;
    for (const Feature& feature : part.features) {
        const auto* hole = std::get_if<Hole>(&feature.operation);
        const auto* extrude = std::get_if<Extrude>(&feature.operation);
        if (hole && !hole->counterbore && !hole->countersink && !all.empty()) {
            double reach = 0;
            for (const Extrude& earlier : all)
                for (const Dim& height : {earlier.from, earlier.to})
                    for (const Vec2 corner :
                         {boundsOf(earlier.sketch.faces).min, boundsOf(earlier.sketch.faces).max})
                        reach =
                            std::max(reach, -hole->plane.heightOf(
                                                earlier.sketch.plane.raised(height.value()).toWorld(corner)));
            all.push_back({{hole->plane}, -hole->depth.value_or(reach * 1.1), 0, Combine::Cut});
            for (const auto& [index, place] : drilledPlaces(*hole))
                all.back().sketch.faces.push_back({{circleLoop(Point::at(place), hole->diameter / 2)}});
        } else if (extrude && extrude->draft.value() == 0) {
            all.push_back(*extrude);
        } else {
            throw Error(tr("%1 holds only straight extrusions of sketches, and “%2” is none.")
                            .arg(format, feature.name));
        }
    }
    return all;
}

TwoWayDepth reachOf(const Extrude& extrude) {
    const auto [low, high] = std::minmax({extrude.from.value(), extrude.to.value()});
    const double lift = std::clamp(0.0, low, high);
    return {extrude.sketch.plane.raised(lift), high - lift, lift - low};
}

Box3 boundsOf(const std::vector<Extrude>& extrusions) {
    Box3 box;
    for (const Extrude& extrude : extrusions)
        for (const Face& face : extrude.combine == Combine::Add ? extrude.sketch.faces : std::vector<Face>())
            for (const Vec2 point : outlineOf(face.loops.front()))
                for (const Dim& height : {extrude.from, extrude.to})
                    box.add(extrude.sketch.plane.raised(height.value()).toWorld(point));
    return box;
}

} // namespace tessera
