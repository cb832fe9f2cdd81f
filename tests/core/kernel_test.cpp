#include "support/files.h"
#include "support/testing.h"

#include <unistd.h>

#include <csignal>
#include <thread>

using namespace tessera;
using namespace tessera::testing;
using namespace std::chrono_literals;

class KernelTest : public QObject {
    Q_OBJECT
    const Part m_quick = partOf(u"Block"_s, block(2, 3, 4));

    /// Takes many seconds, since its holes run into each other.
    static Part slow() {
        Part part = partOf(u"Plate"_s, block(1000, 1000, 2));
        part.add(u"Perforation"_s, Hole{{{0, 0, 2}}, Grid{{}, 100, 100, 9, 9}, 10});
        return part;
    }

private slots:
    void theProcessStaysWarmThroughAFailure() {
        Kernel kernel;
        kernel.build(m_quick);
        const int process = kernel.processId();
        QVERIFY_THROWS_EXCEPTION(BuildError, kernel.build(partOf(u"Flat"_s, block(2, 3, 0))));
        COMPARE_NEAR(kernel.build(m_quick).solid.volume, 24, 1e-12);
        QCOMPARE(kernel.processId(), process);
    }

    void aChangedFeatureRedoesWhatFollows() {
        Kernel kernel;
        Part part;
        part.add(u"Block"_s, block(10, 10, part.define(u"height"_s, 2)));
        part.add(u"Hole"_s, Hole{{{0, 0, 50}}, Places{{{}}}, part.define(u"bore"_s, 2)});
        COMPARE_NEAR(kernel.build(part).solid.volume, 2 * (100 - pi), 1e-9);
        COMPARE_NEAR(kernel.build(withParameter(part, u"bore"_s, 4)).solid.volume, 2 * (100 - 4 * pi), 1e-9);
        COMPARE_NEAR(kernel.build(withParameter(part, u"height"_s, 3)).solid.volume, 3 * (100 - pi), 1e-9);
        part.features.pop_back();
        COMPARE_NEAR(kernel.build(part).solid.volume, 200, 1e-9);
    }

    void theDeadlineNamesTheFeature() {
        Kernel kernel({.time = 1500ms});
        kernel.build(m_quick);
        VERIFY_CONTAINS(errorOf([&] { kernel.build(slow()); }), u"Perforation: Building took longer");
        COMPARE_NEAR(kernel.build(m_quick).solid.volume, 24, 1e-12);
    }

    void cancelBeforeDuringAndAfter() {
        Kernel kernel;
        std::stop_source before;
        before.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, kernel.build(m_quick, {}, before.get_token()));

        std::stop_source during;
        const std::jthread canceller([&] {
            std::this_thread::sleep_for(200ms);
            during.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, kernel.build(slow(), {}, during.get_token()));

        std::stop_source after;
        kernel.build(m_quick, {}, after.get_token());
        after.request_stop();
        COMPARE_NEAR(kernel.build(m_quick).solid.volume, 24, 1e-12);
    }

    void aCrashIsAnErrorAndTheNextBuildWorks() {
        Kernel kernel;
        kernel.build(m_quick);
        // One death gets a second try, so every kernel is killed.
        std::jthread killer([](const std::stop_token& done) {
            const QString children = u"/proc/self/task/%1/children"_s.arg(getpid());
            for (; !done.stop_requested(); std::this_thread::sleep_for(100ms))
                for (const QString& child : readText(children).split(u' ', Qt::SkipEmptyParts))
                    kill(child.toInt(), SIGKILL);
        });
        VERIFY_CONTAINS(errorOf([&] { kernel.build(slow()); }), u"crashed");
        killer = {};
        COMPARE_NEAR(kernel.build(m_quick).solid.volume, 24, 1e-12);
    }
};

SUITE(KernelTest)
#include "kernel_test.moc"
