#include "reader/prose/phrases.h"

#include "support/error.h"

#include <QSet>

namespace tessera::prose {
namespace {

class Parser {
public:
    explicit Parser(std::vector<Term> terms) : m_terms(std::move(terms)) {}

    std::vector<Phrase> parse() {
        while (!m_terms.atEnd()) {
            if (m_terms.peek().enumerates && m_terms.peek(-1).is(u"break"))
                m_terms.next();
            else if (!point() && !fastener() && !chain())
                word();
        }
        return std::move(m_phrases);
    }

private:
    /// Runs a parser, and undoes its steps if it finds nothing.
    template <class Parse>
    auto attempt(Parse parse) {
        const qsizetype start = m_terms.position();
        auto found = parse();
        if (!found)
            m_terms.seek(start);
        return found;
    }

    bool acceptText(QStringView text) {
        const bool found = m_terms.peek().text == text;
        m_terms.seek(m_terms.position() + int(found));
        return found;
    }

    void word() {
        const Term& term = m_terms.next();
        const bool isWordBy = term.is(u"times") && term.text == u"by";
        if (term.text == u":")
            m_phrases.push_back({u"joint"_s, {}, term.span});
        else if (!term.is(u"filler") && !isWordBy)
            m_phrases.push_back({term.kind, term.meaning, term.span});
    }

    /// "(20, 10)", "x = 20, y = 10" or "X20 Y10".
    bool point() {
        return attempt([&] {
            const qsizetype start = m_terms.position();
            const bool bracketed = acceptText(u"(") || acceptText(u"[");
            std::array<Quantity, 2> values;
            std::array<bool, 2> mirrored{};
            for (const int i : {0, 1}) {
                const bool labelled = acceptText(i == 0 ? u"x" : u"y");
                m_terms.accept(u"link");
                mirrored[i] = acceptText(u"±");
                if ((!labelled && !bracketed) || !m_terms.accept(u"number"))
                    return false;
                values[i] = m_terms.peek(-1).quantity;
                if (i == 0 && !acceptText(u",") && !acceptText(u";") && m_terms.peek().text != u"y")
                    return false;
            }
            if (bracketed && !acceptText(u")") && !acceptText(u"]"))
                return false;
            if (values[0].unit == Unit::None)
                values[0].unit = values[1].unit;
            if (values[0].unit != values[1].unit && values[1].unit != Unit::None)
                return false;
            for (int x = 1; x >= (mirrored[0] ? -1 : 1); x -= 2)
                for (int y = 1; y >= (mirrored[1] ? -1 : 1); y -= 2)
                    m_phrases.push_back({u"point"_s,
                                         {},
                                         m_terms.spanSince(start),
                                         {{values[0].number * x, values[0].unit}},
                                         values[1].number * y});
            return true;
        });
    }

    bool isFastenerAt(qsizetype ahead) const {
        return m_terms.peek(ahead).text == u"m" && m_terms.peek(ahead + 1).is(u"number") &&
               m_terms.peek(ahead + 1).span.begin == m_terms.peek(ahead).span.end;
    }

    bool fastener() {
        if (!isFastenerAt(0))
            return false;
        const Span letter = m_terms.next().span;
        const Term& size = m_terms.next();
        m_phrases.push_back({u"fastener"_s, QString(size.text).replace(u',', u'.'), letter | size.span});
        return true;
    }

