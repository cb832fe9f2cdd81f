#include "reader/steps/steps.h"

#include "reader/steps/extrusions.h"
#include "reader/steps/leftovers.h"
#include "support/error.h"

#include <QSet>

namespace tessera::steps {
namespace {

bool holds(Block block, Statement::Kind kind) {
    return std::ranges::find(block, kind, &Statement::kind) != block.end();
}

/// Splits at "Part 2" and the like. A heading over nothing to build only mentions that part.
std::vector<Block> splitAtHeadings(Block all) {
    std::vector<Block> parts;
    auto begin = all.begin();
    double current = 1;
    for (auto at = all.begin(); at != all.end(); ++at) {
        if (at->kind != Statement::PartHeading || at->value <= current)
            continue;
        const auto end = std::find_if(at + 1, all.end(), [&](const Statement& s) {
            return s.kind == Statement::PartHeading && s.value != at->value && s.value >= current;
        });
        const Block before(begin, at);
        const Block under(at, end);
        const bool isBuilt = holds(under, Statement::Curves) || holds(under, Statement::Euler) ||
                             (holds(under, Statement::Depth) && holds(before, Statement::Depth));
        if (!isBuilt || !(holds(before, Statement::Curves) || holds(before, Statement::Depth) ||
                          holds(before, Statement::Euler)))
            continue;
        parts.push_back(before);
        begin = at;
        current = at->value;
    }
    parts.emplace_back(begin, all.end());
    return parts;
}

/// Splits a part where it draws again after it has extruded.
std::vector<Block> splitAtSketches(Block part) {
    std::vector<Block> blocks;
    auto begin = part.begin();
    auto lastDepth = part.end();
    bool drawn = false;
    for (auto at = part.begin(); at != part.end(); ++at) {
        if (at->kind == Statement::Depth && drawn)
            lastDepth = at;
        if (at->kind != Statement::Curves)
            continue;
        if (lastDepth != part.end()) {
            const auto opens = [&](const Statement& s) {
                return s.kind == Statement::Euler || s.kind == Statement::Translation ||
                       s.kind == Statement::NamedPlane ||
                       (s.sentence == at->sentence && s.sentence != lastDepth->sentence);
            };
            const auto start = std::find_if(lastDepth + 1, at, opens);
            blocks.emplace_back(begin, start);
            begin = start;
            lastDepth = part.end();
        }
        drawn = true;
    }
    blocks.emplace_back(begin, part.end());
    return blocks;
}

/// The one unit that the numbers of the construction carry, if they agree on one.
Unit sharedUnit(const std::vector<Item>& items) {
    QSet<Unit> units;
    for (const Item& item : items) {
        if (item.used && item.is(u"number"))
            units << item.quantity.unit;
        for (const Quantity& number : item.numbers)
            if (item.used)
                units << number.unit;
    }
    units.removeIf([](Unit unit) { return !isLength(unit); });
    return units.size() == 1 ? *units.begin() : Unit::None;
}

/// As in "all sizes in inches".
std::optional<Unit> declaredUnit(const std::vector<Item>& items) {
    const auto word = std::ranges::find_if(items, [](const Item& item) { return item.is(u"unit"); });
    if (word == items.end())
        return {};
    return word->meaning == u"inch"         ? Unit::Inch
           : word->meaning == u"centimetre" ? Unit::Centimetre
                                            : Unit::Millimetre;
}

/// Texts with unitless coordinates call their other numbers metres here and there. True if this one does.
bool forgetMetres(std::vector<Item>& items) {
    const auto isUnitless = [](const Item& item) {
        return item.is(u"pair") && !isLength(item.numbers.back().unit);
    };
    if (std::ranges::none_of(items, isUnitless))
        return false;
    bool found = false;
    const auto forget = [&](Quantity& quantity) {
        found = found || quantity.unit == Unit::Metre;
        quantity.unit = quantity.unit == Unit::Metre ? Unit::Plain : quantity.unit;
    };
    for (Item& item : items) {
        forget(item.quantity);
        std::ranges::for_each(item.numbers, forget);
    }
    return found;
}

} // namespace

Result read(const QString& specification, const std::vector<Token>& tokens) {
    Result result;
    std::vector<Item> fresh = parseItems(tokens);
    std::vector<Item> items = fresh;
    Statements statements = parseStatements(items, Unit::None);
    const bool hasFrame = holds(statements, Statement::Euler) || holds(statements, Statement::Translation) ||
                          std::ranges::any_of(items, [](const Item& item) { return item.text == u"euler"; });
    const bool extrudes = std::ranges::any_of(
        items, [](const Item& item) { return item.is(u"extrude", u"extrude") || item.text == u"sketch"; });
    if (!hasFrame && !(extrudes && holds(statements, Statement::Curves)))
        return result;
    const bool isListing = std::ranges::any_of(items, [](const Item& item) {
        return (item.is(u"curve") && item.label > 0) || item.text == u"system";
    });
    result.hasCoordinates = hasFrame || (isListing && std::ranges::none_of(statements, &Statement::unplaced));

    const Unit unit = declaredUnit(items).value_or(sharedUnit(items));
    const bool callsThemMetres = hasFrame && forgetMetres(fresh);
    if (callsThemMetres)
        result.reading.assume(
            tr("The coordinates have no unit, so all numbers are millimetres, even those called metres."));
    else if (unit == Unit::None)
        result.reading.assume(tr("Numbers without a unit are millimetres."));
    if (unit != Unit::None || callsThemMetres) {
        items = fresh;
        statements = parseStatements(items, callsThemMetres && unit == Unit::Metre ? Unit::None : unit);
    }

    Extruder extruder(hasFrame, result.reading);
    for (const Block part : splitAtHeadings(statements)) {
        extruder.beginPart();
        for (const Block block : splitAtSketches(part))
            extruder.add(block);
    }
    if (result.reading.part.features.empty() && hasFrame)
        extruder.addStandIn(statements, steps::holds(Items(items), u"shape", u"round") ||
                                            steps::holds(Items(items), u"curve", u"circle"));
    accountForLeftovers(specification, items, statements, result.hasCoordinates, result.reading);
    return result;
}

} // namespace tessera::steps
