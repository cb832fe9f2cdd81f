#include "modeller/booleans.h"

#include "modeller/inlay.h"
#include "support/error.h"

#include <BRepAlgoAPI_BooleanOperation.hxx>
#include <BRepBuilderAPI_Copy.hxx>
#include <ShapeUpgrade_UnifySameDomain.hxx>
#include <Standard_Failure.hxx>

namespace tessera {
namespace {

constexpr double volumeSlack = 1e-4;

TopoDS_Shape attempt(const Body& body, const std::vector<Body>& tools, Combine how, double fuzz) {
    TopTools_ListOfShape arguments;
    TopTools_ListOfShape others;
    for (const TopoDS_Shape& solid : subShapes(body.shape, TopAbs_SOLID))
        arguments.Append(solid);
    for (const Body& tool : tools)
        others.Append(tool.shape);
    BRepAlgoAPI_BooleanOperation operation;
    operation.SetOperation(how == Combine::Add   ? BOPAlgo_FUSE
                           : how == Combine::Cut ? BOPAlgo_CUT
                                                 : BOPAlgo_COMMON);
    operation.SetArguments(arguments);
    operation.SetTools(others);
    operation.SetNonDestructive(true);
    operation.SetToFillHistory(false);
    operation.SetCheckInverted(false);
    operation.SetRunParallel(tools.size() > 50);
    operation.SetFuzzyValue(fuzz);
    operation.Build();
    return operation.IsDone() ? compoundOf(subShapes(operation.Shape(), TopAbs_SOLID)) : TopoDS_Shape();
}

/// The least and the most volume that the operation can give.
std::pair<double, double> volumeRange(const Body& body, const std::vector<Body>& tools, Combine how) {
    double sum = 0;
    double largest = 0;
    for (const Body& tool : tools) {
        sum += tool.volume;
        largest = std::max(largest, tool.volume);
    }
    if (how == Combine::Add)
        return {std::max(body.volume, largest), body.volume + sum};
    return how == Combine::Cut ? std::pair(body.volume - sum, body.volume)
                               : std::pair(0.0, std::min(body.volume, sum));
}

TopoDS_Shape unified(const TopoDS_Shape& shape) {
    try {
        // Even in its safe mode the tool writes into edges that it does not merge.
        ShapeUpgrade_UnifySameDomain unify(BRepBuilderAPI_Copy(shape).Shape(), true, true, true);
        unify.Build();
        return unify.Shape();
    } catch (const Standard_Failure&) {
        return {};
    }
}

/// The body with its faces merged, if that is valid and keeps its volume.
std::optional<Body> soundlyUnified(const Body& body) {
    const TopoDS_Shape merged = unified(body.shape);
    if (isValid(merged) && std::abs(volumeOf(merged) - body.volume) <= 1e-6 * std::abs(body.volume))
        return Body{merged, body.volume};
    return {};
}

} // namespace

Body simplified(const Body& body) {
    return soundlyUnified(body).value_or(body);
}

Body combine(const Body& body, const std::vector<Body>& tools, Combine how) {
    if (const std::optional<Body> direct = inlaid(body, tools, how))
        return *direct;
    const auto [least, most] = volumeRange(body, tools, how);
    const double extent = extentOf(body.shape);
    bool cameOutEmpty = false;
    // Faces that nearly coincide defeat the exact operation, so each retry forgives a wider gap.
    for (const double fuzz : {0.0, 1e-6, 1e-5, 1e-4}) {
        const TopoDS_Shape shape = attempt(body, tools, how, fuzz * extent);
        if (shape.IsNull())
            continue;
        const double volume = volumeOf(shape);
        if (volume < least - volumeSlack * most || volume > most + volumeSlack * most)
            continue;
        if (volume <= 1e-12 * most) {
            cameOutEmpty = true;
            continue;
        }
        if (const std::optional<Body> merged = soundlyUnified({shape, volume}))
            return *merged;
        if (isValid(shape))
            return {shape, volume};
    }
    throw Error(
        cameOutEmpty
            ? tr("It leaves no material.")
            : tr("Combining it with the solid gives no valid solid. Look for faces that only just touch."));
}

Body unite(std::vector<Body> bodies) {
    const Body first = bodies.front();
    bodies.erase(bodies.begin());
    return bodies.empty() ? first : combine(first, bodies, Combine::Add);
}

} // namespace tessera
