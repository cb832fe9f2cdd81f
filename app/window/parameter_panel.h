#pragma once

#include <QWidget>

class QLabel;
class QScrollArea;

namespace tessera {

class ParameterRow;
class Session;

/// A row for each parameter of the shown part. It is hidden while there is none.
class ParameterPanel : public QWidget {
    Q_OBJECT
public:
    explicit ParameterPanel(Session& session);

private:
    void refresh();
    void startRows(const QStringList& names);
    /// A few in each turn of the event loop.
    void addRows();

    Session& m_session;
    QLabel* m_heading;
    QScrollArea* m_area;
    int m_nameWidth = 0;
    QStringList m_names;
    std::vector<ParameterRow*> m_rows;
};

} // namespace tessera
