#include "part/dimension.h"

#include "support/error.h"
#include "support/numbers.h"

#include <cmath>

namespace tessera {
namespace {

enum class Binding { Sum, Product, Atom };

/// How tightly a formula holds together. Binary operators are always written between spaces.
Binding bindingOf(const QString& formula) {
    Binding binding = Binding::Atom;
    int depth = 0;
    for (qsizetype i = 0; i + 1 < formula.size(); ++i) {
        depth += int(formula[i] == u'(') - int(formula[i] == u')');
        if (depth > 0 || formula[i + 1] != u' ')
            continue;
        if (formula[i] == u'+' || formula[i] == u'-')
            return Binding::Sum;
        if (formula[i] == u'*' || formula[i] == u'/')
            binding = Binding::Product;
    }
    return binding;
}

QString operand(const Dim& dim, Binding needed) {
    const QString text = dim.text();
    return bindingOf(text) < needed ? u"(%1)"_s.arg(text) : text;
}

bool isNegation(const Dim& dim) {
    return dim.text().startsWith(u'-') && bindingOf(dim.text()) != Binding::Sum;
}

bool bothConstant(const Dim& left, const Dim& right) {
    return left.isConstant() && right.isConstant();
}

class Evaluator {
public:
    Evaluator(const QString& formula, const std::vector<Parameter>& parameters)
        : m_formula(formula), m_parameters(parameters) {}

    double whole() {
        const double value = sum(0);
        if (m_at < m_formula.size() || !std::isfinite(value))
            fail();
        return value;
    }

private:
    static constexpr int deepest = 64;

    [[noreturn]] void fail() const { throw Error(tr("The formula “%1” has no value.").arg(m_formula)); }

    bool take(char16_t symbol) {
        while (m_at < m_formula.size() && m_formula[m_at].isSpace())
            ++m_at;
        const bool found = m_at < m_formula.size() && m_formula[m_at] == symbol;
        m_at += int(found);
        return found;
    }

    double sum(int depth) {
        for (double value = product(depth);;) {
            if (take(u'+'))
                value += product(depth);
            else if (take(u'-'))
                value -= product(depth);
            else
                return value;
        }
    }

    double product(int depth) {
        for (double value = atom(depth);;) {
            if (take(u'*'))
                value *= atom(depth);
            else if (take(u'/'))
                value /= atom(depth);
            else
                return value;
        }
    }

    double atom(int depth) {
        if (depth > deepest)
            fail();
        if (take(u'-'))
            return -atom(depth + 1);
        if (take(u'(')) {
            const double value = sum(depth + 1);
            if (!take(u')'))
                fail();
            return value;
        }
        const qsizetype begin = m_at;
        while (m_at < m_formula.size() &&
               (m_formula[m_at].isLetterOrNumber() || m_formula[m_at] == u'_' || m_formula[m_at] == u'.'))
            ++m_at;
        const QString word = m_formula.mid(begin, m_at - begin);
        if (const auto named = std::ranges::find(m_parameters, word, &Parameter::name);
            named != m_parameters.end())
            return named->value;
        bool isNumber = false;
        const double value = word.toDouble(&isNumber);
        if (!isNumber)
            fail();
        return value;
    }

    const QString& m_formula;
    const std::vector<Parameter>& m_parameters;
    qsizetype m_at = 0;
};

} // namespace

QString Dim::text() const {
    return isConstant() ? exactNumber(m_value) : m_formula;
}

Dim operator+(const Dim& left, const Dim& right) {
    const double value = left.value() + right.value();
    if (bothConstant(left, right))
        return value;
    if (left.is(0) || right.is(0))
        return left.is(0) ? right : left;
    if (isNegation(right))
        return left - -right;
    return {value, left.text() + u" + "_s + right.text()};
}

Dim operator-(const Dim& left, const Dim& right) {
    const double value = left.value() - right.value();
    if (bothConstant(left, right))
        return value;
    if (left.is(0) || right.is(0))
        return left.is(0) ? -right : left;
    if (isNegation(right))
        return left + -right;
    return {value, left.text() + u" - "_s + operand(right, Binding::Product)};
}

Dim operator*(const Dim& left, const Dim& right) {
    const double value = left.value() * right.value();
    if (bothConstant(left, right) || left.is(0) || right.is(0))
        return value;
    if (left.isConstant() && std::abs(left.value()) == 1)
        return right * left;
    if (right.is(1) || right.is(-1))
        return right.is(1) ? left : -left;
    if (right.is(2) && left.text().endsWith(u" / 2") && bindingOf(left.text()) == Binding::Product)
        return {value, left.text().chopped(4)};
    if (right.isConstant() && right.value() < 0)
        return -(left * -right);
    return {value, operand(left, Binding::Product) + u" * "_s + operand(right, Binding::Product)};
}

Dim operator/(const Dim& left, const Dim& right) {
    const double value = left.value() / right.value();
    if (bothConstant(left, right) || left.is(0))
        return value;
    if (right.is(1))
        return left;
    if (right.is(2) && left.text().endsWith(u" * 2") && bindingOf(left.text()) == Binding::Product)
        return {value, left.text().chopped(4)};
    return {value, operand(left, Binding::Product) + u" / "_s + operand(right, Binding::Atom)};
}

Dim operator-(const Dim& dim) {
    if (dim.isConstant())
        return -dim.value();
    return {-dim.value(), isNegation(dim) ? dim.text().mid(1) : u'-' + operand(dim, Binding::Product)};
}

double evaluate(const QString& formula, const std::vector<Parameter>& parameters) {
    return Evaluator(formula, parameters).whole();
}

} // namespace tessera
