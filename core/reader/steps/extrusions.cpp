#include "reader/steps/extrusions.h"

#include "part/loops.h"
#include "reader/steps/outlines.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera::steps {
namespace {

const Statement* first(Block block, Statement::Kind kind) {
    const auto found = std::ranges::find(block, kind, &Statement::kind);
    return found == block.end() ? nullptr : &*found;
}

Span spanOf(Block block) {
    return block.empty() ? Span{} : block.front().span | block.back().span;
}

bool near(double a, double b, double share) {
    return std::abs(a - b) <= share * std::max(std::abs(a), std::abs(b)) + 1.01e-4;
}

std::optional<Combine> statedCombine(Block block) {
    std::optional<Combine> stated;
    for (const Statement& statement : block) {
        // A cut often says as well that it makes "a new solid".
        if (statement.kind == Statement::Operation && stated.value_or(Combine::Add) == Combine::Add)
            stated = statement.word == u"cut"   ? Combine::Cut
                     : statement.word == u"add" ? Combine::Add
                                                : Combine::Intersect;
    }
    return stated;
}

Vec3 axisNamed(const QString& direction) {
    const double sign = direction.front() == u'+' ? 1 : -1;
    return {direction.back() == u'x' ? sign : 0, direction.back() == u'y' ? sign : 0,
            direction.back() == u'z' ? sign : 0};
}

Box2 listedBounds(Block block) {
    Box2 box;
    for (const Statement& statement : block) {
        for (const Curve& curve : statement.curves) {
            if (const auto* arc = std::get_if<Arc>(&curve.shape))
                box.add(arc->mid.value());
            for (const Vec2 point : isClosed(curve)
                                        ? outlineOf({{curve}})
                                        : std::vector{startOf(curve).value(), endOf(curve).value()})
                box.add(point);
        }
    }
    return box;
}

bool isInside(const Extrude& extrude, Vec3 point) {
    const Plane& plane = extrude.sketch.plane;
    const Vec3 offset = point - plane.origin.value();
    const double height = offset.dot(plane.normal);
    return (height - extrude.from.value()) * (height - extrude.to.value()) < 0 &&
           std::ranges::any_of(
               extrude.sketch.faces,
               [&](const Face& face) {
                   return covers(face, {offset.dot(plane.xAxis), offset.dot(plane.yAxis())});
               });
}

} // namespace

void Extruder::place(Block block) {
    const Statement* euler = first(block, Statement::Euler);
    const Statement* shift = first(block, Statement::Translation);
    const Statement* named = first(block, Statement::NamedPlane);
    const bool inherits = std::exchange(m_sharesPlane, true) || !m_hasFrames;
    if (euler || shift || (m_hasFrames && !inherits)) {
        const Plane before = first(block, Statement::SameFrame) ? m_plane : Plane();
        m_plane = euler ? Plane::fromEuler(euler->vector, {}) : before;
        m_plane.origin = shift ? Point3::at(shift->vector) : before.origin;
        if (!euler && !shift && !first(block, Statement::SameFrame) && !m_reading.part.features.empty())
            m_reading.assume(tr("A step that gives no placement is drawn on the XY plane at the origin."),
                             spanOf(block));
        for (const Statement& again : block) {
            const Statement* earlier = again.kind == Statement::Euler         ? euler
                                       : again.kind == Statement::Translation ? shift
                                                                              : nullptr;
            if (earlier && (again.vector - earlier->vector).length() > 1e-3 && again.vector != Vec3{})
                m_reading.unmet.push_back(
                    {tr("This differs from the placement given before it, which was used."), again.span});
        }
    } else if (named && !m_hasFrames) {
        m_onFace = (named->word == u"top" || named->word == u"bottom") && !m_reading.part.features.empty();
        const Reach built = builtReach({0, 0, 1});
        m_plane = named->word == u"xz"   ? Plane{{}, {1, 0, 0}, {0, -1, 0}}
                  : named->word == u"yz" ? Plane{{}, {0, 1, 0}, {1, 0, 0}}
                  : !m_onFace            ? Plane{}
                                         : Plane{{0, 0, named->word == u"top" ? built.to : built.from}};
        m_outward = m_onFace && named->word == u"bottom" ? -1 : 1;
    }
}

