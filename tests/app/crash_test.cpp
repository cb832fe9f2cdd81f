#include "formats/parameters.h"
#include "project/storage.h"
#include "support/window_suite.h"

#include <QProcess>
#include <QRandomGenerator>

using namespace tessera;
using namespace tessera::testing;

namespace {

double lengthOf(const Project& project) {
    return *valueOf(project.part(), u"length"_s);
}

} // namespace

/// TESSERA_KILLS sets how often.
class CrashTest : public QObject {
    Q_OBJECT
private slots:
    void aKillDamagesNothingAndLosesLittle() {
        const Scratch scratch;
        const QString path = scratch.filePath(u"plate.tessera"_s);
        Kernel kernel;
        Project first{u"80 x 50 x 6 mm plate with four 5 mm holes 8 mm from the edges"_s};
        first.add(Step::of({.specification = first.specification},
                           generate(kernel, {.specification = first.specification})));
        writeProject(path, first);

        QRandomGenerator random(1);
        double kept = 80;
        qint64 longestLoss = 0;
        const int kills = std::max(4, qEnvironmentVariableIntValue("TESSERA_KILLS"));
        for (int round = 0; round < kills; ++round) {
            QProcess editor;
            editor.start(QCoreApplication::applicationFilePath(),
                         {u"endless_editor"_s, path, round % 2 == 0 ? u"edit"_s : u"save"_s});
            QVERIFY(editor.waitForReadyRead(60000));
            QTest::qWait(random.bounded(2500));
            const qint64 killed = QDateTime::currentMSecsSinceEpoch();
            editor.kill();
            QVERIFY(editor.waitForFinished());
            const QByteArrayList lines = editor.readAll().trimmed().split('\n');
            QCOMPARE(lines.front().split(' ').front().toDouble(), kept);

            // Each throws if its file is damaged, and a damaged copy would be passed over.
            const double saved = lengthOf(readProject(path));
            for (const QFileInfo& copy :
                 QDir(scratch.filePath(u"XDG_DATA_HOME/tessera/recovery"_s)).entryInfoList({u"*.tessera"_s}))
                readProject(copy.filePath());
            const std::optional<Recovery::Found> found = Recovery::abandoned(path);
            const double before = std::exchange(kept, found ? lengthOf(found->project) : saved);
            QVERIFY(kept >= before && kept >= saved);
            for (const QByteArray& line : lines)
                if (line.split(' ').front().toDouble() > kept)
                    longestLoss = std::max(longestLoss, killed - line.split(' ').back().toLongLong());
        }
        qInfo("%d kills in %g steps; at most the last %lld ms were lost", kills, kept - 80, longestLoss);
        QVERIFY(kept > 80);
    }
};

SUITE(CrashTest)
#include "crash_test.moc"
