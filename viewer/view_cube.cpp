#include "viewer/view_cube.h"

#include "viewer/colours.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace tessera {
namespace {

constexpr int side = 148;
constexpr double halfEdge = 27;
constexpr double flat = 0.74; ///< The share of a face that the bevel leaves.
constexpr std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/// The corners of the bevelled cube that lie farthest in a direction.
std::vector<Vec3> cornersToward(Vec3 direction) {
    std::vector<Vec3> corners;
    double farthest = 0;
    for (int signs = 0; signs < 8; ++signs) {
        for (const Vec3 axis : axes) {
            const Vec3 size = Vec3{flat, flat, flat} + axis * (1 - flat);
            corners.push_back({(signs & 1) != 0 ? size.x : -size.x, (signs & 2) != 0 ? size.y : -size.y,
                               (signs & 4) != 0 ? size.z : -size.z});
            farthest = std::max(farthest, corners.back().dot(direction));
        }
    }
    std::erase_if(corners, [&](Vec3 corner) { return corner.dot(direction) < farthest - 1e-9; });
    return corners;
}

} // namespace

ViewCube::ViewCube(QWidget* parent) : QWidget(parent) {
    setFixedSize(side, side);
    setMouseTracking(true);
    setAccessibleName(tr("View cube"));
}

void ViewCube::setOrbit(const Orbit& orbit) {
    m_orbit = orbit;
    update();
}

QPointF ViewCube::project(Vec3 point) const {
    const Vec3 seen = m_orbit.toView(point) * halfEdge;
    return {side / 2.0 + seen.x, side / 2.0 - seen.y};
}

QPolygonF ViewCube::facet(Vec3 direction) const {
    QPolygonF polygon;
    QPointF middle;
    const std::vector<Vec3> corners = cornersToward(direction);
    for (const Vec3 corner : corners) {
        polygon << project(corner);
        middle += polygon.back() / double(corners.size());
    }
    std::ranges::sort(polygon, {}, [&](QPointF point) {
        return std::atan2(point.y() - middle.y(), point.x() - middle.x());
    });
    return polygon;
}

std::vector<Vec3> ViewCube::visibleFacets() const {
    std::vector<Vec3> directions;
    for (const double x : {-1, 0, 1})
        for (const double y : {-1, 0, 1})
            for (const double z : {-1, 0, 1})
                if (m_orbit.towardEye().dot({x, y, z}) > 1e-3)
                    directions.push_back({x, y, z});
    return directions;
}

std::optional<Vec3> ViewCube::facetAt(QPointF position) const {
    for (const Vec3 direction : visibleFacets())
        if (facet(direction).containsPoint(position, Qt::OddEvenFill))
            return direction;
    return {};
}

void ViewCube::drawAxes(QPainter& painter, bool inFront) const {
    const Vec3 corner{-1.08, -1.08, -1.08};
    for (int i = 0; i < 3; ++i) {
        // An axis runs along an edge of the cube, which shows if a face beside it does.
        const bool shows =
            m_orbit.towardEye().dot(axes[(i + 1) % 3]) < 0 || m_orbit.towardEye().dot(axes[(i + 2) % 3]) < 0;
        if (shows != inFront || std::abs(m_orbit.towardEye().dot(axes[i])) > 0.97)
            continue;
        painter.setPen(QPen(axisColour(i), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(project(corner), project(corner + axes[i] * 2.55));
        painter.drawText(QRectF(project(corner + axes[i] * 2.9) - QPointF(8, 8), QSizeF(16, 16)),
                         Qt::AlignCenter, QChar(u"XYZ"[i]));
    }
}

void ViewCube::drawLabel(QPainter& painter, Vec3 direction) const {
    const QString label = direction.z > 0   ? tr("TOP")
                          : direction.z < 0 ? tr("BOTTOM")
                          : direction.y < 0 ? tr("FRONT")
                          : direction.y > 0 ? tr("BACK")
                          : direction.x > 0 ? tr("RIGHT")
                                            : tr("LEFT");
    Orbit facing;
    facing.lookFrom(direction);
    const QPointF right = (project(facing.right()) - project({})) / halfEdge;
    const QPointF down = (project({}) - project(facing.up())) / halfEdge;
    QPainterPath letters;
    letters.addText(0, 0, painter.font(), label);
    letters.translate(-letters.boundingRect().center());
    const double fit = std::min(1.0, 1.8 * flat * halfEdge / letters.boundingRect().width());
    const QTransform onFace(right.x(), right.y(), down.x(), down.y(), project(direction).x(),
                            project(direction).y());
    painter.fillPath((QTransform::fromScale(fit, 1) * onFace).map(letters), QColor(0x2b333d));
}

void ViewCube::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont bold = font();
    bold.setPixelSize(11);
    bold.setBold(true);
    painter.setFont(bold);
    drawAxes(painter, false);
    for (const Vec3 direction : visibleFacets()) {
        const bool isFace = direction.length() == 1;
        const int shade = static_cast<int>((isFace ? 212 : 176) +
                                           36 * m_orbit.toView(direction.unit()).dot(Vec3{-0.3, 0.6, 0.74}));
        painter.setBrush(direction == m_hovered ? palette().accent().color().lighter(135)
                                                : QColor(shade - 4, shade, shade + 5));
        painter.setPen(QPen(QColor(60, 68, 78, 150), 0.8));
        painter.drawPolygon(facet(direction));
        if (isFace)
            drawLabel(painter, direction);
    }
    drawAxes(painter, true);
}

void ViewCube::mouseMoveEvent(QMouseEvent* event) {
    event->setAccepted(event->buttons() == Qt::NoButton);
    if (const std::optional<Vec3> hovered = facetAt(event->position()); hovered != m_hovered) {
        m_hovered = hovered;
        setCursor(hovered ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void ViewCube::mousePressEvent(QMouseEvent* event) {
    const std::optional<Vec3> direction = facetAt(event->position());
    event->setAccepted(direction.has_value());
    if (direction)
        emit chosen(*direction);
}

void ViewCube::leaveEvent(QEvent* /*event*/) {
    m_hovered.reset();
    update();
}

} // namespace tessera
