#pragma once

#include "chat/provider.h"

namespace tessera {

/// Turns the bytes of a streamed reply, split anywhere, into its text. Reasoning is left out.
class ReplyStream {
public:
    explicit ReplyStream(Protocol protocol) : m_protocol(protocol) {}

    /// Throws an Error if the server reports one in the stream.
    void feed(QByteArrayView bytes);
    /// The answer so far.
    QString text() const;
    /// The whole answer. Throws an Error unless the model said that it had finished.
    QString finish();

private:
    void takeLine(QByteArrayView line);
    void takeEvent(const Json& event);

    Protocol m_protocol;
    QByteArray m_unread;
    QByteArray m_event;
    QString m_text;
    QString m_finishReason;
};

} // namespace tessera
