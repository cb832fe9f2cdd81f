#pragma once

#include "metrics/deviation.h"
#include "window/session.h"

namespace tessera {

/// The reference, and how the shown part measures up to it after every change.
class Comparison : public QObject {
    Q_OBJECT
public:
    enum Mode { Part, Overlay, SideBySide, Map, Section };

    /// One measurement, with what its mode draws. Meshes are in the part's space.
    struct State {
        Scores scores;
        Mode mode = Part;
        Mesh part;
        Mesh reference;
        bool isReferenceClosed = true;
        Mesh skin; ///< The part in the mode's colours, if it has any.
        Mesh veil; ///< Missing material.
        std::vector<double> histogram;
        double range = 0;
    };

    explicit Comparison(Session& session);

    /// Makes a file the project's reference, if it can be used.
    void load(const QString& path);
    void clear() { m_session.setReference(nullptr); }
    void setMode(Mode mode);

    /// Empty while there is no reference.
    QString name() const { return m_source ? m_source->name : QString(); }
    Mode mode() const { return m_mode; }
    /// Null until there is both a reference and a part.
    const State* state() const { return m_state.get(); }
    /// Of the step before, for the same reference.
    const std::optional<Scores>& previous() const { return m_previous; }

signals:
    void referenceChanged();
    void measured();

private:
    void followProject();
    void buildReference();
    void use(std::shared_ptr<const NamedPart> source, std::shared_ptr<const Reference> reference);
    void followSession();
    void measure(bool isNewStep);

    Session& m_session;
    std::shared_ptr<const NamedPart> m_source;
    std::shared_ptr<const Reference> m_reference;
    bool m_isTried = false; ///< Building the source has come to an end, and was not stopped.
    std::shared_ptr<const Subject> m_subject;
    std::shared_ptr<const Specimen> m_part;
    std::shared_ptr<const State> m_state;
    std::optional<Scores> m_previous;
    bool m_isNewStep = false;
    Mode m_mode = Overlay;
    Lane m_lane;
};

} // namespace tessera
