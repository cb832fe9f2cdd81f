#pragma once

#include "part/vectors.h"

#include <vtkSmartPointer.h>

#include <QColor>

class vtkPolyData;

namespace tessera {

/// The round spacing that suits a view of this size, in the same unit.
double gridSpacing(double halfHeight);

/// Lines on the plane through `centre` that is normal to Z. They fade out at `reach`; every tenth is
/// stronger, and those over the X and Y axes are red and green.
vtkSmartPointer<vtkPolyData> gridLines(Vec3 centre, double reach, double spacing, const QColor& ink);

} // namespace tessera
