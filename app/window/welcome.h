#pragma once

#include <QFrame>

class QVBoxLayout;

namespace tessera {

/// Examples and recent files to start from, shown over the empty view.
class Welcome : public QFrame {
    Q_OBJECT
public:
    explicit Welcome(QWidget* parent);

    /// Leaves out what has no room.
    void fitInto(QSize room);

signals:
    void chosen(const QString& specification);
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QList<QWidget*> m_examples;
    QList<QWidget*> m_files;
    QWidget* m_recent;
    QSize m_room;
};

} // namespace tessera
