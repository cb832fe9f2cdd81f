#include "learn/weights.h"

#include "support/files.h"

#include <QFloat16>

#include <cstring>

namespace tessera::learn {
namespace {

constexpr int formatVersion = 1;
const QString formatName = u"Tessera TCADGen"_s;

template <class Number>
QByteArray bytesOf(const std::vector<float>& values) {
    const std::vector<Number> numbers(values.begin(), values.end());
    return {reinterpret_cast<const char*>(numbers.data()), qsizetype(numbers.size() * sizeof(Number))};
}

template <class Number>
std::vector<float> valuesOf(const Json& json) {
    std::vector<Number> numbers(json.get_binary().size() / sizeof(Number));
    std::copy_n(json.get_binary().data(), numbers.size() * sizeof(Number),
                reinterpret_cast<std::uint8_t*>(numbers.data()));
    return {numbers.begin(), numbers.end()};
}

} // namespace

void Lexicon::add(const QString& word) {
    if (m_ids.contains(word))
        return;
    m_words << word;
    m_ids[word] = int(m_words.size());
}

Weights Weights::load(const QString& path) {
    const QByteArray bytes = readFile(path);
    const Error foreign(tr("%1 is damaged, or does not hold weights from “tessera train”.").arg(path));
    try {
        const Json json = decode(bytes);
        if (textField(json, "/format") != formatName)
            throw Error(foreign);
        if (json.at("version") > formatVersion)
            throw Error(tr("%1 was written by a newer Tessera.").arg(path));
        const bool isCheckpoint = json.contains("moments");
        Weights weights{json.at("shape").get<Shape>(),
                        {},
                        isCheckpoint ? valuesOf<float>(json.at("values"))
                                     : valuesOf<qfloat16>(json.at("values")),
                        json.at("training"),
                        isCheckpoint ? valuesOf<float>(json.at("moments")) : std::vector<float>()};
        for (const Json& word : json.at("words"))
            weights.lexicon.add(word);
        const Shape& shape = weights.shape;
        if (weights.values.empty() || shape.width < 32 || shape.width > 2048 || shape.layers > 64)
            throw Error(foreign);
        return weights;
    } catch (const Json::exception&) {
        throw Error(foreign);
    }
}

void Weights::save(const QString& path) const {
    Json json{{"format", formatName},
              {"version", formatVersion},
              {"shape", shape},
              {"training", training},
              {"words", lexicon.words()},
              {"values", moments.empty() ? bytesOf<qfloat16>(values) : bytesOf<float>(values)}};
    if (!moments.empty())
        json["moments"] = bytesOf<float>(moments);
    writeFile(path, encode(json));
}

} // namespace tessera::learn
