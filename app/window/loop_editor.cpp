#include "window/loop_editor.h"

#include "instruction/instruction.h"

namespace tessera {

LoopEditor::LoopEditor(Session& session) : m_session(session) {
    for (const auto signal : {&Session::cleared, &Session::attempted})
        connect(&session, signal, this, &LoopEditor::followSession);
    connect(&session, &Session::busyChanged, this, [this](bool busy) {
        if (!busy && !m_isPending && std::exchange(m_isWorking, false))
            emit proposalChanged();
    });
}

QStringList LoopEditor::targets() const {
    QStringList ids = picked();
    if (m_request.together && !ids.isEmpty())
        ids << equalSites(m_subject->sites, siteWithId(m_subject->sites, ids.front()));
    ids.removeDuplicates();
    return ids;
}

void LoopEditor::followSession() {
    const Attempt* shown = m_session.shown();
    if (const std::shared_ptr<const Subject> now = shown ? shown->subject : nullptr;
        std::exchange(m_subject, now) == now)
        return;
    const bool isSamePart =
        shown && (shown->isEdited || shown->source == Attempt::Parameter || m_session.isRecalled());
    m_request.face.reset();
    m_request.loops.removeIf([&](const QString& id) {
        return !isSamePart || std::ranges::count(m_subject->sites, id, &Site::id) == 0;
    });
    emit pickChanged();
    refresh();
}

void LoopEditor::pick(const QString& id, bool adds) {
    m_request.face.reset();
    m_request.together = m_request.together && adds;
    if (!adds || id.isEmpty())
        m_request.loops.clear();
    if (!id.isEmpty() && !m_request.loops.removeOne(id))
        m_request.loops << id;
    emit pickChanged();
    refresh();
}

void LoopEditor::pickFace(Vec3 point) {
    pick({});
    m_session.findFace(point, [this, subject = m_subject](const PickedFace& face) {
        if (subject != m_subject || hasPick())
            return;
        m_request.face = face;
        emit pickChanged();
        emit focusWanted();
        refresh();
    });
}

void LoopEditor::pickNext(int step) {
    if (!m_subject || m_subject->sites.empty())
        return;
    const std::vector<Site>& sites = m_subject->sites;
    const auto count = std::ssize(sites);
    const auto at = picked().isEmpty() ? (step > 0 ? -1 : 0)
                                       : std::ranges::find(sites, picked().back(), &Site::id) - sites.begin();
    pick(sites[(at + step + count) % count].id);
    emit focusWanted();
}

void LoopEditor::setInstruction(const QString& text) {
    m_request.instruction = text;
    refresh();
}

void LoopEditor::setTogether(bool together) {
    if (std::exchange(m_request.together, together) == together)
        return;
    emit pickChanged();
    refresh();
}

void LoopEditor::setView(const View& view) {
    m_request.view = view;
    // What a model has drawn stays while it is looked at from other sides.
    if (hasPick() && !m_isWorking && !m_commitsNext && !m_hasFailed && !m_choseVariant &&
        !(m_proposal && m_proposal->isByModel))
        refresh();
}

void LoopEditor::flipVariant(int step) {
    if (!m_proposal)
        return;
    const auto count = static_cast<int>(m_proposal->variants.size());
    m_variant = (m_variant + step + count) % count;
    m_choseVariant = true;
    emit proposalChanged();
}

void LoopEditor::refresh(bool asksModel) {
    m_lane.cancel();
    m_variant = 0;
    m_choseVariant = m_hasFailed = m_canAskModel = m_commitsNext = false;
    m_isWorking = asksModel;
    m_isPending = hasPick() && !m_request.instruction.trimmed().isEmpty();
    if (!m_isPending || asksModel) {
        m_proposal.reset();
        m_problem.clear();
        emit proposalChanged();
    }
    if (!m_isPending)
        return;
    EditRequest request = m_request;
    request.provider = asksModel ? m_session.settings().provider : std::nullopt;
    m_lane.replace([this, request, asksModel, subject = m_subject](const std::stop_token& stop) {
        std::optional<Proposal> proposal;
        QString problem;
        bool describesShape = false;
        try {
            proposal = propose(*subject, request, stop);
        } catch (const Error& error) {
            const auto* unknown = dynamic_cast<const NotUnderstood*>(&error);
            describesShape = unknown && unknown->describesShape;
            problem = error.message();
        }
        return [=, this] {
            m_proposal = proposal;
            m_problem = problem;
            m_canAskModel = describesShape && m_session.settings().provider;
            m_hasFailed = asksModel && !proposal;
            m_isPending = m_isWorking = false;
            emit proposalChanged();
            if (std::exchange(m_commitsNext, false))
                commit();
        };
    });
}

void LoopEditor::commit() {
    if (m_isWorking)
        return;
    m_commitsNext = m_isPending;
    if (m_isPending)
        return;
    if (m_canAskModel)
        return refresh(true);
    if (m_proposal)
        return apply();
    m_hasFailed = !m_problem.isEmpty();
    emit proposalChanged();
}

void LoopEditor::apply() {
    // What is applied is what the ghost shows. If that fails its checks, the next variant is shown, not
    // applied.
    Proposal shown = *m_proposal;
    shown.variants = {shown.variants[m_variant]};
    m_isWorking = true;
    emit proposalChanged();
    m_session.edit(m_subject, shown, m_request.instruction.simplified(),
                   [this, subject = m_subject](const QStringList& changed, const QString& problem) {
                       m_isWorking = false;
                       if (problem.isEmpty()) {
                           m_request.instruction.clear();
                           m_request.loops = m_request.together ? changed.mid(0, 1) : changed;
                           emit applied();
                           emit pickChanged();
                           emit focusWanted();
                           return refresh();
                       }
                       m_problem = problem;
                       m_hasFailed = true;
                       if (m_proposal && subject == m_subject && m_proposal->variants.size() > 1) {
                           m_proposal->variants.erase(m_proposal->variants.begin() + m_variant);
                           m_variant %= static_cast<int>(m_proposal->variants.size());
                           m_problem += u' ' + tr("Another variant is shown.");
                       }
                       emit proposalChanged();
                   });
}

} // namespace tessera
