#pragma once

#include "kernel/protocol.h"
#include "sandbox/script_runner.h"

namespace tessera {

/// A part did not build. The message starts with the name of the feature at fault.
class BuildError : public Error {
public:
    BuildError(const QString& message, Id featureId, int lineNumber = 0, QString thrown = {})
        : Error(message), feature(featureId), line(lineNumber), raised(std::move(thrown)) {}
    Id feature;     ///< 0 if no one feature is at fault.
    int line;       ///< In a script, from 1; else 0.
    QString raised; ///< As ScriptError::raised.
};

struct BuildOptions {
    bool mesh = false;
    bool fine = false; ///< The mesh is for measuring, not for the screen.
    bool loops = false;
    bool exactFaces = false;
    std::optional<Vec3> faceAt; ///< A point on or near the face to describe.
    std::optional<FileFormat> file;
    Json query; ///< One of those in kernel/queries.h.
};

struct Built {
    Solid solid;
    QByteArray file;
    Json answer; ///< To the query.
};

struct KernelLimits {
    std::chrono::milliseconds time = std::chrono::seconds(120);
    ScriptLimits script;
};

/// Builds parts in a warm child process, since OpenCASCADE can hang or crash. The process keeps each
/// feature's result, so a build redoes only what follows the first change. For one thread at a time.
class Kernel {
public:
    explicit Kernel(KernelLimits limits = {}) : m_limits(limits), m_scripts(limits.script) {}

    /// Start the helper processes early and return at once. Building starts them too.
    void warmUp();
    void warmUpScripts() { m_scripts.warmUp(); }

    /// Returns only a valid solid with volume; else throws BuildError or Cancelled.
    /// Stops within about 20 ms. Whatever happens, the next build works. If the process dies, another gets
    /// one try.
    Built build(const Part& part, const BuildOptions& options = {}, const std::stop_token& stop = {});

    /// The triangles of an STL file, which need not be closed. Its edges are where it folds or ends.
    Mesh readMesh(const QByteArray& stl, const std::stop_token& stop = {});

    /// The run of a part's script base. The last one is remembered.
    const ScriptResult& runScript(const Feature& base, const std::stop_token& stop = {});

    /// 0 while there is no process.
    int processId() const { return m_process ? m_process->id() : 0; }

private:
    Built exchange(const Part& part, const Json& request, const std::stop_token& stop, bool mayRetry = true);

    KernelLimits m_limits;
    std::unique_ptr<ChildProcess> m_process;
    ScriptRunner m_scripts;
    std::optional<std::pair<QString, ScriptResult>> m_lastScript;
};

} // namespace tessera
