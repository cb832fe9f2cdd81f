#include "language/tokens.h"

#include "language/drills.h"
#include "support/files.h"
#include "support/json.h"

#include <QRegularExpression>
#include <QSet>
#include <ranges>
#include <span>

namespace tessera {
namespace {

struct QuantityWords {
    QHash<QString, Unit> units;
    QHash<QString, double> numbers;
    QStringList abbreviations;
    QStringList afterTheWordIn;
    QStringList materials;
};

const QuantityWords& words() {
    static const QuantityWords loaded = [] {
        const Json json = parseJson(readText(u":/language/quantities.json"_s));
        QuantityWords all{
            {}, {}, json.at("abbreviations"), json.at("after_the_word_in"), json.at("materials")};
        for (const auto& [name, unit] : {std::pair("millimetre", Unit::Millimetre),
                                         {"centimetre", Unit::Centimetre},
                                         {"metre", Unit::Metre},
                                         {"inch", Unit::Inch},
                                         {"foot", Unit::Foot},
                                         {"degree", Unit::Degree},
                                         {"plain", Unit::Plain}})
            for (const Json& spelling : json.at("units").at(name))
                all.units[spelling.get<QString>()] = unit;
        for (const auto& [spelling, value] : json.at("numbers").items())
            all.numbers[QString::fromStdString(spelling)] = value;
        return all;
    }();
    return loaded;
}

bool isDigit(QChar c) {
    return c >= u'0' && c <= u'9';
}

bool isWordLetter(QChar c) {
    return c.isLetter() && !QStringView(u"Øøφϕº").contains(c);
}

bool isVulgarFraction(QChar c) {
    return c.decompositionTag() == QChar::Fraction;
}

/// Splits text into words, numbers, symbols and breaks.
class Scanner {
public:
    explicit Scanner(const QString& text) : m_text(text) {}

    std::vector<Token> scan() {
        while (m_at < m_text.size()) {
            const QChar c = peek();
            if (startsNumber())
                scanNumber();
            else if (isWordLetter(c))
                scanWord();
            else
                scanMark(c);
        }
        return std::move(m_tokens);
    }

private:
    QChar peek(int ahead = 0) const {
        const int at = m_at + ahead;
        return at >= 0 && at < m_text.size() ? m_text[at] : QChar(u' ');
    }

    Token& push(Token::Kind kind, int length) {
        m_tokens.push_back({kind, {m_at, m_at + length}, m_text.mid(m_at, length).toLower()});
        m_at += length;
        return m_tokens.back();
    }

    bool startsNumber() const {
        const bool followsAxis = QStringView(u"xyzXYZ").contains(peek(-1)) && !peek(-2).isLetter();
        const bool signedHere = (peek() == u'-' || peek() == u'−') &&
                                (followsAxis || !peek(-1).isLetterOrNumber()) && peek(-1) != u'"';
        const int sign = int(signedHere);
        return isDigit(peek(sign)) || isVulgarFraction(peek()) ||
               (peek(sign) == u'.' && isDigit(peek(sign + 1)) && !isDigit(peek(-1)) &&
                !(isWordLetter(peek(-1)) && isWordLetter(peek(-2))));
    }

    void scanNumber() {
        static const QRegularExpression pattern(
            uR"(\G([-−])?(?:(?:(\d+)[- ])?(\d+)[/⁄](2|4|8|16|32|64)(?![\d.]\d|\d)|(\d+)? ?([¼-¾⅐-⅞])|)"
            uR"((\d+(?:\.\d+)?|\.\d+)(,\d+(?![.,]?\d))?(e[-+]\d+)?))"_s);
        const auto match = pattern.matchView(QStringView(m_text).mid(m_at, 64));
        if (!match.hasMatch()) {
            push(Token::Symbol, 1);
            return;
        }
        Quantity quantity;
        auto length = static_cast<int>(match.capturedLength());
        if (match.hasCaptured(3)) {
            quantity.number =
                match.captured(2).toDouble() + match.captured(3).toDouble() / match.captured(4).toDouble();
        } else if (match.hasCaptured(6)) {
            const QStringList parts = match.captured(6).front().decomposition().split(u'⁄');
            quantity.number =
                match.captured(5).toDouble() + parts.front().toDouble() / parts.back().toDouble();
        } else {
            QString digits = match.captured(7);
            if (match.hasCaptured(8) && !isDecimalComma(digits))
                length = static_cast<int>(match.capturedEnd(7));
            else
                digits += match.captured(8).replace(u',', u'.') + match.captured(9);
            // "1,250" is 1250 to some and 1.25 to others, so it is left unread.
            if (match.captured(8).size() == 4 && length == match.capturedLength() &&
                !digits.startsWith(u'0')) {
                push(Token::Symbol, length);
                return;
            }
            quantity = {.number = digits.toDouble(), .whole = std::ranges::all_of(digits, isDigit)};
        }
        if (match.hasCaptured(1))
            quantity.number = -quantity.number;
        const bool namesDimensions = length == 1 && (peek() == u'2' || peek() == u'3') &&
                                     peek(1).toLower() == u'd' && !peek(2).isLetter();
        push(namesDimensions ? Token::Word : Token::Number, length + int(namesDimensions)).quantity =
            quantity;
    }

