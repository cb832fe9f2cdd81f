#include "reader/prose/detail.h"

#include "language/rewriting.h"
#include "reader/prose/codes.h"
#include "support/error.h"

#include <QRegularExpression>

namespace tessera::prose {
namespace {

template <class Test>
bool anyPart(std::string_view text, char separator, const Test& test) {
    for (size_t at = 0; at < text.size();) {
        const size_t end = std::min(text.find(separator, at), text.size());
        if (end > at && test(text.substr(at, end - at)))
            return true;
        at = end + 1;
    }
    return false;
}

/// Takes plurals and possessives back to their nouns, and slips of the finger to their words.
std::vector<Remark> mend(const QString& text, const Vocabulary& vocabulary, std::vector<Token>& tokens) {
    for (const Term& term : vocabulary.label(tokens)) {
        const qsizetype ending = term.text.endsWith(u"'s") ? 2 : term.text.endsWith(u's') ? 1 : 0;
        Token& token = *std::ranges::lower_bound(tokens, term.span.begin, {},
                                                 [](const Token& t) { return t.span.begin; });
        if (term.is(u"unknown") && ending > 0 &&
            vocabulary.label({{.text = term.text.chopped(ending)}})[0].is(u"thing"))
            token.text.chop(ending);
    }
    const std::vector<Token> given = tokens;
    std::vector<Remark> respelled;
    for (const Token& token : vocabulary.mendTypos(
             tokens, {u"thing"_s, u"dim"_s, u"treat"_s, u"recess"_s, u"shape"_s, u"site"_s, u"ref"_s})) {
        const auto original = std::ranges::find(given, token.span, &Token::span);
        const bool isStem = original->text.startsWith(token.text);
        // "Heading" is no head, and "shared" no share.
        if (isStem && !original->text.endsWith(u's') && vocabulary.label({token})[0].is(u"thing"))
            tokens[size_t(original - given.begin())] = *original;
        else if (!isStem)
            respelled.push_back(
                {tr("“%1” is read as “%2”.").arg(token.span.in(text), token.text), token.span});
    }
    return respelled;
}

/// The term's kind and tags. A tag that is also a kind gets another name, so that a pattern means one thing.
std::string tagsOf(const Term& term) {
    static const QHash<QString, QString> renamed{
        {u"from"_s, u"source"_s}, {u"at"_s, u"upon"_s}, {u"run"_s, u"running"_s}};
    QStringList tags{term.kind};
    const bool isRatio = term.meaning.contains(u"ratio");
    for (bool isBasis = false; const QString& tag : term.meaning.split(u' ', Qt::SkipEmptyParts)) {
        tags << (isBasis ? u"of:"_s + tag : renamed.value(tag, tag));
        isBasis = isBasis || (isRatio && tag == u"of");
    }
    return tags.join(u' ').toStdString();
}

/// Gives each noun and unknown word its name, and tells plurals.
void name(const QString& text, std::vector<Term>& terms) {
    static const QRegularExpression lastWord(uR"(([a-z]+)(['’]s)?\W*$)"_s);
    static const QRegularExpression plural(uR"((?:(?<=ss|ch|sh|x)es|(?<![sui])s)$)"_s);
    for (Term& term : terms) {
        const QString words = term.span.in(text).toLower();
        // The rules' literals stand for whole terms, not for the first word of a phrase.
        if (!term.is(u"number") && words.size() > term.text.size() + 3)
            term.text.clear();
        if (!term.is(u"number") &&
            (words.contains(u' ') || words.indexOf(u'-') > 0 || words.indexOf(u'/') > 0))
            term.text.clear();
        if (!term.text.isEmpty() && words == term.text + u's')
            term.text = words;
        if (term.is(u"number") && term.quantity.spelled && term.quantity.unit != Unit::None)
            term.text.clear();
        // The R of R8 stands before its number, whatever comes before it.
        if (const Term* next = &term + 1; term.is(u"dim") && words.size() == 1 && &term != &terms.back() &&
                                          next->is(u"number") && next->span.begin == term.span.end)
            term.kind = u"sym"_s;
        // A number that cannot be read, such as 1,250, must not pass for a word of the title.
        static const QRegularExpression numeral(uR"(^[\d.,]+$)"_s);
        if (term.is(u"unknown") && words.contains(numeral))
            term.kind = u"odd"_s;
        if (!term.is(u"thing") && !term.is(u"unknown"))
            continue;
        const auto match = lastWord.match(words);
        QString word = match.captured(1).replace(u"feet"_s, u"foots"_s);
        const bool isPlural = word.size() > 3 && word.contains(plural);
        term.meaning += u" n:"_s + (isPlural ? word.remove(plural) : word);
        term.meaning = term.meaning.trimmed() + (isPlural && term.is(u"thing") ? u" many"_s : QString());
    }
}

/// In "bearing block" the last noun says what it is, unless it says as little as "blank".
void joinCompounds(std::vector<Term>& terms) {
    for (size_t i = 1; i < terms.size(); ++i) {
        const Term& first = terms[i - 1];
        Term& last = terms[i];
        if (!first.is(u"thing") || !last.is(u"thing") ||
            (first.meaning.contains(u"many") && !last.meaning.contains(u"any n:")))
            continue;
        const bool areSolid = first.meaning.startsWith(u"solid") && last.meaning.startsWith(u"solid");
        if (first.meaning.startsWith(u"solid") && last.text == u"bore")
            continue;
        const bool firstTells =
            areSolid && (last.meaning.startsWith(u"solid any") || first.meaning.contains(u"section ") ||
                         first.meaning.startsWith(u"solid dome"));
        if (firstTells || (first.meaning.contains(u"cut keyway") && last.meaning.startsWith(u"cut")))
            last.meaning = first.meaning + last.meaning.mid(last.meaning.indexOf(u" n:"_s));
        else if (areSolid || first.meaning.startsWith(u"cut"))
            last.meaning += first.meaning.mid(first.meaning.indexOf(u" n:"_s));
        else
            last.meaning += first.meaning.mid(first.meaning.indexOf(u" n:"_s)).replace(u"n:"_s, u"n:_"_s);
        last.span = first.span | last.span;
        last.text.clear();
        terms.erase(terms.begin() + qsizetype(--i));
    }
}

/// "(calculated as half of 30)" only says how the number before it came about.
void foldWorkings(std::vector<Term>& terms) {
    for (auto term = terms.begin(); term != terms.end(); ++term) {
        if (!term->is(u"explains"))
            continue;
        const bool followsNumber = std::any_of(term - std::min<qsizetype>(term - terms.begin(), 5), term,
                                               [](const Term& before) { return before.is(u"number"); });
        const auto end = std::find_if(term, terms.end(), [](const Term& later) {
            return later.is(u"break") || later.text == u")" || later.text == u",";
        });
        *term =
            followsNumber ? Term{u"note"_s, {}, term->span | end[-1].span} : Term{u"odd"_s, {}, term->span};
        term = followsNumber ? terms.erase(term + 1, end) - 1 : term;
    }
}

bool looksImperial(const QString& digits) {
    return digits.startsWith(u'.') || digits.contains(u'/') ||
           digits.back().decompositionTag() == QChar::Fraction;
}

/// The unit of bare numbers, and whether the text leaves no doubt of it.
std::pair<Unit, bool> bareUnitOf(const std::vector<Term>& terms) {
    QSet<Unit> units;
    std::array<double, 2> largest{}; // Of those without a unit, and with one.
    bool hasFraction = false;
    const bool saysUnits = std::ranges::count(terms, u"units"_s, &Term::text) > 0;
    for (const Term& term : terms) {
        if (term.is(u"unit"))
            return {term.meaning == u"inch"         ? Unit::Inch
                    : term.meaning == u"centimetre" ? Unit::Centimetre
                                                    : Unit::Millimetre,
                    true};
        if (term.is(u"number") && isLength(term.quantity.unit))
            units << (term.quantity.unit == Unit::Foot ? Unit::Inch : term.quantity.unit);
        double& most = largest[term.quantity.unit != Unit::None];
        most = term.quantity.unit == Unit::Degree ? most : std::max(most, term.quantity.number);
        hasFraction = hasFraction || (term.is(u"number") && !term.text.isEmpty() && looksImperial(term.text));
    }
    if (units == QSet{Unit::Inch} || (units.empty() && hasFraction && !saysUnits))
        return {Unit::Inch, false};
    // In "110 by 54, 15 cm long" the bare numbers are too large to be centimetres.
    if (units == QSet{Unit::Centimetre} && largest[0] <= 2 * largest[1])
        return {Unit::Centimetre, false};
    return {Unit::Millimetre, units == QSet{Unit::Millimetre}};
}

/// Makes one term of numbers with `join` between them. Returns the lists, which Quantity::list counts from 1.
std::vector<std::vector<Term>> foldLists(std::vector<Term>& terms) {
    std::vector<std::vector<Term>> lists;
    for (size_t i = 0; i + 2 < terms.size(); ++i) {
        std::vector<Term> list{terms[i]};
        while (i + 2 < terms.size() && terms[i + 1].is(u"join")) {
            list.push_back(terms[i + 2]);
            terms.erase(terms.begin() + qsizetype(i + 1), terms.begin() + qsizetype(i + 3));
        }
        if (list.size() == 1)
            continue;
        terms[i].span = terms[i].span | list.back().span;
        terms[i].quantity.unit = list.back().quantity.unit;
        terms[i].quantity.whole = terms[i].quantity.spelled = false;
        lists.push_back(std::move(list));
        terms[i].quantity.list = int(lists.size());
    }
    return lists;
}

/// Links the sizes of each `a x b x c`, which share a unit and words such as "outside".
void linkChains(std::vector<Detail>& details, std::vector<Quantity>& quantities) {
    int chains = 0;
    for (size_t first = 0; first < details.size(); ++first) {
        size_t last = first;
        while (last + 2 < details.size() && details[last].is("size") && details[last + 2].is("size") &&
               (details[last + 1].is("by") ||
                (details[last].is("pattern") && details[last].span == details[last + 1].span)))
            last += 2;
        if (last == first)
            continue;
        ++chains;
        for (size_t i = last + 2; i > first;) {
            i -= 2;
            details[i].chain = chains;
            if (quantities[i].unit == Unit::None && i < last && isLength(quantities[i + 2].unit))
                quantities[i].unit = quantities[i + 2].unit;
            for (const char* shared : {"outer", "inner", "top", "bottom", "pitch", "section"})
                for (const size_t end : {first, last})
                    if (details[end].is(shared) && !details[end].is("diameter|radius") &&
                        !details[i].is("diameter|radius|thickness|wall|outer|inner"))
                        details[i].tag(shared);
        }
        first = last;
    }
}

} // namespace

bool Detail::is(std::string_view pattern) const {
    return !anyPart(pattern, ' ', [&](std::string_view word) {
        const bool isNegated = word.front() == '!';
        return isNegated == anyPart(word.substr(size_t(isNegated)), '|', [&](std::string_view wanted) {
                   return anyPart(tags, ' ', [&](std::string_view own) { return own == wanted; });
               });
    });
}

std::vector<std::string> Detail::names() const {
    std::vector<std::string> found;
    anyPart(tags, ' ', [&](std::string_view own) {
        if (own.starts_with("n:"))
            found.emplace_back(own);
        return false;
    });
    return found;
}

int Detail::numberTag() const {
    int number = 0;
    anyPart(tags, ' ', [&](std::string_view own) { return (number = QByteArrayView(own).toInt()) > 0; });
    return number;
}

Details detailsOf(const QString& specification, const std::vector<Token>& given) {
    static const Vocabulary vocabulary(u":/reader/words.json"_s);
    static const Rewriter rules(u":/reader/rules.txt"_s);
    Details details;
    std::vector<Token> tokens = withLongNumbers(given);
    for (size_t i = tokens.size(); i-- > 0;)
        if (tokens[i].enumerates &&
            (i == 0 || tokens[i - 1].kind == Token::Break || tokens[i - 1].text == u":"))
            tokens.erase(tokens.begin() + qsizetype(i));
    details.respelled = mend(specification, vocabulary, tokens);
    std::vector<Term> terms = vocabulary.label(tokens);
    name(specification, terms);
    markCodes(specification, terms);
    foldWorkings(terms);
    const auto [bareUnit, isSure] = bareUnitOf(terms);
    details.bareUnit = bareUnit;
    std::vector<Term> numbers;
    std::ranges::copy_if(terms, std::back_inserter(numbers),
                         [](const Term& term) { return term.is(u"number"); });
    rules.rewrite(u"words"_s, terms);
    joinCompounds(terms);
    const std::vector<std::vector<Term>> lists = foldLists(terms);
    rules.rewrite(u"phrases"_s, terms);

    std::vector<Quantity> quantities;
    for (const Term& term : terms) {
        const Detail detail{.tags = tagsOf(term), .span = term.span};
        const std::vector<Term> members =
            term.quantity.list > 0 ? lists[size_t(term.quantity.list - 1)] : std::vector{term};
        for (const Term& member : members) {
            details.all.push_back(detail);
            quantities.push_back(member.quantity);
            if (members.size() > 1)
                details.all.back().tag("listed " + member.meaning.toStdString());
            if (member.quantity.unit == Unit::None)
                quantities.back().unit = term.quantity.unit;
        }
    }
    linkChains(details.all, quantities);
    for (size_t i = 0; i < quantities.size(); ++i) {
        Detail& detail = details.all[i];
        const Quantity& quantity = quantities[i];
        const bool isLong = detail.is("size|from|at|hint|run|sized !angle|ratio");
        detail.value = isLong                    ? quantity.millimetres(bareUnit)
                       : detail.is("count pair") ? 2
                                                 : quantity.number;
        for (const auto& [word, share] : {std::pair("of:half", 0.5),
                                          {"of:twice", 2},
                                          {"of:third", 1.0 / 3},
                                          {"of:quarter", 0.25},
                                          {"of:fifth", 0.2},
                                          {"of:percent", quantity.number / 100}})
            detail.value = detail.is(word) ? share : detail.value;
        detail.value /= detail.is("wall doubled") ? 2 : 1;
        detail.written = quantity.number;
        detail.unitInDoubt = isLong && quantity.number != 0 && !isSure && !isLength(quantity.unit);
        if (detail.is(
                "size !length|width|height|thickness|depth|diameter|radius|wall|floor|side|flats|corners|"
                "pitch|pcd|angle|square|pattern|peak|rise|extent|remaining|across|span|diagonal|x|y|z"))
            detail.tag("bare");
        if (quantity.couldCount())
            detail.tag(quantity.spelled ? "whole spelled" : "whole");
        // A lone ±0.05 is a tolerance wherever it stands, and never a size.
        if (detail.is("size bare both"))
            detail.tags = detail.value <= 1 ? "callout" : "odd";
        if (detail.is("size") && !detail.is("angle") && (detail.value <= 0 || detail.value > 1e7))
            detail.tags = "odd";
    }
    // Whatever the rules do, no number may vanish.
    for (const Term& number : numbers) {
        const auto holdsIt = [&](const Detail& detail) {
            return detail.span.begin < number.span.end && number.span.begin < detail.span.end &&
                   (detail.written == number.quantity.number || detail.is("note|callout|q|site|flag|facing"));
        };
        if (number.text != u"one" && number.text != u"single" && std::ranges::none_of(details.all, holdsIt))
            details.lost.push_back(number.span);
    }
    return details;
}

} // namespace tessera::prose
