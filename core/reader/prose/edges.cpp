#include "reader/prose/features.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera::prose {
namespace {

std::vector<Selector> takeEdges(Subject& subject, const Blank& blank) {
    const bool isEvery = subject.takeAll(u"article", {u"every"});
    if (blank.form == Blank::Sphere)
        return {};
    const bool hasCorners = blank.form != Blank::Round;
    std::vector<Selector> edges;
    // A hollow body has inner edges too, and only "all edges" says whether they are meant.
    if (!blank.hollow) {
        if (hasCorners &&
            (subject.takeAll(u"place", {u"corner", u"vertical"}) || subject.head.meaning == u"corner fillet"))
            edges.push_back({Selector::Along});
        const bool isBoth = !hasCorners && (isEvery || subject.has(u"place", u"ends")) &&
                            subject.takeAll(u"place", {u"end", u"ends"});
        if (subject.takeAll(u"place", {u"top", u"top edge"}) ||
            (!hasCorners && subject.takeAll(u"place", {u"one end"})) || isBoth)
            edges.push_back({Selector::Highest});
        if (subject.takeAll(u"place", {u"bottom", u"bottom edge"}) || isBoth)
            edges.push_back({Selector::Lowest});
    }
    if (!edges.empty() && edges.front().kind == Selector::Along)
        return edges;
    if (subject.takeAll(u"place", {u"edge", u"edges"}) && edges.empty() &&
        (isEvery || subject.has(u"place", u"edges")))
        edges.push_back({Selector::All});
    return edges;
}

} // namespace

Id addTreatment(Subject& subject, const Blank& blank, Reading& reading) {
    const bool isChamfer = subject.head.meaning == u"chamfer";
    const std::optional<double> size = subject.takeLength({isChamfer ? u"width" : u"radius", u""});
    const std::vector<Selector> edges = takeEdges(subject, blank);
    const auto refuse = [&](const QString& reason) {
        reading.unmet.push_back({reason, subject.span()});
        return 0;
    };
    if (!size)
        return refuse(isChamfer ? tr("The chamfer has no size.") : tr("The fillet has no radius."));
    if (edges.empty())
        return refuse(tr("Say which edges are meant: the corners, the top, the bottom, or all."));
    if (isChamfer && subject.takeAngle().value_or(45) != 45)
        return refuse(tr("Only chamfers of 45° are understood."));

    const double across = std::min(blank.sizeX.value(), blank.sizeY.value()) / 2;
    const double height = blank.top.value() - blank.bottom.value();
    const Selector::Kind first = edges.front().kind;
    const double room =
        first == Selector::Along
            ? across
            : std::min(across, first == Selector::All || edges.size() > 1 ? height / 2 : height);
    if (*size >= room)
        return refuse(tr("These edges have room for less than %1 mm.").arg(shortNumber(room)));

    const Dim parameter = reading.part.define(isChamfer                  ? u"chamfer"_s
                                              : first == Selector::Along ? u"corner_radius"_s
                                                                         : u"fillet_radius"_s,
                                              *size);
    Id feature = 0;
    for (const Selector& selector : edges)
        feature = isChamfer ? reading.part.add(tr("Chamfer"), Chamfer{selector, parameter})
                            : reading.part.add(tr("Fillet"), Fillet{selector, parameter});
    return feature;
}

} // namespace tessera::prose
