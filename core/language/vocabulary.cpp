#include "language/vocabulary.h"

#include "support/files.h"
#include "support/json.h"

#include <map>
#include <span>

namespace tessera {

namespace {

/// One letter is added, dropped or swapped with the next. In a short word a wrong letter gives another word.
bool isSlipOf(QStringView typed, QStringView word) {
    const auto at = std::ranges::mismatch(typed, word).in1 - typed.begin();
    if (word.size() < 4 || at == 0 || std::abs(typed.size() - word.size()) > 1)
        return false;
    if (typed.size() != word.size())
        return word.size() > 5 && typed.mid(at + int(typed.size() > word.size())) ==
                                      word.mid(at + int(typed.size() < word.size()));
    const bool isSwap = at + 1 < word.size() && typed[at] == word[at + 1] && typed[at + 1] == word[at];
    return isSwap ? typed.mid(at + 2) == word.mid(at + 2)
                  : word.size() > 6 && typed.mid(at + 1) == word.mid(at + 1);
}

} // namespace

Vocabulary::Vocabulary(const QString& resource) {
    const Json json = parseJson(readText(resource));
    for (const auto& [kind, meanings] : json.items()) {
        for (const auto& [meaning, phrases] : meanings.items()) {
            for (const QString& phrase : phrases.get<QString>().split(u'|')) {
                Entry entry{{}, QString::fromStdString(kind), QString::fromStdString(meaning)};
                for (const Token& token : tokenise(phrase))
                    entry.tokens << token.text;
                if (phrase.size() == 1)
                    entry.tokens = {phrase}; // Alone, a mark such as * would be read as a bullet.
                m_byFirstToken[entry.tokens.front()].push_back(entry);
            }
        }
    }
    for (std::vector<Entry>& entries : m_byFirstToken)
        std::ranges::stable_sort(entries, std::greater(),
                                 [](const Entry& entry) { return entry.tokens.size(); });
}

std::vector<Term> Vocabulary::label(const std::vector<Token>& tokens) const {
    std::vector<Term> terms;
    terms.reserve(tokens.size());
    for (std::span rest(tokens); !rest.empty();) {
        const Token& token = rest.front();
        Term term{token.kind == Token::Number  ? u"number"_s
                  : token.kind == Token::Break ? u"break"_s
                                               : u"unknown"_s,
                  {},
                  token.span,
                  token.text,
                  token.quantity,
                  token.enumerates};
        size_t length = 1;
        const auto fits = [&](const Entry& entry) {
            return entry.tokens.size() <= std::ssize(rest) &&
                   std::equal(entry.tokens.begin(), entry.tokens.end(), rest.begin(),
                              [](const QString& text, const Token& found) {
                                  return found.text == text && found.kind != Token::Break &&
                                         found.quantity.unit == Unit::None;
                              });
        };
        if (const auto entries = m_byFirstToken.constFind(token.text); entries != m_byFirstToken.cend()) {
            if (const auto entry = std::ranges::find_if(*entries, fits); entry != entries->end()) {
                length = entry->tokens.size();
                term = {entry->kind, entry->meaning, token.span | rest[length - 1].span, token.text};
            }
        }
        terms.push_back(std::move(term));
        rest = rest.subspan(length);
    }
    return terms;
}

std::vector<Token> Vocabulary::mendTypos(std::vector<Token>& tokens, const QStringList& kinds) const {
    std::vector<Token> mended;
    for (const Term& term : label(tokens)) {
        if (!term.is(u"unknown"))
            continue;
        std::map<std::pair<QString, QString>, QString> senses;
        for (const auto& [word, entries] : m_byFirstToken.asKeyValueRange())
            if (const Entry& entry = entries.back();
                entry.tokens.size() == 1 && isSlipOf(term.text, word) && kinds.contains(entry.kind))
                senses[{entry.kind, entry.meaning}] = word;
        for (const QStringView ending : {u"s", u"es", u"d", u"ed", u"ing", u"ly", u"y", u"'s"})
            if (const QString stem = term.text.chopped(term.text.endsWith(ending) ? ending.size() : 0);
                senses.empty() && stem.size() > 3 && m_byFirstToken.contains(stem) &&
                m_byFirstToken[stem].back().tokens.size() == 1)
                senses[{}] = stem;
        if (senses.size() != 1)
            continue;
        Token& token = *std::ranges::find(tokens, term.span, &Token::span);
        token.text = senses.begin()->second;
        mended.push_back(token);
    }
    return mended;
}

const Term& TermCursor::peek(qsizetype ahead) const {
    static const Term edge{u"break"_s};
    const qsizetype at = m_at + ahead;
    return at >= 0 && at < std::ssize(m_terms) ? m_terms[at] : edge;
}

const Term& TermCursor::next() {
    ++m_at;
    return peek(-1);
}

bool TermCursor::accept(QStringView kind) {
    const bool found = peek().is(kind);
    m_at += int(found);
    return found;
}

} // namespace tessera
