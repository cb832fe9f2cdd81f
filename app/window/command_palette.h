#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace tessera {

/// Finds any command of the menus by a few letters of its name, and runs it. It deletes itself.
class CommandPalette : public QDialog {
    Q_OBJECT
public:
    CommandPalette(const QList<QAction*>& menus, QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void gather(const QList<QAction*>& actions, const QString& path);
    void filter();
    void run();

    QLineEdit* m_words;
    QTreeWidget* m_list;
    QLabel* m_nothing;
    QList<QAction*> m_actions; ///< One for each row.
};

} // namespace tessera
