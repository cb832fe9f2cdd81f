#include "formats/ccs_coding.h"

#include "formats/deepcad.h"
#include "formats/extrusions.h"
#include "part/loops.h"
#include "shapes/side.h"
#include "support/error.h"

namespace tessera {
namespace {

using enum CcsRow::Column;
using std::numbers::pi;

constexpr int zero = 128;
constexpr double sketchSteps = 95;
constexpr double filledShare = 0.75;
constexpr int mostRows = 60;
constexpr int mostExtrusions = 10;
constexpr int mostLoops = 6;
constexpr int mostCurves = 14;

/// A loop as CCS orders it: from its leftmost corner, turning left there. A circle has one side, its
/// diameter.
struct Ordered {
    std::vector<std::pair<Side, Id>> sides;
    bool isCircle = false;
    Box2 box;
    Id id = 0;
};

std::pair<double, double> sortKey(Vec2 point) {
    return {std::round(point.x * 1e6), std::round(point.y * 1e6)};
}

Ordered ordered(const Loop& loop, double scale) {
    Ordered result{.id = loop.id};
    for (const Curve& own : loop.curves) {
        const Curve curve = scaled(own, scale);
        if (const auto* circle = std::get_if<Circle>(&curve.shape)) {
            const Vec2 centre = circle->centre.value();
            const double r = circle->radius.value();
            return {{{{centre - Vec2{r, 0}, centre}, own.id}},
                    true,
                    {centre - Vec2{r, r}, centre + Vec2{r, r}},
                    loop.id};
        }
        if (isClosed(curve))
            throw Error(tr("CCS holds no ellipse."));
        const auto* arc = std::get_if<Arc>(&curve.shape);
        const Side side = arc ? Side::through(arc->start.value(), arc->mid.value(), arc->end.value())
                              : Side{startOf(curve).value(), endOf(curve).value()};
        result.sides.emplace_back(side, own.id);
        result.box.add({side.reach({1, 0}), side.reach({0, 1})});
        result.box.add({-side.reach({-1, 0}), -side.reach({0, -1})});
    }
    auto& sides = result.sides;
    std::ranges::rotate(sides, std::ranges::min_element(
                                   sides, {}, [](const auto& side) { return sortKey(side.first.from); }));
    const Vec2 corner = sides.front().first.from;
    if ((corner - sides.back().first.at(0.5)).cross(sides.front().first.at(0.5) - corner) <= 0) {
        std::ranges::reverse(sides);
        for (auto& [side, id] : sides)
            side = side.reversed();
    }
    return result;
}

/// The frame of θ and φ, before γ turns it.
Plane frameOf(double theta, double phi) {
    const Plane turned = Plane::fromEuler({0, degrees(theta), 0}, {});
    const Plane about = Plane::fromEuler({-degrees(phi), 0, 0}, {});
    return {{},
            about.xAxis * turned.xAxis.x - about.normal * turned.xAxis.z,
            about.normal * turned.normal.z - about.xAxis * turned.normal.x};
}

class Encoder {
public:
    explicit Encoder(const Box3& box) : m_box(box) {
        coding.scale =
            filledShare / std::max({-box.min.x, -box.min.y, -box.min.z, box.max.x, box.max.y, box.max.z});
    }

    void add(const Feature& feature, const Extrude& extrude) {
        m_name = feature.name;
        if (extrude.combine == Combine::Intersect && extrude.sketch.faces.size() > 1)
            object(tr("it intersects with several faces at once"));
        for (const Face& face : extrude.sketch.faces) {
            std::vector<Ordered> loops;
            for (const Loop& loop : face.loops)
                loops.push_back(ordered(loop, coding.scale));
            std::ranges::stable_sort(loops.begin() + 1, loops.end(), {},
                                     [](const Ordered& loop) { return sortKey(loop.box.min); });
            if (loops.size() > mostLoops)
                object(tr("a face has %1 loops, and the limit is %2").arg(loops.size()).arg(mostLoops));
            const Vec2 start = loops.front().sides.front().first.from;
            const Box2& box = loops.front().box;
            const double size = std::max(
                {box.max.x - start.x, start.x - box.min.x, box.max.y - start.y, start.y - box.min.y});
            for (const Ordered& loop : loops)
                addLoop(loop, start, sketchSteps / size);
            addExtrusion(extrude, start, size, feature.id);
        }
    }

    CcsCoding coding;

private:
    void object(const QString& reason) {
        if (coding.obstacle.isEmpty())
            coding.obstacle = tr("CCS cannot hold “%1”: %2.").arg(m_name, reason);
    }

    int step(double value) {
        const double rounded = std::nearbyint(std::round(value * 1e6) / 1e6);
        if (!(rounded >= 0 && rounded <= 255))
            object(tr("it reaches too far beyond the solid"));
        return rounded >= 0 ? int(std::min(rounded, 255.0)) : 0;
    }

