#pragma once

#include "project/project.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace tessera {

class Session;

/// The project's steps, the newest first. The view shows the one that is chosen for as long as the list is in
/// sight.
class HistoryList : public QWidget {
    Q_OBJECT
public:
    explicit HistoryList(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    std::shared_ptr<const Step> chosen() const;

    Session& m_session;
    QTreeWidget* m_list;
    QPushButton* m_restore;
    QPushButton* m_compare;
};

} // namespace tessera