void Extruder::applyScale(Block block, std::vector<Face>& faces) {
    const Statement* scale = first(block, Statement::Scale);
    if (!scale || scale->value == 1)
        return;
    const double size = boundsOf(faces).longerSide();
    // Some writers measure the sketch by the points that they list, without the bulge of its arcs.
    const double listed = listedBounds(block).longerSide();
    const auto restates = [&](const Statement& s) {
        return s.kind == Statement::Scale && (near(s.value, size, 0.02) || near(s.value, listed, 0.002));
    };
    const auto isSummarised = [&](const Statement& s) {
        return s.kind == Statement::Extent && near(s.value, scale->value, 0.002);
    };
    if (std::ranges::any_of(block, restates)) {
        m_reading.assume(
            tr("A scale that equals the sketch's longer side only restates its size, and is not applied."),
            scale->span);
    } else if (std::ranges::any_of(block, isSummarised) || scale->value <= 0) {
        m_reading.unmet.push_back({tr("The text gives the sketch a size of %1, but its curves span %2.")
                                       .arg(shortNumber(scale->value), shortNumber(size)),
                                   scale->span});
    } else {
        m_reading.assume(tr("The sketch is scaled by %1 about its origin.").arg(shortNumber(scale->value)),
                         scale->span);
        for (Face& face : faces)
            for (Loop& loop : face.loops)
                for (Curve& curve : loop.curves)
                    curve = scaled(curve, scale->value);
    }
}

std::optional<Extruder::Reach> Extruder::reachOf(Block block, std::optional<Combine> combine) {
    std::optional<double> towards;
    std::optional<double> opposite;
    const Statement* undirected = nullptr;
    const auto settle = [&](std::optional<double>& side, double value, const Statement& depth) {
        if (side.value_or(0) == 0)
            side = value;
        else if (value != 0 && !near(*side, value, 0.01))
            m_reading.unmet.push_back(
                {tr("This differs from the depth given before it, which was used."), depth.span});
    };
    for (const Statement& depth : block) {
        if (depth.kind != Statement::Depth)
            continue;
        if (depth.word == u"through" && !m_hasFrames) {
            const Reach built = builtReach(m_plane.normal);
            const double base = m_plane.origin.value().dot(m_plane.normal);
            return Reach{built.from - base, built.to - base};
        }
        const bool namesAxis = depth.word.size() == 2;
        double along = depth.word == u"opposite" ? -m_outward : m_outward;
        if (namesAxis)
            along = m_hasFrames ? (depth.word.front() == u'+' ? 1 : -1)
                                : axisNamed(depth.word).dot(m_plane.normal);
        if (along == 0)
            m_reading.unmet.push_back(
                {tr("An extrusion goes along its sketch's normal, not in this direction."), depth.span});
        if (depth.word == u"both" || depth.word == u"symmetric") {
            for (auto* side : {&towards, &opposite})
                settle(*side, depth.value / (depth.word == u"both" ? 1 : 2), depth);
        } else if (depth.word.isEmpty()) {
            undirected = undirected || depth.value == 0 ? undirected : &depth;
        } else if (depth.word != u"through") {
            settle(along < 0 || depth.value < 0 ? opposite : towards, std::abs(depth.value), depth);
        }
    }
    const double stated = towards.value_or(0) + opposite.value_or(0);
    if (undirected && (stated == 0 || (!towards && !near(undirected->value, stated, 0.01)))) {
        // A cut from a face goes into the part.
        const bool isBack =
            (towards && stated == 0 && !opposite) ||
            (undirected->value < 0) != ((m_onFace && combine == Combine::Cut) != (m_outward < 0));
        (isBack ? opposite : towards) = std::abs(undirected->value);
    } else if (undirected && !m_hasFrames && !near(undirected->value, stated, 0.01)) {
        m_reading.unmet.push_back(
            {tr("This differs from the depth given before it, which was used."), undirected->span});
    }
    if (towards.value_or(0) + opposite.value_or(0) == 0)
        return {};
    return towards.value_or(0) == 0 ? Reach{0, -opposite.value_or(0)}
                                    : Reach{-opposite.value_or(0), towards.value_or(0)};
}

