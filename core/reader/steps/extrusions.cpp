#include "reader/steps/extrusions.h"

#include "part/loops.h"
#include "reader/steps/reach.h"
#include "reader/steps/sketches.h"
#include "support/error.h"

namespace tessera::steps {
namespace {

/// A cut often says as well that it makes "a new solid", so the most telling word wins.
std::optional<Combine> combineIn(Block block) {
    const auto named = std::ranges::find_if(
        block, [](const Statement& s) { return s.kind == Statement::Operation && s.value > 0; });
    if (named != block.end())
        block = {named, 1};
    for (const auto& [word, combine] : {std::pair(u"cut"_s, Combine::Cut),
                                        {u"add"_s, Combine::Add},
                                        {u"intersect"_s, Combine::Intersect},
                                        {u"new"_s, Combine::Add}})
        if (std::ranges::any_of(
                block, [&](const Statement& s) { return s.kind == Statement::Operation && s.word == word; }))
            return combine;
    return {};
}

/// The statements before the text turns from the step to the finished model.
Block ownPartOf(Block block) {
    const auto depth = std::ranges::find(block, Statement::Depth, &Statement::kind);
    return {block.begin(), std::ranges::find(depth, block.end(), Statement::Closing, &Statement::kind)};
}

/// "No rotation" is often said in passing, so it yields to numbers.
const Statement* firmest(Block block, Statement::Kind kind) {
    const auto found =
        std::ranges::find_if(block, [&](const Statement& s) { return s.kind == kind && s.word != u"vague"; });
    return found == block.end() ? first(block, kind) : &*found;
}

Plane frameOf(const Step& step, const Plane& last, bool isFirst, Reading& reading) {
    const Block block = ownPartOf(step.statements);
    const Statement* euler = firmest(block, Statement::Euler);
    const Statement* shift = firmest(block, Statement::Translation);
    const Statement* same = first(block, Statement::SameFrame);
    if (!euler && !shift && !step.opensPart)
        return last;
    Plane plane = euler ? Plane::fromEuler(euler->vector, {}) : same ? last : Plane();
    plane.origin = shift                            ? Point3::at(shift->vector)
                   : same && same->word == u"frame" ? last.origin
                                                    : Point3();
    if (!euler && !shift && !same && !isFirst)
        reading.unmet.push_back(
            {tr("This step has no placement; the XY plane at the origin stands in."), spanOf(block)});
    if (euler && euler->word == u"single" && euler->vector != Vec3{})
        reading.assume(tr("A turn about X, Y or Z is the first, second or third Euler angle."), euler->span);
    for (const Statement& again : block) {
        const Statement* used = again.kind == Statement::Euler         ? euler
                                : again.kind == Statement::Translation ? shift
                                                                       : nullptr;
        if (used && (again.vector - used->vector).length() > 1e-3 && again.vector != Vec3{})
            reading.unmet.push_back(
                {tr("This differs from the placement given before it, which was used."), again.span});
    }
    return plane;
}

class Extruder {
public:
    Extruder(const std::vector<Step>& steps, Manner manner, Reading& reading)
        : m_manner(manner), m_drawing{manner.hasFrames, restatesSizes(steps)}, m_reading(reading) {
        if (manner.hasFrames)
            for (const Step& step : steps)
                m_frames.push_back(
                    frameOf(step, m_frames.empty() ? Plane() : m_frames.back(), m_frames.empty(), reading));
    }

    void add(Block block, size_t index) {
        if (m_manner.hasFrames)
            m_plane = m_frames[index];
        else if (const Statement* named = first(block, Statement::NamedPlane))
            placeOn(named->word);
        checkAxes(block);
        Sketch sketch{m_plane, draw(block, m_drawing, m_reading)};
        const bool isFirst = m_material.empty();
        const bool drawsNothing = sketch.faces.empty();
        if (drawsNothing)
            sketch.faces = earlierFaces(block);
        if (sketch.faces.empty()) {
            if (first(block, Statement::Depth) || first(block, Statement::Euler) ||
                first(block, Statement::Translation))
                m_reading.unmet.push_back(
                    {tr("This step has no sketch that the reader can draw."), spanOf(block)});
            if (!m_manner.hasFrames || !isFirst)
                return;
            sketch.faces = standIn(block);
        }

        std::optional<Combine> stated = combineIn(ownPartOf(block));
        if (isFirst && !m_manner.hasFrames && stated.value_or(Combine::Add) != Combine::Add)
            m_reading.unmet.push_back({tr("There is nothing yet to cut from."), spanOf(block)});
        if (isFirst || (!stated && (drawsNothing || !m_manner.hasFrames)))
            stated = isFirst ? Combine::Add : combineIn(block).value_or(Combine::Add);
        const auto later = std::span(m_frames).subspan(std::min(index + 1, m_frames.size()));
        Reach reach = reachOf(
            {block, sketch, m_material, stated, m_manner.hasFrames, m_onFace, m_outward, later}, m_reading);
        if (stated == Combine::Cut && m_manner.hasFrames)
            turnIntoMaterial(block, sketch, reach);
        const Combine combine = stated ? *stated : guessCombine(block, sketch, reach);
        addFeature(block, {std::move(sketch), reach.from, reach.to, combine});
    }

private:
    size_t number() const { return m_reading.part.features.size() + 1; }

    void placeOn(const QString& plane) {
        m_onFace = (plane == u"top" || plane == u"bottom") && !m_material.empty();
        const Reach built = m_material.reachFrom({});
        m_plane = plane == u"xz"   ? Plane{{}, {1, 0, 0}, {0, -1, 0}}
                  : plane == u"yz" ? Plane{{}, {0, 1, 0}, {1, 0, 0}}
                  : !m_onFace      ? Plane{}
                                   : Plane{{0, 0, plane == u"top" ? built.to : built.from}};
        m_outward = m_onFace && plane == u"bottom" ? -1 : 1;
    }

