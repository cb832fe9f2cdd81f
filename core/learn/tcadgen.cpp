#include "learn/tcadgen.h"

#include "learn/training.h"
#include "support/locations.h"

#include <QProcessEnvironment>
#include <QRegularExpression>

namespace tessera::learn {

using namespace std::chrono_literals;

QString shippedWeights() {
    return sharedPath(u"tcadgen.weights"_s);
}

void Tcadgen::warmUp() {
    if (m_process && m_process->channel().waitForMessage(0ms))
        m_process.reset(); // An idle one says nothing, so this one has died.
    if (!m_process)
        m_process = std::make_unique<ChildProcess>(
            programPath(u"tessera-learn"_s), QStringList(),
            QProcessEnvironment::systemEnvironment().toStringList().filter(QRegularExpression(u"^CUDA_"_s)));
}

Json Tcadgen::ask(const Json& request, const std::function<void(const QString&)>& progress,
                  const std::stop_token& stop, bool mayRetry) {
    warmUp();
    const Channel channel = m_process->channel();
    channel.send(encode(request));
    while (!stop.stop_requested()) {
        if (!channel.waitForMessage(20ms))
            continue;
        const std::optional<QByteArray> bytes = channel.receive();
        if (!bytes) {
            m_process.reset();
            if (mayRetry)
                return ask(request, progress, stop, false);
            throw Error(tr("The network's process ended unexpectedly."));
        }
        Json reply = decode(*bytes);
        if (reply.contains("error"))
            throw Error(reply.at("error"));
        if (reply.contains("result"))
            return std::move(reply.at("result"));
        progress(reply.at("progress"));
    }
    m_process.reset();
    throw Cancelled();
}

Guess Tcadgen::guess(const QString& specification, const QString& weights, const std::stop_token& stop) {
    return guessFromJson(
        ask({{"weights", weights.isEmpty() ? shippedWeights() : weights}, {"spec", specification}}, {}, stop,
            true));
}

Json train(const Training& training, const std::function<void(const QString&)>& progress,
           const std::stop_token& stop) {
    return Tcadgen().ask({{"train", training}}, progress, stop, false);
}

} // namespace tessera::learn
