#pragma once

#include "chat/provider.h"
#include "generate/prompt.h"

#include <QHash>
#include <mutex>

namespace tessera {

struct ModelReply {
    QString text;
    size_t shown = 0; ///< How many of the demonstrations fitted.
    QString fault;    ///< Why the model could not finish, if it did not.
};

/// Where a benchmark's replies come from: a batch file, the user's cache, or else the server. Any thread may
/// ask.
class Replies {
public:
    /// From now on, replies come only from this OpenAI batch output. Throws an Error for a file that is none.
    void readBatch(const QString& path);
    /// From now on, no server is asked. Prompts without a reply are kept for batchRequests().
    void collectPrompts() { m_isOffline = true; }
    /// As OpenAI batch input, one line for each different prompt.
    QByteArray batchRequests() const;

    /// Throws an Error where there is no reply.
    ModelReply to(const Provider& provider, const QString& specification,
                  std::vector<Demonstration> demonstrations, const std::stop_token& stop);
    ModelReply to(const Provider& provider, const Prompt& prompt, const std::stop_token& stop);

private:
    /// `ask` goes to the server, and fills in the reply as it comes.
    ModelReply fetch(const Provider& provider, const Prompt& prompt, size_t shown,
                     const std::function<void(ModelReply&)>& ask);
    bool m_isOffline = false;
    QHash<QString, Json> m_batch;
    std::map<QString, Json> m_requests;
    std::mutex m_mutex;
};

} // namespace tessera
