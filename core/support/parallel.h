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

/// As forEachInParallel, for work that may throw. Nothing starts after the first exception, which is thrown
/// on.
template <class Work>
void forEachUntilFailure(size_t count, const Work& work) {
    std::atomic<bool> hasFailed = false;
    std::exception_ptr failure;
    forEachInParallel(count, [&](size_t i, size_t thread) {
        try {
            if (!hasFailed)
                work(i, thread);
        } catch (const std::exception&) {
            if (!hasFailed.exchange(true))
                failure = std::current_exception();
        }
    });
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace tessera
