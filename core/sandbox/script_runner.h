#pragma once

#include "support/child_process.h"
#include "support/error.h"

#include <QTemporaryDir>
#include <memory>

namespace tessera {

struct ScriptLimits {
    std::chrono::milliseconds time = std::chrono::seconds(30);
    qint64 memoryBytes = qint64(2048) << 20; ///< Beyond what CadQuery itself takes.
    qint64 fileBytes = qint64(256) << 20;
    qint64 printedBytes = qint64(1) << 20;
};

struct ScriptResult {
    QByteArray brep;    ///< Untrusted: only the kernel process reads it.
    QString standalone; ///< The script as plain Python that leaves its solid in `result`.
};

class ScriptError : public Error {
public:
    explicit ScriptError(const QString& message, int lineNumber = 0, QString thrown = u"Stopped"_s)
        : Error(message), line(lineNumber), raised(std::move(thrown)) {}
    int line;       ///< From 1; 0 if unknown.
    QString raised; ///< The name of the Python exception, or "Stopped". Empty if the script ran to its end.
};

/// Runs CadQuery scripts, each in a sandboxed fork of one warm Python process. For one thread at a time.
class ScriptRunner {
public:
    explicit ScriptRunner(ScriptLimits limits = {}) : m_limits(limits) {}

    /// Begins to load CadQuery, which takes a second or two, and returns at once.
    void warmUp();

    /// Throws ScriptError or Cancelled. Stops within about 20 ms, and stays warm. A script whose
    /// process is killed from outside gets a second try.
    ScriptResult run(const QString& code, const std::stop_token& stop = {});

private:
    /// Has a fork made and confined for the next script.
    void prepareNext();
    /// False if the worker has died.
    bool waitUntilReady(const std::stop_token& stop);
    /// Nothing if the worker or its fork has died.
    std::optional<ScriptResult> attempt(const QString& code, const std::stop_token& stop);
    /// The fork's exit code.
    int supervise(const QDir& folder, const std::stop_token& stop);
    ScriptResult collect(const QDir& folder, int exitCode) const;
    bool wroteTooMuch(const QDir& folder) const;
    QString outputMessage() const;

    ScriptLimits m_limits;
    std::optional<QTemporaryDir> m_next; ///< Where a fork waits.
    std::unique_ptr<ChildProcess> m_python;
    bool m_ready = false;
};

} // namespace tessera