    /// Not in a list such as 10,20,30, nor between the brackets of a point.
    bool isDecimalComma(const QString& digits) const {
        const bool isOrigin = QStringView(m_text).mid(m_at, 3) == u"0,0" && !isDigit(peek(3));
        return !digits.contains(u'.') && !isOrigin && m_bracketDepth == 0 &&
               !(peek(-1) == u',' && isDigit(peek(-2)));
    }

    void scanWord() {
        int length = 1;
        while (isWordLetter(peek(length)) ||
               ((peek(length) == u'\'' || peek(length) == u'’' || (length == 1 && peek(length) == u'.')) &&
                isWordLetter(peek(length + 1))))
            ++length;
        const bool followsNumber =
            std::ranges::any_of(m_tokens | std::views::reverse | std::views::take(2),
                                [](const Token& before) { return before.kind == Token::Number; });
        if (length == 1 && peek(1) == u')' && (m_at == 0 || peek(-1) == u'\n')) {
            m_at += 2; // The "b)" of a list.
            return;
        }
        Token& token = push(Token::Word, length);
        token.text.replace(u'’', u'\'');
        if (token.text == u"mmx" || token.text == u"cmx" || token.text == u"inx") {
            token.text.chop(1);
            m_at = --token.span.end;
        }
        const bool isAbbreviation = token.text.contains(u'.') || words().abbreviations.contains(token.text);
        if (isAbbreviation && peek() == u'.' && !isDigit(peek(1)) && (peek(2).isLower() || !followsNumber))
            ++m_at;
    }

    void scanMark(QChar c) {
        const bool spaced = peek(-1).isSpace() && peek(1).isSpace();
        const bool afterNumber = !m_tokens.empty() && m_tokens.back().kind == Token::Number;
        const bool multiplies =
            c == u'*' && afterNumber && (isDigit(peek(1)) || (spaced && isDigit(peek(2))));
        const bool isBullet = spaced && QStringView(u"-*+•–—").contains(c) && !multiplies;
        const bool joinsWords =
            c == u'-' && peek(-1).isLetterOrNumber() && (peek(1).isLetter() || peek(-1).isLetter());
        if (c == u'(' || c == u'[')
            m_bracketDepth += int(!isWordLetter(peek(1)) || !isWordLetter(peek(2)));
        else if (c == u')' || c == u']' || c == u'\n')
            m_bracketDepth = 0;

        // A mark that closes a quotation is not inches.
        const bool isQuote = QStringView(u"\"“”").contains(c) && (m_inQuotation || !peek(-1).isNumber());
        m_inQuotation = isQuote ? !m_inQuotation && !peek(1).isSpace() : m_inQuotation && c != u'\n';
        if (isBullet || QStringView(u"\n.;!?").contains(c))
            push(Token::Break, 1);
        else if (isQuote || c.isSpace() || c.category() == QChar::Other_Format || joinsWords ||
                 (QStringView(u"*_`\\#").contains(c) && !multiplies))
            ++m_at;
        else
            push(Token::Symbol, c.isHighSurrogate() || (c == u'\'' && peek(1) == u'\'') ? 2 : 1);
    }

