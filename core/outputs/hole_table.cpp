#include "outputs/hole_table.h"

#include "edit/site.h"
#include "language/standards.h"
#include "outputs/round_holes.h"
#include "support/error.h"
#include "support/numbers.h"

#include <QRegularExpression>
#include <set>

namespace tessera {
namespace {

/// A thread, a fit or a tolerance, with the size that it was given for, if any.
struct Callout {
    QString words;
    std::optional<double> size;

    static Callout of(const QString& text, Units units) {
        static const QRegularExpression sized(uR"(^(.*) on ([\d.]+) (mm|in)$)"_s);
        static const QRegularExpression letter(u"[A-Za-z]"_s);
        const QRegularExpressionMatch match = sized.match(text.simplified());
        if (!match.hasMatch())
            return {text.simplified()};
        const Units own{match.captured(3) == u"in"};
        const bool needsUnit = own.isInch != units.isInch && !match.captured(1).contains(letter);
        return {match.captured(1) + (needsUnit ? u' ' + own.symbol() : QString()),
                match.captured(2).toDouble() * own.millimetres()};
    }

    /// A thread cannot be cut in a hole that was changed from its tap drill.
    bool suits(double diameter) const {
        static const QRegularExpression form(uR"(^(M ?[\d.]+|#\d+|\d+/\d+)(?: ?[-x×] ?([\d.]+))?)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = form.match(words);
        const Thread* thread = threadNamed(match.captured(1).toUpper().remove(u' '));
        return !thread ||
               std::abs(thread->tapDrill(match.captured(2).toDouble()).value_or(0) - diameter) < 0.04;
    }
};

/// Takes from `callouts` those that it gives a place.
QString sizeOf(const RoundHole& hole, QStringList& callouts, Units units) {
    const auto take = [&](const std::function<bool(const Callout&)>& belongs, const QString& before) {
        QString words;
        callouts.removeIf([&](const QString& text) {
            const Callout callout = Callout::of(text, units);
            words += belongs(callout) ? before + callout.words : QString();
            return belongs(callout);
        });
        return words;
    };
    const auto length = [&](const Dim& dim) {
        return drawnLength(dim.value(), units) +
               take(
                   [&](const Callout& callout) {
                       return std::abs(callout.size.value_or(0) - dim.value()) < 1e-3;
                   },
                   u" "_s);
    };
    QString text = (hole.reach == RoundHole::Groove ? u"GROOVE Ø"_s : u"Ø"_s) + length(2 * hole.radius);
    text += hole.reach == RoundHole::Through ? u" THRU"_s
            : hole.reach == RoundHole::OneWall
                ? u" THRU ONE WALL"_s
                : u" × %1 %2"_s.arg(length(hole.depth), hole.reach == RoundHole::Groove ? u"WIDE" : u"DEEP");
    text += take([&](const Callout& callout) { return !callout.size && callout.suits(2 * hole.radius); },
                 u", "_s);
    if (hole.counterbore) {
        text += u", C'BORE Ø"_s + length(hole.counterbore->diameter);
        text += u" × %1 DEEP"_s.arg(length(hole.counterbore->depth));
    }
    for (const auto& [sink, side] :
         {std::pair(hole.countersink, u""_s), {hole.farCountersink, u" FAR SIDE"_s}})
        if (sink)
            text += u", C'SINK Ø%1 × %2°%3"_s.arg(length(sink->diameter),
                                                  drawnLength(sink->angle.value(), {}), side);
    if (const Vec3 way = hole.outward * -1;
        std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z)}) < 1 - 1e-9)
        text += u", ALONG (%1, %2, %3)"_s.arg(drawnLength(way.x, {}), drawnLength(way.y, {}),
                                              drawnLength(way.z, {}));
    return hole.isWhole ? text : text + u", NOT A FULL CIRCLE"_s;
}

