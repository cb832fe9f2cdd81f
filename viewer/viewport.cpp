#include "viewer/viewport.h"

#include "picture/cutting.h"
#include "viewer/grid.h"
#include "viewer/loop_marks.h"
#include "viewer/scene.h"
#include "viewer/view_cube.h"

#include <QVTKOpenGLNativeWidget.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkRenderer.h>

#include <QEvent>
#include <QLabel>
#include <QTimer>
#include <set>

namespace tessera {
namespace {

constexpr double framingMargin = 1.4;
constexpr size_t mostTrianglesCutAtOnce = 20000;

} // namespace

struct Viewport::Cutaway {
    Mesh cap;
    Mesh skin;
    Mesh veil;
    Mesh closed; ///< What is left of the mesh, and then its cap.

    Cutaway(const Mesh& mesh, const Mesh& wholeSkin, const Mesh& wholeVeil, const Plane& plane)
        : cap(capOf(mesh, plane)), veil(behind(wholeVeil, plane)), closed(behind(mesh, plane)) {
        skin = wholeSkin.points.empty() ? closed : behind(wholeSkin, plane);
        append(closed, cap);
    }
};

void Viewport::prepareOpenGl() {
    QSurfaceFormat::setDefaultFormat(QVTKOpenGLNativeWidget::defaultFormat());
}

Viewport::Viewport(QWidget* parent)
    : QWidget(parent), m_scene(std::make_unique<Scene>()),
      m_marks(std::make_unique<LoopMarks>(m_scene->renderer())), m_canvas(new QVTKOpenGLNativeWidget(this)),
      m_cube(new ViewCube(this)) {
    m_sight = new QLabel(QStringLiteral("+"), this);
    m_sight->setObjectName("sight");
    m_sight->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_sight->hide();
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("3D view"));
    setMinimumSize(320, 240);
    m_canvas->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_canvas->setFocusPolicy(Qt::NoFocus);
    m_canvas->renderWindow()->SetMultiSamples(4);
    m_canvas->renderWindow()->SetNumberOfLayers(2);
    m_canvas->renderWindow()->AddRenderer(m_scene->renderer());
    m_canvas->renderWindow()->AddRenderer(m_marks->renderer());
    setMouseTracking(true);
    connect(m_cube, &ViewCube::chosen, this, &Viewport::lookFrom);

    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(220);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        const double share = progress.toDouble();
        const Orbit& from = m_glideStart;
        const Orbit& to = m_glideGoal;
        m_orbit = {from.target + (to.target - from.target) * share,
                   from.azimuth + std::remainder(to.azimuth - from.azimuth, 360) * share,
                   std::lerp(from.elevation, to.elevation, share),
                   std::lerp(from.halfHeight, to.halfHeight, share)};
        redraw();
    });
}

Viewport::~Viewport() = default;

void Viewport::setMesh(const Mesh& mesh) {
    const double oldSize = (m_max - m_min).length();
    if (!mesh.points.empty())
        std::tie(m_min, m_max) = mesh.bounds();
    m_mesh = std::make_shared<Mesh>(mesh);
    m_skin = m_veil = std::make_shared<Mesh>();
    present();
    const double growth = (m_max - m_min).length() / oldSize;
    m_followsPart = m_followsPart || growth > 2 || growth < 0.5;
    if (m_followsPart) {
        m_glide.stop();
        m_orbit = framed(m_orbit);
    }
    redraw();
}

void Viewport::paint(const Mesh& skin, const Mesh& veil) {
    if (std::ranges::all_of(std::array{&skin, &veil, &*m_skin, &*m_veil},
                            [](const Mesh* mesh) { return mesh->points.empty(); }))
        return;
    m_skin = std::make_shared<Mesh>(skin);
    m_veil = std::make_shared<Mesh>(veil);
    present();
}

void Viewport::setSection(const std::optional<Plane>& plane) {
    m_section = plane;
    present();
}

