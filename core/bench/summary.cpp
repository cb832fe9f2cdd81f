#include "bench/summary.h"

#include "metrics/sequences.h"

#include <numeric>

namespace tessera {
namespace {

std::vector<double> valuesOf(const std::vector<const Result*>& results, const char* pointer) {
    std::vector<double> values;
    for (const Result* result : results)
        if (const std::optional<double> value = result->number(pointer))
            values.push_back(*value);
    return values;
}

std::optional<double> meanOf(const std::vector<double>& values) {
    return values.empty() ? std::nullopt
                          : std::optional(std::reduce(values.begin(), values.end()) / double(values.size()));
}

} // namespace

const QStringList& tierNames() {
    static const QStringList names{u"easy"_s, u"middle"_s, u"hard"_s};
    return names;
}

void assignTiers(std::vector<Result>& results) {
    std::map<QString, std::array<double, 3>> measures;
    for (const Result& result : results)
        if (result.number("/complexity/2"))
            measures.try_emplace(result.text("/case"), std::array{result.number("/complexity/0").value_or(0),
                                                                  result.number("/complexity/1").value_or(0),
                                                                  *result.number("/complexity/2")});
    std::vector<std::pair<double, QString>> ranking;
    for (const auto& [id, measure] : measures)
        ranking.emplace_back(0, id);
    for (size_t k = 0; k < 3 && !measures.empty(); ++k) {
        const auto [low, high] = std::ranges::minmax(
            measures | std::views::transform([k](const auto& entry) { return entry.second[k]; }));
        for (auto& [score, id] : ranking)
            score += high > low ? (measures[id][k] - low) / (high - low) : 0;
    }
    std::ranges::sort(ranking);
    std::map<QString, QString> tiers;
    for (size_t i = 0; i < ranking.size(); ++i)
        tiers[ranking[i].second] = tierNames()[qsizetype(3 * i / ranking.size())];
    for (Result& result : results)
        result.json["tier"] = tierNames().contains(result.text("/given_tier")) ? result.text("/given_tier")
                                                                               : tiers[result.text("/case")];
}

Summary Summary::of(const std::vector<const Result*>& results) {
    Summary summary;
    std::vector<double> runs;
    for (const Result* result : results) {
        ++summary.verdicts[size_t(result->verdict())];
        if (result->verdict() < Verdict::Unanswered)
            runs.push_back(double(field(result->json, "/runs") == true));
    }
    summary.cases = static_cast<int>(runs.size());
    summary.vsr = meanOf(runs);
    for (const auto& [figure, pointer] : {std::pair(&summary.iou, "/iou"),
                                          {&summary.cd, "/cd"},
                                          {&summary.ecd, "/ecd"},
                                          {&summary.cdFloor, "/cd_floor"},
                                          {&summary.ecdFloor, "/ecd_floor"},
                                          {&summary.trueSizeIou, "/true_size/iou"},
                                          {&summary.tilingRatio, "/tiling_ratio"}})
        *figure = meanOf(valuesOf(results, pointer));
    if (std::vector<double> distances = valuesOf(results, "/text2cad/cd"); !distances.empty()) {
        std::ranges::sort(distances);
        summary.text2CadCd = (distances[distances.size() / 2] + distances[(distances.size() - 1) / 2]) / 2;
    }
    return summary;
}

Json commandScoresOf(const std::vector<const Result*>& results) {
    std::vector<const Json*> sequences;
    for (const Result* result : results)
        if (result->json.contains("ccs"))
            sequences.push_back(&result->json.at("ccs"));
    return pooledSequenceScores(sequences);
}

std::vector<std::vector<const Result*>> byArm(const std::vector<Result>& results) {
    static const QStringList order{u"zero-shot"_s, u"random"_s, u"ldsim"_s,       u"diversity"_s,
                                   u"bm25"_s,      u"dst"_s,    u"dst-weighted"_s};
    std::map<std::tuple<QString, QString, qsizetype, int, QString>, std::vector<const Result*>> arms;
    for (const Result& result : results)
        arms[{result.text("/model"), result.text("/engine"), order.indexOf(result.text("/strategy")),
              integerField(result.json, "/k"), result.arm()}]
            .push_back(&result);
    std::vector<std::vector<const Result*>> all;
    for (auto& [key, arm] : arms)
        all.push_back(std::move(arm));
    return all;
}

Json summariesOf(const std::vector<Result>& results) {
    Json all = Json::array();
    for (const std::vector<const Result*>& arm : byArm(results)) {
        const Summary summary = Summary::of(arm);
        Json verdicts;
        for (qsizetype i = 0; i < verdictKeys().size(); ++i)
            verdicts[verdictKeys()[i].toStdString()] = summary.verdicts[i];
        all.push_back({{"arm", arm.front()->arm()},
                       {"cases", summary.cases},
                       {"protocol", "dst"},
                       {"vsr", summary.vsr},
                       {"iou", summary.iou},
                       {"cd", summary.cd},
                       {"ecd", summary.ecd},
                       {"true_size_iou", summary.trueSizeIou},
                       {"tiling_ratio", summary.tilingRatio},
                       {"ccs", commandScoresOf(arm)},
                       {"verdicts", verdicts}});
    }
    return all;
}

} // namespace tessera
