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

/// Lengthens the project's part by one, over and over, and prints each length with the time when it was
/// shown.
int editUntilKilled(const QString& path, bool saves) {
    MainWindow window;
    window.show();
    Session& session = window.session();
    QObject::connect(&session, &Session::attempted, &window, [&] {
        std::printf("%g %lld\n", lengthOf(session.project()), QDateTime::currentMSecsSinceEpoch());
        std::fflush(stdout);
        QTimer::singleShot(0, &window, [&] {
            if (saves && QApplication::activeModalWidget() == nullptr)
                window.document().save();
            session.setParameter(u"length"_s, lengthOf(session.project()) + 1);
        });
    });
    window.open(path);
    return QApplication::exec();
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
                         {round % 2 == 0 ? u"--edit"_s : u"--save"_s, path});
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

int main(int argc, char** argv) {
    return withApplication(argc, argv, [&] {
        const QStringList words = QApplication::arguments();
        if (words.value(1) == u"--edit" || words.value(1) == u"--save")
            return editUntilKilled(words.value(2), words[1] == u"--save");
        CrashTest test;
        return QTest::qExec(&test, argc, argv);
    });
}
#include "crash_test.moc"
