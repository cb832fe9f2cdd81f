#include "reader/prose/subjects.h"

#include "support/error.h"

#include <span>

namespace tessera::prose {
namespace {

using Clause = std::span<const Phrase>;

bool isLengthOf(const Phrase& phrase, QStringView role) {
    return !phrase.used && phrase.measures(role) && phrase.measure.quantity.unit != Unit::Degree;
}

bool isNoun(const Phrase& phrase) {
    return phrase.is(u"body") || phrase.is(u"hole") || phrase.is(u"recess") || phrase.is(u"treatment") ||
           phrase.is(u"unsupported");
}

bool isGlue(const Phrase& phrase) {
    return phrase.is(u"article") || phrase.is(u"preposition") || phrase.is(u"link") || phrase.is(u"from");
}

bool measuresAny(const Phrase& phrase, std::initializer_list<QStringView> roles) {
    return std::ranges::any_of(roles, [&](QStringView role) { return phrase.measures(role); });
}

bool isCount(const Phrase& phrase) {
    return phrase.measures(u"count") || phrase.measures(u"grid") ||
           (phrase.measures(u"") && phrase.chain == 0 && phrase.measure.quantity.couldCount());
}

bool sizesHole(const Phrase& phrase) {
    return phrase.is(u"fastener") || measuresAny(phrase, {u"diameter", u"radius", u""});
}

class Grouper {
public:
    Subjects group(const std::vector<Phrase>& phrases) {
        // Where no noun is known, sizes alone make a block or a cylinder.
        m_namesNoBody = std::ranges::none_of(
            phrases, [](const Phrase& p) { return p.is(u"body") || p.is(u"unsupported"); });
        for (auto begin = phrases.begin(); begin != phrases.end();) {
            const auto end = std::find_if(begin, phrases.end(),
                                          [](const Phrase& p) { return p.is(u"joint") || p.is(u"break"); });
            addClause({begin, end});
            begin = end == phrases.end() ? end : end + 1;
        }
        m_result.strays.insert(m_result.strays.end(), m_waiting.begin(), m_waiting.end());
        return std::move(m_result);
    }

private:
    std::optional<size_t> latest(QStringView kind) const {
        for (size_t i = m_result.all.size(); i-- > 0;)
            if (m_result.all[i].head.is(kind))
                return i;
        return {};
    }

    /// "the plate" and "each hole" speak of what is already there.
    std::optional<size_t> referent(Clause clause, size_t noun) const {
        size_t before = noun;
        while (before > 0 && (clause[before - 1].is(u"shape") || clause[before - 1].measure.quantity.spelled))
            --before;
        const bool isKnown =
            before > 0 && clause[before - 1].is(u"article") && clause[before - 1].meaning != u"new";
        const std::optional<size_t> earlier = latest(clause[noun].kind);
        if (!earlier)
            return {};
        const Subject& subject = m_result.all[*earlier];
        const bool isSameNoun = subject.head.meaning == clause[noun].meaning;
        // "… cut from 4 mm sheet" gives the thickness.
        const bool namesStock =
            clause[noun].is(u"body", u"plate") && noun > 0 && clause[noun - 1].measures(u"") &&
            clause[noun - 1].chain == 0 &&
            std::ranges::none_of(clause, [](const Phrase& p) { return p.is(u"article"); });
        if (clause[noun].is(u"body"))
            return namesStock || (isKnown && (isSameNoun || before > 1)) ||
                           (noun > 0 && clause[noun - 1].is(u"note"))
                       ? earlier
                       : std::nullopt;
        // "Ø5 THRU, 4 places" and "four holes, hole diameter 5" go on with the holes that they began.
        const bool lacksSize = std::ranges::none_of(
            subject.phrases, [](const Phrase& p) { return sizesHole(p) && !isCount(p); });
        const bool givesSize =
            std::ranges::any_of(clause, [](const Phrase& p) { return sizesHole(p) && !isCount(p); });
        const bool isNew =
            std::ranges::any_of(clause.first(noun), [](const Phrase& p) { return p.is(u"article", u"new"); });
        return clause[noun].is(u"hole") && !isNew &&
                       (isKnown ? lacksSize || !givesSize
                                : lacksSize == givesSize && !subject.head.is(u"hole", u"bore"))
                   ? earlier
                   : std::nullopt;
    }

    /// Where the words that lead up to a noun begin, when another noun stands before it.
    static size_t leadIn(Clause clause, size_t earliest, size_t noun) {
        size_t begin = noun;
        bool sized = false;
        for (size_t at = noun; at > earliest; --at) {
            const Phrase& phrase = clause[at - 1];
            if (phrase.is(u"article") || (isCount(phrase) && (sized || clause[noun].is(u"hole", u"many") ||
                                                              phrase.measure.quantity.spelled)))
                return at - 1;
            const bool sameChain = at < noun && phrase.chain != 0 && phrase.chain == clause[at].chain;
            const bool isOwnSize =
                !sized && sizesHole(phrase) && (phrase.chain == 0 || clause[noun].is(u"body"));
            if (!sameChain && !isOwnSize && (phrase.is(u"measure") || isGlue(phrase)))
                break;
            sized = sized || isOwnSize;
            begin = at - 1;
        }
        return begin;
    }

