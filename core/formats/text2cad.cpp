#include "formats/text2cad.h"

#include "formats/deepcad.h"
#include "formats/extrusions.h"
#include "part/loops.h"

namespace tessera {
namespace {

constexpr double roundingGap = 2e-4; // Coordinates have four decimals.

Point point(const Json& json) {
    return {json.at(0).get<double>(), json.at(1).get<double>()};
}

Vec3 listedVector(const Json& json) {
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
    Sketch sketch{Plane::fromEuler(listedVector(frame.at("Euler Angles")),
                                   listedVector(frame.at("Translation Vector"))),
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

Json writeLoop(const Loop& loop) {
    const auto at = [](const Point& place) { return Json{place.x.value(), place.y.value()}; };
    Json json;
    for (const Curve& curve : loop.curves) {
        const std::string number = std::to_string(json.size() + 1);
        if (const auto* circle = std::get_if<Circle>(&curve.shape))
            json["circle_" + number] = {{"Center", at(circle->centre)}, {"Radius", circle->radius.value()}};
        else if (const auto* arc = std::get_if<Arc>(&curve.shape))
            json["arc_" + number] = {
                {"Start Point", at(arc->start)}, {"Mid Point", at(arc->mid)}, {"End Point", at(arc->end)}};
        else if (const auto* line = std::get_if<Line>(&curve.shape))
            json["line_" + number] = {{"Start Point", at(line->start)}, {"End Point", at(line->end)}};
        else
            throw Error(tr("Text2CAD holds no ellipse."));
    }
    return json;
}

} // namespace

Json writeText2Cad(const Part& part) {
    Json parts;
    for (const Extrude& extrude : extrusionsOf(part, u"Text2CAD"_s)) {
        Json sketch;
        for (const Face& face : extrude.sketch.faces)
            for (Json& loops = sketch["face_" + std::to_string(sketch.size() + 1)];
                 const Loop& loop : face.loops)
                loops["loop_" + std::to_string(loops.size() + 1)] = writeLoop(loop);
        const TwoWayDepth reach = reachOf(extrude);
        const Vec3 turns = reach.plane.euler();
        const Vec3 origin = reach.plane.origin.value();
        const Json step{{"coordinate_system",
                         {{"Euler Angles", {turns.x, turns.y, turns.z}},
                          {"Translation Vector", {origin.x, origin.y, origin.z}}}},
                        {"sketch", sketch},
                        {"extrusion",
                         {{"extrude_depth_towards_normal", reach.toward},
                          {"extrude_depth_opposite_normal", reach.away},
                          {"sketch_scale", boundsOf(extrude.sketch.faces).longerSide()},
                          {"operation", operationNames()[parts.empty() ? 0 : 1 + int(extrude.combine)]}}}};
        parts["part_" + std::to_string(parts.size() + 1)] = step;
    }
    return {{"parts", parts}};
}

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
