#include "viewer/loop_marks.h"

#include "viewer/poly_data.h"

#include <vtkActor.h>
#include <vtkPolyData.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>

#include <QColor>

namespace tessera {
namespace {

constexpr std::array<QRgb, markCount> markColours{0xe0a800, 0x2e9e5b, 0x4ea3ff, 0x1668e3, 0xf07c00, 0xd6249f};

/// The walls with their far and upright edges, and the near rims.
std::pair<Mesh, Mesh> meshesOf(const std::vector<LoopShape>& loops, Vec3 towardEye) {
    Mesh mesh;
    Mesh rims;
    for (const LoopShape& loop : loops) {
        const auto near = static_cast<std::uint32_t>(loop.depth.dot(towardEye) > 0);
        const auto first = static_cast<std::uint32_t>(mesh.points.size());
        const auto count = static_cast<std::uint32_t>(loop.rim.size());
        for (std::uint32_t i = 0; i < count; ++i) {
            const Vec3 point = loop.rim[i];
            const std::uint32_t here = first + 2 * i;
            const std::uint32_t next = first + 2 * ((i + 1) % count);
            mesh.points.insert(mesh.points.end(), {toXyz(point), toXyz(point + loop.depth)});
            rims.edges.push_back({here + near, next + near});
            mesh.edges.push_back({here + 1 - near, next + 1 - near});
            mesh.triangles.insert(mesh.triangles.end(), {{here, next, next + 1}, {here, next + 1, here + 1}});
            const bool isCorner = (point - loop.rim[(i + count - 1) % count])
                                      .unit()
                                      .dot((loop.rim[(i + 1) % count] - point).unit()) < 0.98;
            if (isCorner)
                mesh.edges.push_back({here, here + 1});
        }
    }
    rims.points = mesh.points;
    return {mesh, rims};
}

} // namespace

LoopMarks::LoopMarks(vtkRenderer* under) {
    m_renderer->SetLayer(1);
    m_renderer->SetUseOIT(false);
    m_renderer->SetActiveCamera(under->GetActiveCamera());
    for (size_t i = 0; i < markColours.size(); ++i) {
        m_walls[i]->GetProperty()->SetOpacity(0.12);
        m_farEdges[i]->GetProperty()->SetOpacity(0.45);
        for (vtkActor* actor : {m_walls[i].Get(), m_farEdges[i].Get(), m_rims[i].Get()}) {
            setData(actor, vtkNew<vtkPolyData>());
            actor->GetProperty()->SetLighting(false);
            setColour(actor, markColours[i]);
            m_renderer->AddActor(actor);
        }
    }
    setFaces({});
    m_faces->GetProperty()->SetOpacity(0.45);
    m_faces->GetProperty()->SetLighting(false);
    setColour(m_faces, markColours[1]);
    m_renderer->AddActor(m_faces);
}

void LoopMarks::setFaces(const Mesh& faces) {
    setData(m_faces, facesOf(faces));
}

LoopMarks::~LoopMarks() = default;

void LoopMarks::set(Mark mark, const std::vector<LoopShape>& loops) {
    m_loops[size_t(mark)] = loops;
    m_drawnTurned[size_t(mark)].reset();
}

void LoopMarks::look(Vec3 towardEye, double pixelRatio) {
    for (size_t i = 0; i < m_loops.size(); ++i) {
        m_rims[i]->GetProperty()->SetLineWidth(static_cast<float>(2.4 * pixelRatio));
        m_farEdges[i]->GetProperty()->SetLineWidth(static_cast<float>(pixelRatio));
        std::vector<bool> turned;
        for (const LoopShape& loop : m_loops[i])
            turned.push_back(loop.depth.dot(towardEye) > 0);
        if (std::exchange(m_drawnTurned[i], turned) == turned)
            continue;
        const auto [walls, rims] = meshesOf(m_loops[i], towardEye);
        setData(m_walls[i], facesOf(walls));
        setData(m_farEdges[i], edgesOf(walls));
        setData(m_rims[i], edgesOf(rims));
    }
}

} // namespace tessera