    /// Shop notes leave the noun out: "4x Ø6 THRU", "R5 corners".
    std::optional<Phrase> impliedHead(Clause clause) const {
        const auto any = [&](auto test) { return std::ranges::any_of(clause, test); };
        const bool hasRadius = any([](const Phrase& p) { return p.measures(u"radius"); });
        const bool hasDiameter =
            any([](const Phrase& p) { return p.measures(u"diameter") || p.is(u"fastener"); });
        const bool isDrilled = any([](const Phrase& p) {
            return p.is(u"flag", u"through") || p.measures(u"count") || p.is(u"fastener");
        });
        if (!latest(u"body"))
            return m_namesNoBody && any([](const Phrase& p) { return p.is(u"measure"); }) &&
                           m_result.all.empty()
                       ? std::optional(Phrase{u"body"_s, u"stock"_s})
                       : std::nullopt;
        const Subject& current = m_result.all[m_current.value_or(0)];
        const bool awaitsSize =
            !current.head.is(u"body") && std::ranges::none_of(current.phrases, [](const Phrase& p) {
                return sizesHole(p) && !isCount(p);
            });
        if (awaitsSize)
            return {};
        const bool listsAnother =
            current.head.is(u"hole") && hasDiameter && any([](const Phrase& p) { return p.is(u"point"); });
        if ((isDrilled || listsAnother) && (hasDiameter || any([](const Phrase& p) {
                                                return p.measures(u"") && !p.measure.quantity.spelled;
                                            })))
            return Phrase{u"hole"_s, u"implied"_s};
        if (hasRadius &&
            any([](const Phrase& p) { return p.is(u"place", u"corner") || p.is(u"place", u"edge"); }))
            return Phrase{u"treatment"_s, u"fillet"_s};
        return {};
    }

    void open(const Phrase& head) {
        m_current = m_result.all.size();
        m_result.all.push_back({head, std::exchange(m_waiting, {})});
    }

    void addClause(Clause clause) {
        std::vector<size_t> nouns;
        for (size_t i = 0; i < clause.size(); ++i) {
            // In "spacer block" and "counterbored holes" the last noun is the one meant.
            const bool qualifies =
                i + 1 < clause.size() && ((clause[i].is(u"body") && clause[i + 1].is(u"body") &&
                                           !clause[i + 1].is(u"body", u"stock")) ||
                                          (clause[i].is(u"recess") && clause[i + 1].is(u"hole")));
            const bool trails = i > 0 && clause[i].is(u"body", u"stock") && clause[i - 1].is(u"body");
            const bool isObject =
                i > 1 && isGlue(clause[i - 1]) && isGlue(clause[i - 2]) && referent(clause, i);
            if (isNoun(clause[i]) && !qualifies && !trails && !isObject)
                nouns.push_back(i);
        }
        if (nouns.empty()) {
            if (const std::optional<Phrase> head = impliedHead(clause))
                open(*head);
            give(clause, true);
            return;
        }
        size_t begin = 0;
        for (size_t n = 0; n < nouns.size(); ++n) {
            const size_t end =
                n + 1 < nouns.size() ? leadIn(clause, nouns[n] + 1, nouns[n + 1]) : clause.size();
            const Clause own = clause.subspan(begin, end - begin);
            m_current = referent(own, nouns[n] - begin);
            if (!m_current)
                open(clause[nouns[n]]);
            give(own, false);
            begin = end;
        }
    }

    void give(Clause clause, bool headless) {
        for (const Phrase& phrase : clause) {
            const bool isBodyOrHole = phrase.is(u"body") || phrase.is(u"hole");
            const bool isHead = m_current && phrase.span == m_result.all[*m_current].head.span;
            if (phrase.is(u"note") || phrase.is(u"unit"))
                m_result.strays.push_back(phrase);
            else if (phrase.is(u"article", u"every") ||
                     (!isGlue(phrase) && !isHead && !(isBodyOrHole && isPlainMention(phrase))))
                (m_current ? m_result.all[ownerOf(phrase, headless)].phrases : m_waiting).push_back(phrase);
        }
    }

    /// A second noun for the same thing adds nothing, unless it says that the thing is hollow.
    bool isPlainMention(const Phrase& noun) const {
        const std::optional<size_t> body = latest(u"body");
        const bool isHollow = noun.is(u"body", u"tube") || noun.is(u"body", u"ring");
        return !isHollow || (body && m_result.all[*body].head.meaning == noun.meaning);
    }

