#include "learn/refinement.h"

#include "formats/deepcad.h"
#include "formats/extrusions.h"
#include "learn/example.h"
#include "part/loops.h"
#include "shapes/contour.h"
#include "support/error.h"

#include <QRegularExpression>

namespace tessera::learn {
namespace {

/// Of the cube's half side. A point passes through three roundings: its plane's, its profile's scale and its
/// own.
constexpr double gridSlack = 0.012;

std::vector<double> valuesOf(const Extrude& extrude) {
    std::vector<double> values{extrude.from.value(), extrude.to.value()};
    for (const Stroke& stroke : strokesOf(partOf({}, extrude)))
        values.insert(values.end(), stroke.values.begin(), stroke.values.begin() + Stroke::TurnZ);
    return values;
}

class Snapper {
public:
    Snapper(const std::vector<Extrude>& drafted, const QString& specification, double slack)
        : m_drafted(drafted), m_slack(slack) {
        for (const Slot& slot : passageOf(specification).numbers)
            for (const double factor : factors)
                m_told.push_back(slot.length * factor);
    }

    /// Redrawn in the frame of the draft's nearest sketch that lies the same way, where the text's numbers
    /// count.
    Extrude snapped(Extrude extrude) {
        const Plane& rough = extrude.sketch.plane;
        const Extrude* near = nullptr;
        const auto gapTo = [&](const Extrude& other) {
            return std::abs(other.sketch.plane.heightOf(rough.origin.value()));
        };
        for (const Extrude& other : m_drafted)
            if (other.sketch.plane.normal.dot(rough.normal) > 0.9995 &&
                other.sketch.plane.xAxis.dot(rough.xAxis) > 0.9995 && (!near || gapTo(other) < gapTo(*near)))
                near = &other;
        m_own = near ? valuesOf(*near) : std::vector{0.0};
        const Plane base = near ? near->sketch.plane : Plane{{}, rough.xAxis, rough.normal};
        const Vec2 shift = base.toSketch(rough.origin.value());
        extrude.sketch.plane = base.raised(snap(base.heightOf(rough.origin.value())));
        for (Dim* depth : {&extrude.from, &extrude.to})
            *depth = depth->is(0) ? 0 : snap(depth->value(), true);
        for (Loop& loop : extrude.sketch.faces.front().loops)
            for (Curve& curve : loop.curves)
                curve = snapped(moved(curve, shift));
        return extrude;
    }

    int onGrid = 0;

private:
    double snap(double value, bool isSize = false) {
        const auto gapTo = [&](double other) {
            return isSize && other == 0 ? Box2::far : std::abs(other - value);
        };
        // The draft's own value wins a near tie, since most of what a model returns is copied from it.
        const double own = std::ranges::min(m_own, {}, gapTo);
        const double told = std::ranges::min(m_told, {}, gapTo);
        const double best = gapTo(own) <= std::min(m_slack, gapTo(told) + m_slack / 2) ? own : told;
        onGrid += int(gapTo(best) > m_slack);
        return gapTo(best) > m_slack ? value : best;
    }

    Point snapped(const Point& point) { return {snap(point.x.value()), snap(point.y.value())}; }

    Curve snapped(const Curve& curve) {
        if (const auto* circle = std::get_if<Circle>(&curve.shape))
            return {Circle{snapped(circle->centre), snap(circle->radius.value(), true)}};
        const Line chord{snapped(startOf(curve)), snapped(endOf(curve))};
        const auto* arc = std::get_if<Arc>(&curve.shape);
        if (!arc)
            return {chord};
        const double sweep = Side::through(arc->start.value(), arc->mid.value(), arc->end.value()).sweep;
        return {Arc{chord.start, Point::at(Side{chord.start.value(), chord.end.value(), sweep}.at(0.5)),
                    chord.end}};
    }

    const std::vector<Extrude>& m_drafted;
    double m_slack;
    std::vector<double> m_told;
    std::vector<double> m_own;
};

/// The same but for `b`, which tells a new body from a joined one.
bool isSameProfile(std::span<const CcsRow> one, std::span<const CcsRow> other) {
    return std::ranges::equal(one, other, [](CcsRow a, CcsRow b) {
        a.cells[CcsRow::Boolean] = b.cells[CcsRow::Boolean];
        return a == b;
    });
}

} // namespace

CcsCoding codingOf(const Part& draft) {
    return encodeCcs(draft, boundsOf(extrusionsOf(draft, u"CCS"_s)));
}

QString annotatedCcs(const Ccs& rows, const Confidences& confidences) {
    QString text;
    for (size_t i = 0; i <= rows.size(); ++i) {
        const CcsRow row = i < rows.size() ? rows[i] : CcsRow();
        const auto found = confidences.find(row.source);
        const Confidence confidence = found == confidences.end() ? Confidence() : found->second;
        const auto figure = [](double value) {
            return QString::number(std::floor(value * 100 + 1e-9) / 100, 'f', 2);
        };
        text += u"%1  # %2 %3\n"_s.arg(lineOf(row), figure(confidence.command),
                                       figure(confidence.leastArgument()));
    }
    return text;
}

Ccs ccsIn(const QString& reply) {
    static const QRegularExpression asides(uR"(#.*|`+\w*)"_s);
    static const QRegularExpression sequence(uR"(<SOL>\s*<[^>]*>[^<]*=.*?<EOS>)"_s,
                                             QRegularExpression::CaseInsensitiveOption |
                                                 QRegularExpression::DotMatchesEverythingOption);
    QString last;
    for (const QRegularExpressionMatch& match : sequence.globalMatch(QString(reply).remove(asides)))
        last = match.captured();
    if (last.isEmpty())
        throw Error(tr("The model's reply holds no command sequence that ends in <EOS>."));
    return readCcs(last);
}

Restored restore(const Ccs& answer, const Part& draft, const QString& specification) {
    const CcsCoding coding = codingOf(draft);
    std::vector<Extrude> drafted;
    for (const Extrude& extrude : extrusionsOf(draft, u"CCS"_s))
        for (const Face& face : extrude.sketch.faces)
            drafted.push_back({{extrude.sketch.plane, {face}}, extrude.from, extrude.to, extrude.combine});
    const auto before = profilesOf(coding.rows);
    Snapper snapper(drafted, specification, gridSlack / coding.scale);
    Restored restored;
    for (const std::span<const CcsRow> profile : profilesOf(answer)) {
        const auto same =
            std::ranges::find_if(before, [&](auto other) { return isSameProfile(profile, other); });
        Extrude extrude =
            same != before.end()
                ? drafted[same - before.begin()]
                : snapper.snapped(*decodeCcs({profile.begin(), profile.end()}, coding.scale).base<Extrude>());
        const Combine combine = restored.part.features.empty()
                                    ? Combine::Add
                                    : combineNamed(operationNames()[profile.back().cells[CcsRow::Boolean]]);
        const bool isChanged = std::exchange(extrude.combine, combine) != combine || same == before.end();
        const Id id = restored.part.add(u"Extrusion %1"_s.arg(restored.part.features.size() + 1), extrude);
        if (isChanged)
            restored.changed.push_back(id);
    }
    restored.onGrid = snapper.onGrid;
    return restored;
}

} // namespace tessera::learn
