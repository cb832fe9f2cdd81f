#include "window/loop_overlay.h"

#include "viewer/viewport.h"
#include "window/edit_box.h"
#include "window/loop_editor.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QLabel>
#include <QSet>

namespace tessera {
namespace {

constexpr int overlayMargin = 14;
constexpr int stripHeight = 56; // The view buttons lie along the bottom.

LoopShape shapeOf(const QString& id, const Prism& prism) {
    LoopShape shape{id, {}, prism.plane.normal * -prism.depth};
    const std::vector<Vec2> points = Contour::of(prism.loop).points();
    shape.rim.reserve(points.size());
    for (const Vec2 point : points)
        shape.rim.push_back(prism.plane.toWorld(point));
    return shape;
}

std::vector<LoopShape> ghostOf(const Prism& prism) {
    std::vector<LoopShape> shapes{shapeOf({}, prism)};
    const Point centre = Point::at(Contour::of(prism.loop).centre());
    if (prism.counterbore)
        shapes.push_back(shapeOf({}, {prism.plane, circleLoop(centre, prism.counterbore->diameter / 2),
                                      prism.counterbore->depth.value()}));
    if (prism.countersink)
        shapes.push_back(shapeOf({}, {prism.plane, circleLoop(centre, prism.countersink->diameter / 2)}));
    return shapes;
}

} // namespace

LoopOverlay::LoopOverlay(LoopEditor& editor, Viewport& view)
    : QObject(&view), m_editor(editor), m_view(view), m_caption(theme::label({})),
      m_box(new EditBox(editor, &view)) {
    m_caption->setParent(&view);
    m_caption->setObjectName(u"hoverCaption"_s);
    m_caption->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_caption->hide();

    connect(&view, &Viewport::hovered, this, &LoopOverlay::showHover);
    connect(&view, &Viewport::clicked, this, [this](const Pick& pick, Qt::KeyboardModifiers keys) {
        m_caption->hide();
        // A face may also be a loop's wall, as those of a bracket are.
        if (pick.point && (keys.testFlag(Qt::ShiftModifier) || (pick.loop.isEmpty() && !m_editor.hasPick())))
            return m_editor.pickFace(*pick.point);
        m_editor.pick(pick.loop, keys.testFlag(Qt::ControlModifier));
        if (m_editor.hasPick())
            emit m_editor.focusWanted();
    });
    connect(&view, &Viewport::moved, this, [this] {
        m_editor.setView({m_view.orbit().right(), m_view.orbit().up()});
        chooseSideOfBox();
    });
    connect(&editor, &LoopEditor::pickChanged, this, &LoopOverlay::showPick);
    connect(&editor, &LoopEditor::proposalChanged, this, &LoopOverlay::showGhost);
    connect(m_box, &EditBox::sizeChanged, this, &LoopOverlay::placeBox);
}

std::vector<LoopShape> LoopOverlay::shapesOf(const QStringList& ids) const {
    const QSet<QString> wanted(ids.begin(), ids.end());
    std::vector<LoopShape> shapes;
    std::ranges::copy_if(m_loops, std::back_inserter(shapes),
                         [&](const LoopShape& loop) { return wanted.contains(loop.id); });
    return shapes;
}

void LoopOverlay::showLoops() {
    if (std::exchange(m_shownSubject, m_editor.subject()) == m_editor.subject())
        return;
    m_loops.clear();
    if (m_editor.subject())
        for (const Site& site : m_editor.subject()->sites)
            m_loops.push_back(shapeOf(site.id, site.prism));
    m_view.setLoops(m_loops);
    showHover({}, {});
}

void LoopOverlay::showDraft(const Attempt& shown) {
    const Draft& draft = shown.outcome.draft;
    learn::Confidences weakest = learn::weakestOf(draft.part, draft.confidences);
    std::vector<LoopShape> doubtful;
    std::vector<LoopShape> refined;
    for (const Site& site : shown.subject->sites) {
        if (weakest[site.source.loop].least() < learn::trusted)
            doubtful.push_back(shapeOf(site.id, site.prism));
        if (draft.refinement && std::ranges::count(draft.refinement->changed, site.source.feature) > 0)
            refined.push_back(shapeOf(site.id, site.prism));
    }
    m_view.mark(Mark::Doubtful, doubtful);
    m_view.mark(Mark::Refined, refined);
}

void LoopOverlay::showHover(const Pick& pick, QPointF position) {
    const QString id = m_editor.picked().contains(pick.loop) ? QString() : pick.loop;
    if (std::exchange(m_hovered, id) != id) {
        m_view.mark(Mark::Hovered, shapesOf({id}));
        m_view.setCursor(id.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    }
    m_caption->setVisible(!id.isEmpty());
    if (id.isEmpty())
        return;
    const Site& site = siteWithId(m_editor.subject()->sites, id);
    m_caption->setText(tr("%1: %2").arg(phrases::sentence(site.kind()), phrases::localised(site.caption)));
    m_caption->adjustSize();
    m_caption->move(
        std::max(0, std::min(int(position.x()) + overlayMargin, m_view.width() - m_caption->width() - 4)),
        std::min(int(position.y()) + overlayMargin + 4, m_view.height() - m_caption->height() - 4));
    m_caption->raise();
}

void LoopOverlay::showPick() {
    showLoops();
    m_picked = shapesOf(m_editor.targets());
    if (const std::optional<PickedFace>& picked = m_editor.pickedFace())
        m_picked = {shapeOf({}, {picked->face.plane, picked->face.loops.front()})};
    m_view.mark(Mark::Selected, m_picked);
    showHover({}, {});
    chooseSideOfBox();
}

void LoopOverlay::chooseSideOfBox() {
    m_boxSide.reset();
    placeBox();
}

void LoopOverlay::showGhost() {
    std::vector<LoopShape> ghost;
    if (const Proposal* proposal = m_editor.proposal())
        for (const Change& change : proposal->variants[m_editor.variant()])
            if (change.after)
                std::ranges::copy(ghostOf(*change.after), std::back_inserter(ghost));
    if (std::ranges::equal(ghost, m_ghost, [](const LoopShape& a, const LoopShape& b) {
            return a.rim == b.rim && a.depth == b.depth;
        }))
        return;
    m_ghost = ghost;
    m_view.mark(Mark::Ghost, m_ghost);
}

/// On the side of the loop that has room and hides least of the part.
void LoopOverlay::placeBox() {
    const auto loop = std::ranges::find(m_picked, m_editor.picked().value(0), &LoopShape::id);
    if (loop == m_picked.end())
        return;
    QPolygonF outline;
    for (const Vec3 point : loop->rim)
        outline << m_view.toScreen(point) << m_view.toScreen(point + loop->depth);
    const QRect around = outline.boundingRect().toRect().adjusted(-3 * overlayMargin, -2 * overlayMargin,
                                                                  3 * overlayMargin, 2 * overlayMargin);
    const QRect room = m_view.rect().adjusted(overlayMargin, overlayMargin, -overlayMargin, -stripHeight);
    const QSize size = m_box->size();

    const auto remoteness = [&](QPoint at) {
        return (QRect(at, size).center() - m_view.rect().center()).manhattanLength();
    };
    const auto inRoom = [&](QPoint at) {
        return QPoint(std::clamp(at.x(), room.left(), std::max(room.left(), room.right() - size.width())),
                      std::clamp(at.y(), room.top(), std::max(room.top(), room.bottom() - size.height())));
    };
    const QPoint near = inRoom({around.center().x() - size.width() / 2, around.top()});
    const std::array sides{QPoint(near.x(), around.top() - size.height()), QPoint(near.x(), around.bottom()),
                           QPoint(around.left() - size.width(), near.y()), QPoint(around.right(), near.y())};
    const bool isSettled = m_boxSide.has_value();
    for (size_t side = 0; side < sides.size() && !isSettled; ++side)
        if (room.contains(QRect(sides[side], size)) &&
            (!m_boxSide || remoteness(sides[side]) > remoteness(sides[*m_boxSide])))
            m_boxSide = side;
    m_box->move(m_boxSide ? inRoom(sides[*m_boxSide]) : room.topLeft());
    m_box->raise();
}

} // namespace tessera