/// A round cut of a feature that has callouts.
struct Drilling {
    const Feature* feature;
    Prism prism;
    Vec3 mouth;
    double radius = 0;

    bool makes(const RoundHole& hole) const {
        const double slack = 1e-4 * radius;
        const Vec3 middle = (hole.mouth + hole.farEnd()) * 0.5 - mouth;
        const bool isRecess =
            hole.counterbore && std::abs(hole.counterbore->diameter.value() / 2 - radius) < slack;
        return (isRecess || std::abs(hole.radius - radius) < slack) &&
               middle.cross(prism.plane.normal).length() < slack &&
               hole.outward.cross(prism.plane.normal).length() < 1e-6 &&
               std::abs(middle.dot(prism.plane.normal) + prism.depth / 2) <
                   (hole.depth + prism.depth) / 2 - slack;
    }
};

std::vector<Drilling> drillingsOf(const Part& part, const Solid& solid) {
    std::vector<Drilling> drillings;
    for (const Site& site : sitesOf(part, solid)) {
        const Feature* maker = part.find(site.source.feature);
        if (const auto* pattern = maker ? std::get_if<Pattern>(&maker->operation) : nullptr)
            maker = part.find(pattern->source);
        if (const Side* arc = site.contour.mainArc();
            arc && site.prism.hollow && maker && !maker->callouts.isEmpty())
            drillings.push_back({maker, site.prism, site.prism.plane.toWorld(arc->centre()), arc->radius()});
    }
    return drillings;
}

QString lettersOf(qsizetype group) {
    return (group < 26 ? QString() : lettersOf(group / 26 - 1)) + QChar(u'A' + int(group % 26));
}

void sortAndTag(std::vector<HoleRow>& rows) {
    const auto rounded = [](double value) { return std::round(value * 1e3); };
    std::ranges::sort(rows, {}, [&](const HoleRow& row) {
        return std::tuple(rounded(row.radius), row.size, rounded(row.mouth.x), rounded(row.mouth.y),
                          rounded(row.mouth.z));
    });
    qsizetype group = -1;
    for (size_t i = 0, number = 0; i < rows.size(); ++i) {
        const bool isNew = i == 0 || rows[i].size != rows[i - 1].size;
        group += int(isNew);
        number = isNew ? 1 : number + 1;
        rows[i].tag = lettersOf(group) + QString::number(number);
    }
}

} // namespace

QString drawnLength(double millimetres, Units units) {
    const double steps = units.isInch ? 1e4 : 1e3;
    return exactNumber(std::round(millimetres / units.millimetres() * steps) / steps);
}

HoleTable holeTableOf(const Part& part, const Solid& solid, Units units) {
    const std::vector<Drilling> drillings = drillingsOf(part, solid);
    HoleTable table;
    std::set<const Feature*> listed;
    for (const RoundHole& hole : roundHolesOf(solid)) {
        QStringList callouts;
        // The body's callouts are not those of a hole in its own sketch.
        for (const Drilling& drilling : drillings)
            if (drilling.feature != &part.features.front() && drilling.makes(hole))
                callouts << (*listed.insert(drilling.feature).first)->callouts;
        callouts.removeDuplicates();
        table.rows.push_back(
            {{},
             hole.mouth,
             hole.outward,
             std::max({hole.radius, hole.counterbore.value_or(Counterbore()).diameter.value() / 2,
                       hole.countersink.value_or(Countersink()).diameter.value() / 2}),
             sizeOf(hole, callouts, units)});
        for (const QString& callout : callouts)
            table.notes << u"Ø%1 was specified with %2, which does not suit its sizes."_s.arg(
                drawnLength(2 * hole.radius, units), callout);
    }
    sortAndTag(table.rows);
    for (const Feature& feature : part.features)
        if (!feature.callouts.isEmpty() && !listed.contains(&feature))
            table.notes << u"%1: %2"_s.arg(feature.name, feature.callouts.join(u", "_s).simplified());
    return table;
}

} // namespace tessera
