#include "check/traces.h"

#include "shapes/occupancy.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera {
namespace {

/// Of a large pattern, only so many places are visited. All are counted.
constexpr size_t mostPlacesVisited = 150;
constexpr std::array shares{0.5, 0.23, 0.81, 0.04, 0.97};
constexpr size_t mostWitnesses = 6;

class Tracer {
public:
    Tracer(const Part& part, double size) : m_part(part), m_occupancy(part), m_step(size * 2e-5) {
        for (const Feature& feature : part.features) {
            const auto* fillet = std::get_if<Fillet>(&feature.operation);
            const auto* chamfer = std::get_if<Chamfer>(&feature.operation);
            m_largestTreatment = std::max(m_largestTreatment, fillet    ? fillet->radius.value()
                                                              : chamfer ? chamfer->distance.value()
                                                                        : 0);
        }
    }

    std::vector<Trace> all() {
        for (const Feature& feature : m_part.features) {
            m_feature = &feature;
            m_copies = {{}};
            for (const Feature& later : m_part.features)
                if (const auto* pattern = std::get_if<Pattern>(&later.operation);
                    pattern && pattern->source == feature.id)
                    m_copies = PatternCopy::allOf(*pattern);
            m_copies.resize(std::min(m_copies.size(), mostPlacesVisited));
            std::visit([this](const auto& operation) { this->add(operation); }, feature.operation);
        }
        return std::move(m_traces);
    }

private:
    Trace& open(Fact::Aspect aspect, const QString& what) {
        m_traces.push_back({m_feature->id, aspect, tr("%1: %2").arg(m_feature->name, what)});
        return m_traces.back();
    }

    /// Keeps the witnesses that are still on the skin of the finished part. A narrow patch may be all rounded
    /// away.
    void keep(Trace& trace, const Patch& candidates, double width) const {
        if (width <= 2.01 * m_largestTreatment)
            return;
        for (const PatternCopy& copy : m_copies) {
            Patch patch;
            for (const Witness& given : candidates) {
                const Witness witness{copy(given.point), copy.ofDirection(given.normal), given.radius};
                if (patch.size() < mostWitnesses &&
                    m_occupancy.contains(witness.point - witness.normal * m_step) &&
                    !m_occupancy.contains(witness.point + witness.normal * m_step))
                    patch.push_back(witness);
            }
            if (!patch.empty())
                trace.patches.push_back(std::move(patch));
        }
    }

    static Vec3 directionIn(const Plane& plane, Vec2 direction) {
        return plane.xAxis * direction.x + plane.yAxis() * direction.y;
    }

    /// `outward` is 1 where the material is inside the contour, else -1.
    void addWalls(Trace& trace, const Plane& plane, const Contour& contour, double from, double to,
                  double outward) const {
        Patch patch;
        for (const Side& side : contour.sides) {
            for (const double rise : shares)
                for (const double share : shares)
                    patch.push_back({plane.toWorld(side.at(share)) + plane.normal * std::lerp(from, to, rise),
                                     directionIn(plane, side.outward(share)) * outward,
                                     side.isArc() ? side.radius() : 0});
            if (!contour.isCircle() || &side == &contour.sides.back())
                keep(trace, std::exchange(patch, {}),
                     std::min(side.isArc() ? Box2::far : side.length(), std::abs(to - from)));
        }
    }

    void addCap(Trace& trace, const Plane& plane, const Contour& contour, double level,
                double outward) const {
        Patch patch;
        const double across = std::min(contour.bounds().size().x, contour.bounds().size().y);
        for (const double inset : {0.3, 0.1, 0.02, 0.002})
            for (const Side& side : contour.sides | std::views::take(12))
                if (const Vec2 point = side.at(0.4) - side.outward(0.4) * across * inset;
                    contour.contains(point))
                    patch.push_back({plane.toWorld(point) + plane.normal * level, plane.normal * outward});
        keep(trace, patch, across);
    }

    static QString sizeOf(const Contour& contour) {
        const Vec2 size = contour.bounds().size();
        return contour.isCircle() ? u'Ø' + shortNumber(size.x)
                                  : u"%1 × %2"_s.arg(shortNumber(size.x), shortNumber(size.y));
    }

    static QString times(qsizetype count, const QString& what) {
        return count > 1 ? u"%1 × %2"_s.arg(count).arg(what) : what;
    }

