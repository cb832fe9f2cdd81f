#include "reader/steps/terms.h"

#include "support/error.h"

namespace tessera::steps {
namespace {

bool isAxisLabel(const Term& term) {
    return term.text == u"x" || term.text == u"y" || term.text == u"z";
}

/// "(1, 2)", "0, 0, and -90", "x = 1, y = 2" or "X: 0 - Y: 0 - Z: 1".
std::optional<Item> takeTuple(TermCursor& terms) {
    const qsizetype start = terms.position();
    const bool bracketed =
        terms.peek().text == u"(" || terms.peek().text == u"[" || terms.peek().text == u"{";
    terms.seek(start + int(bracketed));
    Item tuple;
    qsizetype end = start;
    while (tuple.numbers.size() < 3) {
        const bool labelled = isAxisLabel(terms.peek()) && terms.peek(1).is(u"link", u"is") &&
                              terms.peek().text.front() == u"xyz"[tuple.numbers.size()];
        const Term& before = terms.peek(-1);
        const bool follows =
            before.text == u"," || (before.text == u"and" && tuple.numbers.size() == 2) || bracketed;
        if (!tuple.numbers.empty() && !labelled && !follows)
            break;
        terms.seek(terms.position() + (labelled ? 2 : 0));
        if (!terms.peek().is(u"number") || (terms.peek().quantity.spelled && terms.peek(1).is(u"curve")))
            break;
        tuple.numbers.push_back(terms.next().quantity);
        end = terms.position();
        while (terms.peek().text == u"," || terms.peek().text == u"and" ||
               (terms.peek().is(u"break") && !terms.atEnd() && isAxisLabel(terms.peek(1))))
            terms.next();
    }
    terms.seek(end);
    const bool closed = terms.peek().text == u")" || terms.peek().text == u"]" || terms.peek().text == u"}";
    if (tuple.numbers.size() < 2 || (bracketed && !closed)) {
        terms.seek(start);
        return {};
    }
    terms.seek(end + int(bracketed));
    tuple.kind = tuple.numbers.size() == 2 ? u"pair"_s : u"triple"_s;
    tuple.meaning = bracketed ? u"bracketed"_s : QString();
    tuple.span = terms.spanSince(start);
    return tuple;
}

bool awaitsValue(const std::vector<Item>& items) {
    for (auto item = items.rbegin(); item != items.rend(); ++item)
        if (item->text != u":")
            return (item == items.rbegin() && item->text == u"extrude") || item->is(u"link") ||
                   item->is(u"size") || item->is(u"extent") || item->is(u"extrude", u"depth") ||
                   (item != items.rbegin() && (item->is(u"direction") || item->is(u"scale")));
    return false;
}

} // namespace

std::vector<Item> parseItems(const std::vector<Token>& tokens) {
    static const Vocabulary vocabulary(u":/reader/steps.json"_s);
    TermCursor terms(vocabulary.label(tokens));
    std::vector<Item> items;
    while (!terms.atEnd()) {
        if (std::optional<Item> tuple = takeTuple(terms)) {
            items.push_back(std::move(*tuple));
            continue;
        }
        // "0.5 units (50 mm)" and "X axis (0°)" only gloss what stands before them.
        if ((terms.peek(-1).is(u"number") || terms.peek(-1).text == u"axis") && terms.peek().text == u"(" &&
            terms.peek(1).is(u"number") && terms.peek(1).quantity.unit != Unit::None &&
            terms.peek(2).text == u")") {
            terms.seek(terms.position() + 3);
            continue;
        }
        Item item{terms.next()};
        const Term& after = terms.peek();
        const bool isNumbered =
            after.is(u"number") && after.quantity.couldCount() && !terms.peek(1).is(u"times") &&
            !(item.is(u"curve") && terms.peek(1).is(u"link", u"by") && terms.peek(2).is(u"number")) &&
            (!(terms.peek(1).is(u"extent") || terms.peek(1).is(u"size")) || terms.peek(2).is(u"link")) &&
            !(terms.peek(1).text == u"," && terms.peek(2).is(u"number"));
        if ((item.is(u"heading") || item.is(u"curve") ||
             (item.text == u"extrusion" && terms.peek(1).text == u":")) &&
            isNumbered) {
            item.label = static_cast<int>(std::min(after.quantity.number, 1e6));
            item.span = item.span | terms.next().span;
        } else if (item.is(u"heading") && !items.empty() && items.back().is(u"ordinal")) {
            item.label = items.back().meaning.toInt();
        } else if (item.is(u"break") && item.text == u"-" && !items.empty() &&
                   (items.back().is(u"point") || items.back().is(u"size") || items.back().is(u"extent"))) {
            item.kind = u"link"_s; // "Radius - 5"
            item.meaning = u"is"_s;
        } else if (item.is(u"number") && ((item.enumerates && !awaitsValue(items)) ||
                                          (item.quantity.spelled && after.text == u"dimensional"))) {
            continue;
        }
        items.push_back(std::move(item));
    }
    for (int sentence = 0; Item& item : items) {
        item.sentence = sentence;
        sentence += int(item.is(u"break"));
    }
    return items;
}

std::vector<Items> sentencesOf(std::vector<Item>& items) {
    std::vector<Items> sentences;
    for (auto begin = items.begin(); begin != items.end();) {
        const auto end = std::find_if(begin, items.end(), [](const Item& item) { return item.is(u"break"); });
        if (end != begin)
            sentences.emplace_back(begin, end);
        begin = end == items.end() ? end : end + 1;
    }
    return sentences;
}

bool holds(Items items, QStringView kind) {
    return std::ranges::any_of(items, [&](const Item& item) { return item.is(kind); });
}

bool holds(Items items, QStringView kind, QStringView meaning) {
    return std::ranges::any_of(items, [&](const Item& item) { return item.is(kind, meaning); });
}

bool opensClause(Items sentence, size_t at) {
    static const QStringList leads{u"then"_s,   u"next"_s, u"now"_s,    u"finally"_s,
                                   u"lastly"_s, u"also"_s, u"please"_s, u"and"_s,
                                   u","_s,      u":"_s,    u")"_s,      u"afterwards"_s};
    return at == 0 || leads.contains(sentence[at - 1].text) || sentence[at - 1].label > 0;
}

} // namespace tessera::steps
