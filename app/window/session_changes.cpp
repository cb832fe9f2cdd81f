// The session's changes to the shown part: loop edits, follow-ups and parameters.

#include "edit/adjust.h"
#include "formats/parameters.h"
#include "generate/rebuild.h"
#include "generate/revise.h"
#include "window/session.h"

namespace tessera {
namespace {

/// A rebuild that takes longer is given up for a newer value. Quicker ones are shown on the way.
constexpr int parameterPatienceMs = 2000;

/// The attempt that follows from changing another in words.
Attempt changedBy(const Origin& earlier, const QString& words, Outcome outcome) {
    Attempt attempt{earlier.changedBy(words)};
    attempt.outcome = std::move(outcome);
    return attempt;
}

} // namespace

void Session::edit(const std::shared_ptr<const Subject>& subject, const Proposal& proposal,
                   const QString& instruction,
                   const std::function<void(const QStringList&, const QString&)>& done) {
    whenIdle([=, this](const Attempt& shown) {
        if (shown.subject != subject)
            return done({}, tr("The part has changed meanwhile."));
        m_lane.replace([=, this, attempt = m_shown](const std::stop_token& stop) -> Lane::Finish {
            try {
                const Edited edited = applyEdit(m_kernel, *subject, proposal, false, stop);
                Outcome outcome = rebuild(m_kernel, attempt->outcome, edited.part, true, stop);
                if (outcome.status == Status::Failed)
                    throw Error(outcome.message);
                return [=, this, next = completed(changedBy(*attempt, instruction, std::move(outcome))),
                        changed = edited.changed] {
                    show(next);
                    done(changed, {});
                };
            } catch (const Error& error) {
                return [done, message = error.message()] { done({}, message); };
            }
        });
    });
}

void Session::followUp(const QString& words, const std::function<void(const QString&)>& done) {
    whenIdle([=, this](const Attempt&) {
        const Request request{
            .provider = m_settings.provider, .library = m_settings.libraryPath(), .mesh = true};
        m_lane.replace([=, this, attempt = m_shown](const std::stop_token& stop) -> Lane::Finish {
            try {
                return [=, this,
                        next = completed(changedBy(
                            *attempt, words, revise(m_kernel, attempt->outcome, words, request, stop)))] {
                    show(next);
                    done({});
                };
            } catch (const Error& error) {
                return [done, message = error.message()] { done(message); };
            }
        });
    });
}

void Session::setParameter(const QString& name, double value, bool continues) {
    m_gesture += int(!continues);
    m_waitingValues[name] = {value, m_gesture};
    whenIdle([this, name, meant = std::weak_ptr(m_shown)](const Attempt& shown) {
        const bool isSamePart = &shown == meant.lock().get() || shown.source == Attempt::Parameter ||
                                shown.source == Attempt::Edit;
        if (isSamePart)
            return tryWaitingValue(name);
        if (m_waitingValues.erase(name) > 0)
            emit attempted();
    });
}

void Session::tryWaitingValue(const QString& name) {
    const auto waiting = m_waitingValues.extract(name);
    if (!waiting)
        return;
    const auto [value, gesture] = waiting.mapped();
    const double old = valueOf(m_shown->outcome.draft.part, name).value_or(value);
    if (old == value) {
        m_lane.replace([](const std::stop_token&) { return nullptr; });
        m_lane.stopStale();
        m_latest = m_shown;
        return emit attempted();
    }
    const Attempt blank{m_shown->changedBy({name, value}, old), {name, value}, gesture};
    m_parameterPatience.start(parameterPatienceMs);
    start(blank, [this, name, value, earlier = m_shown](const std::stop_token& stop) {
        const Outcome& outcome = earlier->outcome;
        return rebuild(m_kernel, outcome, adjusted(m_kernel, outcome.draft.part, name, value, stop), true,
                       stop);
    });
}

} // namespace tessera
