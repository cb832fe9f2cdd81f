// What leaves the session: exports, and additions to the library.

#include "exemplars/sources.h"
#include "formats/cadquery_writer.h"
#include "kernel/export.h"
#include "window/session.h"

#include <QFileInfo>

namespace tessera {

void Session::exportTo(const QString& path, const OutputOptions& options) {
    m_waitingExports.emplace_back(path, options);
    whenIdle([this](const Attempt&) { startExports(); });
}

void Session::afterExports(const std::function<void()>& then) {
    startExports();
    if (!m_isExporting)
        return then();
    m_lane.append([then](const std::stop_token&) { return then; });
}

void Session::startExports() {
    for (const auto& [path, options] : std::exchange(m_waitingExports, {})) {
        if (!m_shown)
            return emit announced(tr("%1 was not exported, since there is no part.").arg(path), true);
        const bool isPartial = m_shown->outcome.status == Status::Incomplete;
        const bool isOld = m_shown != m_latest || (isBusy() && !m_isExporting);
        m_isExporting = true;
        m_lane.append([=, this, project = m_project](const std::stop_token& stop) {
            writeOutput(m_kernel, project, path, options, stop);
            const QString message =
                isOld       ? tr("Exported %1. It is the last part that built, not the latest try.")
                : isPartial ? tr("Exported %1. Some of the specification is unmet.")
                            : tr("Exported %1");
            return [this, message, path] { emit announced(message.arg(QFileInfo(path).fileName()), false); };
        });
    }
}

void Session::addToLibrary(const QString& id) {
    whenIdle([this, id](const Attempt& shown) {
        m_lane.append([this, id, part = shown.outcome.draft.part, text = m_project.specification,
                       path = m_settings.writableLibraryPath()](const std::stop_token& stop) {
            const Program program =
                !hasProgram(part)
                    ? Program{Program::Brep, m_kernel.build(part, {.file = FileFormat::Brep}, stop).file}
                    : Program{Program::CadQuery, standaloneCadQuery(m_kernel, part, stop).toUtf8()};
            if (!tessera::addToLibrary(path, {{id, text, program}}).skipped.isEmpty())
                throw Error(tr("The library already has another exemplar named “%1”.").arg(id));
            return [this, id] {
                emit announced(tr("Added “%1” to your library").arg(id), false);
                emit libraryChanged();
            };
        });
    });
}

void Session::importExemplars(const QStringList& sources) {
    m_lane.append([this, sources, path = m_settings.writableLibraryPath()](const std::stop_token&) {
        return [this, addition = addSources(path, sources)] {
            const QString added = tr("Added %1 exemplars.").arg(addition.added);
            emit announced(addition.skipped.isEmpty()
                               ? added
                               : tr("%1 Left out:\n%2").arg(added, addition.skipped.mid(0, 10).join(u'\n')),
                           !addition.skipped.isEmpty());
            emit libraryChanged();
        };
    });
}

} // namespace tessera
