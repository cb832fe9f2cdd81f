#include "reader/prose/codes.h"

#include "language/standards.h"
#include "support/error.h"

#include <QRegularExpression>

namespace tessera::prose {
namespace {

/// The 6H of "M6-6H" is no height.
void markThreadClasses(const QString& text, std::vector<Term>& terms) {
    static const QRegularExpression suffix(
        uR"((?:\bM\d[\d.]*(?: ?[x×] ?[\d.]+)?|\d-\d+(?: ?UN[CF]?)?)( ?[-–] ?([4-8][HGgh]|[123][AB]))\b)"_s);
    for (const QRegularExpressionMatch& match : suffix.globalMatch(text)) {
        const auto from = [&](qsizetype place) {
            return std::ranges::find_if(terms, [&](const Term& term) { return term.span.begin >= place; });
        };
        terms.insert(terms.erase(from(match.capturedStart(1)), from(match.capturedEnd(1))),
                     {u"callout"_s, {}, {int(match.capturedStart(2)), int(match.capturedEnd(2))}});
    }
}

} // namespace

void markCodes(const QString& text, std::vector<Term>& terms) {
    markThreadClasses(text, terms);
    static const QRegularExpression fit(
        uR"(^(H(6|7|8|9|11)|h(6|7|9|11)|[gkpn]6|[fe][78]|[GPN]7|[JP]9|js6)$)"_s);
    const bool namesBearing = text.contains(u"bearing", Qt::CaseInsensitive);
    for (size_t i = 1; i < terms.size(); ++i) {
        Term& term = terms[i];
        if (!term.is(u"number") || !term.quantity.couldCount())
            continue;
        const bool followsLetterSize =
            i > 2 && terms[i - 3].text == u"d" && terms[i - 3].span.end == terms[i - 2].span.begin;
        const Span code = terms[i - 1].span | term.span;
        if (i > 1 && !followsLetterSize && (terms[i - 2].is(u"number") || terms[i - 2].is(u"thing")) &&
            code.in(text).contains(fit)) {
            term = {u"callout"_s, {}, code};
            terms.erase(terms.begin() + qsizetype(--i));
        } else if (bearingNamed(int(term.quantity.number)) && (namesBearing || terms[i - 1].is(u"art")) &&
                   (i + 1 == terms.size() || !(terms[i + 1].is(u"by") || terms[i + 1].is(u"adj"))) &&
                   !terms[i - 1].is(u"by")) {
            term.kind = u"standard"_s;
            term.meaning = u"bearing"_s;
        }
    }
}

} // namespace tessera::prose
