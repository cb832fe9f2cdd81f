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
    /// `min` and `max` bound the part.
    void setEdges(const Mesh& mesh, Vec3 min, Vec3 max);
    /// The part shows through `veil`, and `cap` closes it where it is cut.
    void setFaces(const Mesh& faces, const Mesh& veil, const Mesh& cap);
    void setColours(const SceneColours& colours, double pixelRatio);
    void setGridVisible(bool visible);
    /// Places the camera, and lays a grid of that spacing out for it.
    void look(const Orbit& orbit, double spacing);

private:
    vtkNew<vtkRenderer> m_renderer;
    vtkNew<vtkActor> m_faces;
    vtkNew<vtkActor> m_edges;
    vtkNew<vtkActor> m_grid;
    vtkNew<vtkActor> m_veil;
    vtkNew<vtkActor> m_cap;
    double m_veilReach = 0;
    QColor m_gridInk;
    Vec3 m_min;
    Vec3 m_max;
};

} // namespace tessera
