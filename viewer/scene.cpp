#include "viewer/scene.h"

#include "viewer/grid.h"
#include "viewer/poly_data.h"

#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkLight.h>
#include <vtkMapper.h>
#include <vtkPolyData.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>

namespace tessera {

Scene::Scene() {
    for (vtkActor* actor : {m_faces.Get(), m_edges.Get(), m_grid.Get(), m_veil.Get(), m_cap.Get()}) {
        setData(actor, vtkNew<vtkPolyData>());
        actor->GetProperty()->SetLighting(actor == m_faces || actor == m_veil);
        m_renderer->AddActor(actor);
    }
    // Faces step back a little, so that edges never flicker through them.
    vtkMapper::SetResolveCoincidentTopologyToPolygonOffset();
    for (vtkActor* actor : {m_faces.Get(), m_cap.Get()})
        actor->GetMapper()->SetRelativeCoincidentTopologyPolygonOffsetParameters(1, 1);
    vtkProperty* surface = m_faces->GetProperty();
    surface->SetAmbient(0.45);
    surface->SetDiffuse(0.62);
    surface->SetSpecular(0.12);
    surface->SetSpecularPower(30);
    m_veil->GetProperty()->DeepCopy(surface);
    m_veil->GetProperty()->SetOpacity(0.6);
    m_veil->GetProperty()->BackfaceCullingOn();
    m_grid->GetMapper()->SetColorModeToDirectScalars();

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

void Scene::setEdges(const Mesh& mesh, Vec3 min, Vec3 max) {
    setData(m_edges, edgesOf(mesh));
    m_min = min;
    m_max = max;
}

void Scene::setFaces(const Mesh& faces, const Mesh& veil, const Mesh& cap) {
    setData(m_cap, facesOf(cap));
    setData(m_faces, facesOf(faces));
    setData(m_veil, facesOf(veil));
    m_veilReach = veil.points.empty()
                      ? 0
                      : (veil.bounds().first - m_min).length() + (veil.bounds().second - m_min).length();
}

void Scene::setColours(const SceneColours& colours, double pixelRatio) {
    m_renderer->SetBackground(colours.bottom.redF(), colours.bottom.greenF(), colours.bottom.blueF());
    m_renderer->SetBackground2(colours.top.redF(), colours.top.greenF(), colours.top.blueF());
    setColour(m_faces, colours.face);
    setColour(m_edges, colours.edge);
    setColour(m_cap, colours.cap);
    m_edges->GetProperty()->SetLineWidth(static_cast<float>(1.4 * pixelRatio));
    m_gridInk = colours.grid;
}

void Scene::setGridVisible(bool visible) {
    m_grid->SetVisibility(visible);
}

void Scene::look(const Orbit& orbit, double spacing) {
    const double reach = orbit.halfHeight * 2.4;
    const double depth = reach + (m_max - m_min).length() + (orbit.target - m_min).length() + m_veilReach;
    // Just under the part, which would otherwise flicker against it.
    const Vec3 floor{orbit.target.x, orbit.target.y, m_min.z - orbit.halfHeight * 0.004};
    setData(m_grid, gridLines(floor, reach, spacing, m_gridInk));

    vtkCamera* camera = m_renderer->GetActiveCamera();
    const Vec3 eye = orbit.target + orbit.towardEye() * (2 * depth);
    camera->SetFocalPoint(orbit.target.x, orbit.target.y, orbit.target.z);
    camera->SetPosition(eye.x, eye.y, eye.z);
    camera->SetViewUp(orbit.up().x, orbit.up().y, orbit.up().z);
    camera->SetParallelScale(orbit.halfHeight);
    camera->SetClippingRange(depth, 3 * depth);
}

} // namespace tessera
