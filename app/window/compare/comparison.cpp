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
}

void Comparison::load(const QString& path) {
    m_session.withKernel([this, path](Kernel& kernel, const std::stop_token& stop) {
        return
            [this, path, reference = std::make_shared<Reference>(specimenOf(kernel, readPart(path), stop))] {
                clear();
                m_reference = reference;
                m_name = QFileInfo(path).fileName();
                emit referenceChanged();
                followSession();
            };
    });
}

void Comparison::clear() {
    m_lane.cancel();
    m_name.clear();
    m_reference.reset();
    m_subject.reset();
    m_part.reset();
    m_state.reset();
    m_previous.reset();
    emit referenceChanged();
    emit measured();
}

void Comparison::setMode(Mode mode) {
    m_mode = mode;
    measure(false);
}

void Comparison::followSession() {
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