    void add(const Extrude& extrude) {
        if (extrude.combine == Combine::Intersect || extrude.sketch.faces.empty())
            return;
        const Plane& plane = extrude.sketch.plane;
        const double sign = extrude.combine == Combine::Add ? 1 : -1;
        const auto [from, to] = std::minmax({extrude.from.value(), extrude.to.value()});
        const auto faces = extrude.sketch.faces | std::views::take(mostPlacesVisited);
        const qsizetype count = std::ssize(extrude.sketch.faces) * std::ssize(m_copies);
        const Contour first = Contour::of(extrude.sketch.faces[0].loops[0]);
        for (const bool isInner : {false, true}) {
            if (isInner && extrude.sketch.faces[0].loops.size() < 2)
                continue;
            const Contour shown = isInner ? Contour::of(extrude.sketch.faces[0].loops[1]) : first;
            Trace& walls = open(Fact::Size, isInner     ? tr("inside %1").arg(sizeOf(shown))
                                            : count > 1 ? tr("%1 of size %2").arg(count).arg(sizeOf(shown))
                                                        : sizeOf(shown));
            for (const Face& face : faces)
                for (const Loop& loop : face.loops | std::views::drop(int(isInner)) |
                                            std::views::take(isInner ? mostPlacesVisited : 1))
                    if (const Contour contour = Contour::of(loop);
                        !contour.oval && extrude.draft.value() == 0)
                        addWalls(walls, plane, contour, from, to, isInner ? -sign : sign);
        }
        Trace& caps = open(
            Fact::Depth, (sign > 0 ? tr("%1 from face to face") : tr("%1 deep")).arg(shortNumber(to - from)));
        for (const Face& face : faces) {
            addCap(caps, plane, Contour::of(face.loops[0]), from, -sign);
            addCap(caps, plane, Contour::of(face.loops[0]), to, sign);
        }
        if (caps.patches.empty())
            m_traces.pop_back();
    }

    void add(const Revolve& revolve) {
        if (revolve.combine == Combine::Intersect)
            return;
        const Plane& plane = revolve.sketch.plane;
        const Vec3 start = plane.toWorld(revolve.axisStart.value());
        const Vec3 axis = (plane.toWorld(revolve.axisEnd.value()) - start).unit();
        const double sign = revolve.combine == Combine::Add ? 1 : -1;
        Trace& trace = open(Fact::Size, tr("its turned profile"));
        for (const Face& face : revolve.sketch.faces) {
            for (const Side& side : Contour::of(face.loops[0]).sides) {
                Patch patch;
                for (const double turn : shares) {
                    const auto turned = [&, angle = radians(revolve.angle.value() * turn)](Vec3 vector) {
                        const Vec3 axial = axis * axis.dot(vector);
                        return axial + (vector - axial) * std::cos(angle) +
                               axis.cross(vector) * std::sin(angle);
                    };
                    for (const double share : shares | std::views::take(3))
                        patch.push_back({start + turned(plane.toWorld(side.at(share)) - start),
                                         turned(directionIn(plane, side.outward(share))) * sign});
                }
                keep(trace, patch, side.length());
            }
        }
    }

    void add(const Loft& loft) {
        Trace& trace = open(Fact::Size, tr("its end faces"));
        for (const Sketch* end : {&loft.sections.front(), &loft.sections.back()})
            for (const double outward : {-1, 1})
                addCap(trace, end->plane, Contour::of(end->faces[0].loops[0]), 0, outward);
    }

    void add(const Hole& hole) {
        const std::vector<std::pair<int, Vec2>> places = drilledPlaces(hole);
        const size_t step = places.size() / mostPlacesVisited + 1;
        const auto forPlaces = [&](const auto& visit) {
            for (size_t i = 0; i < places.size(); i += step)
                visit(places[i].second);
        };
        const auto counted = [&](const QString& what, const Dim& diameter) -> Trace& {
            Trace& trace =
                open(Fact::Size, times(std::ssize(places), what.arg(shortNumber(diameter.value()))));
            trace.radius = diameter.value() / 2;
            trace.isHollow = true;
            trace.count = int(places.size());
            return trace;
        };
        const double radius = hole.diameter.value() / 2;
        const double reach = hole.depth ? hole.depth->value() : m_step / 2e-5;
        counted(u"Ø%1"_s, hole.diameter);
        Trace& placed = open(Fact::Place, places.size() > 1 ? tr("their places") : tr("its place"));
        forPlaces([&](Vec2 place) { addWallAt(placed, hole, place, depthsInMaterial(hole, place, reach)); });
        Trace& deep =
            open(Fact::Depth, hole.depth ? tr("%1 deep").arg(shortNumber(reach)) : tr("right through"));
        forPlaces([&](Vec2 place) {
            const size_t before = deep.patches.size();
            if (hole.depth)
                addCap(deep, hole.plane, Contour::circle(place, radius), -reach, 1);
            // With no floor, its wall reaches as far as the material does.
            if (const std::vector<double> depths = depthsInMaterial(hole, place, reach);
                deep.patches.size() == before && !depths.empty() && m_largestTreatment == 0)
                for (const double depth : {depths.front(), depths.back()})
                    addWallAt(deep, hole, place, {depth});
        });
        if (deep.patches.empty())
            m_traces.pop_back();
        if (hole.counterbore) {
            const double depth = hole.counterbore->depth.value();
            counted(tr("counterbore Ø%1"), hole.counterbore->diameter);
            Trace& floor = open(Fact::Depth, tr("counterbore %1 deep").arg(shortNumber(depth)));
            forPlaces([&](Vec2 place) {
                addCap(floor, hole.plane, Contour::circle(place, hole.counterbore->diameter.value() / 2),
                       -depth, 1);
            });
        } else if (hole.countersink) {
            const double half = radians(hole.countersink->angle.value() / 2);
            const double depth = (hole.countersink->diameter.value() / 2 - radius) / std::tan(half);
            Trace& cone = open(Fact::Size, tr("countersink Ø%1 × %2°")
                                               .arg(shortNumber(hole.countersink->diameter.value()),
                                                    shortNumber(hole.countersink->angle.value())));
            forPlaces([&](Vec2 place) { addWallAt(cone, hole, place, {depth * 0.2}, half); });
        }
    }

