#include "viewer/poly_data.h"

#include <vtkActor.h>
#include <vtkCellArray.h>
#include <vtkFloatArray.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkTypeInt32Array.h>
#include <vtkUnsignedCharArray.h>

#include <QColor>

namespace tessera {
namespace {

vtkSmartPointer<vtkFloatArray> vectors(const std::vector<Mesh::Xyz>& values) {
    auto array = vtkSmartPointer<vtkFloatArray>::New();
    array->SetNumberOfComponents(3);
    array->SetNumberOfTuples(std::ssize(values));
    std::copy_n(reinterpret_cast<const float*>(values.data()), values.size() * 3, array->GetPointer(0));
    return array;
}

template <size_t Corners>
vtkSmartPointer<vtkCellArray> cells(const std::vector<std::array<std::uint32_t, Corners>>& indices) {
    const vtkNew<vtkTypeInt32Array> corners;
    corners->SetNumberOfValues(std::ssize(indices) * Corners);
    std::copy_n(reinterpret_cast<const std::uint32_t*>(indices.data()), indices.size() * Corners,
                corners->GetPointer(0));
    auto array = vtkSmartPointer<vtkCellArray>::New();
    array->SetData(Corners, corners);
    return array;
}

vtkSmartPointer<vtkPolyData> pointsOf(const Mesh& mesh) {
    const vtkNew<vtkPoints> points;
    points->SetData(vectors(mesh.points));
    auto data = vtkSmartPointer<vtkPolyData>::New();
    data->SetPoints(points);
    return data;
}

} // namespace

vtkSmartPointer<vtkPolyData> facesOf(const Mesh& mesh) {
    vtkSmartPointer<vtkPolyData> data = pointsOf(mesh);
    if (!mesh.normals.empty())
        data->GetPointData()->SetNormals(vectors(mesh.normals));
    if (!mesh.colours.empty()) {
        const vtkNew<vtkUnsignedCharArray> colours;
        colours->SetNumberOfComponents(4);
        colours->SetNumberOfTuples(std::ssize(mesh.colours));
        std::copy_n(reinterpret_cast<const unsigned char*>(mesh.colours.data()), mesh.colours.size() * 4,
                    colours->GetPointer(0));
        data->GetPointData()->SetScalars(colours);
    }
    data->SetPolys(cells(mesh.triangles));
    return data;
}

vtkSmartPointer<vtkPolyData> edgesOf(const Mesh& mesh) {
    vtkSmartPointer<vtkPolyData> data = pointsOf(mesh);
    data->SetLines(cells(mesh.edges));
    return data;
}

void setData(vtkActor* actor, vtkPolyData* data) {
    if (!actor->GetMapper())
        actor->SetMapper(vtkNew<vtkPolyDataMapper>());
    vtkPolyDataMapper::SafeDownCast(actor->GetMapper())->SetInputData(data);
}

void setColour(vtkActor* actor, const QColor& colour) {
    actor->GetProperty()->SetColor(colour.redF(), colour.greenF(), colour.blueF());
}

} // namespace tessera
