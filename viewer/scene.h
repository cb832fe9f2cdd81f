#pragma once

#include "part/mesh.h"
#include "picture/orbit.h"
#include "viewer/colours.h"

#include <vtkNew.h>

class vtkActor;
class vtkRenderer;

namespace tessera {

/// What VTK draws: shaded faces, true edges, a grid under them, and the light. On the window's thread only.
class Scene {
public:
    Scene();
    ~Scene();

    vtkRenderer* renderer() const { return m_renderer; }
    /// `min` and `max` bound the mesh.
    void setMesh(const Mesh& mesh, Vec3 min, Vec3 max);
    /// Draws `faces` in place of the mesh's, and `veil` so that the part shows through it.
    void paint(const Mesh& faces, const Mesh& veil);
    void setColours(const SceneColours& colours, double pixelRatio);
    void setGridVisible(bool visible);
    /// Places the camera, and lays the grid out for it.
    void look(const Orbit& orbit);

private:
    vtkNew<vtkRenderer> m_renderer;
    vtkNew<vtkActor> m_faces;
    vtkNew<vtkActor> m_edges;
    vtkNew<vtkActor> m_grid;
    vtkNew<vtkActor> m_veil;
    double m_veilReach = 0;
    QColor m_gridInk;
    Vec3 m_min;
    Vec3 m_max;
};

} // namespace tessera
