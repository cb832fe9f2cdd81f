#include "window/session.h"

#include "exemplars/sources.h"
#include "formats/cadquery_writer.h"
#include "kernel/export.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace tessera {
namespace {

/// A stale build may finish in peace for this long, since stopping it costs a warm kernel.
constexpr int patienceMs = 400;
constexpr int progressIntervalMs = 60;

} // namespace

Session::Session() {
    try {
        m_settings = Settings::load();
    } catch (const Error& error) {
        QTimer::singleShot(0, this, [this, message = error.message()] { emit announced(message, true); });
    }
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, &m_lane, &Lane::stopStale);
    connect(&m_lane, &Lane::failed, this, [this](const QString& message) { emit announced(message, true); });
    connect(&m_lane, &Lane::busyChanged, this, [this](bool busy) {
        emit busyChanged(busy);
        if (!busy)
            for (const auto& use : std::exchange(m_whenIdle, {}))
                whenIdle(use);
    });
    m_lane.append([this](const std::stop_token&) {
        m_kernel.warmUp();
        return nullptr;
    });
}

void Session::setSettings(const Settings& settings) {
    m_settings = settings;
    emit settingsChanged();
    try {
        settings.save();
    } catch (const Error& error) {
        emit announced(error.message(), true);
    }
}

void Session::start(Attempt::Source source, const QString& specification,
                    const std::function<Outcome(const std::stop_token&)>& make) {
    m_patience.start(patienceMs);
    m_lane.replace([=, this](const std::stop_token& stop) {
        auto attempt = std::make_shared<Attempt>(Attempt{source, specification});
        try {
            attempt->outcome = make(stop);
        } catch (const Error& error) {
            attempt->outcome.message = error.message();
        }
        const Part& part = attempt->outcome.draft.part;
        if (!part.features.empty() && !part.base<Import>())
            attempt->code = writeCadQuery(part);
        return [this, attempt] {
            m_latest = attempt;
            if (attempt->outcome.status != Status::Failed) {
                m_shown = attempt;
                m_previewPaused =
                    attempt->source == Attempt::Generating && attempt->specification != m_specification;
            }
            emit attempted();
        };
    });
}

void Session::build(Attempt::Source source, const std::function<Part()>& make) {
    start(source, {}, [=, this](const std::stop_token& stop) {
        return buildDraft(m_kernel, {{make()}, {}}, true, stop);
    });
}

void Session::setSpecification(const QString& text) {
    m_specification = text;
    m_previewPaused =
        m_shown && (m_shown->outcome.draft.part.base<Script>() || m_shown->source == Attempt::File);
    emit specificationChanged();
    if (m_previewPaused)
        return;
    start(Attempt::Typing, text, [this, text](const std::stop_token& stop) {
        return tessera::generate(m_kernel,
                                 {.specification = text, .engine = EngineKind::Reader, .mesh = true}, stop);
    });
}

void Session::generate(EngineKind engine, const SelectOptions& exemplars) {
    start(Attempt::Generating, m_specification,
          [this, request = Request{m_specification, engine, m_settings.provider, m_settings.libraryPath(),
                                   exemplars, true}](const std::stop_token& stop) {
              Request watched = request;
              QElapsedTimer sinceLast;
              watched.progress = [&](const QString& text) {
                  if (sinceLast.isValid() && sinceLast.elapsed() < progressIntervalMs)
                      return;
                  sinceLast.start();
                  QMetaObject::invokeMethod(
                      this, [this, text] { emit replyProgressed(text); }, Qt::QueuedConnection);
              };
              return tessera::generate(m_kernel, watched, stop);
          });
}

void Session::runCode(const QString& code) {
    build(Attempt::Code, [code] { return partOf(tr("Script"), Script{code}); });
}

void Session::open(const QString& path) {
    build(Attempt::File, [path] { return readPart(path); });
}

void Session::setParameter(const QString& name, double value) {
    whenIdle([=, this](const Attempt& shown) {
        // What was unmet before stays unmet.
        start(Attempt::Parameter, shown.specification,
              [=, this, draft = shown.outcome.draft](const std::stop_token& stop) {
                  Draft changed = draft;
                  changed.part = withParameter(draft.part, name, value);
                  return buildDraft(m_kernel, changed, true, stop);
              });
    });
}

void Session::whenIdle(const std::function<void(const Attempt&)>& use) {
    if (isBusy())
        m_whenIdle.push_back(use);
    else if (m_shown)
        use(*m_shown);
}

void Session::exportTo(const QString& path) {
    whenIdle([this, path](const Attempt& shown) {
        const bool isPartial = shown.outcome.status == Status::Incomplete;
        const bool isOld = &shown != m_latest.get();
        m_lane.append([=, this, part = shown.outcome.draft.part](const std::stop_token& stop) {
            exportPart(m_kernel, part, path, stop);
            const QString message =
                isOld       ? tr("Exported %1. It is the last part that built, not the latest try.")
                : isPartial ? tr("Exported %1. Some of the specification is unmet.")
                            : tr("Exported %1");
            return [this, message, path] { emit announced(message.arg(QFileInfo(path).fileName()), false); };
        });
    });
}

void Session::addToLibrary(const QString& id) {
    whenIdle([this, id](const Attempt& shown) {
        m_lane.append([this, id, part = shown.outcome.draft.part, text = m_specification,
                       path = m_settings.writableLibraryPath()](const std::stop_token& stop) {
            const Program program =
                part.base<Import>()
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

void Session::stop() {
    m_whenIdle.clear();
    m_lane.cancel();
    emit announced(tr("Stopped"), false);
}

void Session::prepareScripts() {
    m_lane.append([this](const std::stop_token&) {
        m_kernel.warmUpScripts();
        return nullptr;
    });
}

} // namespace tessera
