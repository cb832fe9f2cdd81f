#include "bench/report.h"

#include "bench/charts.h"
#include "bench/summary.h"
#include "support/files.h"

namespace tessera {
namespace {

using Arms = std::vector<std::vector<const Result*>>;
using Statistic = std::optional<double> Summary::*;

constexpr size_t worstShown = 12;

const std::vector<std::pair<QString, Statistic>>& paperFigures() {
    static const std::vector<std::pair<QString, Statistic>> figures{{u"VSR ↑"_s, &Summary::vsr},
                                                                    {u"IoU ↑"_s, &Summary::iou},
                                                                    {u"CD ↓"_s, &Summary::cd},
                                                                    {u"ECD ↓"_s, &Summary::ecd}};
    return figures;
}

QString tag(const char* name, const QString& text) {
    return u"<%1>%2</%1>"_s.arg(QLatin1StringView(name), text.toHtmlEscaped());
}

QString cell(std::optional<double> value) {
    return tag("td", value ? QString::number(*value, 'f', 4) : u"–"_s);
}

/// `cells` gives those that follow an arm's name.
QString table(const QString& head, const Arms& arms,
              const std::function<QString(const std::vector<const Result*>&)>& cells) {
    QString html = u"<div class=\"wide\"><table><thead>"_s + head + u"</thead>"_s;
    for (const std::vector<const Result*>& arm : arms)
        html += u"<tr>"_s + tag("th", arm.front()->arm()) + cells(arm) + u"</tr>"_s;
    return html + u"</table></div>"_s;
}

QString headOf(const QStringList& names) {
    QString html = u"<tr><th></th>"_s;
    for (const QString& name : names)
        html += tag("th", name);
    return html + u"</tr>"_s;
}

QString tierTable(const Arms& arms) {
    const QStringList tiers = tierNames() + QStringList{u"all"_s};
    QString head = u"<tr><th></th>"_s;
    QStringList names;
    for (const QString& tier : tiers) {
        head += u"<th colspan=\"4\" class=\"tier\">%1</th>"_s.arg(tier);
        for (const auto& [name, figure] : paperFigures())
            names << name;
    }
    return table(head + u"</tr>"_s + headOf(names), arms, [&](const std::vector<const Result*>& arm) {
        QString cells;
        for (const QString& tier : tiers) {
            std::vector<const Result*> some = arm;
            std::erase_if(
                some, [&](const Result* result) { return tier != u"all" && result->text("/tier") != tier; });
            for (const Summary summary = Summary::of(some); const auto& [name, figure] : paperFigures())
                cells += cell(summary.*figure);
        }
        return cells;
    });
}

QString otherFigures(const Arms& arms) {
    const QString head = headOf({tr("Cases"), tr("True-size IoU ↑"), tr("Text2CAD CD × 1000, median ↓"),
                                 tr("Tiling ratio"), tr("CD floor"), tr("ECD floor")});
    return table(head, arms, [](const std::vector<const Result*>& arm) {
        const Summary s = Summary::of(arm);
        return tag("td", QString::number(s.cases)) + cell(s.trueSizeIou) + cell(s.text2CadCd) +
               cell(s.tilingRatio) + cell(s.cdFloor) + cell(s.ecdFloor);
    });
}

QString commandTable(Arms arms) {
    std::erase_if(arms, [](const std::vector<const Result*>& arm) { return commandScoresOf(arm).is_null(); });
    QStringList names{tr("Cases"),       tr("Commands ↑"),      tr("Parameters ↑"), tr("Whole sequence ↑"),
                      tr("LCS ratio ↑"), tr("Confidence AUC ↑")};
    QByteArrayList pointers{"/command_accuracy", "/parameter_accuracy", "/sequence_accuracy", "/lcs_ratio",
                            "/confidence_auc"};
    for (const QByteArray command : {"Line", "Arc", "Circle", "Extrude"}) {
        for (const QByteArray figure : {"f1", "auc"}) {
            names << QString::fromLatin1(command + ' ' + figure.toUpper());
            pointers << "/by_command/" + command + '/' + figure;
        }
    }
    return arms.empty()
               ? QString()
               : tag("h2", tr("Command sequences")) +
                     tag("p", tr("Parts that are straight extrusions are written as CCS and compared row by "
                                 "row, as DeepCAD does.")) +
                     table(headOf(names), arms, [&](const std::vector<const Result*>& arm) {
                         const Result pooled{commandScoresOf(arm)};
                         QString cells = tag("td", QString::number(integerField(pooled.json, "/cases")));
                         for (const QByteArray& pointer : pointers)
                             cells += cell(pooled.number(pointer.constData()));
                         return cells;
                     });
}

QString verdictTable(const Arms& arms) {
    QStringList names;
    for (int i = 0; i < verdictKeys().size(); ++i)
        names << nameOf(static_cast<Verdict>(i));
    return table(headOf(names), arms, [](const std::vector<const Result*>& arm) {
        QString cells;
        for (const int count : Summary::of(arm).verdicts)
            cells += tag("td", QString::number(count));
        return cells;
    });
}

/// A line for each model and strategy, with a point for each k.
std::vector<Series> curvesOf(const Arms& arms,
                             const std::function<std::optional<double>(const Summary&, int k)>& x,
                             Statistic y) {
    std::vector<Series> series;
    for (const std::vector<const Result*>& arm : arms) {
        const Summary summary = Summary::of(arm);
        const int k = integerField(arm.front()->json, "/k");
        const QString name = k > 0 ? arm.front()->arm().section(u", k="_s, 0, -2) : arm.front()->arm();
        if (arm.front()->text("/model").isEmpty() || arm.front()->text("/strategy").isEmpty())
            continue;
        if (series.empty() || series.back().name != name)
            series.push_back({name});
        if (summary.*y && x(summary, k))
            series.back().points.push_back({*x(summary, k), *(summary.*y)});
    }
    return series;
}

QString curves(const Arms& arms) {
    const auto count = [](const Summary&, int k) { return std::optional<double>(k); };
    const std::vector<Series> ratios =
        curvesOf(arms, [](const Summary& summary, int) { return summary.tilingRatio; }, &Summary::iou);
    if (ratios.empty())
        return {};
    QString html =
        tag("h2", tr("Against the number of exemplars")) + chartLegend(ratios) + u"<div class=\"charts\">"_s;
    for (const auto& [name, figure] : paperFigures())
        html += lineChart(u"k"_s, name, curvesOf(arms, count, figure));
    return html + u"</div>"_s + tag("h2", tr("Tiling ratio and IoU")) + u"<div class=\"charts\">"_s +
           lineChart(u"k"_s, tr("Tiling ratio"), curvesOf(arms, count, &Summary::tilingRatio)) +
           lineChart(tr("Tiling ratio"), u"IoU"_s, ratios) + u"</div>"_s;
}

QString worstCases(const Run& run, std::vector<Result> results) {
    std::erase_if(results, [](const Result& result) {
        return result.verdict() == Verdict::Right || !result.number("/iou");
    });
    std::ranges::stable_sort(results, {}, [](const Result& result) { return result.number("/iou"); });
    const auto picture = [&](const QString& name) {
        const QString path = run.pathOf(name);
        return QFile::exists(path) ? uR"(<img alt="" src="data:image/png;base64,%1">)"_s.arg(
                                         QLatin1StringView(readFile(path).toBase64()))
                                   : u"<i></i>"_s;
    };
    QString html;
    for (const Result& result : results | std::views::take(worstShown))
        html += u"<figure>"_s + picture(result.text("/picture")) +
                picture(result.text("/reference_picture")) + u"<figcaption>"_s + tag("b", result.id()) +
                tag("p", u"%1 · IoU %2 · %3"_s.arg(nameOf(result.verdict()),
                                                   QString::number(*result.number("/iou"), 'f', 3),
                                                   result.arm())) +
                tag("p", result.text("/message").left(160)) + u"</figcaption></figure>"_s;
    return html.isEmpty() ? html
                          : tag("h2", tr("The worst results, each beside its reference")) +
                                u"<div class=\"charts\">"_s + html + u"</div>"_s;
}

} // namespace

QString reportOf(const Run& run) {
    std::vector<Result> results = run.results();
    assignTiers(results);
    const Arms arms = byArm(results);
    const QString title = tr("Benchmark on %1").arg(QFileInfo(textField(run.setup(), "/cases")).fileName());
    return u"<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">"_s + tag("title", title) +
           u"<style>"_s + readText(u":/report.css"_s) + u"</style>"_s + tag("h1", title) +
           tag("h2", tr("DST's protocol")) +
           tag("p", tr("Each part takes the best of 96 poses after scaling, so size counts for nothing. A "
                       "failure scores IoU 0, and the distances of one "
                       "point at the origin. VSR is the share of programs that run without an error.")) +
           tierTable(arms) + tag("h2", tr("At true size, and by other protocols")) +
           tag("p", tr("A floor is what two samplings of the reference itself score. Text2CAD's CD leaves "
                       "failures out.")) +
           otherFigures(arms) + commandTable(arms) + tag("h2", tr("Verdicts")) + verdictTable(arms) +
           curves(arms) + worstCases(run, results) + u"</html>\n"_s;
}

} // namespace tessera
