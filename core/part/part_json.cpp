#include "part/part_json.h"

#include <span>

namespace tessera {
namespace {

// Alternatives and choices are stored by name, in the order of their declarations.

constexpr auto kindNames(const decltype(Curve::shape)& /*shape*/) {
    return std::array{"line", "arc", "circle", "ellipse"};
}
constexpr auto kindNames(const Layout& /*layout*/) {
    return std::array{"places", "grid", "ring"};
}
constexpr auto kindNames(const Operation& /*operation*/) {
    return std::array{"extrude", "revolve", "loft",  "sweep",  "hole",   "pattern",
                      "fillet",  "chamfer", "shell", "script", "import", "reshape"};
}
constexpr auto kindNames(Combine /*combine*/) {
    return std::array{"add", "cut", "intersect"};
}
constexpr auto kindNames(Selector::Kind /*kind*/) {
    return std::array{"all", "along", "highest", "lowest", "through"};
}
constexpr auto kindNames(Selector::Axis /*axis*/) {
    return std::array{"x", "y", "z"};
}
constexpr auto kindNames(Import::Format /*format*/) {
    return std::array{"step", "stl", "brep"};
}

size_t indexOf(const std::string& name, std::span<const char* const> names) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw Error(tr("“%1” is not known here.").arg(QString::fromStdString(name).left(40)));
    return size_t(found - names.begin());
}

} // namespace
} // namespace tessera

template <class Choice>
    requires std::is_enum_v<Choice> && requires(Choice choice) { tessera::kindNames(choice); }
struct nlohmann::adl_serializer<Choice> {
    static void to_json(ordered_json& json, Choice choice) {
        json = tessera::kindNames(choice)[size_t(choice)];
    }
    static void from_json(const ordered_json& json, Choice& choice) {
        choice = Choice(tessera::indexOf(json.get<std::string>(), tessera::kindNames(choice)));
    }
};

template <class... Kinds>
struct nlohmann::adl_serializer<std::variant<Kinds...>> {
    static void to_json(ordered_json& json, const std::variant<Kinds...>& value) {
        std::visit([&](const auto& held) { json[tessera::kindNames(value)[value.index()]] = held; }, value);
    }
    static void from_json(const ordered_json& json, std::variant<Kinds...>& value) {
        const bool isOne = json.is_object() && json.size() == 1;
        const size_t wanted = tessera::indexOf(isOne ? json.begin().key() : "", tessera::kindNames(value));
        size_t index = 0;
        ((index++ == wanted ? void(value = json.front().get<Kinds>()) : void()), ...);
    }
};

template <>
struct nlohmann::adl_serializer<tessera::Dim> {
    static void to_json(ordered_json& json, const tessera::Dim& dim) {
        if (dim.isConstant())
            json = dim.value();
        else
            json = {{"value", dim.value()}, {"formula", dim.text()}};
    }
    static void from_json(const ordered_json& json, tessera::Dim& dim) {
        dim = json.is_object()
                  ? tessera::Dim(json.at("value").get<double>(), json.at("formula").get<QString>())
                  : tessera::Dim(json.get<double>());
    }
};

namespace tessera {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Parameter, name, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Vec3, x, y, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point3, x, y, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Plane, origin, xAxis, normal)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Line, start, end)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Arc, start, mid, end)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Circle, centre, radius)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ellipse, centre, radiusX, radiusY, angle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Curve, id, shape)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Loop, id, curves)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Face, loops)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sketch, plane, faces)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Extrude, sketch, from, to, combine, draft)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Revolve, sketch, axisStart, axisEnd, angle, combine)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Loft, sections, ruled, combine, apex)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sweep, sketch, pathPlane, path, combine)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Places, points)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Grid, centre, countX, countY, pitchX, pitchY)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ring, centre, count, diameter, startAngle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Counterbore, diameter, depth)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Countersink, diameter, angle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hole, plane, layout, diameter, depth, counterbore, countersink, skipped)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Prism, plane, loop, depth, hollow, through, counterbore, countersink,
                                   farCountersink, pointAngle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reshape::Change, before, after)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reshape, changes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pattern, source, plane, layout)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Selector, kind, axis, points)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fillet, edges, radius)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Chamfer, edges, distance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shell, opening, thickness)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Script, code)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Import, format, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Feature, id, name, operation, callouts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Part, parameters, features, lastId, loopIds)

Json toJson(const Part& part) {
    return part;
}

Json toJson(const Prism& prism) {
    return prism;
}

Prism prismFromJson(const Json& json) {
    return json.get<Prism>();
}

Part partFromJson(const Json& json) {
    return json.get<Part>();
}

} // namespace tessera
