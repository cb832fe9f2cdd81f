#include "metrics/sequences.h"

namespace tessera {
namespace {

constexpr int parameterTolerance = 3;
/// A letter for each command, in their order.
constexpr QStringView letters = u"LAC.SE";

QStringList allTokensOf(const Ccs& ccs) {
    QStringList tokens;
    for (const CcsRow& row : ccs)
        tokens << tokensOf(row);
    return tokens;
}

QString lettersOf(const Ccs& ccs) {
    QString text;
    for (const CcsRow& row : ccs)
        text += letters[row.command];
    return text;
}

struct Row {
    QChar truth;
    QChar answer;
    double confidence = 1;
    bool isGiven = false; ///< The answer has this row, and a confidence for it.
};

std::vector<Row> rowsOf(const std::vector<const Json*>& scores) {
    std::vector<Row> rows;
    for (const Json* score : scores) {
        const QString truth = textField(*score, "/truth");
        const QString answer = textField(*score, "/answer");
        const Json& confidences = field(*score, "/confidences");
        const qsizetype count = std::max(truth.size(), answer.size()) + 1;
        const QChar end = letters[CcsRow::End];
        for (qsizetype i = 0; i < count; ++i) {
            const bool isGiven = i < std::ssize(confidences) && confidences[i].is_number();
            rows.push_back({i < truth.size() ? truth[i] : end, i < answer.size() ? answer[i] : end,
                            isGiven ? confidences[i].get<double>() : 1, isGiven});
        }
    }
    return rows;
}

/// One command against the rest. Doubt about another command counts for this one.
Json figuresFor(QChar command, const std::vector<Row>& rows) {
    std::vector<std::pair<double, bool>> scored;
    int right = 0;
    int either = 0;
    for (const Row& row : rows) {
        right += int(row.truth == command && row.answer == command);
        either += int(row.truth == command) + int(row.answer == command);
        scored.emplace_back(row.answer == command ? 1 + row.confidence : 1 - row.confidence,
                            row.truth == command);
    }
    return {{"f1", either > 0 ? Json(2.0 * right / either) : Json()},
            {"auc", areaUnderCurve(std::move(scored))}};
}

} // namespace

std::vector<std::pair<int, int>> commonSubsequence(const QStringList& one, const QStringList& other) {
    std::vector longest(one.size() + 1, std::vector<int>(other.size() + 1));
    for (qsizetype i = one.size(); i-- > 0;)
        for (qsizetype j = other.size(); j-- > 0;)
            longest[i][j] = one[i] == other[j] ? longest[i + 1][j + 1] + 1
                                               : std::max(longest[i + 1][j], longest[i][j + 1]);
    std::vector<std::pair<int, int>> pairs;
    for (int i = 0, j = 0; i < one.size() && j < other.size();) {
        if (one[i] == other[j])
            pairs.emplace_back(i++, j++);
        else
            ++(longest[i + 1][j] >= longest[i][j + 1] ? i : j);
    }
    return pairs;
}

double lcsRatio(const Ccs& truth, const Ccs& answer) {
    const QStringList wanted = allTokensOf(truth);
    return double(commonSubsequence(wanted, allTokensOf(answer)).size()) / double(wanted.size());
}

Json sequenceScores(const Ccs& truth, const Ccs& answer, const std::vector<double>& confidences) {
    size_t commands = 0;
    int parameters = 0;
    int rightParameters = 0;
    for (size_t i = 0; i < std::min(truth.size(), answer.size()); ++i) {
        if (truth[i].command != answer[i].command)
            continue;
        ++commands;
        for (const CcsRow::Column column : columnsOf(truth[i].command)) {
            const bool isChoice = column == CcsRow::Anticlockwise || column >= CcsRow::Boolean;
            ++parameters;
            rightParameters += int(std::abs(truth[i].cells[column] - answer[i].cells[column]) <
                                   (isChoice ? 1 : parameterTolerance));
        }
    }
    return {{"command_accuracy", double(commands) / double(truth.size())},
            {"parameter_accuracy", parameters > 0 ? Json(double(rightParameters) / parameters) : Json()},
            {"sequence_accuracy",
             int(commands == truth.size() && commands == answer.size() && rightParameters == parameters)},
            {"lcs_ratio", lcsRatio(truth, answer)},
            {"truth", lettersOf(truth)},
            {"answer", lettersOf(answer)},
            {"confidences", confidences}};
}

Json pooledSequenceScores(const std::vector<const Json*>& scores) {
    if (scores.empty())
        return {};
    Json pooled{{"cases", scores.size()}};
    for (const char* name :
         {"/command_accuracy", "/parameter_accuracy", "/sequence_accuracy", "/lcs_ratio"}) {
        double sum = 0;
        int count = 0;
        for (const Json* score : scores) {
            sum += field(*score, name).is_number() ? field(*score, name).get<double>() : 0;
            count += int(field(*score, name).is_number());
        }
        pooled[name + 1] = count > 0 ? Json(sum / count) : Json();
    }
    const std::vector<Row> rows = rowsOf(scores);
    std::vector<std::pair<double, bool>> scored;
    for (const Row& row : rows)
        if (row.isGiven)
            scored.emplace_back(row.confidence, row.truth == row.answer);
    pooled["confidence_auc"] = areaUnderCurve(std::move(scored));
    for (const CcsRow::Command command :
         {CcsRow::ToPoint, CcsRow::ToArc, CcsRow::ToCircle, CcsRow::Extrusion})
        pooled["by_command"][nameOf(command).toStdString()] = figuresFor(letters[command], rows);
    return pooled;
}

std::optional<double> areaUnderCurve(std::vector<std::pair<double, bool>> scored) {
    std::ranges::sort(scored);
    double negatives = 0;
    double wins = 0;
    for (auto first = scored.begin(); first != scored.end();) {
        const auto last = std::find_if(first + 1, scored.end(),
                                       [&](const auto& other) { return other.first != first->first; });
        const auto positives = double(std::count_if(first, last, [](const auto& one) { return one.second; }));
        const double tied = double(last - first) - positives;
        wins += positives * (negatives + tied / 2);
        negatives += tied;
        first = last;
    }
    const double pairs = negatives * (double(scored.size()) - negatives);
    return pairs > 0 ? std::optional(wins / pairs) : std::nullopt;
}

} // namespace tessera
