#include "project/storage.h"
#include "support/files.h"
#include "support/locations.h"
#include "support/window_suite.h"
#include "viewer/mouse_styles.h"
#include "window/command_palette.h"
#include "window/habits.h"
#include "window/spec_editor.h"

#include <QAccessible>
#include <QComboBox>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

using namespace tessera;
using namespace tessera::testing;

class HabitsTest : public WindowSuite {
    Q_OBJECT
    static constexpr double plateVolume = 6 * (4000 - 25 * pi);

    void showPlate() {
        specify(u"80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges"_s);
        AWAIT(shows(plateVolume));
    }
    void drag(Qt::MouseButton button, Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(&view(), button, keys, {200, 200});
        QMouseEvent move(QEvent::MouseMove, QPointF(260, 200), QPointF(), Qt::NoButton, button, keys);
        QApplication::sendEvent(&view(), &move);
        QTest::mouseRelease(&view(), button, keys, {260, 200});
    }
    /// The widgets in sight that reach out of their parents or are too small for their words. Scrolling
    /// counts.
    QStringList clipped() {
        QStringList names;
        QTest::qWait(50);
        for (QWidget* widget : m_window->findChildren<QWidget*>()) {
            const bool scrolls =
                qobject_cast<QScrollArea*>(widget->parentWidget()->parentWidget()) != nullptr;
            const auto* label = qobject_cast<QLabel*>(widget);
            const bool hasWords = qobject_cast<QAbstractButton*>(widget) || (label && !label->wordWrap());
            const bool isSqueezed =
                hasWords && widget->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored &&
                widget->minimumWidth() == 0 && widget->width() < widget->minimumSizeHint().width();
            if (widget->isVisible() && !widget->isWindow() && !widget->size().isEmpty() &&
                !widget->inherits("QSplitterHandle") &&
                (isSqueezed || (!scrolls && !widget->parentWidget()->rect().contains(widget->geometry()))))
                names << u"%1 %2"_s.arg(QLatin1StringView(widget->metaObject()->className()),
                                        widget->objectName());
        }
        const auto* panel = find<QWidget>(u"sidePanel"_s);
        return panel->width() > panel->parentWidget()->width() ? names << u"the side panel"_s : names;
    }

private slots:
    void init() { startAfresh(); }
    void cleanup() { m_window.reset(); }

    void clicksMeasureInEitherUnit() {
        showPlate();
        trigger(u"measure"_s);
        AWAIT(said(u"boundingBox"_s) == u"80 × 50 × 6 mm");
        auto* material = find<QComboBox>(u"material"_s);
        QTest::keyClicks(material, u"Steel"_s);
        QCOMPARE(said(u"mass"_s), u"185 g");
        clickAt({32, -19.5, 6});
        AWAIT(said(u"diameter"_s) == u"5 mm  (R 2.5)");
        QVERIFY(!m_window->editor().hasPick());
        clickAt({-32, -19.5, 6});
        AWAIT(said(u"distance"_s) == u"64 mm");
        trigger(u"choice in"_s);
        AWAIT(said(u"distance"_s) == u"2.51969 in" && said(u"size"_s).startsWith(u"3.1496 × 1.9685"));
        clickAt({0, 0, 6});
        clickAt({0, -25, 3});
        AWAIT(said(u"angle"_s) == u"90°");
    }

    void everyParameterIsInViewWhereThereIsRoom() {
        showPlate();
        auto* area = find<QWidget>(u"parameters"_s)->findChild<QScrollArea*>();
        AWAIT(area->viewport()->height() >= area->widget()->sizeHint().height());
    }

    void aSectionShowsItsCap() {
        showPlate();
        const auto isCap = [this](Vec3 point) {
            const QImage frame = view().frame();
            const QColor colour =
                frame.pixelColor((view().toScreen(point) * frame.width() / view().width()).toPoint());
            return std::abs(colour.hue() - 33) < 6 && colour.saturation() > 100;
        };
        trigger(u"section"_s);
        AWAIT(isCap({0, 0, 3}));
        QVERIFY(!view().pickAt(view().toScreen({0, 0, 3})).point);
        trigger(u"section"_s);
        AWAIT(!isCap({0, 0, 3}));
    }