Extruder::Reach Extruder::guessReach(Block block, double sketchSize) {
    // A summary gives the sketch's size twice and the depth once, in any order.
    const Statement* height = nullptr;
    for (const Statement& extent : block)
        if (extent.kind == Statement::Extent && extent.value > 0 &&
            (!height || (near(height->value, sketchSize, 0.01) && !near(extent.value, sketchSize, 0.01)) ||
             (extent.word == u"height" && !near(extent.value, sketchSize, 0.01))))
            height = &extent;
    const double depth = height ? height->value : sketchSize / 4;
    m_reading.unmet.push_back({tr("The extrusion has no depth; %1 stands in for it.").arg(shortNumber(depth)),
                               height ? height->span : spanOf(block)});
    return {0, depth};
}

Extruder::Reach Extruder::builtReach(Vec3 direction) const {
    std::optional<Reach> reach;
    for (const Feature& feature : m_reading.part.features) {
        const auto& extrude = std::get<Extrude>(feature.operation);
        if (extrude.combine != Combine::Add)
            continue;
        const Box2 box = boundsOf(extrude.sketch.faces);
        for (const Vec2 corner : {box.min, box.max, Vec2{box.min.x, box.max.y}, Vec2{box.max.x, box.min.y}}) {
            for (const double height : {extrude.from.value(), extrude.to.value()}) {
                const double along =
                    (extrude.sketch.plane.toWorld(corner) + extrude.sketch.plane.normal * height)
                        .dot(direction);
                reach = reach ? Reach{std::min(reach->from, along), std::max(reach->to, along)}
                              : Reach{along, along};
            }
        }
    }
    return reach.value_or(Reach{});
}

bool Extruder::isMaterial(Vec3 point) const {
    bool inside = false;
    for (const Feature& feature : m_reading.part.features) {
        const auto& extrude = std::get<Extrude>(feature.operation);
        if (inside != (extrude.combine == Combine::Add) &&
            isInside(extrude, point) != (extrude.combine == Combine::Intersect))
            inside = !inside;
    }
    return inside;
}

/// Adding what lies within the part would change nothing, so that must be a cut.
Combine Extruder::guessCombine(const Extrude& extrude) {
    constexpr int steps = 6;
    int inside = 0;
    int samples = 0;
    for (const Face& face :
         std::span(extrude.sketch.faces).first(std::min<size_t>(extrude.sketch.faces.size(), 4))) {
        const Box2 box = boundsOf(outlineOf(face.loops.front()));
        for (int i = 0; i < steps * steps; ++i) {
            const int row = i / steps;
            const Vec2 point = box.min + Vec2{box.size().x * (i % steps + 0.47) / steps,
                                              box.size().y * (row + 0.53) / steps};
            if (!covers(face, point))
                continue;
            const double depth = extrude.to.value() - extrude.from.value();
            const auto at = [&](double share) {
                return isMaterial(extrude.sketch.plane.toWorld(point) +
                                  extrude.sketch.plane.normal * (extrude.from.value() + depth * share));
            };
            inside += int(at(0.02) || at(0.3) || at(0.6));
            ++samples;
        }
    }
    return inside * 2 > samples ? Combine::Cut : Combine::Add;
}

