#include "part/loops.h"
#include "reader/prose/features.h"
#include "reader/standards.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera::prose {
namespace {

/// 0 for several, where the text does not say how many.
int takeHoleCount(Subject& subject) {
    if (const std::optional<int> count = subject.takeCount(u"count"))
        return *count;
    // A bare whole number counts if it is a word, or if something else gives the diameter.
    const bool isSized =
        subject.countSizes(u"diameter") + subject.countSizes(u"radius") > 0 || subject.countSizes(u"") > 1 ||
        std::ranges::any_of(subject.phrases, [](const Phrase& p) { return p.is(u"fastener"); });
    const auto first = std::ranges::find_if(
        subject.phrases, [](const Phrase& p) { return p.measures(u"") && p.measure.quantity.couldCount(); });
    const bool isSingle = subject.head.is(u"hole", u"one") || subject.head.is(u"hole", u"bore");
    if (first != subject.phrases.end()) {
        const bool followsInChain =
            first != subject.phrases.begin() && first->chain != 0 && first[-1].chain == first->chain;
        const bool counts =
            first->measure.quantity.spelled ||
            (isSized && !followsInChain && (!isSingle || first->measure.quantity.number == 1));
        if (counts)
            return subject.takeCount(u"").value_or(0);
    }
    return subject.head.is(u"hole", u"many") ? 0 : 1;
}

std::optional<double> takeFastenerHole(Subject& subject, Reading& reading) {
    const Phrase* fastener = subject.take(u"fastener", {});
    const Thread* thread = fastener ? threadNamed(u'M' + fastener->meaning) : nullptr;
    if (!thread)
        return {};
    const bool isTapped = subject.takeAll(u"flag", {u"tapped"});
    subject.takeAll(u"flag", {u"clearance"});
    const double diameter = isTapped ? *thread->tapDrill() : thread->clearance[Thread::Normal];
    reading.assume((isTapped ? tr("M%1 is drilled at its tap size, Ø%2, with no thread modelled.")
                             : tr("M%1 is a medium clearance hole, Ø%2."))
                       .arg(fastener->meaning, shortNumber(diameter)),
                   fastener->span);
    return diameter;
}

void addRecess(Subject& recess, Hole& hole, const QString& prefix, Reading& reading) {
    std::optional<double> diameter = recess.takeDiameter();
    diameter = diameter ? diameter : recess.takeLength({u""});
    if (diameter <= hole.diameter.value())
        return;
    if (recess.head.meaning == u"countersink") {
        const std::optional<double> angle = recess.takeAngle();
        if (!angle)
            reading.assume(tr("The countersink's angle is 90°."), recess.head.span);
        hole.countersink = {reading.part.define(prefix + u"_countersink"_s, diameter.value_or(0)),
                            angle.value_or(90)};
    } else if (const std::optional<double> depth = recess.takeLength({u"depth", u""})) {
        hole.counterbore = {reading.part.define(prefix + u"_counterbore"_s, diameter.value_or(0)),
                            reading.part.define(prefix + u"_counterbore_depth"_s, *depth)};
    }
    recess.head.used = hole.counterbore || hole.countersink;
}

/// Why holes of this radius do not fit, or nothing. It records them in the blank.
QString misfit(const std::vector<Vec2>& places, double radius, bool isCentral, Blank& blank) {
    const bool isRound = blank.form == Blank::Round || blank.form == Blank::Sphere;
    QString reason;
    for (const Vec2 place : places) {
        const double room =
            isRound ? blank.sizeX.value() / 2 - place.length()
                    : distanceTo(blank.outline, place) * (encloses(blank.outline, place) ? 1 : -1);
        const auto meets = [&](const Blank::Opening& other) {
            const double apart = (other.centre - place).length();
            return apart <= other.radius + radius && !(isCentral && apart == 0 && other.radius < radius);
        };
        if (room <= radius)
            reason = tr("A hole would break through the edge of the part.");
        else if (reason.isEmpty() && std::ranges::any_of(blank.openings, meets))
            reason = tr("A hole would run into another opening.");
        blank.openings.push_back({place, radius});
    }
    return reason;
}

/// Seen from below, y runs the other way.
Layout mirrored(Layout layout) {
    if (auto* places = std::get_if<Places>(&layout))
        for (Point& point : places->points)
            point.y = -point.y;
    else if (auto* grid = std::get_if<Grid>(&layout))
        grid->centre.y = -grid->centre.y;
    else
        std::get<Ring>(layout).startAngle = -std::get<Ring>(layout).startAngle;
    return layout;
}

} // namespace

