#include "cli/report.h"

#include "support/numbers.h"

#include <QElapsedTimer>
#include <cstdio>

namespace tessera::cli {
namespace {

/// A record's text must not drive the terminal.
void printLine(std::FILE* stream, QString line) {
    for (QChar& c : line)
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t')
            c = u' ';
    std::fprintf(stream, "%s\n", line.toLocal8Bit().constData());
}

QString figureAt(const Json& json, const char* pointer, int decimals = 4) {
    return field(json, pointer).is_number()
               ? QString::number(field(json, pointer).get<double>(), 'f', decimals)
               : u"–"_s;
}

void printScores(const Report& report) {
    const auto at = [&](const char* pointer, int decimals = 4) {
        return figureAt(report, pointer, decimals);
    };
    if (report.contains("true_size")) {
        printLine(stdout, tr("DST, size-free:  IoU %1, CD %2 (floor %3), ECD %4 (floor %5)")
                              .arg(at("/iou"), at("/cd"), at("/cd_floor"), at("/ecd"), at("/ecd_floor")));
        printLine(stdout,
                  tr("True size:       IoU %1 %2; box error %3, %4, %5 mm; volume error %6 mm³")
                      .arg(at("/true_size/iou"),
                           field(report, "/true_size/moved") == true ? tr("once aligned") : tr("as placed"),
                           at("/true_size/box_error/0", 3), at("/true_size/box_error/1", 3),
                           at("/true_size/box_error/2", 3), at("/true_size/volume_error", 3)));
        printLine(stdout, tr("                 %1 holes of %2; largest deviation %3 mm")
                              .arg(at("/true_size/holes", 0), at("/true_size/reference_holes", 0),
                                   at("/true_size/largest_deviation", 3)));
        printLine(
            stdout,
            tr("Text2CAD:        CD × 1000 %1 (floor %2)").arg(at("/text2cad/cd"), at("/text2cad/cd_floor")));
    }
    if (report.contains("no_iou"))
        printLine(stdout, textField(report, "/no_iou"));
    if (report.contains("sets"))
        printLine(stdout, tr("DeepCAD, unscaled: COV %1, MMD %2, JSD %3")
                              .arg(at("/sets/cov"), at("/sets/mmd"), at("/sets/jsd")));
    for (const Json& arm : field(report, "/arms")) {
        printLine(stdout, tr("%1: %2 cases; DST's VSR %3, IoU %4, CD %5, ECD %6; true-size IoU %7")
                              .arg(textField(arm, "/arm"), figureAt(arm, "/cases", 0), figureAt(arm, "/vsr"),
                                   figureAt(arm, "/iou"), figureAt(arm, "/cd"), figureAt(arm, "/ecd"),
                                   figureAt(arm, "/true_size_iou")));
        if (!field(arm, "/ccs").is_null())
            printLine(stdout,
                      tr("    %1 as CCS: commands %2, parameters %3, whole %4, LCS %5; confidence AUC %6")
                          .arg(figureAt(arm, "/ccs/cases", 0), figureAt(arm, "/ccs/command_accuracy"),
                               figureAt(arm, "/ccs/parameter_accuracy"),
                               figureAt(arm, "/ccs/sequence_accuracy"), figureAt(arm, "/ccs/lcs_ratio"),
                               figureAt(arm, "/ccs/confidence_auc")));
    }
    if (report.contains("prompts"))
        printLine(stdout, tr("Wrote %1 prompts to %2").arg(at("/prompts", 0), textField(report, "/file")));
    for (const char* pointer : {"/report", "/picture", "/project"})
        if (!textField(report, pointer).isEmpty())
            printLine(stdout, tr("Wrote %1").arg(textField(report, pointer)));
}

/// All of them where they are the whole report, and else those that nothing else mentions.
void printRequirements(const Report& report) {
    for (const Json& requirement : field(report, "/requirements")) {
        const QString state = textField(requirement, "/state");
        if (!report.contains("engine") || (state == u"not checked" && report.at("engine") != "reader"))
            printLine(stdout,
                      u"%1\t%2\t%3"_s
                          .arg(state, textField(requirement, "/text"), textField(requirement, "/finding"))
                          .trimmed());
    }
}

void printLearning(const Report& report) {
    const auto count = [&](const char* pointer) { return figureAt(report, pointer, 0); };
    if (report.contains("annotations"))
        printLine(stdout, tr("%1 has %2 parts: %3 in library.sqlite, %4 in training.jsonl, and %5 to review.")
                              .arg(textField(report, "/annotations"), count("/parts"), count("/exemplars"),
                                   count("/training_pairs"), count("/review")));
    if (report.contains("last_loss"))
        printLine(stdout, tr("Wrote %1 after %2 steps and %3 s. The loss went from %4 to %5.")
                              .arg(textField(report, "/file"), count("/steps"), count("/seconds"),
                                   figureAt(report, "/first_loss", 2), figureAt(report, "/last_loss", 2)));
    for (const Json& set : field(report, "/written"))
        printLine(stdout, tr("Wrote %1 conversations to %2")
                              .arg(figureAt(set, "/conversations", 0), textField(set, "/file")));
}

void printForPerson(const Report& report) {
    printScores(report);
    printLearning(report);
    const auto number = [&](const char* pointer) {
        return shortNumber(field(report, pointer).get<double>());
    };
    if (report.contains("volume"))
        printLine(stdout, tr("Wrote %1: %2 × %3 × %4 mm, %5 mm³")
                              .arg(textField(report, "/file"), number("/size/0"), number("/size/1"),
                                   number("/size/2"), number("/volume")));
    if (report.contains("mass"))
        printLine(stdout, tr("Mass: %1 g").arg(number("/mass")));
    for (const Json& loop : field(report, "/loops"))
        printLine(stdout, u"%1\t%2\t%3\t%4"_s.arg(textField(loop, "/id"), textField(loop, "/kind"),
                                                  textField(loop, "/caption"),
                                                  tr("at %1").arg(textField(loop, "/at"))) +
                              (loop.contains("reason")
                                   ? u'\t' + tr("Not editable: %1").arg(textField(loop, "/reason"))
                                   : QString()));
    for (const Json& loop : field(report, "/changed"))
        printLine(stdout, tr("%1 is now %2").arg(textField(loop, "/id"), textField(loop, "/caption")));
    if (report.contains("tiling_ratio")) {
        for (const Json& exemplar : report.at("exemplars"))
            printLine(stdout, u"%1\t+%2\t%3"_s.arg(textField(exemplar, "/id").simplified(),
                                                   QString::number(exemplar.at("gain").get<double>(), 'f', 3),
                                                   textField(exemplar, "/spec").simplified().left(80)));
        printLine(stdout, tr("Tiling ratio %1").arg(report.at("tiling_ratio").get<double>(), 0, 'f', 3));
    }
    if (report.contains("added"))
        printLine(stdout, tr("Added %1; %2 now holds %3 exemplars.")
                              .arg(number("/added"), textField(report, "/library"),
                                   QString::number(integerField(report, "/exemplars"))));
    if (report.contains("results"))
        printLine(stdout, tr("Wrote %1: %2 ok, %3 incomplete, %4 failed")
                              .arg(textField(report, "/results"), number("/ok"), number("/incomplete"),
                                   number("/failed")));
    printRequirements(report);
    for (const auto& [pointer, label] :
         {std::pair("/assumptions", tr("Assumed: %1")), {"/notes", tr("Note: %1")}})
        for (const Json& remark : field(report, pointer))
            printLine(stdout, label.arg(remark.get<QString>()));

    const QString status = textField(report, "/status");
    std::fflush(stdout);
    for (const auto& [pointer, label] :
         {std::pair("/unmet", tr("Unmet: %1")), {"/skipped", tr("Skipped %1")}})
        for (const Json& remark : field(report, pointer))
            printLine(stderr, label.arg(remark.get<QString>()));
    if (status == u"failed" || (status != u"ok" && field(report, "/unmet").empty()))
        printLine(stderr, u"tessera: "_s + textField(report, "/message"));
}

} // namespace

Report reportOf(Status status, const QString& message) {
    Report report{{"status", nameOf(status)}};
    if (status != Status::Ok)
        report["message"] = message;
    return report;
}

Report guarded(const std::function<Report()>& work) {
    try {
        return work();
    } catch (const WriteError& error) {
        Report report = reportOf(Status::Failed, error.message());
        report["unwritten"] = true;
        return report;
    } catch (const std::bad_alloc&) {
        return reportOf(Status::Failed, tr("Tessera ran out of memory."));
    } catch (const std::exception& error) {
        return reportOf(Status::Failed, QString::fromUtf8(error.what()));
    }
}

void printProgress(const QString& text) {
    printLine(stderr, text);
}

std::function<void(size_t, size_t)> progressPrinter(const QString& pattern) {
    constexpr int intervalMs = 2000;
    QElapsedTimer timer;
    timer.start();
    return [=, lastShown = std::make_shared<std::atomic<qint64>>()](size_t done, size_t all) {
        const qint64 now = timer.elapsed();
        if (done == all || lastShown->exchange(now / intervalMs) != now / intervalMs)
            printProgress(pattern.arg(done).arg(all).arg(now / 1000));
    };
}

int print(const Report& report, bool json) {
    if (json)
        std::printf("%s\n", dumpJson(report).constData());
    else
        printForPerson(report);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        printLine(stderr, u"tessera: "_s + tr("Cannot write to standard output."));
        return 1;
    }
    const QString status = textField(report, "/status");
    return status == u"ok" ? 0 : status == u"incomplete" ? 3 : 1;
}

} // namespace tessera::cli
