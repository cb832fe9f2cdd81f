#pragma once

#include "window/session.h"

namespace tessera {

/// What is picked on the shown part, and the edit that is being typed for it.
class LoopEditor : public QObject {
    Q_OBJECT
public:
    explicit LoopEditor(Session& session);

    /// Null while no part is shown.
    const Subject* subject() const { return m_subject.get(); }
    const QStringList& picked() const { return m_request.loops; }
    const std::optional<PickedFace>& pickedFace() const { return m_request.face; }
    bool hasPick() const { return !picked().isEmpty() || pickedFace(); }
    /// The picked loops, with their equals if those change too.
    QStringList targets() const;

    /// Null unless the instruction so far can be followed.
    const Proposal* proposal() const { return m_proposal ? &*m_proposal : nullptr; }
    int variant() const { return m_variant; }
    /// Why there is no proposal, or why the last edit failed.
    const QString& problem() const { return m_problem; }
    /// The problem is one that Enter has met, not one of half-typed text.
    bool hasFailed() const { return m_hasFailed; }
    bool canAskModel() const { return m_canAskModel; }
    bool isWorking() const { return m_isWorking; }

    /// An empty id clears the pick. With `adds`, the loop joins or leaves those that are picked.
    void pick(const QString& id, bool adds = false);
    void pickFace(Vec3 point);
    /// The next loop of the part, or with -1 the one before.
    void pickNext(int step);
    void setInstruction(const QString& text);
    void setTogether(bool together);
    void setView(const View& view);
    void flipVariant(int step);
    /// Applies the variant that is shown. Words that only a model knows go to it first, for a look at its
    /// answers.
    void commit();

signals:
    void pickChanged();
    void proposalChanged();
    void applied();
    /// The instruction box should take the keyboard.
    void focusWanted();

private:
    void followSession();
    void refresh(bool asksModel = false);
    void apply();

    Session& m_session;
    std::shared_ptr<const Subject> m_subject;
    EditRequest m_request;
    std::optional<Proposal> m_proposal;
    int m_variant = 0;
    bool m_choseVariant = false;
    QString m_problem;
    bool m_hasFailed = false;
    bool m_canAskModel = false;
    bool m_isWorking = false;
    bool m_isPending = false; ///< A proposal is being worked out.
    bool m_commitsNext = false;
    Lane m_lane;
};

} // namespace tessera
