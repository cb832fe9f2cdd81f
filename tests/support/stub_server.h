#pragma once

#include "support/json.h"

#include <QHash>
#include <deque>
#include <mutex>
#include <thread>

namespace tessera::testing {

/// An HTTP server on loopback that gives scripted answers, and 404 to whatever has none.
class StubServer {
public:
    struct Answer {
        int status = 200;
        QByteArray body;
        QByteArray headers;    ///< Each ends in "\r\n".
        bool dribbles = false; ///< Sends the body three bytes at a time.
        bool hangs = false;    ///< Stays open and silent after the body.
    };
    struct Request {
        QByteArray path;
        QByteArray head; ///< In lower case.
        Json body;
    };

    StubServer();

    /// Answers are given in order, and the last one repeats.
    void answer(const QByteArray& path, const Answer& answer);
    std::vector<Request> requests(const QByteArray& path = {}) const;
    QString address() const { return u"http://127.0.0.1:%1"_s.arg(m_port); }

    /// A whole OpenAI stream.
    static QByteArray openAiStream(const QString& text, const char* finishReason = "stop");

private:
    Answer record(const Request& request);

    mutable std::mutex m_mutex;
    QHash<QByteArray, std::deque<Answer>> m_answers;
    std::vector<Request> m_requests;
    int m_port = 0;
    std::jthread m_thread;
};

} // namespace tessera::testing
