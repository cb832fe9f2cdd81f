#pragma once

#include <QFrame>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace tessera {

class LoopEditor;

/// Floats beside the picked loop, and takes the instruction for it.
class EditBox : public QFrame {
    Q_OBJECT
public:
    EditBox(LoopEditor& editor, QWidget* parent);

signals:
    void sizeChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Clicks on the box must not reach the view behind it.
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    QWidget* makeVariantStrip();
    void showPick();
    void showProposal();

    LoopEditor& m_editor;
    QLabel* m_title;
    QLabel* m_caption;
    QLineEdit* m_instruction;
    QCheckBox* m_together;
    QLabel* m_variantCount;
    QWidget* m_variants;
    QLabel* m_message;
};

} // namespace tessera
