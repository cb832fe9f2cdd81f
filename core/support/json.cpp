#include "support/json.h"

namespace tessera {
namespace {

constexpr int deepestNesting = 100;

/// Copying and printing JSON recurse, so nesting is bounded on the way in. The parser's own callback would
/// take quadratic time on a long list.
Json parseBounded(QByteArrayView text) {
    int depth = 0;
    bool isQuoted = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char c = text[i];
        isQuoted = isQuoted != (c == '"');
        if (isQuoted)
            i += qsizetype(c == '\\');
        else
            depth += int(c == '[' || c == '{') - int(c == ']' || c == '}');
        if (depth > deepestNesting)
            throw Error(tr("The JSON is nested more than %1 levels deep.").arg(deepestNesting));
    }
    return Json::parse(text.begin(), text.end());
}

} // namespace

Json parseJson(const QString& text) {
    try {
        return parseBounded(text.toUtf8());
    } catch (const Json::exception& error) {
        throw Error(tr("This is not valid JSON: %1").arg(describe(error)));
    }
}

Json tryParseJson(QByteArrayView text) {
    try {
        return parseBounded(text);
    } catch (const std::exception&) {
        return {};
    }
}

const Json& field(const Json& json, const char* pointer) {
    static const Json null;
    const Json::json_pointer path(pointer);
    return json.contains(path) ? json.at(path) : null;
}

QString textField(const Json& json, const char* pointer) {
    const Json& value = field(json, pointer);
    return value.is_string() ? value.get<QString>() : QString();
}

int integerField(const Json& json, const char* pointer) {
    const Json& value = field(json, pointer);
    return value.is_number_integer() ? value.get<int>() : 0;
}

QByteArray dumpJson(const Json& json, int indent) {
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

QString describe(const Json::exception& error) {
    return QString::fromUtf8(error.what()).section(u"] "_s, 1).left(300);
}

QByteArray encode(const Json& message) {
    std::string bytes;
    Json::to_cbor(message, bytes);
    return QByteArray::fromStdString(bytes);
}

Json decode(const QByteArray& message) {
    return Json::from_cbor(message.begin(), message.end());
}

} // namespace tessera