    /// At least one step either way, so that rows which cannot be written can still be shown and decoded.
    int sizeOf(double steps, const QString& tooSmall) {
        if (std::abs(steps) <= 0.5)
            object(tooSmall);
        return std::max(1, step(std::abs(steps))) * (steps < 0 ? -1 : 1);
    }

    void addLoop(const Ordered& loop, Vec2 start, double steps) {
        if (loop.sides.size() > mostCurves)
            object(tr("a loop has %1 curves, and the limit is %2").arg(loop.sides.size()).arg(mostCurves));
        coding.rows.push_back({CcsRow::StartLoop, {}, loop.id});
        for (const auto& [side, id] : loop.sides) {
            const Vec2 end = (side.to - start) * steps;
            CcsRow row{loop.isCircle  ? CcsRow::ToCircle
                       : side.isArc() ? CcsRow::ToArc
                                      : CcsRow::ToPoint,
                       {step(zero + end.x), step(zero + end.y)},
                       id};
            if (loop.isCircle)
                row.cells[Radius] =
                    sizeOf(side.length() * steps, tr("a circle is too small for the grid of 256 steps"));
            if (side.isArc()) {
                row.cells[Sweep] = step(std::clamp(zero * std::abs(side.sweep) / pi, 1.0, 255.0));
                row.cells[Anticlockwise] = int(side.sweep > 0);
            }
            coding.rows.push_back(row);
        }
    }

    /// The heights of the plane and of the two ends. One too long for the grid is cut down to the solid and
    /// grown from its middle.
    std::array<double, 3> heightsOf(const Extrude& extrude) const {
        auto [low, high] = std::pair<double, double>(std::minmax({extrude.from.value(), extrude.to.value()}));
        double base = std::clamp(0.0, low, high);
        if (std::max(high - base, base - low) * coding.scale > (zero - 1.0) / zero) {
            const Vec3 n = extrude.sketch.plane.normal;
            const Vec3 size = m_box.size();
            const double half =
                (std::abs(n.x) * size.x + std::abs(n.y) * size.y + std::abs(n.z) * size.z) / 2 +
                0.05 / coding.scale;
            const double middle = extrude.sketch.plane.heightOf(m_box.centre());
            low = std::max(low, middle - half);
            high = std::min(high, middle + half);
            base = (low + high) / 2;
        }
        return {base, low, high};
    }

    void addExtrusion(const Extrude& extrude, Vec2 start, double size, Id id) {
        const auto [base, low, high] = heightsOf(extrude);
        const Plane plane = extrude.sketch.plane.raised(base);
        const Vec3 n = plane.normal;
        const double theta = std::acos(std::clamp(n.z, -1.0, 1.0));
        const double phi = std::hypot(n.x, n.y) < 1e-9 ? 0 : std::atan2(n.y, n.x);
        const Plane frame = frameOf(theta, phi);
        const double gamma = std::atan2(plane.xAxis.dot(frame.yAxis()), plane.xAxis.dot(frame.xAxis));
        const Vec3 origin = plane.toWorld(start * (1 / coding.scale)) * coding.scale;
        CcsRow row{CcsRow::Extrusion, {}, id};
        for (int axis = 0; axis < 3; ++axis) {
            // A half turn is written as −π, which the grid holds exactly. It does not hold +π.
            row.cells[Theta + axis] =
                int(std::nearbyint(zero * (1 + Vec3{theta, phi, gamma}[axis] / pi))) % (2 * zero);
            row.cells[Px + axis] = step(zero * (1 + origin[axis]));
        }
        const double up = (high - base) * coding.scale;
        const double down = (base - low) * coding.scale;
        row.cells[Size] = sizeOf(zero * size, tr("it is too small for the grid of 256 steps"));
        row.cells[Extent] = up <= 0 || down <= 0         ? CcsRow::OneSide
                            : std::abs(up - down) < 1e-9 ? CcsRow::Symmetric
                                                         : CcsRow::TwoSides;
        row.cells[One] =
            step(zero + sizeOf(zero * (up > 0 ? up : -down), tr("it is too thin for the grid of 256 steps")));
        row.cells[Two] = row.cells[Extent] == CcsRow::TwoSides ? step(zero * (1 + down)) : zero;
        row.cells[Boolean] = m_isFirst ? 0 : 1 + int(extrude.combine);
        m_isFirst = false;
        coding.rows.push_back(row);
    }

