#pragma once

#include "viewer/viewport.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QThread>

namespace tessera::testing {

/// Keeps the longest time that one event has held the window's thread, less what went to drawing.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    /// In milliseconds, with the receiver's class. It then starts again.
    static std::pair<double, QByteArray> takeLongest() {
        return std::exchange(static_cast<TimedApplication*>(qApp)->m_longest, {});
    }

    bool notify(QObject* receiver, QEvent* event) override {
        if (!QThread::isMainThread())
            return QApplication::notify(receiver, event);
        const QEvent::Type type = event->type();
        const char* name = receiver->metaObject()->className();
        const bool draws = type == QEvent::UpdateRequest || type == QEvent::Expose || type == QEvent::Paint ||
                           (type == QEvent::MetaCall && qobject_cast<Viewport*>(receiver));
        const double drawnBefore = m_drawn;
        QElapsedTimer timer;
        timer.start();
        const bool isHandled = QApplication::notify(receiver, event);
        const double taken = double(timer.nsecsElapsed()) / 1e6;
        if (draws)
            m_drawn = drawnBefore + taken;
        if (const double held = taken - (m_drawn - drawnBefore); held > m_longest.first)
            m_longest = {held, name};
        return isHandled;
    }

private:
    double m_drawn = 0;
    std::pair<double, QByteArray> m_longest;
};

} // namespace tessera::testing
