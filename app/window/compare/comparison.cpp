#include "window/compare/comparison.h"

#include <QFileInfo>

namespace tessera {
namespace {

constexpr int histogramBins = 31;

Comparison::State stateOf(const Reference& reference, const Specimen& part, Comparison::Mode mode) {
    Comparison::State state{reference.score(part), mode, part.mesh};
    const Pose& pose = state.scores.trueSize.pose;
    state.reference = moved(reference.specimen().mesh, pose.inverse());
    state.isReferenceClosed = reference.specimen().isClosed;
    if (mode != Comparison::Overlay && mode != Comparison::Map)
        return state;
    const Deviation deviation = Deviation::of(part.mesh, pose, reference.surface());
    state.skin = mode == Comparison::Map ? deviation.asMap() : deviation.outside(extraColour, false);
    state.histogram = deviation.histogram(histogramBins);
    state.range = deviation.range;
    if (mode == Comparison::Overlay)
        state.veil = Deviation::of(state.reference, {}, Surface(part.mesh)).outside(missingColour, true);
    return state;
}

} // namespace

Comparison::Comparison(Session& session) : m_session(session) {
    connect(&session, &Session::attempted, this, &Comparison::followSession);
    connect(&session, &Session::projectChanged, this, &Comparison::followProject);
    connect(&session, &Session::cleared, this, [this] {
        use(m_session.project().reference, m_session.project().reference == m_source ? m_reference : nullptr);
    });
}

void Comparison::load(const QString& path) {
    m_session.withKernel([this, path, before = m_source](Kernel& kernel, const std::stop_token& stop) {
        const auto source = std::make_shared<NamedPart>(QFileInfo(path).fileName(), readPart(path));
        return [this, source, before,
                reference = std::make_shared<Reference>(specimenOf(kernel, source->part, stop))] {
            if (m_source != before && m_source && !m_reference) // A step was chosen meanwhile.
                return;
            use(source, reference);
            m_session.setReference(source);
        };
    });
}

void Comparison::followProject() {
    if (m_session.project().reference != m_source)
        use(m_session.project().reference, nullptr);
}

void Comparison::buildReference() {
    m_session.withKernel(
        [this, source = m_source](Kernel& kernel, const std::stop_token& stop) -> Lane::Finish {
            try {
                return [this, source,
                        reference = std::make_shared<Reference>(specimenOf(kernel, source->part, stop))] {
                    if (source == m_source && !m_reference)
                        use(source, reference);
                };
            } catch (const Error& error) {
                return [this, source, reason = error.message()] {
                    if (source == m_source && !std::exchange(m_isTried, true))
                        emit m_session.announced(tr("The reference cannot be used. %1").arg(reason), true);
                };
            }
        });
}

void Comparison::use(std::shared_ptr<const NamedPart> source, std::shared_ptr<const Reference> reference) {
    m_lane.cancel();
    const bool isOther = std::exchange(m_source, std::move(source)) != m_source;
    m_reference = std::move(reference);
    m_isTried = m_reference != nullptr;
    m_subject.reset();
    m_part.reset();
    m_state.reset();
    m_previous.reset();
    if (isOther)
        emit referenceChanged();
    emit measured();
    followSession();
}

void Comparison::setMode(Mode mode) {
    m_mode = mode;
    measure(false);
}

void Comparison::followSession() {
    if (m_source && !m_isTried)
        buildReference();
    const Attempt* shown = m_session.shown();
    if (!m_reference || !shown || shown->subject == m_subject)
        return;
    m_subject = shown->subject;
    // The screen's mesh is too coarse to measure. The kernel still has the solid, so a finer one is quick.
    m_session.withKernel([this, subject = m_subject](Kernel& kernel, const std::stop_token& stop) {
        return [this, subject, part = std::make_shared<Specimen>(specimenOf(kernel, subject->part, stop))] {
            if (subject != m_subject)
                return;
            m_part = part;
            measure(true);
        };
    });
}

void Comparison::measure(bool isNewStep) {
    if (!m_part)
        return;
    m_isNewStep = m_isNewStep || isNewStep;
    m_lane.replace([this, reference = m_reference, part = m_part, mode = m_mode](const std::stop_token&) {
        return [this, state = std::make_shared<State>(stateOf(*reference, *part, mode))] {
            // A keystroke that changes nothing is no step.
            const bool differs = m_state && toJson(m_state->scores) != toJson(state->scores);
            if (std::exchange(m_isNewStep, false) && differs)
                m_previous = m_state->scores;
            m_state = state;
            emit measured();
        };
    });
}

} // namespace tessera
