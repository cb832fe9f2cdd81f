#include "window/session.h"

#include "chat/model_server.h"
#include "edit/vision.h"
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
constexpr size_t mostUndoSteps = 200;

} // namespace

std::shared_ptr<const Attempt> Session::completed(Attempt attempt) {
    const Part& part = attempt.outcome.draft.part;
    if (!part.features.empty() && hasProgram(part))
        attempt.code = writeCadQuery(part);
    if (attempt.outcome.status != Status::Failed) {
        Solid facts = attempt.outcome.solid;
        facts.mesh = {};
        attempt.subject = std::make_shared<Subject>(part, facts, sitesOf(part, facts));
    }
    return std::make_shared<Attempt>(std::move(attempt));
}

Session::Session() {
    try {
        m_settings = Settings::load();
    } catch (const Error& error) {
        QTimer::singleShot(0, this, [this, message = error.message()] { emit announced(message, true); });
    }
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, &m_lane, &Lane::stopStale);
    connect(&m_parameterPatience, &QTimer::timeout, this, [this] { tryWaitingValue(m_parameterInWork); });
    connect(&m_lane, &Lane::failed, this, [this](const QString& message) { emit announced(message, true); });
    connect(&m_lane, &Lane::busyChanged, this, [this](bool busy) {
        emit busyChanged(busy);
        if (busy)
            return;
        m_parameterPatience.stop();
        for (const auto& use : std::exchange(m_whenIdle, {}))
            whenIdle(use);
    });
    m_lane.append([this](const std::stop_token&) {
        m_kernel.warmUp();
        return nullptr;
    });
}

void Session::setSettings(const Settings& settings) {
    if (settings.provider != m_settings.provider && settings.provider != servedFile())
        stopServing();
    m_settings = settings;
    emit settingsChanged();
    try {
        settings.save();
    } catch (const Error& error) {
        emit announced(error.message(), true);
    }
}

void Session::start(const Attempt& blank, const std::function<Outcome(const std::stop_token&)>& make) {
    m_parameterInWork = blank.setting.name;
    if (blank.source != Attempt::Parameter)
        m_waitingValues.clear();
    m_patience.start(patienceMs);
    m_lane.replace([=, this](const std::stop_token& stop) {
        Attempt attempt = blank;
        try {
            attempt.outcome = make(stop);
        } catch (const Error& error) {
            attempt.outcome.message = error.message();
        }
        return [this, done = completed(std::move(attempt))] { show(done); };
    });
}

void Session::show(const std::shared_ptr<const Attempt>& attempt) {
    m_latest = attempt;
    if (attempt->outcome.status != Status::Failed) {
        // Typing is a step only where it takes the user's own values away.
        if (m_shown && (attempt->source == Attempt::Parameter
                            ? attempt->gesture != m_shown->gesture
                            : attempt->source != Attempt::Typing || !m_shown->givenValues.empty()))
            m_undo.push_back(m_shown);
        if (m_undo.size() > mostUndoSteps)
            m_undo.erase(m_undo.begin());
        m_redo.clear();
        m_shown = attempt;
        m_previewPaused = attempt->source == Attempt::Generating && attempt->specification != m_specification;
    }
    emit attempted();
}

void Session::restore(Attempts& from, Attempts& to) {
    if (from.empty())
        return;
    m_whenIdle.clear();
    m_waitingValues.clear();
    m_lane.replace(
        [](const std::stop_token&) { return nullptr; }); // A late result must not undo the undoing.
    to.push_back(m_shown);
    m_latest = m_shown = from.back();
    from.pop_back();
    m_previewPaused = !m_specification.isEmpty() && m_shown->specification != m_specification;
    emit attempted();
}

void Session::findFace(Vec3 point, const std::function<void(const PickedFace&)>& found) {
    whenIdle([=, this](const Attempt& shown) {
        m_lane.append([=, this, subject = shown.subject](const std::stop_token& stop) -> Lane::Finish {
            try {
                return [found, face = faceAt(m_kernel, subject->part, point, stop)] { found(face); };
            } catch (const Error& error) {
                return [this, message = error.message()] { emit announced(message, false); };
            }
        });
    });
}

void Session::describeLoops() {
    whenIdle([this](const Attempt& shown) {
        m_lane.replace(
            [this, attempt = shown, provider = m_settings.provider](const std::stop_token& stop) mutable {
                Subject subject = *attempt.subject;
                captionByVision(subject.sites, provider, stop);
                attempt.subject = std::make_shared<Subject>(std::move(subject));
                return [this, described = std::make_shared<Attempt>(attempt)] {
                    m_latest = m_shown = described;
                    emit attempted();
                };
            });
    });
}

void Session::build(const Attempt& blank, const std::function<Part()>& make) {
    start(blank, [=, this](const std::stop_token& stop) {
        return buildDraft(m_kernel, {{make()}, {}}, true, stop);
    });
}

void Session::setSpecification(const QString& text) {
    m_specification = text;
    m_previewPaused = m_shown && (m_shown->outcome.draft.part.base<Script>() ||
                                  m_shown->outcome.draft.part.base<Import>() ||
                                  m_shown->source == Attempt::File || m_shown->isEdited);
    emit specificationChanged();
    if (m_previewPaused)
        return;
    start({.source = Attempt::Typing, .specification = text, .name = tr("Typing")},
          [this, text](const std::stop_token& stop) {
              return tessera::generate(
                  m_kernel, {.specification = text, .engine = EngineKind::Reader, .mesh = true}, stop);
          });
}

void Session::generate(EngineKind engine, const SelectOptions& exemplars) {
    start({.source = Attempt::Generating, .specification = m_specification, .name = tr("Generate")},
          [this, request = Request{.specification = m_specification,
                                   .engine = engine,
                                   .provider = m_settings.provider,
                                   .library = m_settings.libraryPath(),
                                   .exemplars = exemplars,
                                   .mesh = true,
                                   .weights = m_settings.weights,
                                   .network = m_network}](const std::stop_token& stop) {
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
    build({.source = Attempt::Code, .name = tr("Run Code")},
          [code] { return partOf(tr("Script"), Script{code}); });
}

void Session::open(const QString& path) {
    build({.source = Attempt::File, .name = tr("Open")}, [path] { return readPart(path); });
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

void Session::stop() {
    m_whenIdle.clear();
    m_waitingValues.clear();
    m_lane.cancel();
    emit announced(tr("Stopped"), false);
}

void Session::withKernel(const std::function<Lane::Finish(Kernel&, const std::stop_token&)>& job) {
    m_lane.append([this, job](const std::stop_token& stop) { return job(m_kernel, stop); });
}

void Session::prepareScripts() {
    m_lane.append([this](const std::stop_token&) {
        m_kernel.warmUpScripts();
        return nullptr;
    });
}

} // namespace tessera
