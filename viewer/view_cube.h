#pragma once

#include "picture/orbit.h"

#include <QWidget>
#include <optional>

namespace tessera {

/// A bevelled, labelled cube that turns with the view. Its faces, edges and corners are buttons.
class ViewCube : public QWidget {
    Q_OBJECT
public:
    explicit ViewCube(QWidget* parent);

    void setOrbit(const Orbit& orbit);

signals:
    /// The direction to look from, with components of -1, 0 and 1.
    void chosen(tessera::Vec3 direction);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QPointF project(Vec3 point) const;
    QPolygonF facet(Vec3 direction) const;
    std::vector<Vec3> visibleFacets() const;
    std::optional<Vec3> facetAt(QPointF position) const;
    void drawAxes(QPainter& painter, bool inFront) const;
    void drawLabel(QPainter& painter, Vec3 direction) const;

    Orbit m_orbit;
    std::optional<Vec3> m_hovered;
};

} // namespace tessera
