#include "support/files.h"
#include "support/locations.h"
#include "support/testing.h"

#include <QRegularExpression>

using namespace tessera;
using namespace tessera::testing;

/// Installs Tessera, and uses it as the manual says, from an empty home.
class InstallationTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    Finished shell(const QString& script, const QString& folder = u"work"_s) {
        QDir().mkpath(m_scratch.filePath(folder));
        return runProgram(u"/usr/bin/env"_s,
                          {u"-i"_s, u"-C"_s, m_scratch.filePath(folder),
                           u"HOME="_s + m_scratch.filePath(u"home"_s),
                           u"PATH=%1:/usr/bin:/bin"_s.arg(m_scratch.filePath(u"opt/bin"_s)),
                           u"LANG=C.UTF-8"_s, u"bash"_s, u"-ec"_s, script});
    }

private slots:
    void initTestCase() {
        const Finished run =
            runProgram(runtimePath(u"bin/cmake"_s), {u"--install"_s, qEnvironmentVariable("TESSERA_BUILD"),
                                                     u"--prefix"_s, m_scratch.filePath(u"opt"_s)});
        QVERIFY2(run.status == 0, qPrintable(run.errors));
    }

    /// Those are the blocks marked "bash". The ones marked "sh" need a server or the reader's own files.
    void theManualsExamplesRun() {
        static const QRegularExpression block(u"```bash\n(.*?)```"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
        const QDir manual(m_scratch.filePath(u"opt/share/tessera/manual/docs"_s));
        int pages = 0;
        for (const QString& page : manual.entryList({u"*.md"_s}) + QStringList{u"../README.md"_s}) {
            QString script;
            for (const QRegularExpressionMatch& match : block.globalMatch(readText(manual.filePath(page))))
                script += match.captured(1).replace(u"./run "_s, u"tessera "_s);
            const Finished run = shell(script, u"page %1"_s.arg(pages));
            QVERIFY2(run.status == 0, qPrintable(page + u": "_s + run.errors));
            pages += int(!script.isEmpty());
        }
        QVERIFY(pages >= 5);
    }

    void theManualsLinksLeadSomewhere() {
        static const QRegularExpression link(uR"(\]\(([\w./-]*)(?:#([\w-]+))?\))"_s);
        const QDir manual(m_scratch.filePath(u"opt/share/tessera/manual/docs"_s));
        for (const QString& page : manual.entryList({u"*.md"_s}) + QStringList{u"../README.md"_s}) {
            const QFileInfo file(manual.filePath(page));
            for (const QRegularExpressionMatch& match : link.globalMatch(readText(file.filePath()))) {
                const QString target =
                    match.captured(1).isEmpty() ? file.filePath() : file.dir().filePath(match.captured(1));
                const QRegularExpression heading(u"# %1\n"_s.arg(match.captured(2).replace(u'-', u"\\W+"_s)),
                                                 QRegularExpression::CaseInsensitiveOption);
                QVERIFY2(QFile::exists(target) &&
                             (!match.hasCaptured(2) || readText(target).contains(heading)),
                         qPrintable(page + match.captured()));
            }
        }
    }

    void messagesFollowTheLocaleAndFilesDoNot() {
        const QString job =
            u"for kind in py dxf svg obj; do tessera generate '8.5 x 5 x 2 mm plate with a 1.5 mm hole' -o $LANG.$kind; done;"_s;
        const Finished run = shell(
            job + u"export LANG=de_DE.UTF-8;"_s + job + u"export LANG=zh_CN.UTF-8;"_s + job +
            u"for kind in py dxf svg obj; do cmp C.UTF-8.$kind de_DE.UTF-8.$kind; cmp C.UTF-8.$kind "
            u"$LANG.$kind; done;"
            "echo x >bad.step; tessera build bad.step -o a.stl --json || LANG=de_DE.UTF-8 tessera build bad.step -o a.stl || true"_s);
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        VERIFY_CONTAINS(run.output, QRegularExpression(u"\\p{Han}"_s));
        VERIFY_CONTAINS(run.output, u"This is not a STEP file.");
        VERIFY_CONTAINS(run.errors, u"STEP-Datei"); // From the kernel's process.
    }

    void theShellCompletesCommandsOptionsAndChoices() {
        const Finished run = shell(uR"(source ../opt/share/bash-completion/completions/tessera
            offer() { COMP_WORDS=(tessera "$@"); COMP_CWORD=$#; _tessera; echo "${COMPREPLY[*]}"; }
            offer ge; offer library ''; offer build a.step --ma; offer generate --engine r; offer build -o '')"_s);
        QCOMPARE(run.output, u"generate\nadd\n--material\nreader\n\n");
    }

    void theDesktopGetsItsEntriesAndLosesThemAgain() {
        const Finished run = shell(
            u"tessera-desktop; ~/.local/bin/tessera generate '10 mm cube' -o a.step; "
            "test -f ~/.local/share/mime/packages/tessera.xml; cat "
            "~/.local/share/applications/tessera.desktop;"
            "tessera-desktop --remove; test ! -e ~/.local/bin/tessera; test ! -e ~/.local/share/applications/tessera.desktop"_s);
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        VERIFY_CONTAINS(run.output, u"Exec=\"%1\" %f"_s.arg(m_scratch.filePath(u"opt/bin/tessera"_s)));
    }
};

SUITE(InstallationTest)
#include "installation_test.moc"
