// How long the window's thread is kept from its events outside drawing, and what many edits do to memory.

#include "support/files.h"
#include "support/timed_application.h"
#include "support/window_suite.h"
#include "window/spec_editor.h"

#include <QSlider>

using namespace tessera;
using namespace tessera::testing;

class Stalls : public WindowSuite {
    Q_OBJECT

    void settle() {
        QVERIFY(QTest::qWaitFor([&] { return !session().isBusy(); }, 120000));
        QTest::qWait(300);
    }

    void report(const char* work) {
        settle();
        const auto [milliseconds, receiver] = TimedApplication::takeLongest();
        std::printf("| %s | %.0f ms | %s |\n", work, milliseconds, receiver.constData());
    }

    void type(const QString& text) {
        find<SpecEditor>()->moveCursor(QTextCursor::End);
        for (const QChar key : text) {
            QTest::keyClicks(find<SpecEditor>(), key);
            QTest::qWait(30);
        }
    }

    void sweepPointer() {
        for (int x = 100; x < view().width(); x += 40) {
            QMouseEvent move(QEvent::MouseMove, QPointF(x, view().height() / 2.0), QPointF(), {}, {}, {});
            QApplication::sendEvent(&view(), &move);
        }
    }

    static int residentMegabytes() {
        return readText(u"/proc/self/status"_s).section(u"VmRSS:"_s, 1).section(u"kB"_s, 0, 0).toInt() / 1024;
    }

private slots:
    void init() {
        startAfresh();
        settle();
        TimedApplication::takeLongest();
    }

    void ordinaryPart() {
        type(u"80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges"_s);
        report("Typing a plate");
    }

    void manyHoles() {
        specify(u"510 x 410 x 5 mm plate with a 50 x 40 grid of 4 mm holes at 10 mm pitch"_s);
        report("A plate with 2,000 holes arrives");
        sweepPointer();
        report("Pointing at it");
        m_window->editor().pick(session().shown()->subject->sites.back().id);
        m_window->editor().setInstruction(u"hex 6 A/F"_s);
        m_window->editor().commit();
        AWAIT(session().shown()->isEdited);
        report("Editing one hole");
        session().undo();
        report("Undoing that");
        trigger(u"section"_s);
        for (int step = 0; step < 10; ++step)
            find<QWidget>(u"sectionPanel"_s)
                ->findChild<QSlider*>()
                ->triggerAction(QSlider::SliderPageStepAdd);
        report("Cutting it open");
    }

    void longText() {
        QString text = u"A 220 x 220 x 5 mm plate."_s;
        for (int i = 0; i < 280; ++i)
            text += u" A %1 mm hole at x = %2, y = %3."_s.arg(3 + i % 4)
                        .arg(i % 20 * 10 - 95)
                        .arg(i / 20 * 10 - 95);
        specify(text);
        settle();
        type(u" Steel."_s);
        report("Typing after 280 features");
    }

    void manyEdits() {
        specify(u"80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges"_s);
        settle();
        const int edits = std::max(600, qEnvironmentVariableIntValue("TESSERA_EDITS"));
        for (int edit = 1; edit <= edits; ++edit) {
            session().setParameter(u"length"_s, 81 + edit % 50);
            while (session().isBusy())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (edit % (edits / 4) == 0)
                std::printf("| Memory after %d edits | %d MB | |\n", edit, residentMegabytes());
        }
        report("Those edits");
    }
};

SUITE(Stalls)
#include "stalls.moc"
