#include "reader/steps/statements.h"

#include "support/error.h"

namespace tessera::steps {
namespace {

/// The number that a keyword introduces, as in "scale the sketch by a factor of 2".
Item* valueAfter(Items sentence, size_t keyword, bool directly) {
    for (Item& item : sentence.subspan(keyword + 1)) {
        if (item.is(u"number") && !item.quantity.spelled)
            return item.used ? nullptr : &item;
        const bool changesTopic = item.is(u"extent") || item.is(u"size") || item.is(u"frame") ||
                                  item.is(u"pair") || item.is(u"triple") || item.is(u"direction") ||
                                  item.is(u"extrude", u"depth");
        if (changesTopic || (directly && item.is(u"joint")))
            break;
    }
    return nullptr;
}

class Collector {
public:
    explicit Collector(Unit bare) : m_bare(bare) {}

    void read(Items sentence) {
        const bool wasExtruding = m_extruding && !holds(sentence, u"pair");
        for (size_t at = 0; at < sentence.size(); ++at) {
            Item& item = sentence[at];
            if (item.is(u"heading", u"part") && item.label > 0)
                add(Statement::PartHeading, item).value = item.label;
            else if (item.is(u"frame"))
                nameFrame(sentence, at);
            else if (item.is(u"number") && !item.used && !item.quantity.spelled && !m_frames.empty())
                readComponent(item);
            else if (item.is(u"triple") && !item.used)
                readVector(item);
            else if (item.is(u"same"))
                add(Statement::SameFrame, item);
            else if (item.is(u"plane"))
                add(Statement::NamedPlane, item).word = item.meaning;
            else if (item.is(u"close"))
                add(Statement::Close, item);
            else if (item.is(u"scale"))
                readScale(sentence, at);
            if (item.is(u"curve") || item.is(u"pair") || item.is(u"scale") || item.is(u"extrude") ||
                item.is(u"extent") || item.is(u"direction", u"towards"))
                m_frames.clear();

            if (item.is(u"extrude") || item.is(u"combine", u"cut"))
                m_extruding = true;
            else if ((item.is(u"heading", u"part") && item.label > 0) || item.is(u"pair"))
                m_extruding = false;
        }
        const Statements depths = parseDepths(
            sentence, m_extruding || wasExtruding || holds(sentence, u"extrude", u"extrude"), m_bare);
        statements.insert(statements.end(), depths.begin(), depths.end());
        readExtents(sentence);
        readOperation(sentence, !depths.empty());
    }

    Statements statements;

private:
    Statement& add(Statement::Kind kind, Item& item) {
        item.used = true;
        return statements.emplace_back(Statement{kind, item.span, item.sentence});
    }

    void nameFrame(Items sentence, size_t at) {
        const Statement::Kind kind =
            sentence[at].meaning == u"euler" ? Statement::Euler : Statement::Translation;
        const bool isDenied = at > 0 && (sentence[at - 1].is(u"negation") || sentence[at - 1].text == u"or");
        if (!isDenied && (m_frames.empty() || m_frames.back() != kind)) {
            m_frames.push_back(kind);
            m_components.clear();
        }
    }

    /// A vector that is listed one number at a time.
    void readComponent(Item& item) {
        m_components.push_back(&item);
        if (m_components.size() < 3)
            return;
        Item vector = item;
        for (Item* component : std::exchange(m_components, {})) {
            component->used = true;
            vector.numbers.push_back(component->quantity);
            vector.span = vector.span | component->span;
        }
        readVector(vector);
    }

    void readVector(Item& item) {
        const bool hasDegrees =
            std::ranges::any_of(item.numbers, [](const Quantity& q) { return q.unit == Unit::Degree; });
        if (m_frames.empty())
            return;
        // In "Euler angles and translation of A and B" both names come first; otherwise the last one is
        // meant.
        const bool looksLikeAngles =
            hasDegrees || std::ranges::any_of(item.numbers, [](const Quantity& q) {
                return q.unit == Unit::None && q.number != 0 && std::fmod(q.number, 90) == 0;
            });
        const bool namesBoth = m_frames.size() > 1 && m_frames[m_frames.size() - 2] == Statement::Euler &&
                               m_frames.back() == Statement::Translation;
        const Statement::Kind kind = hasDegrees || (namesBoth && looksLikeAngles && m_bare == Unit::None)
                                         ? Statement::Euler
                                         : m_frames.back();
        const Unit last = item.numbers.back().unit;
        const auto value = [&](size_t i) {
            return kind == Statement::Euler ? item.numbers[i].number
                                            : item.numbers[i].millimetres(isLength(last) ? last : m_bare);
        };
        add(kind, item).vector = {value(0), value(1), value(2)};
        std::erase(m_frames, kind);
        if (kind == Statement::Translation)
            m_frames.clear();
    }

    void readScale(Items sentence, size_t at) {
        // "the scaled sketch" only refers back.
        if (sentence[at].text == u"scaled" && at + 1 < sentence.size() && !sentence[at + 1].is(u"link"))
            return;
        const Items rest = sentence.subspan(at + 1);
        Item* value = valueAfter(sentence, at, false);
        if (at > 0 && sentence[at - 1].is(u"number") && !value &&
            sentence[at - 1].quantity.unit == Unit::None)
            value = &sentence[at - 1];
        else if (value &&
                 std::any_of(rest.data(), value, [&](const Item& item) { return item.text == u"extrude"; }))
            return;
        if (value && !value->used)
            add(Statement::Scale, *value).value = value->quantity.number;
    }

    void readExtents(Items sentence) {
        for (size_t at = 0; at < sentence.size(); ++at) {
            Item* value =
                sentence[at].is(u"extent") && !sentence[at].used ? valueAfter(sentence, at, true) : nullptr;
            if (!value)
                continue;
            // An extent only sums the part up, so its words stay open to doubt.
            statements.push_back({Statement::Extent, sentence[at].span | value->span, value->sentence,
                                  sentence[at].meaning, value->quantity.millimetres(m_bare)});
        }
    }

    void readOperation(Items sentence, bool hasDepth) {
        if (holds(sentence, u"combine", u"add") && holds(sentence, u"combine", u"cut") && !hasDepth)
            return; // It lists the choices.
        const bool isAboutOperation =
            hasDepth || holds(sentence, u"operation") || holds(sentence, u"extrude");
        for (size_t at = 0; at < sentence.size(); ++at) {
            Item& item = sentence[at];
            const bool isNegated = std::any_of(sentence.begin() + std::max<qsizetype>(0, qsizetype(at) - 3),
                                               sentence.begin() + qsizetype(at),
                                               [](const Item& before) { return before.is(u"negation"); });
            const bool isExplicit =
                item.text.contains(u"feature") || item.text == u"new" || item.text.startsWith(u"subtract");
            if (item.is(u"combine") && !isNegated &&
                (isAboutOperation || isExplicit || opensClause(sentence, at)))
                add(Statement::Operation, item).word = item.meaning;
        }
    }

    Unit m_bare;
    std::vector<Statement::Kind> m_frames; ///< Named, and still without their numbers.
    std::vector<Item*> m_components;
    bool m_extruding = false;
};

} // namespace

Statements parseStatements(std::vector<Item>& items, Unit bare) {
    Statements statements = parseCurves(items, bare);
    Collector collector(bare);
    for (const Items sentence : sentencesOf(items))
        collector.read(sentence);
    statements.insert(statements.end(), collector.statements.begin(), collector.statements.end());

    std::ranges::stable_sort(statements, {}, [](const Statement& s) { return s.span.begin; });
    return statements;
}

} // namespace tessera::steps
