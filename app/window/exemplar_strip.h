#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QProgressBar;
class QToolButton;

namespace tessera {

class ExemplarCard;
class ExemplarFinder;

/// The row of exemplar cards under the view, with the tiling ratio.
class ExemplarStrip : public QFrame {
    Q_OBJECT
public:
    explicit ExemplarStrip(ExemplarFinder& finder);

signals:
    /// The card under the pointer, or -1.
    void hovered(int pick);

private:
    ExemplarCard* addCard();
    void refresh();

    ExemplarFinder& m_finder;
    std::vector<ExemplarCard*> m_cards;
    QHBoxLayout* m_row;
    QLabel* m_hint;
    QLabel* m_ratio;
    QProgressBar* m_meter;
    QToolButton* m_restore;
};

} // namespace tessera
