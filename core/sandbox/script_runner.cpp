#include "sandbox/script_runner.h"

#include "support/files.h"
#include "support/json.h"
#include "support/locations.h"
#include "support/numbers.h"

#include <QDeadlineTimer>
#include <QDirIterator>
#include <QTemporaryDir>
#include <csignal>

namespace tessera {
namespace {

using namespace std::chrono_literals;

constexpr auto watchInterval = 20ms;
constexpr auto longestStart = 120s;
constexpr int mostFiles = 1000;

} // namespace

void ScriptRunner::warmUp() {
    if (m_python)
        return;
    m_ready = false;
    m_python = std::make_unique<ChildProcess>(
        runtimePath(u"bin/python"_s), QStringList{u"-s"_s, u"-B"_s, u"-Xutf8"_s, sharedPath(u"worker"_s)},
        QStringList{u"OPENBLAS_NUM_THREADS=1"_s, u"OMP_NUM_THREADS=1"_s, u"MKL_NUM_THREADS=1"_s,
                    u"MALLOC_ARENA_MAX=1"_s, u"PYTHONHASHSEED=0"_s,
                    // Huge pages make a fork quicker to start and to end.
                    u"GLIBC_TUNABLES=glibc.malloc.hugetlb=1"_s});
    prepareNext();
}

void ScriptRunner::prepareNext() {
    m_next.emplace(QDir::temp().filePath(u"tessera-script-XXXXXX"_s));
    m_python->channel().send(dumpJson(
        {{"folder", m_next->path()}, {"memory", m_limits.memoryBytes}, {"files", m_limits.fileBytes}}));
}

bool ScriptRunner::waitUntilReady(const std::stop_token& stop) {
    if (m_ready && m_python && m_python->channel().waitForMessage(0ms))
        m_python.reset(); // An idle worker says nothing, so this one has died.
    warmUp();
    for (const QDeadlineTimer deadline(longestStart); !m_ready;) {
        throwIfStopped(stop);
        if (deadline.hasExpired()) {
            m_python.reset();
            throw ScriptError(tr("CadQuery did not start."));
        }
        m_ready = m_python->channel().waitForMessage(watchInterval);
        if (m_ready && !m_python->channel().receive())
            return false;
    }
    return true;
}

ScriptResult ScriptRunner::run(const QString& code, const std::stop_token& stop) {
    for (int tries = 0; tries < 2; ++tries) {
        if (std::optional<ScriptResult> result = attempt(code, stop))
            return std::move(*result);
        m_python.reset();
    }
    throw ScriptError(tr("CadQuery stopped unexpectedly. Check that %1 can import cadquery.")
                          .arg(runtimePath(u"bin/python"_s)));
}

std::optional<ScriptResult> ScriptRunner::attempt(const QString& code, const std::stop_token& stop) {
    if (!waitUntilReady(stop))
        return {};
    const QTemporaryDir scratch = std::move(*m_next);
    QFile script(scratch.filePath(u"script.py"_s));
    if (!scratch.isValid() || !script.open(QIODevice::WriteOnly) || script.write(code.toUtf8()) < 0 ||
        !script.flush()) {
        // A cleaner may have removed the folder while it waited.
        if (scratch.isValid() && !QDir(scratch.path()).exists())
            return {};
        m_python.reset();
        throw ScriptError(tr("Cannot make a folder for the script in %1.").arg(QDir::tempPath()));
    }
    m_python->channel().send(dumpJson({{"run", true}}));
    prepareNext();
    const QDir folder(scratch.path());
    const int exitCode = supervise(folder, stop);
    return exitCode == -SIGKILL ? std::nullopt : std::optional(collect(folder, exitCode));
}

int ScriptRunner::supervise(const QDir& folder, const std::stop_token& stop) {
    const QDeadlineTimer deadline(m_limits.time);
    while (!m_python->channel().waitForMessage(watchInterval)) {
        const bool late = deadline.hasExpired();
        if (!late && !stop.stop_requested() && !wroteTooMuch(folder))
            continue;
        m_python->channel().send("{}");
        m_python->channel().receive();
        throwIfStopped(stop);
        throw ScriptError(late ? tr("The script ran longer than its time limit of %1 s and was stopped. Does "
                                    "it loop forever?")
                                     .arg(shortNumber(double(m_limits.time.count()) / 1000))
                               : outputMessage());
    }
    const std::optional<QByteArray> reply = m_python->channel().receive();
    return reply ? integerField(tryParseJson(*reply), "/exit") : -SIGKILL;
}

bool ScriptRunner::wroteTooMuch(const QDir& folder) const {
    qint64 bytes = 0;
    int files = 0;
    for (QDirIterator entry(folder.path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         entry.hasNext() && files <= mostFiles; ++files) {
        const QFileInfo file = entry.nextFileInfo();
        // What cannot be listed cannot be measured.
        bytes +=
            file.isDir() && !(file.isReadable() && file.isExecutable()) ? m_limits.fileBytes : file.size();
    }
    return bytes >= m_limits.fileBytes || files > mostFiles ||
           QFileInfo(folder.filePath(u"output.txt"_s)).size() > m_limits.printedBytes;
}

QString ScriptRunner::outputMessage() const {
    return tr("The script passed its output limit of %1 MB printed, or %2 MB in %3 files, and was stopped.")
        .arg(m_limits.printedBytes >> 20)
        .arg(m_limits.fileBytes >> 20)
        .arg(mostFiles);
}

ScriptResult ScriptRunner::collect(const QDir& folder, int exitCode) const {
    if (wroteTooMuch(folder))
        throw ScriptError(outputMessage());
    if (exitCode < 0)
        throw ScriptError(tr("The script crashed (%1).").arg(QString::fromUtf8(strsignal(-exitCode))));
    const QString reportPath = folder.filePath(u"report.json"_s);
    const Json report = QFile::exists(reportPath) ? tryParseJson(readFile(reportPath)) : Json();
    if (const QString standalone = textField(report, "/standalone"); !standalone.isEmpty())
        return {readFile(folder.filePath(u"solid.brep"_s)), standalone};

    const QString cause = textField(report, "/cause");
    QString message = textField(report, "/error");
    if (cause == u"no sandbox")
        message =
            tr("Tessera runs scripts only in a sandbox, and this system does not offer %1. It needs Linux "
               "5.13 "
               "or later with seccomp, and “landlock” in the lsm= boot parameter. In a container, allow the "
               "landlock and seccomp system calls.")
                .arg(message);
    else if (cause == u"no solid")
        message = tr("The script made no solid. Assign one to “result”.");
    else if (cause == u"memory")
        message = tr("The script passed its memory limit of %1 MB and was stopped.")
                      .arg(m_limits.memoryBytes >> 20);
    else if (cause == u"output")
        message = outputMessage();
    else if (cause == u"denied")
        message = tr("The sandbox keeps a script from the network, other programs and files outside its own "
                     "folder. %1")
                      .arg(message);
    else if (message.isEmpty())
        message = tr("The script ended (exit code %1) before it gave a solid.").arg(exitCode);
    const int line = integerField(report, "/line");
    throw ScriptError(line > 0 ? tr("Line %1: %2").arg(line).arg(message) : message, line,
                      cause == u"no solid"       ? QString()
                      : report.contains("error") ? textField(report, "/error").section(u':', 0, 0)
                                                 : u"Stopped"_s);
}

} // namespace tessera
