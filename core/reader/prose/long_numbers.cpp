#include "reader/prose/detail.h"
#include "support/error.h"

#include <QHash>
#include <span>

namespace tessera::prose {
namespace {

using Rest = std::span<const Token>;

bool startsWith(Rest rest, std::initializer_list<QStringView> words) {
    return rest.size() >= words.size() &&
           std::equal(words.begin(), words.end(), rest.begin(),
                      [](QStringView word, const Token& token) { return token.text == word; });
}

double fractionNamed(Rest rest) {
    static const QHash<QString, double> parts{{u"half"_s, 2},       {u"quarter"_s, 4}, {u"quarters"_s, 4},
                                              {u"eighth"_s, 8},     {u"eighths"_s, 8}, {u"sixteenth"_s, 16},
                                              {u"sixteenths"_s, 16}};
    if (rest.empty())
        return 0;
    // "Quarter inch" is a number already.
    if (rest[0].kind == Token::Number)
        return rest[0].quantity.unit == Unit::Inch && rest[0].quantity.number < 1 ? rest[0].quantity.number
                                                                                  : 0;
    return parts.contains(rest[0].text) ? 1 / parts[rest[0].text] : 0;
}

/// Reads one number from the start of `rest`, and returns how many tokens it took; 0 if it is no long one.
size_t readLong(Rest rest, Quantity& quantity) {
    const bool isArticle = rest[0].text == u"a" || rest[0].text == u"an";
    if (!isArticle && rest[0].kind != Token::Number)
        return 0;
    quantity = isArticle ? Quantity{.number = 1, .whole = true, .spelled = true} : rest[0].quantity;
    size_t at = 1;
    if (isArticle && startsWith(rest.subspan(1), {u"inch"})) {
        quantity.unit = Unit::Inch;
        ++at;
    } else if (startsWith(rest.subspan(1), {u"hundred"})) {
        quantity.number *= 100;
        const size_t tens = ++at + size_t(startsWith(rest.subspan(2), {u"and"}));
        if (tens < rest.size() && rest[tens].quantity.spelled) {
            quantity.number += rest[tens].quantity.number;
            quantity.unit = rest[tens].quantity.unit;
            at = tens + 1;
        }
    } else if (const double part = fractionNamed(rest.subspan(1)); part > 0 && quantity.spelled) {
        const size_t words = startsWith(rest.subspan(2), {u"of", u"an", u"inch"}) ? 3
                             : startsWith(rest.subspan(2), {u"inch"})             ? 1
                                                                                  : 0;
        quantity = {quantity.number * part, Unit::Inch};
        return words > 0 || (isArticle && rest[1].kind == Token::Number) ? 2 + words : 0;
    }
    if (const Rest more = rest.subspan(at); more.size() > 2 && more[0].text == u"and" &&
                                            (more[1].text == u"a" || more[1].quantity.spelled) &&
                                            fractionNamed(more.subspan(2)) > 0 && (!isArticle || at > 1)) {
        quantity.number += fractionNamed(more.subspan(2)) * std::max(1.0, more[1].quantity.number);
        quantity.whole = quantity.spelled = false;
        if (more[2].kind == Token::Number)
            quantity.unit = Unit::Inch;
        at += 3;
    }
    if (at > 1 && at < rest.size() && quantity.unit == Unit::None) {
        const std::vector<Token> joined = tokenise(u"1 "_s + rest[at].text);
        quantity.unit = joined.size() == 1 && rest[at].text != u"in" ? joined[0].quantity.unit : Unit::None;
        at += size_t(quantity.unit != Unit::None);
    }
    return at > 1 ? at : 0;
}

} // namespace

std::vector<Token> withLongNumbers(std::vector<Token> tokens) {
    std::vector<Token> joined;
    for (Rest rest(tokens); !rest.empty();) {
        // Four feet are what a part stands on.
        if (const Token& token = rest[0];
            token.quantity.unit == Unit::Foot && token.quantity.whole && token.quantity.spelled &&
            (rest.size() == 1 ||
             (rest[1].text != u"long" && rest[1].text != u"of" && rest[1].text != u"tall"))) {
            const int end = token.span.end;
            joined.push_back({Token::Number,
                              {token.span.begin, end - 5},
                              token.text,
                              {token.quantity.number, Unit::None, true, true}});
            joined.push_back({Token::Word, {end - 4, end}, u"feet"_s});
            rest = rest.subspan(1);
            continue;
        }
        Quantity quantity;
        const size_t length = readLong(rest, quantity);
        joined.push_back(length == 0 ? rest[0]
                                     : Token{Token::Number, rest[0].span | rest[length - 1].span,
                                             QString::number(quantity.number), quantity});
        rest = rest.subspan(std::max<size_t>(length, 1));
    }
    return joined;
}

} // namespace tessera::prose
