#include "reader/vocabulary.h"

#include "support/files.h"
#include "support/json.h"

#include <span>

namespace tessera {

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
