#include "formats/deepcad.h"

#include "part/loops.h"

namespace tessera {
namespace {

constexpr double millimetresPerMetre = 1000;
constexpr double largestGap = 0.01;

Vec3 namedVector(const Json& json) {
    return {json.at("x"), json.at("y"), json.at("z")};
}

Vec2 place(const Json& json) {
    return Vec2{json.at("x"), json.at("y")} * millimetresPerMetre;
}

double length(const Json& json) {
    return json.get<double>() * millimetresPerMetre;
}

Curve readCurve(const Json& json) {
    const QString type = json.at("type");
    if (type == u"Circle3D")
        return {Circle{Point::at(place(json.at("center_point"))), length(json.at("radius"))}};
    if (type != u"Line3D" && type != u"Arc3D")
        throw Error(tr("Curves of type %1 are not supported.").arg(type));
    const Point start = Point::at(place(json.at("start_point")));
    const Point end = Point::at(place(json.at("end_point")));
    if (type == u"Line3D")
        return {Line{start, end}};

    // The ends may be swapped against the angles, so only the middle angle tells which arc is meant.
    const Vec3 reference = namedVector(json.at("reference_vector"));
    const double angle = (json.at("start_angle").get<double>() + json.at("end_angle").get<double>()) / 2;
    const Vec2 spoke = Vec2{reference.x, reference.y}.rotated(angle) * length(json.at("radius"));
    return {Arc{start, Point::at(place(json.at("center_point")) + spoke), end}};
}

bool enclosesItsHoles(const Face& face) {
    const std::vector<Vec2> outline = outlineOf(face.loops.front());
    return std::all_of(face.loops.begin() + 1, face.loops.end(), [&](const Loop& hole) {
        return std::ranges::any_of(outlineOf(hole), [&](Vec2 point) { return encloses(outline, point); });
    });
}

/// The angles of a half circle fit either half, and sometimes name the wrong one. A hole that falls outside
/// the outline shows it.
Face withHolesInside(const Face& face) {
    if (face.loops.size() < 2 || enclosesItsHoles(face))
        return face;
    for (size_t i = 0; i < face.loops.front().curves.size(); ++i) {
        Face other = face;
        auto* arc = std::get_if<Arc>(&other.loops.front().curves[i].shape);
        if (!arc)
            continue;
        const Vec2 ends = arc->start.value() + arc->end.value();
        const bool isHalf = (centreOf(*arc).value_or(arc->start.value()) - ends * 0.5).length() < largestGap;
        arc->mid = Point::at(ends - arc->mid.value());
        if (isHalf && enclosesItsHoles(other))
            return other;
    }
    return face;
}

Face readProfile(const Json& profile) {
    std::vector<Loop> loops;
    for (const Json& listed : profile.at("loops")) {
        std::vector<Curve> curves;
        for (const Json& curve : listed.at("profile_curves"))
            curves.push_back(readCurve(curve));
        const std::optional<Loop> loop = chain(curves, largestGap);
        if (!loop)
            throw Error(tr("A loop of its sketch is not closed."));
        loops.push_back(*loop);
    }
    return withHolesInside(faceOf(loops)); // `is_outer` is true on holes too.
}

Plane readPlane(const Json& transform) {
    return {Point3::at(namedVector(transform.at("origin")) * millimetresPerMetre),
            namedVector(transform.at("x_axis")).unit(), namedVector(transform.at("z_axis")).unit()};
}

std::pair<double, double> readSpan(const Json& extrude) {
    const QString start = textField(extrude, "/start_extent/type");
    if (!start.isEmpty() && start != u"ProfilePlaneStartDefinition")
        throw Error(tr("A start of type %1 is not supported.").arg(start));
    const QString type = extrude.at("extent_type");
    const double one = length(extrude.at("extent_one").at("distance").at("value"));
    if (type == u"OneSideFeatureExtentType")
        return {0, one};
    if (type == u"SymmetricFeatureExtentType")
        return {-one, one};
    if (type != u"TwoSidesFeatureExtentType")
        throw Error(tr("An extent of type %1 is not supported.").arg(type));
    const double two = length(extrude.at("extent_two").at("distance").at("value"));
    return {std::min({0.0, one, -two}), std::max({0.0, one, -two})};
}

void addExtrude(Part& part, const QString& name, const Json& extrude, const Json& entities) {
    const auto [from, to] = readSpan(extrude);
    for (const char* taper : {"/extent_one/taper_angle/value", "/extent_two/taper_angle/value"})
        if (field(extrude, taper).is_number() && field(extrude, taper) != 0)
            throw Error(tr("A taper angle is not supported."));

    std::vector<std::pair<std::string, Sketch>> sketches;
    for (const Json& used : extrude.at("profiles")) {
        const std::string id = used.at("sketch");
        const Json& sketch = entities.at(id);
        if (sketch.at("profiles").empty())
            continue;
        if (sketches.empty() || sketches.back().first != id)
            sketches.push_back({id, {readPlane(sketch.at("transform")), {}}});
        sketches.back().second.faces.push_back(
            readProfile(sketch.at("profiles").at(used.at("profile").get<std::string>())));
    }
    for (const auto& [id, sketch] : sketches) {
        const Combine combine = part.features.empty() ? Combine::Add : combineNamed(extrude.at("operation"));
        part.add(name, Extrude{sketch, from, to, combine});
    }
}

} // namespace

const QStringList& operationNames() {
    static const QStringList names{u"NewBodyFeatureOperation"_s, u"JoinFeatureOperation"_s,
                                   u"CutFeatureOperation"_s, u"IntersectFeatureOperation"_s};
    return names;
}

Combine combineNamed(const QString& operation) {
    if (!operationNames().contains(operation))
        throw Error(tr("The operation “%1” is unknown.").arg(operation));
    return Combine(std::max<qsizetype>(0, operationNames().indexOf(operation) - 1));
}

Part readDeepCad(const Json& json) {
    Part part;
    const Json& entities = json.at("entities");
    for (const Json& step : json.at("sequence")) {
        const QString type = step.at("type");
        if (type == u"Sketch")
            continue;
        if (type != u"ExtrudeFeature")
            throw Error(tr("Steps of type %1 are not supported.").arg(type));
        const Json& extrude = entities.at(step.at("entity").get<std::string>());
        const QString name = extrude.value("name", u"Extrude %1"_s.arg(part.features.size() + 1));
        try {
            addExtrude(part, name, extrude, entities);
        } catch (const Error& error) {
            throw Error(u"%1: %2"_s.arg(name, error.message()));
        }
    }
    if (part.features.empty())
        throw Error(tr("The DeepCAD model has no extrusion of a closed profile, so it has no solid."));
    return part;
}

} // namespace tessera
