#include "learn/confidences.h"

namespace tessera::learn {

double Confidence::leastArgument() const {
    double least = 1;
    for (const auto& [name, confidence] : arguments)
        least = std::min(least, confidence);
    return least;
}

Confidences weakestOf(const Part& part, const Confidences& confidences) {
    Confidences weakest;
    const auto count = [&](Id whole, Id command) {
        if (const auto found = confidences.find(command);
            found != confidences.end() && found->second.least() < weakest[whole].least())
            weakest[whole] = found->second;
    };
    for (const Feature& feature : part.features) {
        const auto* extrude = std::get_if<Extrude>(&feature.operation);
        for (const Face& face :
             extrude && !confidences.empty() ? extrude->sketch.faces : std::vector<Face>()) {
            for (const Loop& loop : face.loops) {
                for (const Id whole : {loop.id, feature.id}) {
                    count(whole, feature.id);
                    count(whole, loop.id);
                    for (const Curve& curve : loop.curves)
                        count(whole, curve.id);
                }
            }
        }
    }
    return weakest;
}

std::vector<double> runningConfidences(const Confidences& confidences, const Ccs& rows) {
    std::vector<double> running;
    double product = 1;
    for (size_t i = 0; i <= rows.size() && !confidences.empty(); ++i) {
        const auto found = confidences.find(i < rows.size() ? rows[i].source : 0);
        product *= found == confidences.end() ? 1 : found->second.command;
        running.push_back(product);
    }
    return running;
}

} // namespace tessera::learn
