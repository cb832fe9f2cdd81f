#include "reader/prose/things.h"

#include "reader/prose/clauses.h"

namespace tessera::prose {
namespace {

bool isNoun(const Detail& detail) {
    return detail.is(anyNoun);
}

class Grouper {
public:
    explicit Grouper(Things& things) : m_things(things.all) {}

    void readSentence(Clause sentence) {
        m_subject = m_firstInSentence >= 0 ? m_firstInSentence : m_subject;
        m_firstInSentence = -1;
        ++m_sentence;
        Detail separator;
        int beforeBracket = -1;
        for (auto begin = sentence.begin(); begin != sentence.end();) {
            // After "a gear with a hub:" the sizes are the gear's.
            const bool isTitle = std::ranges::none_of(m_things, &Thing::isSized);
            const auto end =
                std::find_if(begin, sentence.end(), [](const Detail& d) { return d.is("sep|colon"); });
            const int titled = separator.is("colon")       ? m_firstInSentence
                               : begin == sentence.begin() ? m_subject
                                                           : -1;
            if (isTitle && titled >= 0 && m_things[size_t(titled)].is("solid"))
                m_current = titled;
            ++m_clause;
            for (Detail& detail : Clause(begin, end))
                detail.clause = m_clause;
            if (begin != end)
                readClause({begin, end}, separator, {end, sentence.end()});
            // What is in brackets does not change the subject.
            if (end != sentence.end() && end->is("sep aside"))
                beforeBracket = m_current;
            if (end != sentence.end() && end->is("sep close") && beforeBracket >= 0)
                m_current = std::exchange(beforeBracket, -1);
            if (end != sentence.end())
                separator = begin == end && !end->is("top|under|host") && separator.is("top|under|then")
                                ? separator
                                : *end;
            begin = end == sentence.end() ? end : end + 1;
        }
        for (const Detail& detail : std::exchange(m_waiting, {}))
            attach(detail);
    }

private:
    Thing& current() { return m_things[size_t(m_current)]; }

    void open(Detail head) {
        m_current = referent(head);
        if (m_current < 0) {
            m_current = int(m_things.size());
            m_things.push_back({.head = std::move(head), .sentence = m_sentence});
        } else {
            // "The flange is a disc" adds to what it is.
            if (head.is("solid") && current().is("solid") && (!head.is("any") || head.is("drawn")))
                current().head.tag(head.sort());
            head.tags = "again";
            current().details.push_back(std::move(head));
        }
        if (m_firstInSentence < 0)
            m_firstInSentence = m_current;
    }

    /// The earlier thing that "the keyway" speaks of, or -1.
    int referent(const Detail& head) const {
        // "A second rectangle. This second rectangle".
        if (head.is("the next drawn|n:rectangle|n:circle") && m_current >= 0 &&
            m_things[size_t(m_current)].has("flag next") &&
            m_things[size_t(m_current)].has("flag third") == head.is("third") && m_current != body() &&
            likeness(head, m_things[size_t(m_current)].head) > 0)
            return m_current;
        if (!head.is("the !next|other|new"))
            return -1;
        int best = -1;
        int bestLikeness = 0;
        for (int i = 0; const Thing& thing : m_things) {
            const int like = likeness(head, thing.head);
            if (like > 0 && like >= bestLikeness)
                std::tie(best, bestLikeness) = std::pair(i, like);
            ++i;
        }
        return best < 0 && head.is("solid any !drawn") && head.names().size() == 1 && !head.is("n:body|n:bar")
                   ? body()
                   : best;
    }

    int body() const {
        auto found =
            std::ranges::find_if(m_things, [](const Thing& t) { return t.is("solid") && t.isSized(); });
        if (found == m_things.end())
            found = std::ranges::find_if(m_things, [](const Thing& t) { return t.is("solid"); });
        return found != m_things.end() ? int(found - m_things.begin()) : m_things.empty() ? -1 : 0;
    }

    void openImplied(std::string tags, Clause clause) {
        open({.tags = std::move(tags), .span = {clause.front().span.begin, clause.front().span.begin}});
    }

