#include "formats/text2cad.h"

#include "formats/deepcad.h"
#include "part/loops.h"

namespace tessera {
namespace {

constexpr double roundingGap = 2e-4; // Coordinates have four decimals.

Point point(const Json& json) {
    return {json.at(0).get<double>(), json.at(1).get<double>()};
}

Vec3 vector(const Json& json) {
    return {json.at(0), json.at(1), json.at(2)};
}

Loop readLoop(const std::string& name, const Json& json) {
    std::vector<Curve> curves;
    for (const auto& [key, curve] : json.items()) {
        if (key.starts_with("line"))
            curves.push_back({Line{point(curve.at("Start Point")), point(curve.at("End Point"))}});
        else if (key.starts_with("arc"))
            curves.push_back({Arc{point(curve.at("Start Point")), point(curve.at("Mid Point")),
                                  point(curve.at("End Point"))}});
        else if (key.starts_with("circle"))
            curves.push_back({Circle{point(curve.at("Center")), curve.at("Radius").get<double>()}});
        else
            throw Error(tr("The curve “%1” is unknown.").arg(QString::fromStdString(key)));
    }
    const std::optional<Loop> loop = chain(curves, roundingGap);
    if (!loop)
        throw Error(tr("%1 is not closed.").arg(QString::fromStdString(name)));
    return *loop;
}

/// `sketch_scale` only restates the sketch's size, so it is not read.
Extrude readExtrude(const Json& json) {
    const Json& frame = json.at("coordinate_system");
    Sketch sketch{Plane::fromEuler(vector(frame.at("Euler Angles")), vector(frame.at("Translation Vector"))),
                  {}};
    for (const Json& face : json.at("sketch")) {
        std::vector<Loop> loops;
        for (const auto& [name, loop] : face.items())
            loops.push_back(readLoop(name, loop));
        sketch.faces.push_back(faceOf(loops));
    }
    const Json& extrusion = json.at("extrusion");
    Extrude extrude{sketch, -extrusion.at("extrude_depth_opposite_normal").get<double>(),
                    extrusion.at("extrude_depth_towards_normal").get<double>(),
                    combineNamed(extrusion.at("operation"))};
    if (extrude.to.is(0))
        std::swap(extrude.from, extrude.to);
    return extrude;
}

} // namespace

Part readText2Cad(const Json& json) {
    // A tool that sorts keys puts part_10 before part_2.
    std::vector<std::pair<QString, const Json*>> steps;
    for (const auto& [key, step] : json.at("parts").items())
        steps.emplace_back(QString::fromStdString(key), &step);
    std::ranges::stable_sort(steps, {},
                             [](const auto& step) { return step.first.section(u'_', -1).toInt(); });

    Part part;
    for (const auto& [name, step] : steps) {
        try {
            Extrude extrude = readExtrude(*step);
            if (part.features.empty())
                extrude.combine = Combine::Add;
            part.add(name, extrude);
        } catch (const Error& error) {
            throw Error(u"%1: %2"_s.arg(name, error.message()));
        }
    }
    return part;
}

} // namespace tessera
