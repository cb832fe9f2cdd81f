#include "picture/drawing.h"
#include "support/window_suite.h"
#include "viewer/images.h"
#include "viewer/view_cube.h"
#include "viewer/viewport.h"

using namespace tessera;
using namespace tessera::testing;

class ViewerTest : public QObject {
    Q_OBJECT
    Mesh m_ring = Kernel()
                      .build(partOf({}, Extrude{{{}, {{{circleLoop({}, 20), circleLoop({}, 10)}}}}, 0, 2}),
                             {.mesh = true})
                      .solid.mesh;

private slots:
    void aThumbnailShowsThePartAndItsHole() {
        const QImage picture = imageOf(drawMesh(m_ring, 100));
        QCOMPARE(picture.pixelColor(50, 48).alpha(), 0);
        QCOMPARE(picture.pixelColor(15, 48).alpha(), 255);
        QCOMPARE(picture.pixelColor(2, 2).alpha(), 0);
    }

    void theCubeTurnsTheViewAndThePartIsDrawn() {
        Viewport viewport;
        viewport.resize(600, 400);
        viewport.setGridVisible(false);
        viewport.show();
        QVERIFY(QTest::qWaitForWindowExposed(&viewport));
        viewport.setMesh(m_ring);
        auto* cube = viewport.findChild<ViewCube*>();
        QTest::mouseClick(cube, Qt::LeftButton, {}, cube->rect().center() - QPoint(0, 24));
        QTRY_COMPARE(std::pair(viewport.orbit().azimuth, viewport.orbit().elevation), std::pair(-90.0, 90.0));

        // From above, the ring is 15 mm from the middle, and the background shows through the hole.
        const auto at = [&](double millimetres) {
            const QImage frame = viewport.frame();
            return frame.pixelColor(
                frame.width() / 2 + qRound(millimetres / viewport.orbit().halfHeight * frame.height() / 2),
                frame.height() / 2);
        };
        const auto apart = [](QColor a, QColor b) { return std::abs(a.lightness() - b.lightness()); };
        QTRY_VERIFY(apart(at(15), at(0)) > 10 && apart(at(25), at(0)) < 3 && apart(at(15), at(-15)) < 6);
    }

    void draggingTurnsAndPans() {
        Viewport viewport;
        viewport.resize(600, 400);
        viewport.show();
        QVERIFY(QTest::qWaitForWindowExposed(&viewport));
        const Orbit before = viewport.orbit();
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton}) {
            QTest::mousePress(&viewport, button, {}, {100, 200});
            QTest::mouseMove(&viewport, {150, 200});
            QTest::mouseRelease(&viewport, button, {}, {150, 200});
        }
        COMPARE_NEAR(viewport.orbit().azimuth, before.azimuth - 20, 1e-9);
        COMPARE_NEAR((viewport.orbit().target - before.target).dot(viewport.orbit().right()),
                     -before.halfHeight / 4, 1e-6);
    }
};

SUITE(ViewerTest)
#include "viewer_test.moc"
