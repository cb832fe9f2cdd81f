#pragma once

#include <QScrollArea>

class QGridLayout;
class QLabel;

namespace tessera {

class Comparison;

/// The live figures with their change since the last step, and the choice of view.
class ComparePanel : public QScrollArea {
    Q_OBJECT
public:
    ComparePanel(Comparison& comparison, QAction* chooseReference);

private:
    QWidget* makeModes();
    void addFigure(QGridLayout& grid, const char* name, const QString& title);
    void refresh();
    /// `better` is 1 if more is better, and -1 if less is.
    void showFigure(const char* name, const QString& text, std::optional<double> change = {},
                    int better = -1);

    Comparison& m_comparison;
    QLabel* m_title;
    QLabel* m_hint;
    QLabel* m_trueSize;
    QWidget* m_modes;
    QWidget* m_figures;
};

} // namespace tessera