    /// Depths at which the hole has its own diameter, and material round it.
    std::vector<double> depthsInMaterial(const Hole& hole, Vec2 place, double reach) const {
        constexpr int steps = 48;
        std::vector<double> depths;
        const Vec3 rim = hole.plane.toWorld(place + polar(hole.diameter.value() / 2 + m_step, 77));
        // Close together near the mouth, where a thin wall may be all there is.
        for (int step = -2; step < steps; ++step)
            if (const double depth = reach / steps * (step > 0 ? step : std::exp2(step - 1));
                radiusAt(hole, depth) == hole.diameter.value() / 2 &&
                m_occupancy.contains(rim - hole.plane.normal * depth))
                depths.push_back(depth);
        return depths;
    }

    void addWallAt(Trace& trace, const Hole& hole, Vec2 place, const std::vector<double>& depths,
                   double slope = 0) const {
        Patch patch;
        for (size_t i = 0; i < std::min<size_t>(depths.size(), 3); ++i) {
            const double depth = depths[(depths.size() / 2 + i * depths.size() / 3) % depths.size()];
            for (const double angle : {77, 200}) {
                const Vec3 inward = directionIn(hole.plane, polar(-1, angle));
                patch.push_back({hole.plane.toWorld(place + polar(radiusAt(hole, depth), angle)) -
                                     hole.plane.normal * depth,
                                 inward * std::cos(slope) + hole.plane.normal * std::sin(slope),
                                 slope == 0 ? radiusAt(hole, depth) : 0});
            }
        }
        keep(trace, patch, Box2::far);
    }

    /// Finds the two faces that meet at each edge by looking round it. Only square corners leave a witness.
    void addTreated(Trace& trace, const Selector& selector, double size, bool isRound) const {
        for (const Point3& mark : selector.points | std::views::take(mostPlacesVisited)) {
            for (int along = 0; along < 3; ++along) {
                const Vec3 u = Vec3::along((along + 1) % 3);
                const Vec3 v = Vec3::along((along + 2) % 3);
                std::array<std::vector<Vec3>, 2> quarters;
                for (const Vec3 quarter : {u + v, u - v, v - u, (u + v) * -1}) {
                    const auto isIn = [&](Vec3 lean) {
                        return m_occupancy.containsAfter(m_feature->id,
                                                         mark.value() + (quarter + lean) * (m_step * 20));
                    };
                    const Vec3 lean = u * quarter.dot(u) - v * quarter.dot(v);
                    if (isIn(lean * 0.95) == isIn(lean * -0.95))
                        quarters[isIn({})].push_back(quarter);
                }
                if (quarters[0].size() + quarters[1].size() != 4 || quarters[0].size() % 2 == 0)
                    continue;
                const bool isConvex = quarters[1].size() == 1;
                const Vec3 corner = quarters[isConvex].front();
                const Vec3 point =
                    mark.value() + corner * (size * (isRound ? 1 - std::numbers::sqrt2 / 2 : 0.5));
                if (m_occupancy.contains(point) == isConvex &&
                    m_occupancy.contains(mark.value() + corner * size) == isConvex)
                    trace.patches.push_back(
                        {{point, corner.unit() * (isConvex ? -1 : 1), isRound ? size : 0}});
            }
        }
    }

    void add(const Fillet& fillet) {
        Trace& trace = open(Fact::Size, u'R' + shortNumber(fillet.radius.value()));
        trace.radius = fillet.radius.value();
        trace.count = 1;
        trace.isOfFillet = true;
        addTreated(open(Fact::Place, tr("its edges")), fillet.edges, fillet.radius.value(), true);
        if (m_traces.back().patches.empty())
            m_traces.pop_back();
    }

    void add(const Chamfer& chamfer) {
        addTreated(open(Fact::Size, u"%1 × 45°"_s.arg(shortNumber(chamfer.distance.value()))), chamfer.edges,
                   chamfer.distance.value(), false);
    }

    void add(const Shell& shell) {
        open(Fact::Size, tr("a wall of %1").arg(shortNumber(shell.thickness.value())));
    }
    void add(const Sweep& /*sweep*/) { open(Fact::Size, tr("its path")); }
    template <class Other>
    static void add(const Other& /*other*/) {}

    const Part& m_part;
    Occupancy m_occupancy;
    double m_step; ///< Far enough from a face to be on one side of it.
    double m_largestTreatment = 0;
    const Feature* m_feature = nullptr;
    std::vector<PatternCopy> m_copies;
    std::vector<Trace> m_traces;
};

} // namespace

std::vector<Trace> tracesOf(const Part& part, double size) {
    return Tracer(part, size).all();
}

} // namespace tessera
