#pragma once

#include "part/sketch.h"
#include "viewer/picking.h"

#include <QVariantAnimation>
#include <QWidget>
#include <thread>

class QVTKOpenGLNativeWidget;

namespace tessera {

class LoopMarks;
class Scene;
class ViewCube;

/// The 3D view. The mouse works as MouseStyle has it. Arrow keys turn, with Shift they pan, + and - zoom, and
/// Enter clicks the middle.
class Viewport : public QWidget {
    Q_OBJECT
public:
    /// What a click is for.
    enum class Tool { Loops, Measure, None };

    /// Call it before QApplication exists.
    static void prepareOpenGl();

    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// Frames the mesh, unless the user has moved the view and the mesh is about as large as the last.
    void setMesh(const Mesh& mesh);
    /// Shows the mesh by `skin`, which has colours, under a see-through `veil`. Either may be empty. The skin
    /// lasts until the next mesh.
    void paint(const Mesh& skin, const Mesh& veil);
    /// Takes away all that lies in front of the plane, and caps the cut.
    void setSection(const std::optional<Plane>& plane);
    void setTool(Tool tool);

    /// Takes another view's camera.
    void follow(const Orbit& orbit);
    /// Those that can be hovered and clicked.
    void setLoops(std::vector<LoopShape> loops) { m_loops = std::move(loops); }
    void mark(Mark mark, const std::vector<LoopShape>& loops);
    /// Lights faces of the mesh, by their places in Mesh::faceEnds, until the next mesh.
    void markFaces(const std::vector<int>& faces);
    /// Positions are in the widget's own pixels, at any display scale.
    Pick pickAt(QPointF position) const;
    QPointF toScreen(Vec3 point) const;
    void setGridVisible(bool visible);
    /// The grid's spacing is a power of ten times this many millimetres.
    void setGridUnit(double millimetres);
    void fit();
    void lookFrom(Vec3 direction);
    const Orbit& orbit() const { return m_orbit; }
    QImage frame() const;

signals:
    void gridSpacingChanged(double millimetres);
    void hovered(const tessera::Pick& pick, QPointF position);
    /// With the left button, and no drag.
    void clicked(const tessera::Pick& pick, Qt::KeyboardModifiers keys);
    /// A click for measuring, with how far in millimetres it may have missed an edge.
    void probed(const std::optional<tessera::Vec3>& point, double reach);
    /// The camera or the widget's size has changed.
    void moved();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Cutaway;

    Orbit framed(Orbit orbit) const;
    /// How far a movement on the screen is in the world.
    Vec3 worldShift(QPointF pixels) const;
    void glideTo(const Orbit& goal);
    /// Hands the meshes to the scene, less what the section takes away.
    void present();
    void showCutaway(const Cutaway& cutaway);
    bool isOnCap(Vec3 point) const;
    void click(QPointF position, Qt::KeyboardModifiers keys);
    void pan(QPointF pixels);
    /// What is at the position stays there.
    void zoom(double notches, QPointF position);
    /// Draws once for any number of calls in a turn of the event loop.
    void redraw();

    std::unique_ptr<Scene> m_scene;
    std::unique_ptr<LoopMarks> m_marks;
    std::shared_ptr<const Mesh> m_mesh = std::make_shared<Mesh>();
    std::shared_ptr<const Mesh> m_skin = m_mesh;
    std::shared_ptr<const Mesh> m_veil = m_mesh;
    std::optional<Plane> m_section;
    Mesh m_cut; ///< What the section leaves of the mesh, and then its cap.
    Tool m_tool = Tool::Loops;
    double m_gridUnit = 1;
    QWidget* m_sight; ///< Marks the middle for the keyboard.
    std::vector<LoopShape> m_loops;
    QVTKOpenGLNativeWidget* m_canvas;
    ViewCube* m_cube;
    QVariantAnimation m_glide;
    Orbit m_orbit;
    Orbit m_glideStart;
    Orbit m_glideGoal;
    Vec3 m_min{-50, -50, 0};
    Vec3 m_max{50, 50, 0};
    std::pair<Orbit, QSize> m_drawnView;
    QPointF m_lastMouse;
    std::optional<QPointF> m_press; ///< Until the pointer leaves it.
    bool m_followsPart = true;
    bool m_redrawQueued = false;
    bool m_isCutStale = false;
    std::jthread m_cutter; ///< Cuts a large mesh.
};

} // namespace tessera
