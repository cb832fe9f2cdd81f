#pragma once

#include "kernel/queries.h"

#include <QFrame>

class QComboBox;
class QFormLayout;
class QLabel;

namespace tessera {

class Session;
class Viewport;

/// The part's size and mass, and the exact measures of the one or two things that were last clicked.
class MeasurePanel : public QFrame {
    Q_OBJECT
public:
    MeasurePanel(Session& session, Viewport& view);

    /// Shows all figures again, in the units of the moment.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void probe(const std::optional<Vec3>& point, double reach);
    void mark();
    void addRow(QFormLayout& form, const char* name, const QString& title, const QString& value);
    void listElement(const Element& element);
    void listSpacing(const Spacing& spacing);

    Session& m_session;
    Viewport& m_view;
    QFormLayout* m_whole;
    QFormLayout* m_picked;
    QComboBox* m_material;
    QLabel* m_mass;
    QLabel* m_hint;
    std::vector<Probe> m_probes;
    Gauging m_gauging;
    int m_request = 0; ///< Counts up, so that a late answer is dropped.
};

} // namespace tessera
