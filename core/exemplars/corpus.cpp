#include "exemplars/corpus.h"

#include "support/error.h"
#include "support/parallel.h"

namespace tessera {
namespace {

bool isUnit(GramHash word) {
    static const std::vector<GramHash> units =
        splitWords(u"mm cm m millimeter millimeters millimetre millimetres centimeters centimetres meter "
                   u"meters metre metres "
                   "inch inches unit units deg degree degrees"_s)
            .hashes;
    return std::ranges::find(units, word) != units.end();
}

} // namespace

Corpus::Corpus(std::vector<QString> all)
    : texts(std::move(all)), words(texts.size()), patterns(texts.size()), textsWith(2) {
    constexpr size_t textsAtOnce = 4096; // Their words take several times their own room.
    std::vector<size_t> lastText(2);
    for (size_t first = 0; first < texts.size(); first += textsAtOnce) {
        std::vector<Words> split(std::min(textsAtOnce, texts.size() - first));
        forEachInParallel(split.size(), [&](size_t i) { split[i] = splitWords(texts[first + i]); });
        for (size_t i = first; i < first + split.size(); ++i) {
            for (const GramHash hash : split[i - first].hashes) {
                const auto [number, isNew] = m_numbers.tryEmplace(hash, static_cast<Word>(textsWith.size()));
                if (isNew) {
                    textsWith.push_back(1);
                    lastText.push_back(i);
                }
                textsWith[*number] += int(std::exchange(lastText[*number], i) != i);
            }
        }
        forEachInParallel(split.size(), [&](size_t i) {
            const Text text = numbered(texts[first + i], split[i]);
            words[first + i] = text.words;
            patterns[first + i] = text.pattern;
        });
    }
}

Corpus::Text Corpus::read(const QString& text) const {
    return numbered(text, splitWords(text));
}

Corpus::Text Corpus::numbered(const QString& text, const Words& split) const {
    Text result;
    for (size_t i = 0; i < split.hashes.size(); ++i) {
        const Span span = split.spans[i];
        result.words.push_back(m_numbers.value(split.hashes[i], stranger));
        if (!result.pattern.empty() && result.pattern.back() == anyNumber && isUnit(split.hashes[i])) {
            result.patternSpans.back().end = span.end;
            continue;
        }
        result.pattern.push_back(text[span.end - 1].isDigit() ? anyNumber : result.words.back());
        result.patternSpans.push_back(span);
    }
    return result;
}

} // namespace tessera
