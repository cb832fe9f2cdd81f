#include "part/part.h"

#include "part/part_json.h"
#include "support/numbers.h"
#include "support/overloaded.h"

#include <QRegularExpression>
#include <QSet>

namespace tessera {
namespace {

void checkCount(qint64 count) {
    if (count < 1 || count > mostPlaces)
        throw Error(tr("A pattern has from 1 to %1 places, not %2.").arg(mostPlaces).arg(count));
}

void number(std::vector<Curve>& curves, Id& last) {
    for (Curve& curve : curves)
        curve.id = ++last;
}

void number(Sketch& sketch, Id& last) {
    for (Face& face : sketch.faces) {
        for (Loop& loop : face.loops) {
            loop.id = ++last;
            number(loop.curves, last);
        }
    }
}

/// Calls `use` on each dimension that has a formula.
void forEachFormula(Json& json, const std::function<void(Json&)>& use) {
    if (json.contains("formula"))
        use(json);
    else if (json.is_structured())
        for (Json& child : json)
            forEachFormula(child, use);
}

const QRegularExpression& namePattern() {
    static const QRegularExpression name(uR"((?<![\w.])[^\W\d]\w*)"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    return name;
}

QSet<QString> namesIn(Json& json) {
    QSet<QString> names;
    forEachFormula(json, [&](Json& dim) {
        for (const QRegularExpressionMatch& match : namePattern().globalMatch(dim["formula"].get<QString>()))
            names << match.captured();
    });
    return names;
}

QString withNames(QString formula, const QHash<QString, QString>& renamed) {
    for (qsizetype grown = 0;
         const QRegularExpressionMatch& match : namePattern().globalMatch(QString(formula))) {
        const QString now = renamed.value(match.captured(), match.captured());
        formula.replace(match.capturedStart() + grown, match.capturedLength(), now);
        grown += now.size() - match.capturedLength();
    }
    return formula;
}

} // namespace

std::vector<Vec2> placesOf(const Layout& layout) {
    std::vector<Vec2> places;
    std::visit(
        Overloaded{[&](const Places& list) {
                       checkCount(std::ssize(list.points));
                       for (const Point& point : list.points)
                           places.push_back(point.value());
                   },
                   [&](const Grid& grid) {
                       checkCount(qint64(std::max(grid.countX, 0)) * grid.countY);
                       for (int i = 0; i < grid.countX; ++i)
                           for (int j = 0; j < grid.countY; ++j)
                               places.push_back(grid.centre.value() +
                                                Vec2{(i - (grid.countX - 1) / 2.0) * grid.pitchX.value(),
                                                     (j - (grid.countY - 1) / 2.0) * grid.pitchY.value()});
                   },
                   [&](const Ring& ring) {
                       checkCount(ring.count);
                       const Vec2 spoke{ring.diameter.value() / 2, 0};
                       for (int i = 0; i < ring.count; ++i)
                           places.push_back(
                               ring.centre.value() +
                               spoke.rotated(radians(ring.startAngle.value() + 360.0 * i / ring.count)));
                   }},
        layout);
    return places;
}

std::vector<std::pair<int, Vec2>> drilledPlaces(const Hole& hole) {
    std::vector<std::pair<int, Vec2>> drilled;
    for (int index = 0; const Vec2 place : placesOf(hole.layout)) {
        if (std::ranges::find(hole.skipped, index) == hole.skipped.end())
            drilled.emplace_back(index, place);
        ++index;
    }
    return drilled;
}

Dim Part::define(const QString& name, double value) {
    QString unique = name;
    QSet<QString> taken;
    for (const Parameter& parameter : parameters)
        if (parameter.name.startsWith(name))
            taken << parameter.name;
    for (qsizetype n = 2; taken.contains(unique); ++n)
        unique = name + u'_' + QString::number(n);
    parameters.push_back({unique, value});
    return parameters.back();
}

Id Part::add(const QString& name, Operation operation) {
    const Id id = ++lastId;
    std::visit(
        [this](auto& step) {
            if constexpr (requires { step.sketch; })
                number(step.sketch, lastId);
            if constexpr (requires { step.path; })
                number(step.path, lastId);
            if constexpr (requires { step.sections; })
                for (Sketch& section : step.sections)
                    number(section, lastId);
        },
        operation);
    features.push_back({id, name, std::move(operation)});
    return id;
}

Id Part::insertAfter(Id earlier, const QString& name, Operation operation) {
    const Id id = add(name, std::move(operation));
    std::rotate(std::ranges::find(features, earlier, &Feature::id) + 1, features.end() - 1, features.end());
    return id;
}

const Feature* Part::find(Id id) const {
    const auto found = std::ranges::find(features, id, &Feature::id);
    return found == features.end() ? nullptr : &*found;
}

Part partOf(const QString& name, Operation operation) {
    Part part;
    part.add(name, std::move(operation));
    return part;
}

Part withParameter(Part part, const QString& name, double value) {
    const auto parameter = std::ranges::find(part.parameters, name, &Parameter::name);
    if (parameter == part.parameters.end())
        throw Error(tr("The part has no parameter “%1”.").arg(name));
    parameter->value = value;
    Json json = toJson(part);
    forEachFormula(
        json, [&](Json& dim) { dim["value"] = evaluate(dim["formula"].get<QString>(), part.parameters); });
    return partFromJson(json);
}

Part withFeaturesOf(Part part, const Part& other, size_t baseParameters, bool isSameBody) {
    Json json = toJson(other);
    QHash<QString, QString> renamed;
    for (size_t i = 0; const Parameter& parameter : other.parameters) {
        const bool isShared =
            isSameBody && std::ranges::count(part.parameters, parameter.name, &Parameter::name) > 0;
        renamed[parameter.name] = i++ >= baseParameters ? part.define(parameter.name, parameter.value).text()
                                  : isShared            ? parameter.name
                                                        : u"(%1)"_s.arg(exactNumber(parameter.value));
    }
    forEachFormula(json, [&](Json& dim) {
        const QString formula = withNames(dim["formula"], renamed);
        dim = {{"value", evaluate(formula, part.parameters)}, {"formula", formula}};
    });
    for (Feature& feature : partFromJson(json).features) {
        if (auto* pattern = std::get_if<Pattern>(&feature.operation))
            pattern->source = part.features.back().id;
        part.add(feature.name, feature.operation);
        part.features.back().callouts = feature.callouts;
    }
    return withoutIdleParameters(part);
}

Part withoutIdleParameters(const Part& part, const Loop& frozen) {
    if (part.parameters.empty())
        return part;
    Json json = toJson(part);
    Json loop = toJson(Prism{.loop = frozen});
    const QSet<QString> frozenNames = namesIn(loop);
    QHash<QString, QString> numbers;
    for (const Parameter& parameter : part.parameters)
        if (frozenNames.contains(parameter.name))
            numbers[parameter.name] = u"(%1)"_s.arg(exactNumber(parameter.value));
    forEachFormula(json, [&](Json& dim) {
        dim["formula"] = withNames(dim["formula"], numbers);
        if (namesIn(dim).isEmpty())
            dim = dim["value"].get<double>();
    });
    Part result = partFromJson(json);
    std::erase_if(result.parameters, [used = namesIn(json)](const Parameter& parameter) {
        return !used.contains(parameter.name);
    });
    return result;
}

} // namespace tessera
