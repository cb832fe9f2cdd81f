#include "chat/reply_stream.h"

#include "chat/requests.h"
#include "chat/retry.h"

namespace tessera {
namespace {

/// A string, or the text of a list of blocks.
QString contentText(const Json& content) {
    if (content.is_string())
        return content.get<QString>();
    QString text;
    for (const Json& block : content)
        if (textField(block, "/type") == u"text")
            text += textField(block, "/text");
    return text;
}

} // namespace

void ReplyStream::feed(QByteArrayView bytes) {
    for (qsizetype end = 0; (end = bytes.indexOf('\n')) >= 0; bytes = bytes.sliced(end + 1))
        takeLine(QByteArrayView(std::exchange(m_unread, {}).append(bytes.first(end))).trimmed());
    m_unread += bytes;
}

/// Reads server-sent events, JSON lines, and one JSON body from a server that does not stream.
void ReplyStream::takeLine(QByteArrayView line) {
    if (line.startsWith("data:"))
        line = line.sliced(5).trimmed();
    else if (line.startsWith(':') || line.startsWith("event:") || line.startsWith("id:") ||
             line.startsWith("retry:"))
        return;
    if (line == "[DONE]")
        return;
    m_event += line;
    if (!line.endsWith('}'))
        return;
    if (const Json event = tryParseJson(m_event); !event.is_null()) {
        m_event.clear();
        takeEvent(event);
    }
}

void ReplyStream::takeEvent(const Json& event) {
    if (!field(event, "/error").is_null())
        throw Error(tr("The server failed in mid-reply: %1").arg(serverComplaint(dumpJson(event))));
    switch (m_protocol) {
    case Protocol::OpenAi:
        m_text += contentText(field(event, "/choices/0/delta/content")) +
                  contentText(field(event, "/choices/0/message/content"));
        break;
    case Protocol::Anthropic:
        m_text += textField(event, "/content_block/text") + textField(event, "/delta/text") +
                  contentText(field(event, "/content"));
        break;
    case Protocol::Ollama:
        m_text += textField(event, "/message/content");
        if (field(event, "/done") == true)
            m_finishReason = u"stop"_s;
        break;
    }
    for (const char* pointer :
         {"/choices/0/finish_reason", "/delta/stop_reason", "/stop_reason", "/done_reason"})
        if (const QString reason = textField(event, pointer); !reason.isEmpty())
            m_finishReason = reason;
}

QString ReplyStream::text() const {
    // Some templates open the tag themselves, so only its end is in the reply.
    qsizetype begin = 0;
    for (const QString& tag : {u"</think>"_s, u"</thinking>"_s})
        if (const qsizetype at = m_text.lastIndexOf(tag); at >= 0)
            begin = std::max(begin, at + tag.size());
    return m_text.mid(begin).section(u"<think"_s, 0, 0).trimmed();
}

QString ReplyStream::finish() {
    feed("\n");
    if (m_finishReason.isEmpty())
        throw Error(tr("The reply was cut off: the stream ended before the model had finished."));
    if (QStringList{u"length"_s, u"max_tokens"_s, u"model_context_window_exceeded"_s}.contains(
            m_finishReason))
        throw CutOff(tr(
            "The reply was cut off at the model's length limit. Use fewer exemplars or a larger context."));
    if (!QStringList{u"stop"_s, u"end_turn"_s, u"stop_sequence"_s, u"eos"_s}.contains(m_finishReason))
        throw Error(tr("The model did not finish its reply (%1).").arg(m_finishReason));
    return text();
}

} // namespace tessera