    const QString& m_text;
    int m_at = 0;
    int m_bracketDepth = 0;
    bool m_inQuotation = false;
    std::vector<Token> m_tokens;
};

/// The unit that the token after a number names. "in" is also a preposition, and "m" starts "M6".
Unit unitAfter(const Token& number, std::span<const Token> rest) {
    const Token& next = rest.front();
    const Token* then = rest.size() > 1 ? &rest[1] : nullptr;
    const bool multiplies = rest.size() > 2 && then->text == u"x" && rest[2].kind == Token::Number;
    const bool attached = next.span.begin == number.span.end;
    const bool numberFollows = then && then->kind == Token::Number;
    if (next.kind == Token::Symbol && !attached && next.text != u"°")
        return Unit::None;
    if (next.text == u"m" && numberFollows && then->span.begin == next.span.end)
        return Unit::None;
    if (next.text == u"in" && !attached && then &&
        (number.quantity.spelled || then->text == u"+" || then->text == u"-"))
        return Unit::None;
    if (next.text == u"in" && !attached && then && !multiplies && words().afterTheWordIn.contains(then->text))
        return Unit::None;
    // "75 x 25 in 2 mm acrylic", but "1/4 in steel".
    if (next.text == u"in" && !attached && then && number.quantity.number >= 20 &&
        (numberFollows || words().materials.contains(then->text)))
        return Unit::None;
    return words().units.value(next.text, Unit::None);
}

bool isSpelledDigit(const Token& token) {
    return token.kind == Token::Word && words().numbers.value(token.text, 10) < 10 &&
           std::fmod(words().numbers.value(token.text), 1) == 0;
}

/// Reads "ninety", "negative ninety" or "zero point seven five", and moves `at` to its last word.
void readSpelled(std::vector<Token>& tokens, size_t& at) {
    const bool isNegative = (tokens[at].text == u"negative" || tokens[at].text == u"minus") &&
                            at + 1 < tokens.size() && words().numbers.contains(tokens[at + 1].text);
    if (!isNegative && !words().numbers.contains(tokens[at].text))
        return;
    if (const double part = words().numbers.value(tokens[at].text, 1); part > 0 && part < 1) {
        // Only "half an inch" and the like: "a quarter circle" holds no number.
        const size_t unit = at + 1 + size_t(at + 1 < tokens.size() && tokens[at + 1].text == u"an");
        if (unit < tokens.size() && tokens[unit].text == u"inch" &&
            (at == 0 || tokens[at - 1].kind != Token::Number)) {
            tokens[unit] = {Token::Number,
                            tokens[at].span | tokens[unit].span,
                            QString::number(part),
                            {part, Unit::Inch}};
            at = unit;
        }
        return;
    }
    const Span first = tokens[at].span;
    at += size_t(isNegative);
    Quantity quantity{.number = words().numbers[tokens[at].text], .whole = true, .spelled = true};
    const auto digitAt = [&](size_t index) { return index < tokens.size() && isSpelledDigit(tokens[index]); };
    if (tokens[at].text.endsWith(u"ty") && digitAt(at + 1))
        quantity.number += words().numbers[tokens[++at].text];
    if (digitAt(at + 2) && tokens[at + 1].text == u"point") {
        quantity.whole = quantity.spelled = false;
        ++at;
        for (double place = 10; digitAt(at + 1); place *= 10)
            quantity.number += words().numbers[tokens[++at].text] / place;
    }
    quantity.number *= isNegative ? -1 : 1;
    const bool isOneWord = first == tokens[at].span;
    tokens[at] = {Token::Number, first | tokens[at].span,
                  isOneWord ? tokens[at].text : QString::number(quantity.number), quantity};
}

/// Joins number words, and each number with its unit.
std::vector<Token> joinQuantities(std::vector<Token> tokens) {
    std::vector<Token> joined;
    joined.reserve(tokens.size());
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].kind == Token::Word)
            readSpelled(tokens, i);
        Token& token = tokens[i];
        Token* last = !joined.empty() && joined.back().kind == Token::Number &&
                              joined.back().quantity.unit == Unit::None
                          ? &joined.back()
                          : nullptr;
        const Unit unit = last ? unitAfter(*last, std::span(tokens).subspan(i)) : Unit::None;
        if (!last || unit == Unit::None) {
            joined.push_back(std::move(token));
            continue;
        }
        last->quantity.unit = unit;
        last->span.end = token.span.end;
    }
    return joined;
}

void markEnumerators(std::vector<Token>& tokens) {
    QSet<double> expected{1};
    for (size_t i = 0; i + 2 < tokens.size(); ++i) {
        Token& token = tokens[i];
        const bool opensLine = i == 0 || tokens[i - 1].kind == Token::Break;
        const bool closed = tokens[i + 1].span.begin == token.span.end &&
                            (tokens[i + 1].text == u"." || (opensLine && tokens[i + 1].text == u")"));
        if (token.kind == Token::Number && token.quantity.couldCount() && !token.quantity.spelled && closed &&
            (opensLine || expected.contains(token.quantity.number))) {
            token.enumerates = true;
            expected << token.quantity.number + 1;
        }
    }
}

} // namespace

double millimetresPer(Unit unit) {
    switch (unit) {
    case Unit::Centimetre:
        return 10;
    case Unit::Metre:
        return 1000;
    case Unit::Inch:
        return 25.4;
    case Unit::Foot:
        return 304.8;
    default:
        return 1;
    }
}

bool isLength(Unit unit) {
    return unit != Unit::None && unit != Unit::Plain && unit != Unit::Degree;
}

std::vector<Token> tokenise(const QString& text) {
    std::vector<Token> tokens = joinQuantities(Scanner(text).scan());
    // No part has such a size or count, and later stages may take any number for an int.
    constexpr double largestNumber = 1e9;
    for (Token& token : tokens)
        if (!(std::abs(token.quantity.number) <= largestNumber))
            token = {.kind = Token::Word, .span = token.span, .text = token.span.in(text)};
    readDrillSizes(tokens, text);
    markEnumerators(tokens);
    return tokens;
}

} // namespace tessera
