#pragma once

#include "part/mesh.h"

#include <TopTools_MapOfShape.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Face.hxx>

namespace tessera {

/// Gathers faces into one mesh, in which neighbours have the same points along their edge. Adding is false if
/// the face gets no triangles, and the mesh is then of no use.
class FaceMeshes {
public:
    /// The limits are those of OpenCASCADE's mesher.
    FaceMeshes(double deflection, double angle) : m_deflection(deflection), m_angle(angle) {}

    /// A plane, or a cylinder between two arcs.
    static bool isPlain(const TopoDS_Face& face);
    /// Its neighbours must be plain, or meshed already.
    bool addPlain(const TopoDS_Face& face);
    /// Takes the triangles that OpenCASCADE has given it.
    bool addMeshed(const TopoDS_Face& face);
    Mesh take() { return std::move(m_mesh); }

private:
    /// In the edge's direction. None for a curve that only the mesher could divide.
    std::vector<Vec3> pointsAlong(const TopoDS_Edge& edge) const;
    /// Adds the points, and the segments between them unless another face has. Returns the first's number.
    std::uint32_t addEdge(const TopoDS_Edge& edge, const std::vector<Vec3>& points);
    bool addPlane(const TopoDS_Face& face);
    bool addStrip(const TopoDS_Face& face);

    double m_deflection;
    double m_angle;
    Mesh m_mesh;
    TopTools_MapOfShape m_drawn;
};

} // namespace tessera