    /// Measures joined by "x" or "by".
    bool chain() {
        std::vector<Phrase> items;
        const auto add = [&] {
            std::optional<Phrase> item = attempt([&] { return measure(); });
            if (item)
                items.push_back(*item);
            return item.has_value();
        };
        if (m_terms.peek().is(u"times") && m_terms.peek(-1).is(u"shape") && m_terms.peek(1).is(u"number"))
            m_terms.next(); // "7 round x 25"
        if (m_terms.peek().is(u"times") && m_terms.peek().text != u"by" &&
            m_terms.peek(1).quantity.couldCount()) {
            const Span times = m_terms.next().span; // "holes x4"
            m_phrases.push_back(
                {u"measure"_s, {}, times | m_terms.peek().span, {m_terms.peek().quantity, u"count"_s}});
            m_terms.next();
            return true;
        }
        if (!add())
            return false;
        while (m_terms.peek().is(u"times") && !startsCount() &&
               attempt([&] { return m_terms.accept(u"times") && add(); })) {
        }
        if (items.size() == 1 && items[0].measure.role.isEmpty() && items[0].measure.quantity.couldCount() &&
            (m_terms.accept(u"times") || acceptText(u"no"))) {
            items[0].measure.role = u"count"_s;
            items[0].span = items[0].span | m_terms.peek(-1).span;
        }
        share(items);
        m_phrases.insert(m_phrases.end(), items.begin(), items.end());
        return true;
    }

    /// At the "x" of "4x Ø6", where the number before it stands alone.
    bool startsCount() const {
        const Term& number = m_terms.peek(-1);
        const Term& after = m_terms.peek(1);
        return number.is(u"number") && number.quantity.couldCount() && !m_terms.peek(-2).is(u"times") &&
               !m_terms.peek(-2).is(u"leading size") && !m_terms.peek(-2).is(u"size") &&
               (m_terms.peek().text == u"off" || (number.span.end == m_terms.peek().span.begin &&
                                                  (after.is(u"leading size") || after.is(u"size"))));
    }

    /// What follows a chain speaks for all of it: its unit, or that it is a pitch or a grid.
    void share(std::vector<Phrase>& items) {
        const bool followsGrid =
            !m_phrases.empty() &&
            std::any_of(m_phrases.end() - std::min<qsizetype>(2, std::ssize(m_phrases)), m_phrases.end(),
                        [](const Phrase& p) { return p.is(u"pattern", u"grid"); });
        const bool areCounts = items.size() == 2 && std::ranges::all_of(items, [](const Phrase& p) {
                                   return p.measures(u"") && p.measure.quantity.couldCount();
                               });
        const bool namesPattern =
            m_terms.peek().is(u"pattern", u"grid") || m_terms.peek().is(u"pattern", u"pattern");
        QString role;
        if (isPatternSize(items))
            role = u"pitch"_s;
        else if (areCounts && (followsGrid || namesPattern))
            role = u"grid"_s;
        else if (items.front().measures(u"pitch") || items.back().measures(u"pitch"))
            role = items.size() == 2 && (items.front().measures(u"") || items.back().measures(u""))
                       ? u"pitch"_s
                       : QString();

        const Unit unit = items.back().measure.quantity.unit;
        m_chains += int(items.size() > 1);
        for (Phrase& item : items) {
            item.chain = items.size() > 1 ? m_chains : 0;
            if (!role.isEmpty())
                item.measure.role = role;
            if (item.measure.quantity.unit == Unit::None && isLength(unit))
                item.chainUnit = unit;
        }
    }

    /// "on a 60 x 30 rectangle", "in a 31 mm square pattern", "on a 20 mm grid".
    bool isPatternSize(std::vector<Phrase>& items) {
        const auto before = std::find_if(m_phrases.rbegin(), m_phrases.rend(), [](const Phrase& p) {
            return !p.is(u"article") && !p.is(u"place", u"centre");
        });
        if (before == m_phrases.rend() || !(before->is(u"preposition") || before->is(u"link")) ||
            items.size() > 2)
            return false;
        const bool isSquare = items.back().measures(u"side");
        const bool isRectangle =
            m_terms.peek().is(u"shape", u"rectangular") || m_terms.peek().is(u"shape", u"square");
        const bool isLengths = isLength(items.back().measure.quantity.unit) && m_terms.peek().is(u"pattern");
        if (m_terms.peek(int(isRectangle)).is(u"body") || m_terms.peek(int(isRectangle) + 1).is(u"body") ||
            !(isSquare || isRectangle || isLengths))
            return false;
        if (isSquare && items.size() == 1)
            items.push_back(items.front());
        if (isRectangle)
            items.back().span = items.back().span | m_terms.next().span;
        return true;
    }

