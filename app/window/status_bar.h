#pragma once

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace tessera {

class Session;

/// Messages, the part's size, the grid's spacing and the model in use.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    StatusBar(const Session& session, QAction* modelSettings);

    void showGrid(double millimetres);
    void refresh();

private:
    const Session& m_session;
    QLabel* m_size;
    QLabel* m_grid;
    QToolButton* m_model;
};

} // namespace tessera
