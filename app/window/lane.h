#pragma once

#include <QObject>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace tessera {

/// One background thread that runs jobs in order. A job returns what to do on the window's thread
/// afterwards. Declare a Lane after everything that its jobs use, so that it stops first.
class Lane : public QObject {
    Q_OBJECT
public:
    using Finish = std::function<void()>;
    using Job = std::function<Finish(const std::stop_token&)>;

    Lane();
    ~Lane() override;

    /// Queues a job that always runs, unless it is cancelled.
    void append(Job job);
    /// Queues a job in place of earlier such jobs. One that is running goes on, and its result is dropped.
    void replace(Job job);
    /// Stops the running job and forgets the others.
    void cancel();
    /// Stops the running job only if its result would be dropped anyway.
    void stopStale();
    bool isBusy() const { return m_unfinished > 0; }

signals:
    void busyChanged(bool busy);
    /// A job threw an Error.
    void failed(const QString& message);

private:
    struct Entry {
        Job job;
        int generation = 0; ///< 0 if nothing replaces it.
    };

    void enqueue(Entry entry);
    void work(const std::stop_token& closing);
    void count(int change);

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<Entry> m_queue;
    std::stop_source m_running;
    int m_runningGeneration = 0;
    int m_generation = 0; ///< On the window's thread, like m_unfinished.
    int m_unfinished = 0;
    std::jthread m_thread;
};

} // namespace tessera
