#include "learn/passage.h"

#include "language/tokens.h"
#include "support/error.h"

#include <QMap>

namespace tessera::learn {
namespace {

constexpr int mostAppearanceWords = 64;
constexpr int neighbours = 12;

/// The unit of numbers that have none: the text's only one, if it is declared or is on many of them.
Unit bareUnitOf(const std::vector<Token>& tokens) {
    QMap<Unit, int> counts;
    int sizes = 0;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        sizes += int(token.kind == Token::Number && token.quantity.number != 0);
        if (isLength(token.quantity.unit))
            ++counts[token.quantity.unit];
        if (i > 0 && token.kind == Token::Word && token.text == u"inches" && tokens[i - 1].text == u"in")
            return Unit::Inch;
    }
    return counts.size() == 1 && counts.first() * 5 >= sizes ? counts.firstKey() : Unit::None;
}

void addCues(std::vector<Slot>& numbers, const std::vector<const Token*>& tokens) {
    const auto count = std::ssize(tokens);
    const auto at = [&](std::ptrdiff_t i) { return i >= 0 && i < count ? numbers[i].length : std::nan(""); };
    // Counts and angles are whole, so sizes set the scale where they can be told apart.
    const auto isSize = [](double number) { return number != std::round(number); };
    const bool hasSizes = std::ranges::any_of(numbers, isSize, &Slot::number);
    double scale = 1e-9;
    std::map<double, int> total;
    std::map<std::pair<double, double>, int> pairTotal;
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        scale = !hasSizes || isSize(numbers[i].number) ? std::max(scale, std::abs(at(i))) : scale;
        ++total[at(i)];
        ++pairTotal[{at(i), numbers[i + 1].length}];
    }
    std::map<double, int> seen;
    std::map<std::pair<double, double>, int> pairsSeen;
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const Quantity& quantity = tokens[i]->quantity;
        const double value = at(i);
        const std::pair pair(value, numbers[i + 1].length);
        auto cue = numbers[i].cues.begin();
        for (const bool holds : {true,
                                 value == 0,
                                 value < 0,
                                 quantity.whole,
                                 quantity.spelled,
                                 tokens[i]->enumerates,
                                 isSize(quantity.number),
                                 value != 0 && std::fmod(quantity.number, 90) == 0,
                                 isLength(quantity.unit),
                                 quantity.unit == Unit::Degree,
                                 std::abs(value) == scale,
                                 seen[value] > 0,
                                 seen[value] + 1 < total[value],
                                 pairsSeen[pair] > 0,
                                 pairsSeen[pair] + 1 < pairTotal[pair],
                                 total.contains(value * 2),
                                 total.contains(value / 2),
                                 value > at(i - 1),
                                 value > at(i - 2),
                                 quantity.number == 1})
            *cue++ = float(holds);
        *cue++ = float(std::clamp(value / scale, -1.5, 1.5));
        for (int apart = 1; apart <= neighbours; ++apart) {
            *cue++ = float(value == at(i - apart));
            *cue++ = float(value == at(i + apart));
        }
        ++seen[value];
        ++pairsSeen[pair];
    }
}

} // namespace

Passage passageOf(const QString& specification) {
    std::vector<Token> tokens = tokenise(specification);
    tokens.push_back({Token::Break, {int(specification.size()), int(specification.size())}});
    const Unit bare = bareUnitOf(tokens);
    Passage passage;
    std::vector<const Token*> numbers;
    QStringList sentence;
    bool measures = false;
    for (const Token& token : tokens) {
        if (token.kind == Token::Number) {
            // Texts with unitless coordinates call a size metres here and there.
            const bool isStray = token.quantity.unit == Unit::Metre && bare != Unit::Metre;
            passage.numbers.push_back({token.span, int(passage.words.size()), token.quantity.number,
                                       isStray ? token.quantity.number : token.quantity.millimetres(bare)});
            numbers.push_back(&token);
            passage.words << (token.quantity.whole ? u"<count>"_s : u"<number>"_s);
            measures = measures || !token.quantity.couldCount();
        } else if (token.kind == Token::Break) {
            passage.appearance << (measures ? QStringList() : sentence);
            sentence.clear();
            measures = false;
            if (!passage.words.endsWith(u"."_s))
                passage.words << u"."_s;
        } else if (token.kind == Token::Word) {
            sentence << token.text;
            passage.words << token.text;
        } else if (!QStringView(u",:)]").contains(token.text)) {
            passage.words << (token.text == u"[" ? u"("_s : token.text);
        }
    }
    if (passage.words.size() > mostWords || std::ssize(numbers) >= mostSlots)
        throw Error(tr("TCADGen reads at most %1 words and %2 numbers.").arg(mostWords).arg(mostSlots));
    passage.appearance.removeDuplicates();
    passage.appearance = passage.appearance.mid(0, mostAppearanceWords);
    passage.numbers.push_back({tokens.back().span, int(passage.words.size()) - 1});
    addCues(passage.numbers, numbers);
    return passage;
}

} // namespace tessera::learn