Id addHoles(Subject& subject, Subject* recess, Blank& blank, Reading& reading) {
    const size_t parametersBefore = reading.part.parameters.size();
    const auto refuse = [&](const QString& reason) {
        reading.unmet.push_back({reason, subject.span()});
        reading.part.parameters.resize(parametersBefore);
        return 0;
    };
    const int count = takeHoleCount(subject);
    std::optional<double> diameter =
        subject.takeLength({u"diameter", subject.has(u"shape", u"round") ? u"width" : u"diameter"});
    diameter = diameter ? diameter : subject.takeLength({u""});
    diameter = diameter ? diameter : subject.takeDiameter();
    if (!diameter)
        diameter = takeFastenerHole(subject, reading);
    else if (subject.takeAll(u"flag", {u"clearance"}))
        subject.take(u"fastener", {}); // "5.5 holes for M5" says what they are for.
    if (!diameter)
        return refuse(tr("The hole has no diameter."));

    const QString prefix = subject.head.meaning == u"bore" ? u"bore"_s : u"hole"_s;
    Hole hole{.diameter = reading.part.define(prefix + u"_diameter"_s, *diameter)};
    const bool isThrough = subject.takeAll(u"flag", {u"through"});
    if (const std::optional<double> depth = isThrough ? std::nullopt : subject.takeLength({u"depth"})) {
        hole.depth = reading.part.define(prefix + u"_depth"_s, *depth);
        subject.takeAll(u"flag", {u"blind"});
    }
    subject.takeAll(u"shape", {u"round"});
    subject.takeAll(u"axis", {u"z"});
    subject.takeAll(u"place", {u"vertical", u"centres"});
    if (blank.form != Blank::Box)
        subject.takeAll(u"place", {u"one end"});
    if (blank.datumAtCorner)
        subject.takeAll(u"place", {u"origin"});
    const bool isFromBelow = !subject.takeAll(u"place", {u"top"}) && subject.takeAll(u"place", {u"bottom"});
    if (recess)
        addRecess(*recess, hole, prefix, reading);
    if (recess && recess->head.used)
        subject.takeAll(u"recess", {recess->head.meaning});

    const std::optional<Layout> layout = layOutHoles(subject, count, *diameter, blank, reading);
    if (!layout)
        return refuse(tr("Say how many holes there are and where they go."));
    std::vector<Vec2> places;
    try {
        places = placesOf(*layout);
    } catch (const Error& error) {
        return refuse(error.message());
    }
    const bool isCentral = places.size() == 1 && places.front().length() == 0;
    const double widest = hole.counterbore   ? hole.counterbore->diameter.value()
                          : hole.countersink ? hole.countersink->diameter.value()
                                             : *diameter;
    if (const QString reason = misfit(places, widest / 2, isCentral && hole.depth, blank);
        !reason.isEmpty()) {
        blank.openings.resize(blank.openings.size() - places.size());
        return refuse(reason);
    }
    const double height = blank.top.value() - blank.bottom.value();
    if (hole.depth.value_or(0).value() > height ||
        (hole.counterbore && hole.counterbore->depth.value() >= hole.depth.value_or(height).value()))
        reading.unmet.push_back(
            {tr("The part is only %1 mm thick here.").arg(shortNumber(height)), subject.span()});

    blank.needsBore = blank.needsBore && !(isCentral && !hole.depth);
    hole.plane = {
        {0, 0, isFromBelow ? blank.bottom : blank.top}, {1, 0, 0}, {0, 0, isFromBelow ? -1.0 : 1.0}};
    hole.layout = isFromBelow ? mirrored(*layout) : *layout;
    return reading.part.add(places.size() > 1   ? tr("%1 holes").arg(places.size())
                            : prefix == u"bore" ? tr("Bore")
                                                : tr("Hole"),
                            hole);
}

} // namespace tessera::prose
