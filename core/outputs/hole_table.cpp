#include "outputs/hole_table.h"

#include "edit/site.h"
#include "language/standards.h"
#include "support/error.h"
#include "support/numbers.h"

#include <QRegularExpression>
#include <set>

namespace tessera {
namespace {

/// A thread cannot be cut in a hole that was changed from its tap drill.
bool suits(const QString& callout, double diameter) {
    static const QRegularExpression name(uR"(^(M\s?[\d.]+|#\d+|\d+/\d+))"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const Thread* thread = threadNamed(name.match(callout).captured().toUpper().remove(u' '));
    return !thread || std::ranges::any_of(thread->taps, [&](const auto& tap) {
        return std::abs(tap.second - diameter) < 0.04;
    });
}

QString sizeOf(const Prism& hole, double diameter, const QStringList& callouts, Units units) {
    const auto length = [&](const Dim& dim) { return drawnLength(dim.value(), units); };
    QStringList words{
        u"Ø%1 %2"_s.arg(length(diameter), hole.through ? u"THRU"_s : u"× %1 DEEP"_s.arg(length(hole.depth)))};
    words << callouts;
    if (hole.counterbore)
        words << u"C'BORE Ø%1 × %2 DEEP"_s.arg(length(hole.counterbore->diameter),
                                               length(hole.counterbore->depth));
    for (const auto& [sink, side] :
         {std::pair(hole.countersink, u""_s), {hole.farCountersink, u" FAR SIDE"_s}})
        if (sink)
            words << u"C'SINK Ø%1 × %2°%3"_s.arg(length(sink->diameter), drawnLength(sink->angle.value(), {}),
                                                 side);
    return words.join(u", "_s);
}

struct RoundHole {
    const FoundLoop* loop;
    Prism prism;
    Vec3 mouth;
    double radius = 0;
};

/// On a solid, a counterbore is a hole of its own. Here it joins the one that goes on from its floor.
std::vector<RoundHole> roundHolesOf(const Solid& solid) {
    const auto mouthOf = [](const Prism& prism) {
        return prism.plane.toWorld(Contour::of(prism.loop).centre());
    };
    std::vector<RoundHole> holes;
    for (const FoundLoop& loop : solid.loops)
        if (const Contour contour = Contour::of(loop.prism.loop); loop.prism.hollow && contour.isCircle())
            holes.push_back({&loop, loop.prism, mouthOf(loop.prism), contour.sides.front().radius()});

    std::set<const FoundLoop*> joined;
    for (const RoundHole& wide : holes) {
        const Vec3 outward = wide.prism.plane.normal;
        const Vec3 floor = wide.mouth - outward * wide.prism.depth;
        for (RoundHole& hole : wide.prism.through || wide.prism.countersink || wide.prism.counterbore
                                   ? std::span<RoundHole>()
                                   : holes) {
            const double facing = hole.prism.plane.normal.dot(outward);
            const Vec3 end = facing < 0 ? hole.mouth + outward * hole.prism.depth : hole.mouth;
            if (hole.radius >= wide.radius || hole.prism.counterbore || joined.contains(hole.loop) ||
                std::abs(facing) < 1 - 1e-9 || (facing < 0 && !hole.prism.through) ||
                (end - floor).length() > 1e-5 * wide.radius)
                continue;
            if (facing < 0)
                std::swap(hole.prism.countersink, hole.prism.farCountersink);
            hole.prism.plane = wide.prism.plane;
            hole.prism.depth += wide.prism.depth;
            hole.prism.counterbore = {2 * wide.radius, wide.prism.depth};
            hole.mouth = wide.mouth;
            joined.insert(wide.loop);
            break;
        }
    }
    std::erase_if(holes, [&](const RoundHole& hole) { return joined.contains(hole.loop); });
    return holes;
}

QString lettersOf(qsizetype group) {
    return (group < 26 ? QString() : lettersOf(group / 26 - 1)) + QChar(u'A' + int(group % 26));
}

} // namespace

QString drawnLength(double millimetres, Units units) {
    const double steps = units.isInch ? 1e4 : 1e3;
    return exactNumber(std::round(millimetres / units.millimetres() * steps) / steps);
}

HoleTable holeTableOf(const Part& part, const Solid& solid, Units units) {
    const std::vector<Site> sites = sitesOf(part, solid);
    std::vector<const Prism*> prisms;
    for (const Site& site : sites)
        prisms.push_back(&site.prism);
    const std::vector<const FoundLoop*> found = findOn(solid, prisms);
    std::map<const FoundLoop*, const Feature*> makers;
    for (size_t i = 0; i < sites.size(); ++i) {
        const Feature* maker = part.find(sites[i].source.feature);
        if (const auto* pattern = maker ? std::get_if<Pattern>(&maker->operation) : nullptr)
            maker = part.find(pattern->source);
        // A hole in the body's own sketch does not take the body's callouts.
        if (maker != &part.features.front())
            makers.emplace(found[i], maker);
    }

    HoleTable table;
    std::set<const Feature*> listed;
    for (const auto& [loop, hole, mouth, radius] : roundHolesOf(solid)) {
        const Feature* maker = makers[loop];
        listed.insert(maker);
        QStringList callouts;
        for (const QString& callout : maker ? maker->callouts : QStringList()) {
            if (suits(callout, 2 * radius))
                callouts << callout.simplified();
            else
                table.notes << u"Ø%1 was specified with %2, but is not its tap drill."_s.arg(
                    drawnLength(2 * radius, units), callout.simplified());
        }
        table.rows.push_back(
            {{}, mouth, hole.plane.normal, radius, sizeOf(hole, 2 * radius, callouts, units)});
    }
    const auto rounded = [](double value) { return std::round(value * 1e3); };
    std::ranges::sort(table.rows, {}, [&](const HoleRow& row) {
        return std::tuple(rounded(row.radius), row.size, rounded(row.mouth.x), rounded(row.mouth.y),
                          rounded(row.mouth.z));
    });
    qsizetype group = -1;
    for (size_t i = 0, number = 0; i < table.rows.size(); ++i) {
        const bool isNew = i == 0 || table.rows[i].size != table.rows[i - 1].size;
        group += int(isNew);
        number = isNew ? 1 : number + 1;
        table.rows[i].tag = lettersOf(group) + QString::number(number);
    }
    for (const Feature& feature : part.features)
        if (!feature.callouts.isEmpty() && !listed.contains(&feature))
            table.notes << u"%1: %2"_s.arg(feature.name, feature.callouts.join(u", "_s).simplified());
    return table;
}

} // namespace tessera
