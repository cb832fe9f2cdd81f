#pragma once

#include "part/part.h"

#include <QStringList>

namespace tessera::cadquery {

/// The links of a method chain: an expression, then ".call(…)" for each step.
using Chain = QStringList;

QString tuple(const Point& point);
QString tuple(const Point3& point);
QString tuple(Vec3 vector);

QString workplane(const Plane& plane);

/// Calls that draw lines and arcs, head to tail.
Chain draw(const std::vector<Curve>& path);
Chain draw(const Face& face);

/// The call that puts a layout's places on the stack.
Chain push(const Layout& layout);

/// An assignment on one line where that fits, else with a call a line.
QString assign(const QString& variable, const Chain& chain);

} // namespace tessera::cadquery
