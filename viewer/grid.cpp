#include "viewer/grid.h"

#include "viewer/colours.h"

#include <vtkCellArray.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkUnsignedCharArray.h>

namespace tessera {

double gridSpacing(double halfHeight) {
    return std::pow(10, std::floor(std::log10(halfHeight / 2.5)));
}

vtkSmartPointer<vtkPolyData> gridLines(Vec3 centre, double reach, double spacing, const QColor& ink) {
    constexpr int pieces = 16;
    const vtkNew<vtkPoints> points;
    const vtkNew<vtkCellArray> lines;
    const vtkNew<vtkUnsignedCharArray> colours;
    colours->SetNumberOfComponents(4);
    for (const int axis : {0, 1}) {
        const double middle = axis == 0 ? centre.y : centre.x;
        for (auto n = std::llround(std::ceil((middle - reach) / spacing));
             double(n) * spacing < middle + reach; ++n) {
            const double offset = double(n) * spacing - middle;
            const double halfChord = std::sqrt(std::max(reach * reach - offset * offset, 0.0));
            const QColor colour = n == 0 ? axisColour(axis) : ink;
            const double strength = n == 0 ? 210 : n % 10 == 0 ? 110 : 45;
            lines->InsertNextCell(pieces + 1);
            for (int i = 0; i <= pieces; ++i) {
                const double along = halfChord * (2.0 * i / pieces - 1);
                lines->InsertCellPoint(points->InsertNextPoint(centre.x + (axis == 0 ? along : offset),
                                                               centre.y + (axis == 0 ? offset : along),
                                                               centre.z));
                const double fade = std::clamp(1.5 * (1 - std::hypot(along, offset) / reach), 0.0, 1.0);
                colours->InsertNextTuple4(colour.red(), colour.green(), colour.blue(), strength * fade);
            }
        }
    }
    auto grid = vtkSmartPointer<vtkPolyData>::New();
    grid->SetPoints(points);
    grid->SetLines(lines);
    grid->GetPointData()->SetScalars(colours);
    return grid;
}

} // namespace tessera
