// What the mouse and the keyboard do in a Viewport.

#include "viewer/mouse_styles.h"
#include "viewer/viewport.h"

#include <QMouseEvent>

namespace tessera {
namespace {

constexpr double degreesPerPixel = 0.4;
constexpr double pixelsPerNotch = 25;
constexpr double pickPixels = 6;
constexpr double dragPixels = 4;
constexpr double degreesPerKey = 15;
constexpr double pixelsPerKey = 10;

} // namespace

void Viewport::setTool(Tool tool) {
    m_tool = tool;
    emit hovered({}, {});
    setCursor(tool == Tool::Measure ? Qt::CrossCursor : Qt::ArrowCursor);
}

bool Viewport::isOnCap(Vec3 point) const {
    return m_section && m_section->heightOf(point) > -1e-5 * (m_max - m_min).length();
}

Pick Viewport::pickAt(QPointF position) const {
    const auto isLeft = [this](const LoopShape& loop) {
        return std::ranges::any_of(
            loop.rim, [&](Vec3 point) { return !isOnCap(point) || !isOnCap(point + loop.depth); });
    };
    std::vector<LoopShape> left;
    if (m_section)
        std::ranges::copy_if(m_loops, std::back_inserter(left), isLeft);
    Pick pick = tessera::pickAt(m_section ? m_cut : *m_mesh, m_section ? left : m_loops, m_orbit,
                                m_orbit.target + worldShift(position - QRectF(rect()).center()),
                                worldShift({pickPixels, 0}).length());
    if (pick.point && isOnCap(*pick.point))
        pick.point.reset();
    return pick;
}

void Viewport::click(QPointF position, Qt::KeyboardModifiers keys) {
    if (m_tool == Tool::Loops)
        emit clicked(pickAt(position), keys);
    if (m_tool != Tool::Measure)
        return;
    const double reach = worldShift({pickPixels, 0}).length();
    const std::optional<Vec3> point =
        snapAt(m_section ? m_cut : *m_mesh, m_orbit,
               m_orbit.target + worldShift(position - QRectF(rect()).center()), reach);
    emit probed(point && !isOnCap(*point) ? point : std::nullopt, reach);
}

void Viewport::pan(QPointF pixels) {
    m_orbit.target = m_orbit.target - worldShift(pixels);
    m_followsPart = false;
    redraw();
}

void Viewport::zoom(double notches, QPointF position) {
    const double size = (m_max - m_min).length();
    const double wanted = m_orbit.halfHeight * std::pow(0.85, notches);
    const double factor = std::clamp(wanted, size * 1e-3, size * 50) / m_orbit.halfHeight;
    pan((position - QRectF(rect()).center()) * (factor - 1));
    m_orbit.halfHeight *= factor;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_glide.stop();
    m_sight->hide();
    m_lastMouse = event->position();
    m_press = event->buttons() == event->button() ? std::optional(m_lastMouse) : std::nullopt;
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        if (m_tool == Tool::Loops)
            emit hovered(pickAt(event->position()), event->position());
        return;
    }
    if (m_press && (event->position() - *m_press).manhattanLength() < dragPixels)
        return;
    if (std::exchange(m_press, {}) && m_tool == Tool::Loops)
        emit hovered({}, event->position());
    const QPointF step = event->position() - std::exchange(m_lastMouse, event->position());
    const MouseStyle::Motion motion = MouseStyle::current().motionOf(event->buttons(), event->modifiers());
    if (motion == MouseStyle::Turn)
        m_orbit.turn(-step.x() * degreesPerPixel, step.y() * degreesPerPixel);
    else if (motion == MouseStyle::Pan)
        pan(step);
    else if (motion == MouseStyle::Zoom)
        zoom(-step.y() / pixelsPerNotch, QRectF(rect()).center());
    redraw();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_press, {}) && event->button() == Qt::LeftButton)
        click(event->position(), event->modifiers());
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    if (m_tool == Tool::Loops)
        emit hovered({}, {});
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!pickAt(event->position()).point)
        fit();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    zoom(MouseStyle::current().wheel * event->angleDelta().y() / 120.0, event->position());
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    // What floats over the view passes on the keys that it has no use for.
    const int key = window()->focusWidget() == this ? event->key() : 0;
    const QPointF way(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                      int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    const int notches = int(key == Qt::Key_Plus || key == Qt::Key_Equal) - int(key == Qt::Key_Minus);
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return click(QRectF(rect()).center(), {});
    if (way.isNull() && notches == 0)
        return QWidget::keyPressEvent(event);
    m_glide.stop();
    m_sight->show();
    if (notches != 0)
        zoom(notches, QRectF(rect()).center());
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        pan(way * -pixelsPerKey);
    else
        m_orbit.turn(-way.x() * degreesPerKey, way.y() * degreesPerKey);
    redraw();
}

void Viewport::focusInEvent(QFocusEvent* event) {
    const Qt::FocusReason reason = event->reason();
    m_sight->setVisible(reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ||
                        reason == Qt::ShortcutFocusReason);
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    m_sight->hide();
}

} // namespace tessera
