#include "viewer/scene.h"

#include "viewer/grid.h"

#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkFloatArray.h>
#include <vtkLight.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkTypeInt32Array.h>

namespace tessera {
namespace {

vtkPolyDataMapper* mapperOf(vtkActor* actor) {
    return vtkPolyDataMapper::SafeDownCast(actor->GetMapper());
}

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

} // namespace

Scene::Scene() {
    for (vtkActor* actor : {m_faces.Get(), m_edges.Get(), m_grid.Get()}) {
        const vtkNew<vtkPolyDataMapper> mapper;
        mapper->SetInputData(vtkNew<vtkPolyData>());
        actor->SetMapper(mapper);
        actor->GetProperty()->SetLighting(actor == m_faces);
        m_renderer->AddActor(actor);
    }
    // Faces step back a little, so that edges never flicker through them.
    vtkMapper::SetResolveCoincidentTopologyToPolygonOffset();
    mapperOf(m_faces)->SetRelativeCoincidentTopologyPolygonOffsetParameters(1, 1);
    vtkProperty* surface = m_faces->GetProperty();
    surface->SetAmbient(0.45);
    surface->SetDiffuse(0.62);
    surface->SetSpecular(0.12);
    surface->SetSpecularPower(30);
    mapperOf(m_grid)->SetColorModeToDirectScalars();

    // The lights move with the camera, so no side falls to black.
    for (const auto& [from, intensity] :
         {std::pair(Vec3{-0.35, 0.7, 0.75}, 0.95), {Vec3{0.5, -0.4, 0.8}, 0.22}}) {
        const vtkNew<vtkLight> light;
        light->SetLightTypeToCameraLight();
        light->SetPosition(from.x, from.y, from.z);
        light->SetIntensity(intensity);
        m_renderer->AddLight(light);
    }
    m_renderer->SetGradientBackground(true);
    m_renderer->SetUseOIT(false); // It would turn multisampling off, for the sake of the grid alone.
    m_renderer->GetActiveCamera()->SetParallelProjection(true);
}

Scene::~Scene() = default;

void Scene::setMesh(const Mesh& mesh, Vec3 min, Vec3 max) {
    const vtkNew<vtkPoints> points;
    points->SetData(vectors(mesh.points));
    const vtkNew<vtkPolyData> faces;
    faces->SetPoints(points);
    faces->GetPointData()->SetNormals(vectors(mesh.normals));
    faces->SetPolys(cells(mesh.triangles));
    mapperOf(m_faces)->SetInputData(faces);
    const vtkNew<vtkPolyData> edges;
    edges->SetPoints(points);
    edges->SetLines(cells(mesh.edges));
    mapperOf(m_edges)->SetInputData(edges);
    m_min = min;
    m_max = max;
}

void Scene::setColours(const SceneColours& colours, double pixelRatio) {
    m_renderer->SetBackground(colours.bottom.redF(), colours.bottom.greenF(), colours.bottom.blueF());
    m_renderer->SetBackground2(colours.top.redF(), colours.top.greenF(), colours.top.blueF());
    m_faces->GetProperty()->SetColor(colours.face.redF(), colours.face.greenF(), colours.face.blueF());
    m_edges->GetProperty()->SetColor(colours.edge.redF(), colours.edge.greenF(), colours.edge.blueF());
    m_edges->GetProperty()->SetLineWidth(static_cast<float>(1.4 * pixelRatio));
    m_gridInk = colours.grid;
}

void Scene::setGridVisible(bool visible) {
    m_grid->SetVisibility(visible);
}

void Scene::look(const Orbit& orbit) {
    const double reach = orbit.halfHeight * 2.4;
    const double depth = reach + (m_max - m_min).length() + (orbit.target - m_min).length();
    // Just under the part, which would otherwise flicker against it.
    const Vec3 floor{orbit.target.x, orbit.target.y, m_min.z - orbit.halfHeight * 0.004};
    mapperOf(m_grid)->SetInputData(gridLines(floor, reach, gridSpacing(orbit.halfHeight), m_gridInk));

    vtkCamera* camera = m_renderer->GetActiveCamera();
    const Vec3 eye = orbit.target + orbit.towardEye() * (2 * depth);
    camera->SetFocalPoint(orbit.target.x, orbit.target.y, orbit.target.z);
    camera->SetPosition(eye.x, eye.y, eye.z);
    camera->SetViewUp(orbit.up().x, orbit.up().y, orbit.up().z);
    camera->SetParallelScale(orbit.halfHeight);
    camera->SetClippingRange(depth, 3 * depth);
}

} // namespace tessera