    /// To the latest thing that it suits.
    void attach(const Detail& detail) {
        if (m_current < 0)
            open({.tags = "thing solid any implied n:part"});
        int owner = m_current;
        while (owner >= 0 && !suits(m_things[size_t(owner)], detail))
            --owner;
        const bool bodyLacksIt = detail.is("size height|thickness") && current().is("window") &&
                                 body() >= 0 &&
                                 !m_things[size_t(body())].has("size height|thickness|extent|depth") &&
                                 sizeCount(m_things[size_t(body())]) == 1;
        // "6 outside, 1 bore, 120": the last number is the tube's length.
        const bool isLoneLength = detail.is("size bare") && detail.chain == 0 && current().is("bore") &&
                                  current().has("size") && body() >= 0 &&
                                  sizeCount(m_things[size_t(body())]) == 1;
        if ((detail.is("size overall") && owner != m_current) || bodyLacksIt || isLoneLength)
            owner = body();
        // The sizes of an `a x b` stay together.
        owner = detail.chain > 0 && detail.chain == m_chain && detail.is("bare") ? m_chainOwner
                : owner < 0                                                      ? m_current
                                                                                 : owner;
        if (detail.chain > 0)
            std::tie(m_chain, m_chainOwner) = std::pair(detail.chain, owner);
        m_things[size_t(owner)].details.push_back(detail);
    }

    void readClause(Clause clause, const Detail& separator, Clause rest) {
        if (holds(clause, anyNoun)) {
            readNouns(clause, separator, rest);
            return;
        }
        const bool opensWithCoordinates = holds(clause, "at") && !holds(clause, "!at|p") && m_current >= 0 &&
                                          m_firstInSentence < 0 && holds(rest, "thing cut");
        const bool isPlace =
            opensWithCoordinates || (holds(clause, "site") && !holds(clause, "size|from|at|count|plane"));
        const auto next = std::ranges::find_if(rest, [](const Detail& d) { return !d.is("sep"); });
        const bool isLabel = !rest.empty() && rest.front().is("colon") && m_firstInSentence < 0;
        const bool leadsOn = m_firstInSentence < 0 || holds(clause, "site subject");
        if (isPlace && leadsOn && next != rest.end() &&
            (holds(rest, anyNoun) || holds(clause, "site subject") || isLabel)) {
            m_waiting.insert(m_waiting.end(), clause.begin(), clause.end());
            return;
        }
        if (m_firstInSentence < 0 && m_subject >= 0 && clause.front().is("it !many"))
            m_current = m_subject;
        if (const std::string implied = m_current < 0 || separator.is("aside")
                                            ? ""
                                            : impliedBy(clause, current(), m_current == body());
            !implied.empty()) {
            if ((current().is("solid") ? implied.find("solid") != std::string::npos
                                       : current().is("bore") && current().has("site centre")) &&
                !current().has("size pitch|pcd"))
                current().accept("count");
            // In "Web: 4 off Ø13" the noun only says where.
            if (current().is("member") && current().details.empty() &&
                implied.find("cut") != std::string::npos)
                m_waiting.push_back(
                    {.tags = "site part " + current().head.tags.substr(current().head.tags.find("solid")),
                     .span = current().head.span});
            openImplied(implied, clause);
            takeWaiting();
            current().details.insert(current().details.end(), clause.begin(), clause.end());
            return;
        }
        // A sentence that opens with where the part stands speaks of the part.
        if (m_firstInSentence < 0 && m_current >= 0 &&
            (holds(clause, "site origin") || holds(clause, "run axial")) && !holds(clause, "size|from"))
            m_current = body();
        for (Detail& detail : clause) {
            if (separator.is("aside"))
                detail.tag("aside");
            attach(detail);
        }
        m_firstInSentence = m_firstInSentence < 0 && holds(clause, "size|at") ? m_current : m_firstInSentence;
    }

    void takeWaiting() {
        for (const Detail& detail : std::exchange(m_waiting, {}))
            current().details.push_back(detail);
    }

    /// Where the words that lead up to a noun begin, when another noun stands at `previous`.
    static Clause::iterator startOfPhrase(Clause::iterator previous, Clause::iterator noun,
                                          bool previousIsSized) {
        if (noun->is("verb")) {
            auto start = noun;
            while (noun->is("treat") && start - 1 != previous && start[-1].is("site|is|q|counted"))
                --start;
            return start;
        }
        auto start = noun;
        while (start - 1 != previous &&
               (start[-1].is("size|by|shape|thread|fine|callout|unknown|standard|odd|recess") ||
                start[-1].is("flag !even|row|flush") ||
                start[-1].is("run radial|axial|vertical|horizontal") ||
                (start[-1].is("site centre|around !line|axis") && start[-2].is("art|count|q"))))
            --start;
        if (start - 1 != previous)
            return start[-1].is("art|count|q") ? start - 1 : start;
        return previousIsSized ? start : noun;
    }

