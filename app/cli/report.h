#pragma once

#include "generate/generate.h"

namespace tessera::cli {

/// A command's result: the object that --json prints. It has `status`, and `message` unless ok.
using Report = Json;

Report reportOf(Status status, const QString& message = {});

/// Turns an Error from `work` into a failed report.
Report guarded(const std::function<Report()>& work);

/// On standard error.
void printProgress(const QString& text);

/// Prints `pattern` with the jobs done, their number and the seconds, now and then. Any thread may call it.
std::function<void(size_t, size_t)> progressPrinter(const QString& pattern);

/// As JSON or for a person, who gets failures on standard error. Returns the exit status.
int print(const Report& report, bool json);

} // namespace tessera::cli
