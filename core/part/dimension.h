#pragma once

#include <QString>
#include <vector>

namespace tessera {

struct Parameter {
    QString name; ///< A Python identifier.
    double value = 0;
};

/// A length in millimetres or an angle in degrees, with the formula over parameters that gives it.
/// Arithmetic works on both at once. A formula is also a Python expression.
class Dim {
public:
    Dim(double value = 0) : m_value(value) {}
    Dim(const Parameter& parameter) : m_value(parameter.value), m_formula(parameter.name) {}
    Dim(double value, QString formula) : m_value(value), m_formula(std::move(formula)) {}

    double value() const { return m_value; }
    bool isConstant() const { return m_formula.isEmpty(); }
    bool is(double constant) const { return isConstant() && m_value == constant; }
    /// The formula, or the digits of a constant.
    QString text() const;

private:
    double m_value;
    QString m_formula;
};

Dim operator+(const Dim& left, const Dim& right);
Dim operator-(const Dim& left, const Dim& right);
Dim operator*(const Dim& left, const Dim& right);
Dim operator/(const Dim& left, const Dim& right);
Dim operator-(const Dim& operand);

/// The value of a formula of numbers, names, + - * / and brackets. Throws an Error for anything else.
double evaluate(const QString& formula, const std::vector<Parameter>& parameters);

} // namespace tessera
