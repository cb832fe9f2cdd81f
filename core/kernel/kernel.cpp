#include "kernel/kernel.h"

#include "part/part_json.h"
#include "support/languages.h"
#include "support/locations.h"
#include "support/numbers.h"

#include <QDeadlineTimer>
#include <QDir>

namespace tessera {
namespace {

using namespace std::chrono_literals;

BuildError blame(const Feature* feature, const QString& reason, int line = 0, const QString& raised = {}) {
    return feature ? BuildError(u"%1: %2"_s.arg(feature->name, reason), feature->id, line, raised)
                   : BuildError(reason, 0);
}

} // namespace

void Kernel::warmUp() {
    if (m_process && m_process->channel().waitForMessage(0ms))
        m_process.reset(); // An idle kernel says nothing, so this one has died.
    if (!m_process)
        m_process = std::make_unique<ChildProcess>(programPath(u"tessera-kernel"_s), QStringList{language()},
                                                   QStringList{u"TMPDIR="_s + QDir::tempPath()});
}

const ScriptResult& Kernel::runScript(const Feature& base, const std::stop_token& stop) {
    const QString& code = std::get<Script>(base.operation).code;
    try {
        if (!m_lastScript || m_lastScript->first != code)
            m_lastScript = {code, m_scripts.run(code, stop)};
    } catch (const ScriptError& error) {
        throw blame(&base, error.message(), error.line, error.raised);
    }
    return m_lastScript->second;
}

Built Kernel::build(const Part& part, const BuildOptions& options, const std::stop_token& stop) {
    throwIfStopped(stop);
    if (part.features.empty())
        throw BuildError(tr("The part has no features."), 0);
    warmUp();
    Part resolved = part;
    if (part.base<Script>())
        resolved.features.front().operation =
            Import{Import::Brep, runScript(part.features.front(), stop).brep};
    return exchange(
        part,
        {{"part", toJson(resolved)},
         {"mesh", options.mesh},
         {"fine", options.fine},
         {"loops", options.loops},
         {"exactFaces", options.exactFaces},
         {"faceAt", options.faceAt ? Json{options.faceAt->x, options.faceAt->y, options.faceAt->z} : Json()},
         {"file", options.file},
         {"query", options.query}},
        stop);
}

Mesh Kernel::readMesh(const QByteArray& stl, const std::stop_token& stop) {
    return exchange({}, {{"stl", stl}}, stop).solid.mesh;
}

Built Kernel::exchange(const Part& part, const Json& request, const std::stop_token& stop, bool mayRetry) {
    warmUp();
    const Channel channel = m_process->channel();
    const QDeadlineTimer deadline(m_limits.time);
    const Feature* current = nullptr;
    channel.send(encode(request));
    while (!stop.stop_requested() && !deadline.hasExpired()) {
        if (!channel.waitForMessage(20ms))
            continue;
        const std::optional<QByteArray> bytes = channel.receive();
        if (!bytes) {
            m_process.reset();
            if (mayRetry)
                return exchange(part, request, stop, false);
            throw blame(current, tr("The geometry kernel crashed."));
        }
        const Json reply = decode(*bytes);
        if (reply.contains("error"))
            throw blame(current, reply.at("error"));
        if (reply.contains("solid"))
            return {solidFromJson(reply.at("solid")), reply.at("file").get<QByteArray>(),
                    field(reply, "/answer")};
        current = part.find(reply.at("at"));
    }
    m_process.reset();
    throwIfStopped(stop);
    throw blame(current, tr("Building took longer than the time limit of %1 s and was stopped.")
                             .arg(shortNumber(double(m_limits.time.count()) / 1000)));
}

} // namespace tessera
