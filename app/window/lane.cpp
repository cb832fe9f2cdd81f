#include "window/lane.h"

#include "support/error.h"

namespace tessera {

Lane::Lane() : m_thread([this](const std::stop_token& closing) { work(closing); }) {}

Lane::~Lane() {
    m_thread.request_stop();
    const std::scoped_lock lock(m_mutex);
    m_running.request_stop();
}

void Lane::append(Job job) {
    enqueue({std::move(job), 0});
}

void Lane::replace(Job job) {
    enqueue({std::move(job), ++m_generation});
}

void Lane::enqueue(Entry entry) {
    size_t dropped = 0;
    {
        const std::scoped_lock lock(m_mutex);
        if (entry.generation != 0)
            dropped = std::erase_if(m_queue, [](const Entry& waiting) { return waiting.generation != 0; });
        m_queue.push_back(std::move(entry));
    }
    m_wake.notify_one();
    count(1 - static_cast<int>(dropped));
}

void Lane::cancel() {
    ++m_generation;
    std::unique_lock lock(m_mutex);
    const size_t dropped = std::exchange(m_queue, {}).size();
    m_running.request_stop();
    lock.unlock();
    count(-static_cast<int>(dropped));
}

void Lane::stopStale() {
    const std::scoped_lock lock(m_mutex);
    if (m_runningGeneration != 0 && m_runningGeneration != m_generation)
        m_running.request_stop();
}

void Lane::count(int change) {
    const bool wasBusy = isBusy();
    m_unfinished += change;
    if (isBusy() != wasBusy)
        emit busyChanged(isBusy());
}

void Lane::work(const std::stop_token& closing) {
    for (std::unique_lock lock(m_mutex);
         m_wake.wait(lock, closing, [this] { return !m_queue.empty(); }) && !closing.stop_requested();
         lock.lock()) {
        const Entry entry = std::move(m_queue.front());
        m_queue.pop_front();
        m_running = {};
        m_runningGeneration = entry.generation;
        const std::stop_token stop = m_running.get_token();
        lock.unlock();

        Finish finish;
        try {
            finish = entry.job(stop);
        } catch (const Cancelled&) {
            finish = nullptr;
        } catch (const std::exception& error) {
            finish = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
        }
        QMetaObject::invokeMethod(
            this,
            [this, finish, generation = entry.generation] {
                if (finish && (generation == 0 || generation == m_generation))
                    finish();
                count(-1);
            },
            Qt::QueuedConnection);
    }
}

} // namespace tessera
