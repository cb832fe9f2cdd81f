#include "language/drills.h"

#include "language/standards.h"
#include "support/error.h"

#include <QRegularExpression>

namespace tessera {

void readDrillSizes(std::vector<Token>& tokens, const QString& text) {
    if (std::ranges::none_of(tokens, [](const Token& token) { return token.text.startsWith(u"drill"); }))
        return;
    static const QString size =
        uR"(((?:# ?|\b(?:no\.? ?|number ))(\d\d?)|\b(?:letter|size) ((?-i)[A-Z])(?![ =:]*\d)))"_s;
    // Not the verb of "step #2 drill a hole".
    static const QString before = uR"((?<!step )%1 (?:twist )?drill\b(?! an? | the ))"_s.arg(size);
    // Not the screw of "tap drill #10" or "drill #10-32".
    static const QString after =
        uR"((?<!tap |tapping |clearance )drill(?:ed)?:? (?:with |to )?(?:an? )?%1)"
        uR"((?![\w/-]|[.,]\d| (?:mm|holes|clear|screw|bolt|un[cf]|tap|close|free)))"_s.arg(size);
    static const QRegularExpression pattern(u"(?|%1|%2)"_s.arg(before, after),
                                            QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const Span span{int(match.capturedStart(1)), int(match.capturedEnd(1))};
        const auto first = std::ranges::lower_bound(tokens, span.begin, {},
                                                    [](const Token& token) { return token.span.begin; });
        const auto last = std::find_if(first, tokens.end(),
                                       [&](const Token& token) { return token.span.begin >= span.end; });
        if (first == last)
            continue;
        const std::optional<double> diameter = drillNamed(match.captured(2) + match.captured(3));
        *first = diameter
                     ? Token{Token::Number, span, QString::number(*diameter), {*diameter, Unit::Millimetre}}
                     : Token{Token::Symbol, span, match.captured(1).toLower()};
        tokens.erase(first + 1, last);
    }
}

} // namespace tessera
