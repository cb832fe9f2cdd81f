#pragma once

#include "part/vectors.h"

#include <QString>
#include <vector>

namespace tessera {

struct Series {
    QString name;
    std::vector<Vec2> points; ///< From left to right.
};

/// Inline SVG. Series take their colours in order, as chartLegend shows them.
QString lineChart(const QString& xName, const QString& yName, const std::vector<Series>& series);
QString chartLegend(const std::vector<Series>& series);

} // namespace tessera