    std::optional<Phrase> measure() {
        const qsizetype start = m_terms.position();
        bool onCircle = false;
        if (m_terms.accept(u"circle")) {
            onCircle = true;
            while (m_terms.accept(u"link") || m_terms.accept(u"article") || acceptText(u"with")) {
            }
        }
        Measure found;
        if (m_terms.accept(u"size") || m_terms.accept(u"leading size") || m_terms.accept(u"trailing size")) {
            found.role = m_terms.peek(-1).meaning;
            found.axis = axis();
            while (m_terms.accept(u"link") || m_terms.accept(u"leading size") || acceptText(u"by")) {
            }
        }
        if (found.role.isEmpty() && m_terms.peek(1).quantity.unit != Unit::None && acceptText(u"every"))
            found.role = u"pitch"_s;
        if (!m_terms.accept(u"number"))
            return {};
        found.quantity = m_terms.peek(-1).quantity;
        if (found.role == u"wall" && m_terms.peek().is(u"trailing size", u"thickness"))
            m_terms.next();
        // "1/4 hole" is an inch size in any shop.
        if (found.quantity.unit == Unit::None && m_terms.peek(-1).text.contains(u'/'))
            found.quantity.unit = Unit::Inch;
        const bool isInset = found.role == u"inset" || found.role == u"pitch";
        if (found.role.isEmpty() || isInset || onCircle)
            found.role = attempt([&] { return roleAfter(found, isInset); }).value_or(found.role);
        if (found.axis.isEmpty())
            found.axis = axis();
        const bool sizesCircle = found.role.isEmpty() || found.role == u"diameter" || found.role == u"radius";
        if (onCircle && !sizesCircle)
            return {};
        if (sizesCircle && (onCircle || acceptCircle()))
            found.role = found.role == u"radius" ? u"from centre"_s : u"pitch circle"_s;
        return Phrase{u"measure"_s, {}, m_terms.spanSince(start), found};
    }

    bool acceptCircle() {
        if (!m_terms.peek().is(u"circle") || takesNumber())
            return false;
        m_terms.next();
        if (m_terms.peek().is(u"size", u"diameter") && !takesNumber())
            m_terms.next();
        return true;
    }

    QString axis() {
        return attempt([&]() -> std::optional<QString> {
                   const bool bracketed = acceptText(u"(");
                   const bool isBareX = bracketed && m_terms.peek().text == u"x";
                   if (!isBareX && !m_terms.peek().is(u"axis"))
                       return {};
                   const QString name = isBareX ? u"x"_s : m_terms.peek().meaning;
                   m_terms.next();
                   return !bracketed || acceptText(u")") ? std::optional(name) : std::nullopt;
               })
            .value_or(QString());
    }

    /// Whether the size word ahead belongs to the number after it, as in "80 x 50 thickness 6".
    bool takesNumber() const {
        const Term& link = m_terms.peek(1);
        const int gap = int(link.is(u"link") && link.text != u"at" && link.text != u"to");
        if (!m_terms.peek(1 + gap).is(u"number"))
            return false;
        const Term& after = m_terms.peek(2 + gap);
        // In "16 OD 10 ID 6 long" the run ends on a size word, so each follows its number.
        qsizetype end = 2 + gap;
        while (m_terms.peek(end).is(u"size") && m_terms.peek(end + 1).is(u"number"))
            end += 2;
        const bool hasOwnRole =
            (end > 2 + gap && (m_terms.peek(end).is(u"size") || m_terms.peek(end).is(u"trailing size"))) ||
            after.is(u"trailing size") || after.is(u"from") || after.is(u"hole") || after.is(u"times") ||
            after.is(u"circle") || after.is(u"flag") || after.is(u"treatment") ||
            (after.is(u"size") && !m_terms.peek(3 + gap).is(u"number") && !m_terms.peek(3 + gap).is(u"link"));
        return gap == 1 || !(hasOwnRole || m_terms.peek(1).quantity.spelled);
    }

