#include "reader/prose/prose.h"

#include "reader/prose/features.h"
#include "support/error.h"

namespace tessera::prose {
namespace {

class Assembler {
public:
    Assembler(const QString& specification, const Phrases& phrases)
        : m_specification(specification), m_bareUnit(phrases.bareUnit),
          m_subjects(groupPhrases(phrases.all)) {}

    Reading assemble() {
        std::vector<Subject>& all = m_subjects.all;
        const auto body = std::ranges::find_if(all, [](const Subject& s) { return s.head.is(u"body"); });
        if (body != all.end() && (body->head.meaning == u"tube" || body->head.meaning == u"ring"))
            takeBoreAsInside(*body);
        std::optional<Blank> blank = body == all.end() ? std::nullopt : addBody(*body, m_reading);
        if (blank) {
            settle(*body, blank->feature);
            addFeatures(*blank);
            if (blank->needsBore)
                m_reading.unmet.push_back(
                    {tr("The inside of the %1 has no size.").arg(quote(m_specification, body->head.span)),
                     body->head.span});
        }
        for (const Subject& subject : all)
            if (!subject.head.used)
                m_unused.push_back(subject.span());
        for (const Phrase& phrase : m_subjects.strays) {
            if (phrase.is(u"note"))
                m_reading.notes.push_back({quote(m_specification, phrase.span), phrase.span});
            else if (!phrase.used)
                m_unused.push_back(phrase.span);
        }
        m_reading.leaveUnused(m_specification, m_unused);
        return std::move(m_reading);
    }

private:
    /// "Pipe with a 52 bore and a 4 wall": the bore sizes the body, as do any sizes after it.
    void takeBoreAsInside(Subject& body) {
        for (Subject& bore : m_subjects.all) {
            const bool sizesOnly = std::ranges::all_of(
                bore.phrases, [](const Phrase& p) { return p.measures(u"") || p.measures(u"diameter"); });
            if (!bore.head.is(u"hole", u"bore") || bore.phrases.size() != 1 || !sizesOnly ||
                body.countSizes(u"inner") > 0)
                continue;
            Phrase inside = bore.phrases.front();
            inside.measure.role = u"inner"_s;
            inside.span = bore.span();
            body.phrases.push_back(inside);
            bore = {{.used = true}, {}};
        }
    }

    /// Edges are treated before holes are drilled, so that "all edges" leaves the holes sharp.
    void addFeatures(Blank& blank) {
        std::vector<Subject>& all = m_subjects.all;
        for (Subject& subject : all)
            if (subject.head.is(u"treatment"))
                settle(subject, addTreatment(subject, blank, m_reading));
        for (auto subject = all.begin(); subject != all.end(); ++subject) {
            if (!subject->head.is(u"hole"))
                continue;
            Subject* recess =
                subject + 1 != all.end() && subject[1].head.is(u"recess") ? &subject[1] : nullptr;
            const Id holes = addHoles(*subject, recess, blank, m_reading);
            settle(*subject, holes);
            if (recess && recess->head.used)
                settle(*recess, holes);
        }
    }

    /// Records which of a subject's words made the feature, and which were left over.
    void settle(Subject& subject, Id feature) {
        subject.head.used = true;
        if (feature == 0)
            return;
        m_reading.facts.push_back({subject.head.span, feature});
        for (const Phrase& phrase : subject.phrases) {
            const auto isRestatedBy = [&](const Phrase& other) {
                return other.used && phrase.is(u"measure") && !phrase.measure.role.isEmpty() &&
                       other.measures(phrase.measure.role) && other.measure.value == phrase.measure.value &&
                       other.measure.axis == phrase.measure.axis && phrase.chain == 0 &&
                       !phrase.measure.role.startsWith(u"from");
            };
            if (phrase.used ||
                (subject.head.is(u"body") && std::ranges::any_of(subject.phrases, isRestatedBy)))
                m_reading.facts.push_back({phrase.span, feature});
            else if (!phrase.is(u"article"))
                m_unused.push_back(phrase.span);
            if (phrase.used && phrase.unitInDoubt)
                m_reading.assume(m_bareUnit == Unit::Inch ? tr("Numbers without a unit are inches.")
                                 : m_bareUnit == Unit::Centimetre
                                     ? tr("Numbers without a unit are centimetres.")
                                     : tr("Numbers without a unit are millimetres."),
                                 phrase.span);
        }
    }

    const QString& m_specification;
    Unit m_bareUnit;
    Subjects m_subjects;
    Reading m_reading;
    std::vector<Span> m_unused;
};

} // namespace

Reading read(const QString& specification, const std::vector<Token>& tokens) {
    return Assembler(specification, parsePhrases(tokens)).assemble();
}

} // namespace tessera::prose
