#pragma once

#include "annotate/annotations.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace tessera {

/// The parts whose two appearance descriptions disagree, for a person to settle.
class ReviewDialog : public QDialog {
    Q_OBJECT
public:
    ReviewDialog(std::shared_ptr<Annotations> annotations, QWidget* parent);

signals:
    /// The decision is stored. The library and the training set are yet to follow it.
    void settled();

private:
    QWidget* makeCard();
    void showCurrent();
    void settle(const QString& description);

    std::shared_ptr<Annotations> m_annotations;
    QListWidget* m_queue;
    QLabel* m_count;
    QLabel* m_picture;
    QLabel* m_conflict;
    std::array<QLabel*, 2> m_descriptions;
    QPlainTextEdit* m_text;
    QWidget* m_card;
};

} // namespace tessera
