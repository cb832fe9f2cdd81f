#pragma once

#include "viewer/picking.h"

#include <vtkNew.h>

class vtkActor;
class vtkRenderer;

namespace tessera {

/// Draws loops and faces over the solid, so that hidden ones show too.
class LoopMarks {
public:
    explicit LoopMarks(vtkRenderer* under);
    ~LoopMarks();

    vtkRenderer* renderer() const { return m_renderer; }
    void set(Mark mark, const std::vector<LoopShape>& loops);
    void setFaces(const Mesh& faces);
    /// The rim nearer the eye is the bold one.
    void look(Vec3 towardEye, double pixelRatio);

private:
    std::array<std::vector<LoopShape>, markCount> m_loops;
    /// For each loop as it was drawn, whether its far rim faced the eye. Nothing once the loops have changed.
    std::array<std::optional<std::vector<bool>>, markCount> m_drawnTurned;
    std::array<vtkNew<vtkActor>, markCount> m_farEdges;
    vtkNew<vtkRenderer> m_renderer;
    std::array<vtkNew<vtkActor>, markCount> m_rims;
    std::array<vtkNew<vtkActor>, markCount> m_walls;
    vtkNew<vtkActor> m_faces;
};

} // namespace tessera