    void checkAxes(Block block) {
        const QStringView own = m_manner.hasFrames || m_plane.normal.z != 0 ? u"xy"
                                : m_plane.normal.y != 0                     ? u"xz"
                                                                            : u"yz";
        for (const Statement& statement : block)
            if (!statement.axes.isEmpty() && statement.axes != own)
                m_reading.unmet.push_back(
                    {tr("These are not the axes of the sketch's plane."), statement.span});
    }

    /// For a step that draws nothing: the sketch that it refers to, or one of the size that it gives.
    std::vector<Face> earlierFaces(Block block) {
        const Statement* same = first(block, Statement::SameSketch);
        const Statement* scale = m_drawing.restatesSizes ? first(block, Statement::Scale) : nullptr;
        if ((!same && !scale) || !first(block, Statement::Depth))
            return {};
        for (const Feature& feature : m_reading.part.features | std::views::reverse) {
            const std::vector<Face>& faces = std::get<Extrude>(feature.operation).sketch.faces;
            if (scale && !near(boundsOf(faces).longerSide(), scale->asLength, 0.002))
                continue;
            const QString remark =
                tr("Step %1 draws nothing, so it takes the sketch of %2.").arg(number()).arg(feature.name);
            if (same)
                m_reading.assume(remark, same->span);
            else
                m_reading.unmet.push_back({remark, spanOf(block)});
            return faces;
        }
        return {};
    }

    /// A square or a circle of the size that the step mentions.
    std::vector<Face> standIn(Block block) {
        const Statement* size = first(block, Statement::Scale);
        size = size ? size : first(block, Statement::Extent);
        const double side = size && size->value > 0 ? size->value : 1;
        const Point centre{side / 2, side / 2};
        m_reading.unmet.push_back({m_manner.isRound
                                       ? tr("The text gives no curves; a circle stands in for them.")
                                       : tr("The text gives no curves; a square stands in for them."),
                                   {}});
        return {{{m_manner.isRound ? circleLoop(centre, side / 2) : rectangleLoop(centre, side, side)}}};
    }

    void turnIntoMaterial(Block block, const Sketch& sketch, Reach& reach) {
        const Reach built = m_material.reachFrom(sketch.plane);
        const bool pointsAway =
            reach.from == 0 && near(std::max(0.0, reach.to > 0 ? built.to : -built.from), 0, 0);
        if (!pointsAway || m_material.shareOf(sketch, {0, -reach.to}) == 0)
            return;
        reach.to = -reach.to;
        m_reading.unmet.push_back(
            {tr("Step %1 points away from the part, so it cuts the other way.").arg(number()),
             spanOf(block)});
    }

    /// Adding what lies within the part would change nothing, and what goes back into the part is a cut too.
    Combine guessCombine(Block block, const Sketch& sketch, Reach reach) {
        const double share = m_material.shareOf(sketch, reach);
        const std::optional<Combine> closing = combineIn(block);
        const bool isWithin = share > 0.97;
        const bool overlaps = share > 0.01;
        if (closing && (*closing == Combine::Add ? !isWithin : overlaps))
            return *closing;
        const bool goesBack = reach.to < 0 && overlaps;
        const bool cuts = isWithin || goesBack || (reach.from < 0 && share > 0.3);
        m_reading.assume((cuts ? tr("Step %1 names no operation and goes into the part, so it cuts.")
                               : tr("Step %1 names no operation, and adds material."))
                             .arg(number()),
                         spanOf(block));
        if (overlaps && !isWithin && !goesBack)
            m_reading.unmet.push_back(
                {tr("Step %1 lies partly within the part, and does not say whether it adds or cuts.")
                     .arg(number()),
                 spanOf(block)});
        return cuts ? Combine::Cut : Combine::Add;
    }

    void addFeature(Block block, Extrude extrude) {
        if (m_material.empty())
            m_drawing.partCentre = boundsOf(extrude.sketch.faces).centre();
        m_material.add(extrude);
        const QString name = (extrude.combine == Combine::Cut   ? u"Cut %1"_s
                              : extrude.combine == Combine::Add ? u"Extrude %1"_s
                                                                : u"Intersect %1"_s)
                                 .arg(number());
        // Numbered here, since the part's search for a free name is slow over thousands of steps.
        const size_t depths = m_reading.part.parameters.size();
        const QString parameter = depths == 0 ? u"depth"_s : u"depth_%1"_s.arg(depths + 1);
        if (const double to = extrude.to.value(); extrude.from.is(0))
            extrude.to = m_reading.part.define(parameter, std::abs(to)) * (to < 0 ? -1 : 1);
        const Id feature = m_reading.part.add(name, std::move(extrude));
        for (const Statement& statement : block)
            if (statement.kind != Statement::Extent && statement.kind != Statement::PartHeading &&
                statement.kind != Statement::LoopHeading && statement.kind != Statement::Closing)
                m_reading.facts.push_back({statement.span, feature});
    }

    Manner m_manner;
    Drawing m_drawing;
    Reading& m_reading;
    Material m_material;
    std::vector<Plane> m_frames; ///< One for each step, in a text that has frames.
    Plane m_plane;
    bool m_onFace = false;
    double m_outward = 1;
};

} // namespace

void extrudeAll(const std::vector<Step>& steps, Manner manner, Reading& reading) {
    Extruder extruder(steps, manner, reading);
    for (size_t i = 0; i < steps.size(); ++i)
        extruder.add(steps[i].statements, i);
}

} // namespace tessera::steps
