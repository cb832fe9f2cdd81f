#include "instruction/demands.h"
#include "shapes/reshaping.h"
#include "shapes/size_pattern.h"

namespace tessera {

Alteration readOffset(Wording& wording) {
    const bool isInward = wording.take(u"way", u"in") + wording.take(u"less") > 0;
    const bool isOutward = wording.take(u"way", u"out") + wording.take(u"more") > 0;
    wording.take(u"fact", u"around");
    const std::optional<double> distance = wording.takeSize("bare|side|inner|outer|inward|outward");
    if (!distance || (isInward && isOutward))
        return {};
    if (!isInward && !isOutward && *distance > 0)
        wording.assume(tr("The offset is outward."));
    return [by = isInward || wording.mentions(u"size", u"inner") ? -std::abs(*distance) : *distance](
               const Contour& contour) { return offsetBy(contour, by); };
}

Alteration readEdgeMove(Wording& wording, const Setting& setting) {
    std::vector<std::pair<Vec2, Vec2>> moves;
    for (const Word* edge : wording.takeAll(u"reach")) {
        const Vec2 normal = directionOf(*edge);
        for (Word* word : wording.find(u"coord")) {
            const Vec2 axis = word->meaning == u"U" ? setting.model.x : setting.model.y;
            word->used = std::abs(axis.dot(normal)) > 0.5;
            if (word->used)
                moves.emplace_back(
                    normal, normal * ((setting.model.shift + axis * word->quantity.number).dot(normal) -
                                      setting.loop.reach(normal)));
        }
    }
    for (const Amount* amount : wording.amounts()) {
        const Word* way = amount->word(u"dir");
        if (!amount->word(u"edge") || amount->kind != Amount::Length ||
            !misfitOf(amount->tags(), "left/right/up/down inward/outward?"))
            continue;
        const std::vector<Word*> headings = wording.find(u"heading");
        if (!way && !amount->word(u"way")) {
            if (headings.empty())
                continue;
            way = headings.front();
            wording.take(u"heading");
        }
        for (const Word* edge : amount->words)
            if (edge->is(u"edge"))
                moves.emplace_back(directionOf(*edge),
                                   directionOf(way ? *way : *edge) *
                                       (!way && amount->has(u"inward") ? -amount->value : amount->value));
        amount->use();
    }
    if (moves.empty())
        return {};
    return [moves](Contour contour) {
        for (const auto& [normal, shift] : moves) {
            contour = lengthened(contour, normal, {1, shift.dot(normal)}, -normal);
            const Vec2 slide = (shift - normal * shift.dot(normal)) * (1 / contour.extent(normal));
            if (slide == Vec2())
                continue;
            if (contour.arcCount() > 0)
                throw Error(tr("Skewing this loop would distort its arcs."));
            contour = contour.moved({Vec2{1, 0} + slide * normal.x, Vec2{0, 1} + slide * normal.y,
                                     slide * contour.reach(-normal)});
        }
        return contour;
    };
}

} // namespace tessera
