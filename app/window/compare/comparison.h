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

    void load(const QString& path);
    void clear();
    void setMode(Mode mode);

    /// Empty while there is no reference.
    const QString& name() const { return m_name; }
    Mode mode() const { return m_mode; }
    /// Null until there is both a reference and a part.
    const State* state() const { return m_state.get(); }
    /// Of the step before, for the same reference.
    const std::optional<Scores>& previous() const { return m_previous; }

signals:
    void referenceChanged();
    void measured();

private:
    void followSession();
    void measure(bool isNewStep);

    Session& m_session;
    QString m_name;
    std::shared_ptr<const Reference> m_reference;
    std::shared_ptr<const Subject> m_subject;
    std::shared_ptr<const Specimen> m_part;
    std::shared_ptr<const State> m_state;
    std::optional<Scores> m_previous;
    bool m_isNewStep = false;
    Mode m_mode = Overlay;
    Lane m_lane;
};

} // namespace tessera
