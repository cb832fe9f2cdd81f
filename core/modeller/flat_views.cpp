#include "modeller/flat_views.h"

#include "kernel/protocol.h"
#include "modeller/flat_curves.h"
#include "modeller/measure.h"
#include "modeller/probe.h"
#include "modeller/profiles.h"
#include "modeller/wall_rings.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepAlgoAPI_Common.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepGProp.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <GeomLib_IsPlanarSurface.hxx>
#include <HLRAlgo_Projector.hxx>
#include <HLRBRep_Algo.hxx>
#include <HLRBRep_HLRToShape.hxx>
#include <TopoDS.hxx>

#include <numeric>
#include <set>

namespace tessera {
namespace {

struct Flat {
    TopoDS_Face face;
    Plane plane; ///< Its normal points out of the material.
    double area = 0;
};

std::optional<Flat> asFlat(const TopoDS_Shape& shape) {
    const TopoDS_Face& face = TopoDS::Face(shape);
    if (face.IsNull() || !GeomLib_IsPlanarSurface(BRep_Tool::Surface(face)).IsPlanar())
        return {};
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(face, properties);
    const BRepAdaptor_Surface surface(face);
    const gp_Pnt2d middle((surface.FirstUParameter() + surface.LastUParameter()) / 2,
                          (surface.FirstVParameter() + surface.LastVParameter()) / 2);
    Plane plane = planeFacing(normalAt(face, middle), vec(properties.CentreOfMass().XYZ()));
    if (plane.normal.dot(Plane::upright(plane.normal).normal) < 0)
        plane.xAxis = plane.xAxis * -1; // Up stays up from behind.
    return Flat{face, plane, properties.Mass()};
}

/// The faces of the plane that has the largest one.
std::vector<Flat> largestFlats(const TopoDS_Shape& shape) {
    std::vector<Flat> flats;
    for (const TopoDS_Shape& face : subShapes(shape, TopAbs_FACE))
        if (const std::optional<Flat> flat = asFlat(face))
            flats.push_back(*flat);
    if (flats.empty())
        throw Error(tr("The part has no flat face."));
    // Of equal faces, the one that looks up.
    const Plane plane = std::ranges::max(flats, {}, [](const Flat& flat) {
                            return flat.area * (1 + 1e-7 * flat.plane.normal.z);
                        }).plane;
    std::erase_if(flats, [&, slack = 1e-6 * extentOf(shape)](const Flat& flat) {
        return flat.plane.normal.dot(plane.normal) < 1 - 1e-9 ||
               std::abs(plane.heightOf(flat.plane.origin.value())) > slack;
    });
    for (Flat& flat : flats)
        flat.plane = Plane::upright(plane.normal);
    return flats;
}

std::vector<Flat> cutThrough(const TopoDS_Shape& shape, const Plane& plane) {
    std::vector<Flat> flats;
    BRepAlgoAPI_Common cut;
    TopTools_ListOfShape solids;
    TopTools_ListOfShape knives;
    solids.Append(shape);
    knives.Append(BRepBuilderAPI_MakeFace(gp_Pln(gp_Ax3(frameAt(plane, {})))).Face());
    cut.SetArguments(solids);
    cut.SetTools(knives);
    cut.SetNonDestructive(true);
    cut.Build();
    for (const TopoDS_Shape& face :
         cut.IsDone() ? subShapes(cut.Shape(), TopAbs_FACE) : std::vector<TopoDS_Shape>())
        flats.push_back({TopoDS::Face(face), plane, asFlat(face).value().area});
    return flats;
}

double areaOf(const std::vector<Flat>& flats) {
    return std::transform_reduce(flats.begin(), flats.end(), 0.0, std::plus(),
                                 [](const Flat& flat) { return flat.area; });
}

/// A chamfer or a fillet makes a face smaller than the blank, which is what must be cut.
std::vector<Flat> behindBrokenEdges(const TopoDS_Shape& shape, std::vector<Flat> flats) {
    constexpr int mostLayers = 3;
    constexpr double mostGrowth = 1.5;
    const Plane outside = asFlat(flats.front().face).value().plane;
    const double slack = 1e-6 * extentOf(shape);
    std::vector<double> depths;
    for (const TopoDS_Shape& vertex : subShapes(shape, TopAbs_VERTEX))
        depths.push_back(std::max(0.0, -outside.heightOf(vec(BRep_Tool::Pnt(TopoDS::Vertex(vertex)).XYZ()))));
    std::ranges::sort(depths);
    depths.erase(std::ranges::unique(depths, [&](double a, double b) { return b - a < slack; }).begin(),
                 depths.end());

    const double face = areaOf(flats);
    for (size_t i = 1; i + 1 < depths.size() && i <= mostLayers; ++i) {
        const auto cutAt = [&](double share) {
            const Vec3 point = outside.raised(-std::lerp(depths[i], depths[i + 1], share)).origin.value();
            const Plane upright = Plane::upright(outside.normal);
            return cutThrough(shape, upright.raised(upright.heightOf(point)));
        };
        const std::vector<Flat> cut = cutAt(0.5);
        const double area = areaOf(cut);
        if (area > areaOf(flats) * (1 + 1e-6) && area < mostGrowth * face &&
            std::abs(areaOf(cutAt(0.25)) - area) < 1e-6 * area)
            flats = cut;
    }
    return flats;
}

} // namespace

Json flatProfile(const TopoDS_Shape& shape, const Json& query) {
    std::vector<Vec3> points;
    unpack(query, points);
    const std::optional<Flat> chosen =
        points.empty() ? std::nullopt : asFlat(nearestTo(shape, TopAbs_FACE, points.front()));
    if (!points.empty() && !chosen)
        throw Error(tr("An outline needs a flat face, and this one is curved."));
    Json loops = Json::array();
    for (const Flat& flat : chosen ? std::vector{*chosen} : behindBrokenEdges(shape, largestFlats(shape)))
        for (const Contour& contour : contoursOf(flat.face, flat.plane))
            loops.push_back(pack(contour.sides));
    return loops;
}

Json projectedViews(const TopoDS_Shape& shape, const Json& query) {
    std::vector<std::array<Vec3, 2>> axes;
    unpack(query, axes);
    const double tolerance = 1e-4 * extentOf(shape);
    Json views = Json::array();
    for (const auto& [normal, right] : axes) {
        const Handle(HLRBRep_Algo) hider = new HLRBRep_Algo;
        hider->Add(shape);
        hider->Projector(HLRAlgo_Projector(gp_Ax2({}, xyz(normal), xyz(right))));
        hider->Update();
        hider->Hide();

        // A line that is drawn twice would fill its own dashes.
        std::set<std::array<long, 3>> drawn;
        const auto linesOf = [&](std::initializer_list<TopoDS_Shape> compounds) {
            std::vector<Side> lines;
            for (const TopoDS_Shape& compound : compounds)
                for (const TopoDS_Shape& edge :
                     compound.IsNull() ? std::vector<TopoDS_Shape>() : subShapes(compound, TopAbs_EDGE))
                    for (const Side& side : sidesOf(TopoDS::Edge(edge), {}, tolerance)) {
                        const Vec2 middle = side.at(0.5) * (1 / tolerance);
                        const Vec2 chord =
                            side.chord() * ((side.chord().dot({1, 0.37}) < 0 ? -1 : 1) / tolerance);
                        if (drawn
                                .insert({std::lround(middle.x), std::lround(middle.y),
                                         std::lround(chord.x) * 100003 + std::lround(chord.y)})
                                .second)
                            lines.push_back(side);
                    }
            return pack(lines);
        };
        HLRBRep_HLRToShape found(hider);
        views.push_back(Json::array({linesOf({found.VCompound(), found.OutLineVCompound()}),
                                     linesOf({found.Rg1LineVCompound()}),
                                     linesOf({found.HCompound(), found.OutLineHCompound()})}));
    }
    return views;
}

} // namespace tessera