void Viewport::present() {
    m_isCutStale = true;
    m_marks->setFaces({});
    if (!m_section) {
        m_cut = {};
        m_scene->setFaces(m_skin->points.empty() ? *m_mesh : *m_skin, *m_veil, {});
        m_scene->setEdges(*m_mesh, m_min, m_max);
        redraw();
    } else if (m_cutter.joinable()) {
        return;
    } else if (m_mesh->triangles.size() + m_skin->triangles.size() + m_veil->triangles.size() <=
               mostTrianglesCutAtOnce) {
        showCutaway({*m_mesh, *m_skin, *m_veil, *m_section});
    } else {
        m_isCutStale = false;
        m_cutter = std::jthread([this, mesh = m_mesh, skin = m_skin, veil = m_veil, plane = *m_section] {
            QMetaObject::invokeMethod(
                this,
                [this, cutaway = std::make_shared<Cutaway>(*mesh, *skin, *veil, plane)] {
                    m_cutter.join();
                    if (m_section)
                        showCutaway(*cutaway);
                    if (m_section && m_isCutStale)
                        present();
                },
                Qt::QueuedConnection);
        });
    }
}

void Viewport::showCutaway(const Cutaway& cutaway) {
    m_cut = cutaway.closed;
    m_scene->setFaces(cutaway.skin, cutaway.veil, cutaway.cap);
    m_scene->setEdges(m_cut, m_min, m_max);
    redraw();
}

void Viewport::follow(const Orbit& orbit) {
    if (orbit == m_orbit)
        return;
    m_glide.stop();
    m_followsPart = false;
    m_orbit = orbit;
    redraw();
}

void Viewport::mark(Mark mark, const std::vector<LoopShape>& loops) {
    m_marks->set(mark, loops);
    redraw();
}

void Viewport::markFaces(const std::vector<int>& faces) {
    const Mesh& mesh = m_section ? m_cut : *m_mesh;
    Mesh lit{.points = faces.empty() ? std::vector<Mesh::Xyz>() : mesh.points};
    for (const size_t face : std::set<size_t>(faces.begin(), faces.end()))
        if (face < mesh.faceEnds.size())
            lit.triangles.insert(lit.triangles.end(),
                                 mesh.triangles.begin() + (face > 0 ? mesh.faceEnds[face - 1] : 0),
                                 mesh.triangles.begin() + mesh.faceEnds[face]);
    m_marks->setFaces(lit);
    redraw();
}

QPointF Viewport::toScreen(Vec3 point) const {
    const Vec3 seen = m_orbit.toView(point - m_orbit.target) * (height() / (2 * m_orbit.halfHeight));
    return QRectF(rect()).center() + QPointF(seen.x, -seen.y);
}

void Viewport::setGridVisible(bool visible) {
    m_scene->setGridVisible(visible);
    redraw();
}

void Viewport::setGridUnit(double millimetres) {
    m_gridUnit = millimetres;
    redraw();
}

Orbit Viewport::framed(Orbit orbit) const {
    orbit.fit(m_min, m_max, double(width()) / height());
    orbit.halfHeight *= framingMargin;
    return orbit;
}

void Viewport::fit() {
    m_followsPart = true;
    glideTo(framed(m_orbit));
}

void Viewport::lookFrom(Vec3 direction) {
    Orbit goal = m_orbit;
    goal.lookFrom(direction);
    m_followsPart = true;
    glideTo(framed(goal));
}

void Viewport::glideTo(const Orbit& goal) {
    m_glide.stop();
    m_glideStart = m_orbit;
    m_glideGoal = goal;
    m_glide.start();
}

QImage Viewport::frame() const {
    return m_canvas->grabFramebuffer();
}

void Viewport::redraw() {
    if (std::exchange(m_redrawQueued, true))
        return;
    QTimer::singleShot(0, this, [this] {
        m_redrawQueued = false;
        m_scene->setColours(SceneColours::forTheme(palette().window().color().lightness() < 128),
                            devicePixelRatioF());
        m_marks->look(m_orbit.towardEye(), devicePixelRatioF());
        const double spacing = gridSpacing(m_orbit.halfHeight / m_gridUnit) * m_gridUnit;
        m_scene->look(m_orbit, spacing);
        m_cube->setOrbit(m_orbit);
        m_canvas->renderWindow()->Render();
        emit gridSpacingChanged(spacing);
        if (const std::pair view(m_orbit, size()); std::exchange(m_drawnView, view) != view)
            emit moved();
    });
}

Vec3 Viewport::worldShift(QPointF pixels) const {
    return (m_orbit.right() * pixels.x() - m_orbit.up() * pixels.y()) * (2 * m_orbit.halfHeight / height());
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    m_canvas->setGeometry(rect());
    m_cube->move(width() - m_cube->width() - 4, 4);
    m_sight->adjustSize();
    m_sight->move(rect().center() - m_sight->rect().center());
    if (m_followsPart)
        m_orbit = framed(m_orbit);
    redraw();
}

void Viewport::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

} // namespace tessera
