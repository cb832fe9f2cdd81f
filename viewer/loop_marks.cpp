#include "viewer/loop_marks.h"

#include "viewer/poly_data.h"

#include <vtkActor.h>
#include <vtkPolyData.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>

#include <QColor>

namespace tessera {
namespace {

constexpr std::array<QRgb, 3> colours{0x4ea3ff, 0x1668e3, 0xf07c00};

Mesh meshOf(const std::vector<LoopShape>& loops) {
    Mesh mesh;
    for (const LoopShape& loop : loops) {
        const auto first = static_cast<std::uint32_t>(mesh.points.size());
        const auto count = static_cast<std::uint32_t>(loop.rim.size());
        for (std::uint32_t i = 0; i < count; ++i) {
            const Vec3 point = loop.rim[i];
            const std::uint32_t here = first + 2 * i;
            const std::uint32_t next = first + 2 * ((i + 1) % count);
            mesh.points.insert(mesh.points.end(), {toXyz(point), toXyz(point + loop.depth)});
            mesh.edges.insert(mesh.edges.end(), {{here, next}, {here + 1, next + 1}});
            mesh.triangles.insert(mesh.triangles.end(), {{here, next, next + 1}, {here, next + 1, here + 1}});
            const bool isCorner = (point - loop.rim[(i + count - 1) % count]).unit().dot((loop.rim[(i + 1) % count] - point).unit()) < 0.98;
            if (isCorner)
                mesh.edges.push_back({here, here + 1});
        }
    }
    return mesh;
}

} // namespace

LoopMarks::LoopMarks(vtkRenderer* under) {
    m_renderer->SetLayer(1);
    m_renderer->SetUseOIT(false);
    m_renderer->SetActiveCamera(under->GetActiveCamera());
    for (size_t i = 0; i < colours.size(); ++i) {
        set(static_cast<Mark>(i), {});
        m_walls[i]->GetProperty()->SetOpacity(0.22);
        for (vtkActor* actor : {m_walls[i].Get(), m_rims[i].Get()}) {
            actor->GetProperty()->SetLighting(false);
            setColour(actor, colours[i]);
            m_renderer->AddActor(actor);
        }
    }
}

LoopMarks::~LoopMarks() = default;

void LoopMarks::set(Mark mark, const std::vector<LoopShape>& loops) {
    const Mesh mesh = meshOf(loops);
    setData(m_rims[size_t(mark)], edgesOf(mesh));
    setData(m_walls[size_t(mark)], facesOf(mesh));
}

void LoopMarks::setPixelRatio(double ratio) {
    for (const vtkNew<vtkActor>& rim : m_rims)
        rim->GetProperty()->SetLineWidth(static_cast<float>(2.2 * ratio));
}

} // namespace tessera