    Box3 m_box;
    QString m_name;
    bool m_isFirst = true;
};

/// Nothing where the grid has left it no area.
std::optional<Loop> decodeLoop(std::span<const CcsRow> rows, double unit) {
    const auto pointOf = [&](const CcsRow& row) {
        return Vec2{double(row.cells[X] - zero), double(row.cells[Y] - zero)} * unit;
    };
    if (rows.front().command == CcsRow::ToCircle)
        return rows.front().cells[Radius] == 0 ? std::nullopt
                                               : std::optional(circleLoop(Point::at(pointOf(rows.front())),
                                                                          rows.front().cells[Radius] * unit));
    Loop loop;
    Vec2 from = pointOf(rows.back());
    for (const CcsRow& row : rows) {
        const Side side{from, pointOf(row),
                        row.cells[Sweep] * pi / zero * (row.cells[Anticlockwise] == 1 ? 1 : -1)};
        if (side.from != side.to)
            loop.curves.push_back(
                side.isArc() ? Curve{Arc{Point::at(side.from), Point::at(side.at(0.5)), Point::at(side.to)}}
                             : Curve{Line{Point::at(side.from), Point::at(side.to)}});
        from = side.to;
    }
    return loop.curves.size() < 2 || areaOf(outlineOf(loop)) < 1e-3 * unit * unit ? std::nullopt
                                                                                  : std::optional(loop);
}

Extrude decodeProfile(std::span<const CcsRow> rows, double scale) {
    const auto& cells = rows.back().cells;
    const auto value = [&](int column) { return double(cells[column]) / zero - 1; };
    std::vector<Loop> loops;
    for (auto first = rows.begin(); first->command == CcsRow::StartLoop;) {
        const auto next =
            std::find_if(first + 1, rows.end(), [](const CcsRow& row) { return row.command > CcsRow::End; });
        if (std::optional<Loop> loop =
                decodeLoop({first + 1, next}, cells[Size] / (zero * sketchSteps * scale)))
            loops.push_back(std::move(*loop));
        first = next;
    }
    const double one = value(One) / scale;
    const double two = cells[Extent] == CcsRow::OneSide     ? 0
                       : cells[Extent] == CcsRow::Symmetric ? -one
                                                            : -value(Two) / scale;
    if (loops.empty() || cells[Size] == 0 || (one == 0 && two == 0))
        throw Error(tr("it has no area or no depth on the grid of 256 steps"));
    const Plane frame = frameOf(value(Theta) * pi, value(Phi) * pi);
    const Vec3 turn = Plane::fromEuler({-180 * value(Gamma), 0, 0}, {}).xAxis;
    const Plane plane{Point3::at(Vec3{value(Px), value(Py), value(Pz)} * (1 / scale)),
                      frame.toWorld({turn.x, turn.y}), frame.normal};
    const auto [low, high] = std::minmax({0.0, one, two});
    return {{plane, {faceOf(std::move(loops))}},
            high == 0 ? 0 : low,
            high == 0 ? low : high,
            combineNamed(operationNames()[cells[Boolean]])};
}

} // namespace

const Ccs& CcsCoding::checked() const {
    if (!obstacle.isEmpty())
        throw Error(obstacle);
    return rows;
}

std::vector<std::span<const CcsRow>> profilesOf(const Ccs& rows) {
    std::vector<std::span<const CcsRow>> profiles;
    for (auto first = rows.begin(), row = first; row != rows.end(); ++row)
        if (row->command == CcsRow::Extrusion)
            profiles.emplace_back(std::exchange(first, row + 1), row + 1);
    return profiles;
}

CcsCoding encodeCcs(const Part& part, const Box3& box) {
    Encoder encoder(box);
    for (size_t i = 0; const Extrude& extrude : extrusionsOf(part, u"CCS"_s))
        encoder.add(part.features[i++], extrude);
    CcsCoding& coding = encoder.coding;
    const auto profiles = profilesOf(coding.rows);
    if (profiles.size() > mostExtrusions)
        coding.obstacle = tr("CCS holds %1 extrusions of one face each, and this part needs %2.")
                              .arg(mostExtrusions)
                              .arg(profiles.size());
    else if (coding.obstacle.isEmpty() && coding.rows.size() >= mostRows)
        coding.obstacle =
            tr("CCS holds %1 commands, and this part needs %2.").arg(mostRows).arg(coding.rows.size() + 1);
    for (size_t i = 0; i < profiles.size() && coding.obstacle.isEmpty(); ++i) {
        try {
            if (std::ssize(decodeProfile(profiles[i], 1).sketch.faces.front().loops) <
                std::ranges::count(profiles[i], CcsRow::StartLoop, &CcsRow::command))
                throw Error(tr("a loop is too small for the grid of 256 steps"));
        } catch (const Error& error) {
            coding.obstacle = tr("CCS cannot hold “%1”: %2.")
                                  .arg(part.find(profiles[i].back().source)->name, error.message());
        }
    }
    return std::move(coding);
}

Part decodeCcs(const Ccs& rows, double scale) {
    Part part;
    for (const std::span<const CcsRow> profile : profilesOf(rows)) {
        const QString name = u"Extrusion %1"_s.arg(part.features.size() + 1);
        try {
            Extrude extrude = decodeProfile(profile, scale);
            extrude.combine = part.features.empty() ? Combine::Add : extrude.combine;
            part.add(name, extrude);
        } catch (const Error& error) {
            throw Error(u"%1: %2."_s.arg(name, error.message()));
        }
    }
    return part;
}

} // namespace tessera
