#include "formats/parameters.h"

#include "formats/script_numbers.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera {
namespace {

std::vector<ScriptNumber> scriptNumbersOf(const Part& part) {
    const auto* script = part.base<Script>();
    return script ? numbersIn(script->code) : std::vector<ScriptNumber>();
}

} // namespace

std::vector<Adjustable> parametersOf(const Part& part) {
    std::vector<Adjustable> all;
    for (const ScriptNumber& number : scriptNumbersOf(part))
        all.push_back({number.name, number.value, number.isInteger});
    for (const Parameter& parameter : part.parameters)
        all.push_back({parameter.name, parameter.value});
    return all;
}

std::optional<double> valueOf(const Part& part, const QString& name) {
    const std::vector<Adjustable> parameters = parametersOf(part);
    const auto found = std::ranges::find(parameters, name, &Adjustable::name);
    return found == parameters.end() ? std::nullopt : std::optional(found->value);
}

Part withValue(Part part, const QString& name, double value) {
    const std::vector<ScriptNumber> numbers = scriptNumbersOf(part);
    if (const auto number = std::ranges::find(numbers, name, &ScriptNumber::name); number != numbers.end()) {
        QString digits = exactNumber(value);
        if (!number->isInteger && !digits.contains(u'.'))
            digits += u".0"_s;
        std::get<Script>(part.features.front().operation)
            .code.replace(number->literal.begin, number->literal.end - number->literal.begin, digits);
        return part;
    }
    QStringList names;
    for (const Adjustable& parameter : parametersOf(part))
        names << parameter.name;
    if (!names.contains(name))
        throw Error(tr("The part has no parameter “%1”. It has %2.")
                        .arg(name, names.isEmpty() ? tr("none") : names.join(u", "_s)));
    return withParameter(std::move(part), name, value);
}

std::optional<double> typedNumber(QString text) {
    // Nobody types thousands marks in a size.
    bool isNumber = false;
    const double value = text.replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace tessera
