#pragma once

#include "support/error.h"

#include <nlohmann/json.hpp>

#include <QByteArray>
#include <QStringList>
#include <optional>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(ordered_json& json, const QString& text) { json = text.toStdString(); }
    static void from_json(const ordered_json& json, QString& text) {
        text = QString::fromStdString(json.get<std::string>());
    }
};

/// The library would cast any fraction or power of ten to a whole number, even one that it cannot hold.
template <class T>
    requires std::same_as<T, int> || std::same_as<T, size_t>
struct nlohmann::adl_serializer<T> {
    template <class AnyJson>
    static void to_json(AnyJson& json, T value) {
        nlohmann::to_json(json, value);
    }
    template <class AnyJson>
    static void from_json(const AnyJson& json, T& value) {
        if (const double number = json.is_number_float() ? json.template get<double>() : 0;
            !(number >= (std::is_signed_v<T> ? -2e9 : 0) && number <= 2e9))
            throw AnyJson::out_of_range::create(406, "a whole number is out of range", &json);
        nlohmann::from_json(json, value);
    }
};

template <>
struct nlohmann::adl_serializer<QByteArray> {
    static void to_json(ordered_json& json, const QByteArray& bytes) {
        json = ordered_json::binary(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
    }
    static void from_json(const ordered_json& json, QByteArray& bytes) {
        bytes = QByteArrayView(json.get_binary().data(), std::ssize(json.get_binary())).toByteArray();
    }
};

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(ordered_json& json, const std::optional<T>& value) {
        json = value ? ordered_json(*value) : ordered_json();
    }
    static void from_json(const ordered_json& json, std::optional<T>& value) {
        value = json.is_null() ? std::nullopt : std::optional<T>(json.get<T>());
    }
};

namespace tessera {

/// Keeps keys in file order, which is all that orders the curves of a Text2CAD loop.
using Json = nlohmann::ordered_json;

/// Throws an Error that gives the line and column.
Json parseJson(const QString& text);

/// Null where the text is not JSON.
Json tryParseJson(QByteArrayView text);

/// The value at a JSON pointer such as "/choices/0/text", or null.
const Json& field(const Json& json, const char* pointer);

/// The string at a JSON pointer, or an empty one.
QString textField(const Json& json, const char* pointer);

/// The integer at a JSON pointer, or 0.
int integerField(const Json& json, const char* pointer);

QByteArray dumpJson(const Json& json, int indent = -1);

/// CBOR, for messages between processes.
QByteArray encode(const Json& message);
Json decode(const QByteArray& message);

/// The library's complaint without its internal prefix.
QString describe(const Json::exception& error);

} // namespace tessera