    /// A clause without a noun goes on with the last subject, except where that cannot be meant.
    size_t ownerOf(const Phrase& phrase, bool headless) const {
        const size_t current = m_current.value_or(0);
        const Phrase& head = m_result.all[current].head;
        if (phrase.is(u"place", u"datum"))
            return latest(u"body").value_or(current);
        const bool placesHoles = phrase.measure.role.startsWith(u"from") || phrase.is(u"place", u"centres") ||
                                 phrase.is(u"article", u"every") ||
                                 measuresAny(phrase, {u"pitch", u"pitch circle", u"inset"});
        // In "a hole through the top of a block", those words are the hole's.
        const bool leadsToBody =
            phrase.span.end <= head.span.begin &&
            (phrase.is(u"flag") || phrase.is(u"place", u"top") || phrase.is(u"place", u"centre"));
        if (head.is(u"body") && (placesHoles || leadsToBody))
            return latest(u"hole").value_or(current);
        if (head.is(u"body") || head.is(u"unsupported"))
            return current;
        const bool sizesBody = measuresAny(phrase, {u"length", u"width", u"height", u"thickness", u"outer",
                                                    u"outer radius", u"wall", u"flats"}) ||
                               phrase.is(u"place", u"ground");
        if (headless && sizesBody)
            return latest(u"body").value_or(current);
        const bool sizesRecess =
            measuresAny(phrase, {u"diameter", u"depth", u""}) && !phrase.measure.quantity.spelled;
        return head.is(u"recess") && !sizesRecess ? latest(u"hole").value_or(current) : current;
    }

    Subjects m_result;
    bool m_namesNoBody = false;
    std::optional<size_t> m_current;
    std::vector<Phrase> m_waiting; ///< Said before any noun.
};

} // namespace

Span Subject::span() const {
    Span whole = head.span;
    for (const Phrase& phrase : phrases)
        whole = whole | phrase.span;
    return whole;
}

const Phrase* Subject::take(QStringView kind, QStringView meaning) {
    const auto found = std::ranges::find_if(phrases, [&](const Phrase& p) {
        return !p.used && p.is(kind) && (meaning.isEmpty() || p.meaning == meaning);
    });
    if (found == phrases.end())
        return nullptr;
    found->used = true;
    return &*found;
}

bool Subject::takeAll(QStringView kind, std::initializer_list<QStringView> meanings) {
    bool found = false;
    for (const QStringView meaning : meanings)
        while (take(kind, meaning))
            found = true;
    return found;
}

const Phrase* Subject::takeSize(std::initializer_list<QStringView> roles) {
    for (const QStringView role : roles) {
        const auto isSize = [&](const Phrase& p) {
            return isLengthOf(p, role) && p.measure.value > 0 && p.measure.axis.isEmpty();
        };
        // Of numbers without a role, "80 x 50" come before the "6" of "6 mm plate".
        auto found =
            std::ranges::find_if(phrases, [&](const Phrase& p) { return isSize(p) && p.chain != 0; });
        if (found == phrases.end())
            found = std::ranges::find_if(phrases, isSize);
        if (found != phrases.end()) {
            found->used = true;
            return &*found;
        }
    }
    return nullptr;
}

std::optional<double> Subject::takeLength(std::initializer_list<QStringView> roles) {
    const Phrase* size = takeSize(roles);
    return size ? std::optional(size->measure.value) : std::nullopt;
}

std::optional<double> Subject::takeDiameter(QStringView diameter, QStringView radius) {
    const Phrase* size = takeSize({diameter, radius});
    return size ? std::optional(size->measure.value * (size->measures(radius) ? 2 : 1)) : std::nullopt;
}

std::optional<double> Subject::takeAngle() {
    for (Phrase& phrase : phrases) {
        if (!phrase.used && phrase.measures(u"") && phrase.measure.quantity.unit == Unit::Degree) {
            phrase.used = true;
            return phrase.measure.value;
        }
    }
    return {};
}

std::optional<int> Subject::takeCount(QStringView role) {
    for (Phrase& phrase : phrases) {
        if (!phrase.used && phrase.measures(role) && phrase.measure.quantity.couldCount()) {
            phrase.used = true;
            phrase.unitInDoubt = false;
            return static_cast<int>(std::min(phrase.measure.quantity.number, 1e9));
        }
    }
    return {};
}

bool Subject::has(QStringView kind, QStringView meaning) const {
    return std::ranges::any_of(phrases, [&](const Phrase& p) { return p.is(kind, meaning); });
}

int Subject::countSizes(QStringView role) const {
    return static_cast<int>(
        std::ranges::count_if(phrases, [&](const Phrase& p) { return isLengthOf(p, role); }));
}

Subjects groupPhrases(const std::vector<Phrase>& phrases) {
    return Grouper().group(phrases);
}

} // namespace tessera::prose
