// The session's steps: making them, going back to them, and opening a project's.

#include "window/session.h"

namespace tessera {
namespace {

constexpr size_t mostKept = 20;
constexpr size_t mostTrianglesKept = 2'000'000;
/// Typing after a longer pause is a step of its own.
constexpr std::chrono::seconds typingPause(5);

} // namespace

Session::Kept Session::builtAgain(const std::shared_ptr<const Step>& step, const std::stop_token& stop) {
    Attempt attempt{*step};
    attempt.outcome = step->outcome(m_kernel, true, stop);
    attempt.step = step;
    return completed(std::move(attempt));
}

void Session::keep(const Kept& attempt) {
    std::erase_if(m_kept, [&](const Kept& kept) {
        return kept->step == attempt->step || std::ranges::count(m_project.steps, kept->step) == 0;
    });
    size_t triangles = 0;
    for (const Kept& kept : m_kept)
        triangles += kept->outcome.solid.mesh.triangles.size();
    for (; m_kept.size() >= mostKept || triangles > mostTrianglesKept; m_kept.erase(m_kept.begin()))
        triangles -= m_kept.front()->outcome.solid.mesh.triangles.size();
    if (attempt->subject)
        m_kept.push_back(attempt);
}

Session::Kept Session::keptFor(const std::shared_ptr<const Step>& step) const {
    const auto found = std::ranges::find(m_kept, step, &Attempt::step);
    return found == m_kept.end() ? nullptr : *found;
}

void Session::show(const Kept& attempt) {
    preview(nullptr);
    m_latest = attempt;
    m_destination.reset();
    if (attempt->outcome.status != Status::Failed) {
        const bool isTyping = attempt->source == Attempt::Typing;
        const bool joins =
            m_shown && m_shown->source == attempt->source && !m_isRecalled && !canRedo() &&
            (isTyping ? !m_typingJoinsUntil.hasExpired()
                      : attempt->source == Attempt::Parameter && attempt->gesture == m_shown->gesture);
        if (joins)
            m_project.steps.back() = attempt->step;
        else
            m_project.add(attempt->step);
        m_shown = attempt;
        keep(attempt);
        m_previewPaused = attempt->source == Attempt::Generating && attempt->specification != specification();
        m_isRecalled = false;
        // What was typed while the code ran is still ahead of the part.
        if (attempt->source != Attempt::Code || m_project.code == attempt->code)
            m_project.code.clear();
        emit projectChanged();
    }
    // The first words of another text do not build, and must not take up the step of the last.
    if (attempt->subject || !m_typingJoinsUntil.hasExpired())
        m_typingJoinsUntil.setRemainingTime(typingPause);
    emit attempted();
}

void Session::showRecalled(const Kept& attempt) {
    preview(nullptr);
    m_destination.reset();
    m_isRecalled = true;
    m_latest = attempt;
    m_shown = attempt->subject ? attempt : nullptr;
    keep(attempt);
    m_previewPaused = m_shown && !specification().isEmpty() && attempt->specification != specification();
    if (!m_shown)
        emit cleared();
    emit specificationChanged();
    emit projectChanged();
    emit attempted();
}

void Session::recall(const std::shared_ptr<const Step>& step, const std::function<void()>& arrive) {
    dropWaiting();
    const auto finish = [this, arrive](const Kept& attempt) {
        // Text and code that no step holds must stay.
        const bool isHeld =
            specification().isEmpty() || std::ranges::any_of(m_project.steps, [this](const auto& each) {
                return each->specification == specification();
            });
        arrive();
        if (isHeld && !attempt->specification.isEmpty())
            m_project.specification = attempt->specification;
        showRecalled(attempt);
    };
    const Kept kept = keptFor(step);
    // Even with nothing to build, it takes the place of the work in hand: a late result must not undo the
    // undoing.
    m_lane.replace([=, this](const std::stop_token& stop) -> Lane::Finish {
        return kept ? Lane::Finish() : [finish, built = builtAgain(step, stop)] { finish(built); };
    });
    m_patience.start();
    if (kept)
        finish(kept);
}

void Session::travel(size_t place) {
    m_destination = place;
    recall(m_project.steps[place], [this, place] { m_project.current = place; });
}

void Session::undo() {
    if (canUndo())
        travel(destination() - 1);
}

void Session::redo() {
    if (canRedo())
        travel(destination() + 1);
}

void Session::restore(const std::shared_ptr<const Step>& step) {
    const auto copy = std::make_shared<Step>(*step);
    copy->name = tr("Restore %1").arg(step->name).left(200);
    m_destination.reset();
    recall(copy, [this, copy] {
        m_project.current = m_project.steps.size() - 1;
        m_project.add(copy);
    });
}

void Session::preview(const std::shared_ptr<const Step>& step) {
    m_wantedPreview = step.get();
    const Kept kept = keptFor(step);
    if (!step || kept) {
        if (std::exchange(m_previewed, kept) != kept)
            emit previewChanged();
        return;
    }
    m_lane.append([this, step](const std::stop_token& stop) -> Lane::Finish {
        if (step.get() != m_wantedPreview) // The user has gone on to another row.
            return nullptr;
        return [this, built = builtAgain(step, stop)] {
            if (built->step.get() != m_wantedPreview)
                return;
            keep(built);
            preview(built->subject ? built->step : nullptr);
            if (!built->subject)
                emit announced(built->outcome.message, false);
        };
    });
}

void Session::open(const std::function<Project()>& read, const std::function<void()>& done) {
    dropWaiting();
    m_destination.reset();
    m_patience.start();
    m_lane.replace([this, read, done, before = m_project](const std::stop_token& stop) {
        const Project project = read();
        const Kept attempt = project.steps.empty() ? std::make_shared<Attempt>()
                                                   : builtAgain(project.steps[project.current], stop);
        // A script can be mended, and a project has its text and its other steps.
        if (!attempt->subject && project.steps.size() == 1 && project.specification.isEmpty() &&
            !project.part().base<Script>())
            throw Error(attempt->outcome.message);
        return [=, this] {
            if (m_project != before)
                return emit announced(
                    tr("Nothing was opened, since you have changed this project meanwhile."), true);
            dropWaiting();
            m_project = project;
            m_shown.reset();
            m_latest = attempt;
            emit cleared();
            showRecalled(attempt);
            if (done)
                done();
        };
    });
}

} // namespace tessera
