#pragma once

#include "viewer/picking.h"

#include <QObject>

class QLabel;

namespace tessera {

struct Attempt;
class EditBox;
class LoopEditor;
class Viewport;

/// Joins the view to the editor: lights and captions what is hovered, picks what is clicked, draws the ghost,
/// and keeps the instruction box beside the loop.
class LoopOverlay : public QObject {
    Q_OBJECT
public:
    LoopOverlay(LoopEditor& editor, Viewport& view);

    /// Lights the loops that TCADGen doubts, and those that a model has changed since.
    void showDraft(const Attempt& shown);

private:
    void showLoops();
    void showHover(const Pick& pick, QPointF position);
    void showPick();
    void showGhost();
    void placeBox();
    void chooseSideOfBox();
    std::vector<LoopShape> shapesOf(const QStringList& ids) const;

    LoopEditor& m_editor;
    Viewport& m_view;
    QLabel* m_caption;
    EditBox* m_box;
    const void* m_shownSubject = nullptr;
    std::vector<LoopShape> m_loops;
    std::vector<LoopShape> m_picked;
    std::vector<LoopShape> m_ghost;
    QString m_hovered;
    std::optional<size_t> m_boxSide; ///< It stays while the user types.
};

} // namespace tessera