    std::optional<QString> roleAfter(const Measure& found, bool onlyFrom) {
        if (m_terms.accept(u"from")) {
            while (m_terms.accept(u"article"))
                if (m_terms.peek(-1).is(u"article", u"every") && m_terms.peek(-1).text != u"nearest")
                    m_phrases.push_back({u"article"_s, u"every"_s, m_terms.peek(-1).span});
            return m_terms.accept(u"place") ? std::optional(u"from "_s + m_terms.peek(-1).meaning)
                                            : std::nullopt;
        }
        if (onlyFrom)
            return found.role == u"pitch" && m_terms.peek().is(u"trailing size", u"pitch")
                       ? std::optional(m_terms.next().meaning)
                       : std::nullopt;
        if (isLength(found.quantity.unit) && acceptText(u"into"))
            return u"depth"_s;
        if (m_terms.peek().text == u"in" && m_terms.peek(1).is(u"size"))
            m_terms.next();
        else if (m_terms.peek().text == u"on" && m_terms.peek(1).text == u"the" &&
                 m_terms.peek(2).text.endsWith(u"side") && m_terms.peek(2).is(u"size"))
            m_terms.seek(m_terms.position() + 2);
        const Term& term = m_terms.peek();
        // In "four Ø5 holes" and "2 diameter 5 holes" the first number counts.
        const bool numberFollows = m_terms.peek(1).is(u"number");
        if (found.quantity.spelled && found.quantity.unit == Unit::None && !term.is(u"trailing size") &&
            !term.is(u"pattern"))
            return {};
        if (term.is(u"trailing size") ||
            (term.is(u"size") && !takesNumber() &&
             !(numberFollows && term.text.size() == 1 && term.span.end == m_terms.peek(1).span.begin)) ||
            (term.is(u"leading size") && !numberFollows) || term.is(u"pattern", u"rows") ||
            term.is(u"pattern", u"columns"))
            return m_terms.next().meaning;
        if (term.is(u"place", u"centres") || term.is(u"shape", u"square") || term.text == u"sides")
            return m_terms.next().is(u"place", u"centres") ? u"pitch"_s : u"side"_s;
        return {};
    }

    TermCursor m_terms;
    std::vector<Phrase> m_phrases;
    int m_chains = 0;
};

} // namespace

Phrases parsePhrases(const std::vector<Token>& tokens) {
    static const Vocabulary vocabulary(u":/reader/prose.json"_s);
    Phrases phrases{Parser(vocabulary.label(tokens)).parse()};

    QSet<Unit> written;
    std::optional<Unit> declared;
    for (Phrase& phrase : phrases.all) {
        if (isLength(phrase.measure.quantity.unit))
            written << phrase.measure.quantity.unit;
        if (phrase.is(u"unit")) {
            const Unit unit = phrase.meaning == u"inch" ? Unit::Inch : Unit::Millimetre;
            phrase.used = declared.value_or(unit) == unit;
            declared = unit;
        }
    }
    // Nobody leaves the unit off a length in metres or feet because another length had it.
    const bool inherits =
        written.size() == 1 && (written.contains(Unit::Inch) || written.contains(Unit::Centimetre));
    phrases.bareUnit = declared.value_or(inherits ? *written.begin() : Unit::Millimetre);
    const bool inDoubt = !declared && written != QSet{Unit::Millimetre};

    for (Phrase& phrase : phrases.all) {
        if (!phrase.is(u"measure") && !phrase.is(u"point"))
            continue;
        const Quantity& quantity = phrase.measure.quantity;
        const Unit bare = phrase.chainUnit == Unit::None ? phrases.bareUnit : phrase.chainUnit;
        phrase.measure.value = quantity.unit == Unit::Degree ? quantity.number : quantity.millimetres(bare);
        phrase.second = Quantity{phrase.second, quantity.unit}.millimetres(bare);
        phrase.unitInDoubt = inDoubt && phrase.chainUnit == Unit::None && !isLength(quantity.unit) &&
                             quantity.unit != Unit::Degree;
    }
    return phrases;
}

} // namespace tessera::prose
