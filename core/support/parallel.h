#pragma once

#include <QThread>
#include <atomic>
#include <thread>
#include <vector>

namespace tessera {

/// How many threads `count` jobs get.
inline size_t threadsFor(size_t count) {
    return std::clamp<size_t>(count, 1, QThread::idealThreadCount());
}

/// Calls `work` with each index below `count`, on every core, and with the number of its thread if it takes
/// that too. `work` must not throw.
template <class Work>
void forEachInParallel(size_t count, const Work& work) {
    std::atomic<size_t> next = 0;
    const auto drain = [&](size_t thread) {
        for (size_t i = 0; (i = next++) < count;) {
            if constexpr (requires { work(i, thread); })
                work(i, thread);
            else
                work(i);
        }
    };
    std::vector<std::jthread> threads;
    for (size_t thread = 1; thread < threadsFor(count); ++thread)
        threads.emplace_back(drain, thread);
    drain(0);
}

} // namespace tessera