    void readNouns(Clause clause, const Detail& separator, Clause rest) {
        auto begin = clause.begin();
        auto noun = std::find_if(begin, clause.end(), isNoun);
        // In "6 thick on the back a boss", what comes before the article is said of the thing before.
        const auto article =
            std::find_if(std::reverse_iterator(noun), std::reverse_iterator(begin), [](const Detail& d) {
                return d.is("art a");
            }).base();
        if (m_current >= 0 && article != begin && holds({begin, article}, "size"))
            for (; begin != article; ++begin)
                attach(*begin);
        // "4x Ø11 thru c'bore Ø18" begins with a hole that has no noun.
        if (noun->is("recess") &&
            holds({begin, noun}, "size diameter|bare") + holds({begin, noun}, "thread") > 0 &&
            holds({noun, clause.end()}, "size|thread") &&
            (holds({begin, noun}, "count") || holds({begin, noun}, "flag through")) &&
            !holds({noun + 1, clause.end()}, "thing")) {
            openImplied("thing cut hole implied n:hole", clause);
            takeWaiting();
            current().details.insert(current().details.end(), begin, noun);
            begin = noun;
        }
        const int before = m_current;
        for (bool isFirst = true; noun != clause.end(); isFirst = false) {
            auto next = std::find_if(noun + 1, clause.end(), isNoun);
            // "Two counterbored holes": the adjective follows its noun, with nothing of its own.
            std::optional<Detail> adjective;
            if (next != clause.end() && noun->is("recess|treat") && next->is("thing") &&
                !holds({noun + 1, next}, "!size|shape|thread|by|flag|callout") &&
                (noun->is("verb") || next == noun + 1) &&
                !(noun->is("treat") && holds({begin, noun}, "size|site"))) {
                adjective = *noun;
                noun->tags = "again";
                noun = next;
                next = std::find_if(noun + 1, clause.end(), isNoun);
            }
            const auto end =
                next == clause.end() ? next : startOfPhrase(noun, next, holds({begin, noun}, "size|thread"));
            open(*noun);
            if (isFirst && separator.is("top|under") && before >= 0 && m_things[size_t(before)].is("solid") &&
                m_things[size_t(before)].isSized())
                current().details.push_back(
                    {.tags = separator.is("top") ? "site top stacked" : "site bottom stacked",
                     .span = separator.span});
            const bool isHost = isFirst && separator.is("host|under") && noun->is("solid");
            if (!isHost || !holds(rest, anyNoun))
                takeWaiting();
            for (; begin != end; ++begin)
                if (begin != noun)
                    current().details.push_back(*begin);
            if (adjective)
                m_things.push_back({.head = *adjective, .sentence = m_sentence});
            if (isHost && before >= 0 && m_things[size_t(before)].is("cut") && sizeCount(current()) > 2)
                m_current = before;
            noun = next;
        }
    }

    std::vector<Thing>& m_things;
    std::vector<Detail> m_waiting; ///< Places that open a sentence, before the noun that goes there.
    int m_current = -1;
    int m_firstInSentence = -1;
    int m_subject = -1; ///< What "it" is at the start of a sentence.
    int m_chain = 0;
    int m_chainOwner = 0;
    int m_sentence = 0;
    int m_clause = 0;
};

} // namespace

Things thingsOf(std::vector<Detail> details, bool continues) {
    Things things{.continues = continues};
    setAside(details, things);
    Grouper grouper(things);
    for (auto begin = details.begin(); begin != details.end();) {
        const auto end = std::find_if(begin, details.end(), [](const Detail& d) { return d.is("break"); });
        if (begin != end)
            grouper.readSentence({begin, end});
        begin = end == details.end() ? end : end + 1;
    }
    for (Thing& thing : things.all)
        std::erase_if(thing.details,
                      [](const Detail& d) { return d.is("art|is|it|p|by") || d.is("verb !cut"); });
    mergeMentions(things);
    return things;
}

} // namespace tessera::prose
