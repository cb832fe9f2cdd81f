#include "language/standards.h"

#include "language/tokens.h"
#include "support/files.h"
#include "support/json.h"

namespace tessera {
namespace {

const Json& tables() {
    static const Json json = parseJson(readText(u":/language/fasteners.json"_s));
    return json;
}

} // namespace

std::optional<double> Thread::tapDrill(double pitch) const {
    for (const auto& [listed, drill] : taps)
        if (pitch == 0 || pitch == listed)
            return drill;
    return isMetric() && pitch > 0 && pitch < taps.front().first ? std::optional(size - pitch) : std::nullopt;
}

const std::vector<Thread>& threads() {
    static const std::vector<Thread> all = [] {
        std::vector<Thread> loaded;
        for (const auto& [name, row] : tables().at("threads").items()) {
            loaded.push_back({QString::fromStdString(name), row.at("size"), row.at("clearance"),
                              row.at("nut"), row.at("counterbore").at(0), row.at("counterbore").at(1),
                              row.at("countersink")});
            for (const auto& [pitch, drill] : row.at("taps").items())
                loaded.back().taps.emplace_back(QByteArrayView(pitch).toDouble(), drill);
        }
        return loaded;
    }();
    return all;
}

const Thread* threadNamed(const QString& name) {
    const auto found = std::ranges::find(threads(), name, &Thread::name);
    return found == threads().end() ? nullptr : &*found;
}

std::optional<double> drillNamed(const QString& name) {
    const bool isLetter = name.size() == 1 && name[0].isLetter();
    const Json& sizes = tables().at("drills").at(isLetter ? "letters" : "numbers");
    const int index = isLetter ? name[0].toLower().unicode() - 'a' : name.toInt() - 1;
    return index >= 0 && index < std::ssize(sizes)
               ? std::optional(sizes[index].get<double>() * millimetresPer(Unit::Inch))
               : std::nullopt;
}

std::optional<Keyway> keywayFor(double shaftDiameter) {
    for (const Json& row : tables().at("keyways").at("rows"))
        if (shaftDiameter >= 6 && shaftDiameter <= row.at(0).get<double>() + 1e-9)
            return Keyway{row.at(1), row.at(2), row.at(3)};
    return {};
}

std::optional<double> bearingOutside(int number) {
    const std::optional<Bearing> bearing = bearingNamed(number);
    return bearing ? std::optional(bearing->outside) : std::nullopt;
}

std::optional<Bearing> bearingNamed(int number) {
    const Json row = tables().at("bearings").at("sizes").value(std::to_string(number), Json());
    return row.is_null() ? std::nullopt : std::optional(Bearing{row.at(0), row.at(1), row.at(2)});
}

std::optional<double> motorScrewSquare(int frame) {
    const Json side = tables().at("motors").at("squares").value(std::to_string(frame), Json());
    return side.is_null() ? std::nullopt : std::optional(side.get<double>());
}

} // namespace tessera