    void thePaletteRunsACommand() {
        showPlate();
        QTest::keyClick(&*m_window, Qt::Key_K, Qt::ControlModifier);
        AWAIT(find<CommandPalette>());
        enter(u"top"_s);
        AWAIT(view().orbit().elevation == 90);
    }

    void theMouseFollowsItsStyle() {
        trigger(u"choice SolidWorks"_s);
        const Orbit before = view().orbit();
        drag(Qt::LeftButton);
        QVERIFY(view().orbit() == before);
        drag(Qt::MiddleButton);
        QVERIFY(view().orbit().azimuth != before.azimuth && view().orbit().target == before.target);
        drag(Qt::MiddleButton, Qt::ControlModifier);
        QVERIFY(view().orbit().target != before.target);
    }

    void theKeyboardReachesTheView() {
        showPlate();
        for (int presses = 0; presses < 3; ++presses)
            QTest::keyClick(m_window->focusWidget(), Qt::Key_F6);
        QCOMPARE(m_window->focusWidget(), &view());
        QTest::keyClick(&view(), Qt::Key_Left);
        QCOMPARE(view().orbit().azimuth, Orbit().azimuth + 15);
        QTest::keyClick(&view(), Qt::Key_Return);
        AWAIT(m_window->editor().pickedFace() && m_window->focusWidget() != &view());
        enter(u"10 mm hole"_s);
        AWAIT(shows(plateVolume - 150 * pi));
    }

    void versionOneOfTheHabitsIsRead() {
        writeFile(configPath(u"window.ini"_s),
                  readFile(QStringLiteral(SOURCE_FOLDER "/tests/fixtures/window-v1.ini")));
        openWindow();
        QVERIFY(find<QAction>(u"choice in"_s)->isChecked() && find<QAction>(u"choice de"_s)->isChecked());
        QCOMPARE(MouseStyle::current().name, "Onshape");
        QCOMPARE(habits::recalled("recent").toStringList().size(), 2);
    }

    void theLayoutAndRecentFilesAreRemembered() {
        writeProject(path(u"R&D.tessera"_s), Project::of({}, holedPlate()));
        m_window->open(path(u"R&D.tessera"_s));
        AWAIT(QFile::exists(habits::thumbnailPath(path(u"R&D.tessera"_s))));
        trigger(u"choice Blender"_s);
        find<QSplitter>(u"columns"_s)->setSizes({450, 950});
        const int width = find<QSplitter>(u"columns"_s)->sizes()[0];
        m_window->close();
        AWAIT(!m_window->isVisible());
        MouseStyle::use({});

        openWindow();
        QCOMPARE(find<QSplitter>(u"columns"_s)->sizes()[0], width);
        QCOMPARE(MouseStyle::current().name, "Blender");
        auto* recent = find<QWidget>(u"recentFiles"_s)->findChild<QAbstractButton*>();
        QVERIFY(recent->isVisible() && recent->text() == u"R&&D.tessera" &&
                recent->icon().availableSizes().size() == 1);
        recent->click();
        AWAIT(shows(10 * (9600 - 288 - 100 * pi)));
    }

    void whateverTakesTheKeyboardHasAName() {
        showPlate();
        QStringList nameless;
        for (QWidget* widget : m_window->findChildren<QWidget*>())
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
                widget->window() == &*m_window &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << u"%1 in %2"_s.arg(QLatin1StringView(widget->metaObject()->className()),
                                              QLatin1StringView(widget->parent()->metaObject()->className()));
        QCOMPARE(nameless.join(u", "_s), u"");
    }

    /// A laptop's screen, and 1920 × 1080 at scale 2, each less a desktop's bars.
    void nothingIsClippedOnASmallScreen() {
        for (const QSize size : {QSize(1366, 700), QSize(960, 480)}) {
            startAfresh();
            m_window->resize(size);
            QCOMPARE(clipped().join(u", "_s), u"");
            showPlate();
            trigger(u"measure"_s);
            trigger(u"section"_s);
            auto* tabs = find<QTabWidget>();
            for (int tab = 0; tabs->isTabVisible(tab); ++tab) {
                tabs->setCurrentIndex(tab);
                QCOMPARE(clipped().join(u", "_s), u"");
            }
            QCOMPARE(m_window->size(), size);
        }
    }
};

SUITE(HabitsTest)
#include "habits_test.moc"
