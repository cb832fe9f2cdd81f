#include "instruction/terms.h"

#include "instruction/instruction.h"
#include "language/rewriting.h"
#include "language/standards.h"
#include "shapes/caption.h"
#include "support/numbers.h"

#include <QStringTokenizer>

namespace tessera {
namespace {

constexpr int longestInstruction = 2000;

const QStringList compass{u"right"_s, u"upright"_s,  u"up"_s,   u"upleft"_s,
                          u"left"_s,  u"downleft"_s, u"down"_s, u"downright"_s};

/// Folds M6, M8×1, #10-32, 1/4-20 and "3/8 bolt" into one term each, whose number is the pitch or 0.
void foldThreads(std::vector<Term>& terms, const QString& text) {
    for (size_t i = 0; i + 3 < terms.size(); ++i) {
        const bool isMetric = terms[i].is(u"letter", u"M") && terms[i + 1].is(u"number");
        const Term size = terms[i + size_t(isMetric)];
        if (!size.is(u"number"))
            continue;
        const bool isGauge = size.span.begin > 0 && text[size.span.begin - 1] == u'#';
        const Thread* thread = threadNamed(isMetric  ? u'M' + shortNumber(size.quantity.number)
                                           : isGauge ? u'#' + size.text
                                                     : size.text);
        if (!thread && isMetric)
            throw Error(tr("M%1 is not in Tessera's tables of threads.").arg(size.text));
        size_t last = i + size_t(isMetric);
        const bool isJoined = terms[last + 1].is(u"mark", isMetric ? u"times" : u"dash") ||
                              (isMetric && terms[last + 1].is(u"letter", u"X"));
        const double pitch = isJoined ? terms[last + 2].quantity.number : 0;
        thread = thread || pitch == 0 ? thread : threadNamed(u'#' + size.text);
        const bool hasPitch = thread && pitch > 0 && (isMetric || thread->tapDrill(pitch));
        const bool namesFastener = terms[last + 1].is(u"noun", u"screw") || terms[last + 1].is(u"standard");
        if (!thread || !(isMetric || hasPitch || namesFastener || isGauge)) {
            if (isGauge && std::ranges::any_of(terms, [](const Term& term) { return term.is(u"thread"); }))
                terms[i].kind = u"skip"_s; // The number of a drill, which the thread has settled.
            continue;
        }
        last += hasPitch ? 2 : 0;
        terms[i] = {.kind = u"thread"_s,
                    .meaning = thread->name,
                    .span = terms[i].span | terms[last].span,
                    .quantity = {hasPitch && (!isMetric || pitch < thread->size / 3) ? pitch : 0}};
        terms.erase(terms.begin() + qsizetype(i) + 1, terms.begin() + qsizetype(last) + 1);
    }
}

void turnAxesIntoView(std::vector<Term>& terms, const Setting& setting) {
    for (Term& term : terms) {
        if (!term.is(u"world") && !term.is(u"plus") && !term.is(u"minus") && !term.is(u"coord"))
            continue;
        const qsizetype index = std::max(setting.axes.indexOf(term.meaning), u"UV"_s.indexOf(term.meaning));
        if (index < 0)
            throw Error(tr("This loop lies in the %1 plane, so %2 does not run along it.")
                            .arg(setting.axes, term.meaning));
        const Vec2 way = (index == 0 ? setting.model.x : setting.model.y) * (term.is(u"minus") ? -1 : 1);
        if (term.is(u"coord")) {
            term.meaning = index == 0 ? u"U"_s : u"V"_s;
        } else if (term.is(u"world")) {
            term = {u"axis"_s, std::abs(way.x) > std::abs(way.y) ? u"x"_s : u"y"_s, term.span};
        } else {
            term = {u"dir"_s, compass[std::lround(degrees(way.angle()) / 90 + 4) % 4 * 2], term.span};
        }
    }
}

void resolveReferences(std::vector<Term>& terms, const Setting& setting) {
    // In "round to square", the old shape's name only says where the change starts.
    const auto first = std::ranges::find(terms, u"shape"_s, &Term::kind);
    if (first != terms.end() && setting.role != Setting::New && isCalled(setting.loop, first->meaning) &&
        !(first - 1)->is(u"number")) {
        const auto next = std::find_if(
            first + 1, terms.end(), [](const Term& term) { return !term.is(u"noun") && !term.is(u"det"); });
        const auto second = std::ranges::find(next, terms.end(), u"shape"_s, &Term::kind);
        if (second != terms.end() && (next == second || next->is(u"p") || next->is(u"why")) &&
            !next->is(u"p", u"of") && second->meaning != first->meaning &&
            std::none_of(first, second,
                         [](const Term& term) { return term.is(u"op") || term.is(u"number"); }) &&
            !(second + 1)->is(u"op"))
            first->kind = u"self"_s;
    }
    QStringList introduced;
    for (Term& term : terms) {
        if (term.is(u"shape"))
            introduced << term.meaning;
        if (!term.is(u"ref"))
            continue;
        const bool isOther =
            std::ranges::any_of(setting.neighbours, [&](const Setting::Neighbour& neighbour) {
                return neighbour.relation != Relation::Inside && isCalled(neighbour.contour, term.meaning);
            });
        const bool isPart = introduced.contains(u"keyhole") || introduced.contains(term.meaning);
        const bool isSelf = setting.role != Setting::New && isCalled(setting.loop, term.meaning);
        // "The circle that passes through its corners" names what to make, and nothing else in the text does.
        const bool isWanted = introduced.isEmpty() && std::ranges::none_of(terms, [](const Term& other) {
                                  return other.is(u"op") || other.is(u"det", u"same") ||
                                         other.is(u"size", u"gap") || other.is(u"more") ||
                                         other.is(u"less") || other.is(u"keep") || other.is(u"shape") ||
                                         other.is(u"fact", u"concentric");
                              });
        term.kind = isPart ? u"shape"_s : isSelf ? u"self"_s : isOther && !isWanted ? u"other"_s : u"shape"_s;
    }
}

std::vector<Term> conditionsOf(const Setting& setting) {
    static const QStringList roles{u"hollow"_s, u"boss"_s, u"outline"_s, u"new"_s};
    std::vector<Term> conditions{{u"old"_s, roles[setting.role]}};
    if (setting.role != Setting::New && setting.loop.mainArc())
        conditions.push_back({u"old"_s, u"circle"_s});
    return conditions;
}

} // namespace

bool isAmong(QStringView text, QStringView options) {
    return std::ranges::any_of(options.tokenize(u'/'), [&](QStringView option) { return option == text; });
}

bool fits(const Term& term, QStringView kind, QStringView meanings) {
    return isAmong(term.kind, kind) && (meanings.isEmpty() || isAmong(term.meaning, meanings));
}

Vec2 directionOf(const Term& term) {
    if (term.meaning == u"x" || term.meaning == u"y")
        return term.meaning == u"x" ? Vec2{1, 0} : Vec2{0, 1};
    const qsizetype point = compass.indexOf(term.meaning);
    return Motion::turning(point >= 0 ? 45.0 * double(point) : 90 - 30 * term.quantity.number).x;
}

bool isCalled(const Contour& contour, const QString& shape) {
    using enum ShapeClass;
    const ShapeClass kind = classOf(contour);
    const bool isOblong = isKindOf(kind, Rectangle) || kind == RoundedRectangle;
    return shape == u"any" || (shape == u"circle" && contour.mainArc()) ||
           (shape == u"rectangle" && isOblong) || (shape == u"slot" && (kind == Slot || kind == Rectangle)) ||
           (shape == u"square" && kind == Square) ||
           (shape.toInt() > 0 && kind == RegularPolygon && contour.lineCount() == shape.toInt()) ||
           (shape.size() > 3 && shape != u"circle" && shape != u"rectangle" &&
            QLatin1StringView(englishNameOf(kind)).contains(shape));
}

std::vector<Term> termsOf(const QString& instruction, const Setting& setting, QStringList& assumptions) {
    static const Vocabulary vocabulary(u":/edit/words.json"_s);
    static const Rewriter rewriter(u":/edit/rules.txt"_s);
    if (instruction.size() > longestInstruction)
        throw Error(tr("An instruction has at most %1 characters.").arg(longestInstruction));

    std::vector<Token> tokens = tokenise(instruction);
    for (const Token& token : vocabulary.mendTypos(
             tokens, {u"shape"_s, u"trait"_s, u"size"_s, u"sizes"_s, u"op"_s, u"dir"_s, u"axis"_s, u"more"_s,
                      u"less"_s, u"way"_s, u"fact"_s, u"standard"_s, u"stays"_s, u"keep"_s}))
        assumptions << tr("“%1” is read as “%2”.").arg(token.span.in(instruction), token.text);
    std::vector<Term> terms = vocabulary.label(tokens);
    terms.insert(terms.begin(), {u"break"_s});
    terms.insert(terms.end(), 4, {u"break"_s});
    foldThreads(terms, instruction);
    std::erase_if(terms, [](const Term& term) { return term.is(u"skip"); });

    const std::vector<Term> conditions = conditionsOf(setting);
    rewriter.rewrite(u"letters"_s, terms, conditions);
    for (size_t i = 1; i < terms.size(); ++i)
        terms[i].quantity.whole = terms[i].quantity.whole && !terms[i - 1].is(u"lead"); // R2 counts nothing.
    turnAxesIntoView(terms, setting);
    rewriter.rewrite(u"words"_s, terms, conditions);
    resolveReferences(terms, setting);
    rewriter.rewrite(u"phrases"_s, terms, conditions);
    return terms;
}

} // namespace tessera
