#include "cli/report.h"

#include "support/numbers.h"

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

void printForPerson(const Report& report) {
    const auto number = [&](const char* pointer) {
        return shortNumber(field(report, pointer).get<double>());
    };
    if (report.contains("volume"))
        printLine(stdout, tr("Wrote %1: %2 × %3 × %4 mm, %5 mm³")
                              .arg(textField(report, "/file"), number("/size/0"), number("/size/1"),
                                   number("/size/2"), number("/volume")));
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
            printLine(stdout, u"%1\t+%2\t%3"_s.arg(textField(exemplar, "/id"),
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
    } catch (const std::bad_alloc&) {
        return reportOf(Status::Failed, tr("Tessera ran out of memory."));
    } catch (const std::exception& error) {
        return reportOf(Status::Failed, QString::fromUtf8(error.what()));
    }
}

void addSolid(Report& report, const Solid& solid) {
    report["volume"] = solid.volume;
    report["area"] = solid.area;
    report["size"] = {solid.size().x, solid.size().y, solid.size().z};
    report["bodies"] = solid.bodies;
}

int print(const Report& report, bool json) {
    if (json)
        std::printf("%s\n", dumpJson(report).constData());
    else
        printForPerson(report);
    const QString status = textField(report, "/status");
    return status == u"ok" ? 0 : status == u"incomplete" ? 3 : 1;
}

} // namespace tessera::cli