void Extruder::add(Block block) {
    place(block);
    Statements placed(block.begin(), block.end());
    // Beside coordinates, "this gives a rectangle of 3 by 2" draws nothing more.
    if (m_hasFrames && std::ranges::any_of(block, [](const Statement& s) {
            return s.kind == Statement::Curves && !s.unplaced;
        }))
        std::erase_if(placed, [](const Statement& s) {
            return s.unplaced && !(s.centred && isClosed(s.curves.front()));
        });
    Vec2 centre = m_hasFrames ? Vec2{} : m_lastCentre;
    for (Statement& statement : placed) {
        if (statement.word == u"closed" && !statement.unplaced &&
            (m_hasFrames || m_reading.part.features.empty()))
            centre = boundsOf(outlineOf({statement.curves})).centre();
        if (!statement.unplaced)
            continue;
        for (Curve& curve : statement.curves)
            curve = moved(curve, centre);
        if (!statement.centred)
            m_reading.assume(m_reading.part.features.empty()
                                 ? tr("A shape with no position is centred on the origin.")
                                 : tr("A shape with no position is centred on the part."),
                             statement.span);
    }
    std::vector<Face> faces = facesOf(placed, m_reading);
    if (faces.empty()) {
        if (first(block, Statement::Depth) || first(block, Statement::Euler))
            m_reading.unmet.push_back(
                {tr("This step has no sketch that the reader can draw."), spanOf(block)});
        return;
    }
    applyScale(block, faces);

    const bool isFirst = m_reading.part.features.empty();
    const std::optional<Combine> stated = isFirst ? Combine::Add : statedCombine(block);
    if (isFirst && !m_hasFrames && statedCombine(block).value_or(Combine::Add) != Combine::Add)
        m_reading.unmet.push_back({tr("There is nothing yet to cut from."), spanOf(block)});
    const std::optional<Reach> given = reachOf(block, stated);
    const Reach reach = given ? *given : guessReach(block, boundsOf(faces).longerSide());
    Extrude extrude{{m_plane, faces}, reach.from, reach.to};
    extrude.combine = stated ? *stated : m_hasFrames ? guessCombine(extrude) : Combine::Add;
    const auto number = m_reading.part.features.size() + 1;
    if (!stated && m_hasFrames)
        m_reading.assume((extrude.combine == Combine::Cut
                              ? tr("Step %1 names no operation and lies within the part, so it cuts.")
                              : tr("Step %1 names no operation, and adds material."))
                             .arg(number),
                         spanOf(block));
    if (isFirst)
        m_lastCentre = boundsOf(faces).centre();

    const QString name = (extrude.combine == Combine::Cut   ? tr("Cut %1")
                          : extrude.combine == Combine::Add ? tr("Extrude %1")
                                                            : tr("Intersect %1"))
                             .arg(number);
    if (reach.from == 0)
        extrude.to = m_reading.part.define(u"depth"_s, std::abs(reach.to)) * (reach.to < 0 ? -1 : 1);
    const Id feature = m_reading.part.add(name, extrude);
    for (const Statement& statement : block)
        if (statement.kind != Statement::Extent && statement.kind != Statement::PartHeading)
            m_reading.facts.push_back({statement.span, feature});
}

void Extruder::addStandIn(Block all, bool round) {
    const Statement* size = first(all, Statement::Scale);
    size = size ? size : first(all, Statement::Extent);
    const double side = size && size->value > 0 ? size->value : 1;
    const Point centre{side / 2, side / 2};
    beginPart();
    place(all);
    const std::optional<Reach> given = reachOf(all, Combine::Add);
    const Reach reach = given ? *given : guessReach(all, side);
    m_reading.part.add(
        tr("Stand-in"),
        Extrude{{m_plane, {{{round ? circleLoop(centre, side / 2) : rectangleLoop(centre, side, side)}}}},
                reach.from,
                reach.to});
    m_reading.unmet.push_back({round ? tr("The text gives no curves; a circle stands in for them.")
                                     : tr("The text gives no curves; a square stands in for them."),
                               {}});
}

} // namespace tessera::steps
