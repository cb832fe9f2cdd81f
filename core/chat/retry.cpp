#include "chat/retry.h"

#include "support/json.h"

#include <curl/curl.h>

#include <QDateTime>
#include <QRegularExpression>
#include <condition_variable>

namespace tessera {
namespace {

constexpr int mostRetries = 2;
constexpr double longestWaitSeconds = 120;

bool isWorthRetrying(const HttpResponse& response) {
    if (const QByteArray advice = response.headers.value("x-should-retry"); !advice.isEmpty())
        return advice == "true";
    if (response.stalled || response.body.contains("insufficient_quota"))
        return false;
    const int status = response.status;
    return status == 0 || status == 408 || status == 409 || status == 429 || status >= 500;
}

std::optional<double> secondsAskedFor(const HttpResponse& response) {
    bool isNumber = false;
    if (const double milliseconds = response.headers.value("retry-after-ms").toDouble(&isNumber); isNumber)
        return milliseconds / 1000;
    const QByteArray after = response.headers.value("retry-after");
    if (const double seconds = after.toDouble(&isNumber); isNumber)
        return seconds;
    if (const time_t date = curl_getdate(after.constData(), nullptr); date > 0)
        return date - QDateTime::currentSecsSinceEpoch();
    static const QRegularExpression inText(uR"(retry in ([0-9.]+) ?s)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    if (const auto match = inText.match(serverComplaint(response.body)); match.hasMatch())
        return match.captured(1).toDouble();
    return {};
}

} // namespace

std::optional<std::chrono::milliseconds> retryDelay(const HttpResponse& response, int failures) {
    const double seconds = secondsAskedFor(response).value_or(0.25 * (1 << failures));
    if (failures > mostRetries || !isWorthRetrying(response) || !(seconds <= longestWaitSeconds))
        return {};
    return std::chrono::milliseconds(std::lround(std::max(seconds, 0.0) * 1000));
}

QString serverComplaint(const QByteArray& body) {
    const Json json = tryParseJson(body);
    for (const char* pointer : {"/error/message", "/0/error/message", "/error", "/message", "/detail"})
        if (const QString text = textField(json, pointer); !text.isEmpty())
            return text;
    return QString::fromUtf8(body).simplified();
}

void sleepFor(std::chrono::milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    throwIfStopped(stop);
}

} // namespace tessera
