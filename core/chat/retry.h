#pragma once

#include "chat/http.h"

#include <optional>

namespace tessera {

/// How long to wait before trying again after `failures` failures, or nothing if that is of no use.
std::optional<std::chrono::milliseconds> retryDelay(const HttpResponse& response, int failures);

/// What the server said went wrong, from any of the providers' error bodies.
QString serverComplaint(const QByteArray& body);

/// Throws Cancelled as soon as it is stopped.
void sleepFor(std::chrono::milliseconds time, const std::stop_token& stop);

} // namespace tessera
