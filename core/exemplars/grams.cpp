#include "exemplars/grams.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <string>

namespace tessera {
namespace {

bool isDigitAt(const QString& text, int at) {
    return at < text.size() && text[at] >= u'0' && text[at] <= u'9';
}

int numberEnd(const QString& text, int at) {
    int end = at + int(text[at] == u'-');
    if (!isDigitAt(text, end))
        return at;
    while (isDigitAt(text, end))
        ++end;
    if (isDigitAt(text, end + 1) && text[end] == u'.')
        for (++end; isDigitAt(text, end);)
            ++end;
    return end;
}

int lettersEnd(const QString& text, int at, std::u32string& lower) {
    while (at < text.size()) {
        const bool isPair =
            text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate();
        const char32_t c = isPair ? QChar::surrogateToUcs4(text[at], text[at + 1]) : text[at].unicode();
        if (!QChar::isLetter(c))
            break;
        lower += QChar::toLower(c);
        at += isPair ? 2 : 1;
    }
    return at;
}

} // namespace

Words splitWords(const QString& text) {
    Words words;
    std::u32string word;
    for (int at = 0; at < text.size();) {
        word.clear();
        int end = numberEnd(text, at);
        for (int i = at; i < end; ++i)
            word += text[i].unicode();
        if (end == at)
            end = lettersEnd(text, at, word);
        if (end > at) {
            words.spans.push_back({at, end});
            words.hashes.push_back(XXH3_64bits(word.data(), word.size() * sizeof(char32_t)));
        }
        at = std::max(end, at + 1);
    }
    return words;
}

std::vector<GramHash> doubled(const std::vector<GramHash>& grams, int size) {
    std::vector<GramHash> longer;
    longer.reserve(grams.size());
    for (size_t i = 0; i + size < grams.size(); ++i) {
        const std::array halves{grams[i], grams[i + size]};
        longer.push_back(XXH3_64bits(halves.data(), sizeof halves));
    }
    return longer;
}

} // namespace tessera
