#include "modeller/validity.h"

#include "modeller/measure.h"

#include <BRepCheck_Analyzer.hxx>
#include <BRepCheck_Shell.hxx>
#include <BRepCheck_Solid.hxx>
#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <TopoDS.hxx>

#include <numeric>

namespace tessera {
namespace {

constexpr size_t holesAtOnce = 24;

bool isCrowded(const TopoDS_Shape& face) {
    return face.NbChildren() > int(3 * holesAtOnce);
}

/// Copies of a face that share out its holes. Two that come near each other stay together.
std::vector<TopoDS_Shape> thinnedCopies(const TopoDS_Face& face) {
    const TopoDS_Shape outline = BRepTools::OuterWire(face);
    std::vector<TopoDS_Shape> holes = subShapes(face, TopAbs_WIRE);
    std::erase_if(holes, [&](const TopoDS_Shape& wire) { return wire.IsSame(outline); });
    std::vector<Box3> boxes;
    std::ranges::transform(holes, std::back_inserter(boxes), boxOf);

    std::vector<size_t> order(holes.size());
    std::iota(order.begin(), order.end(), 0);
    const BRep_Builder builder;
    std::vector<TopoDS_Shape> copies;
    for (size_t next = 0, reached = 0; next < order.size(); ++next) {
        if (next == reached && (copies.empty() || copies.back().NbChildren() > int(holesAtOnce)))
            builder.Add(copies.emplace_back(face.EmptyCopied()), outline);
        builder.Add(copies.back(), holes[order[next]]);
        reached = std::max(reached, next + 1);
        for (size_t i = reached; i < order.size(); ++i)
            if (boxes[order[next]].meets(boxes[order[i]]))
                std::swap(order[i], order[reached++]);
    }
    return copies;
}

bool isSound(const TopoDS_Shape& solid) {
    for (const TopoDS_Shape& shell : subShapes(solid, TopAbs_SHELL))
        if (BRepCheck_Shell check(TopoDS::Shell(shell)); check.Status().First() != BRepCheck_NoError ||
                                                         check.Closed() != BRepCheck_NoError ||
                                                         check.Orientation() != BRepCheck_NoError)
            return false;
    return BRepCheck_Solid(TopoDS::Solid(solid)).Status().First() == BRepCheck_NoError;
}

} // namespace

bool isValid(const TopoDS_Shape& shape) {
    if (shape.IsNull())
        return false;
    const std::vector<TopoDS_Shape> faces = subShapes(shape, TopAbs_FACE);
    if (std::ranges::none_of(faces, isCrowded))
        return BRepCheck_Analyzer(shape).IsValid();
    std::vector<TopoDS_Shape> pieces;
    for (const TopoDS_Shape& face : faces)
        std::ranges::copy(isCrowded(face) ? thinnedCopies(TopoDS::Face(face)) : std::vector{face},
                          std::back_inserter(pieces));
    return BRepCheck_Analyzer(compoundOf(pieces), true, true).IsValid() &&
           std::ranges::all_of(subShapes(shape, TopAbs_SOLID), isSound);
}

} // namespace tessera
