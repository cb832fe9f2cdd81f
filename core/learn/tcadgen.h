#pragma once

#include "learn/guess.h"
#include "support/child_process.h"

namespace tessera::learn {

/// The weights that come with Tessera.
QString shippedWeights();

/// Asks the network, in a warm child process. For one thread at a time.
class Tcadgen {
public:
    /// Starts the process and returns at once. Asking starts it too.
    void warmUp();
    /// An empty path means the shipped weights. Throws an Error or Cancelled.
    Guess guess(const QString& specification, const QString& weights, const std::stop_token& stop = {});
    /// Any request of network/main.cpp.
    Json ask(const Json& request, const std::function<void(const QString&)>& progress,
             const std::stop_token& stop, bool mayRetry);

private:
    std::unique_ptr<ChildProcess> m_process;
};

} // namespace tessera::learn
