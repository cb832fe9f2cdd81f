#include "window/session.h"

#include "chat/model_server.h"
#include "edit/vision.h"
#include "formats/cadquery_writer.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace tessera {
namespace {

/// A stale build may finish in peace for this long, since stopping it costs a warm kernel.
constexpr int patienceMs = 400;
constexpr int progressIntervalMs = 60;

} // namespace

Session::Kept Session::completed(Attempt attempt) {
    const Part& part = attempt.outcome.draft.part;
    if (!part.features.empty() && hasProgram(part))
        attempt.code = writeCadQuery(part);
    if (attempt.outcome.status != Status::Failed) {
        Solid facts = attempt.outcome.solid;
        facts.mesh = {};
        attempt.subject = std::make_shared<Subject>(part, facts, sitesOf(part, facts));
        attempt.step = attempt.step ? attempt.step : Step::of(attempt, attempt.outcome);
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
    m_patience.setInterval(patienceMs);
    connect(&m_patience, &QTimer::timeout, &m_lane, &Lane::stopStale);
    connect(&m_parameterPatience, &QTimer::timeout, this, [this] { tryWaitingValue(m_parameterInWork); });
    connect(&m_lane, &Lane::failed, this, [this](const QString& message) { emit announced(message, true); });
    connect(&m_lane, &Lane::busyChanged, this, [this](bool busy) {
        emit busyChanged(busy);
        if (busy)
            return;
        m_parameterPatience.stop();
        m_destination.reset();
        m_isExporting = false;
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
    m_destination.reset();
    m_patience.start();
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
                    keep(described);
                    emit attempted();
                };
            });
    });
}

void Session::build(const Origin& origin, const std::function<Part()>& make) {
    start({origin}, [=, this](const std::stop_token& stop) {
        return buildDraft(m_kernel, {{make()}, {}}, true, stop);
    });
}

void Session::setSpecification(const QString& text) {
    m_project.specification = text;
    m_previewPaused = m_shown && (m_shown->outcome.draft.part.base<Script>() ||
                                  m_shown->outcome.draft.part.base<Import>() ||
                                  m_shown->source == Attempt::File || m_shown->isEdited);
    emit specificationChanged();
    emit projectChanged();
    if (m_previewPaused)
        return;
    start({{Origin::Typing, tr("Typing"), text}}, [this, text](const std::stop_token& stop) {
        return tessera::generate(m_kernel,
                                 {.specification = text, .engine = EngineKind::Reader, .mesh = true}, stop);
    });
}

void Session::generate(EngineKind engine, const SelectOptions& exemplars) {
    start({{Origin::Generating, tr("Generate"), specification()}},
          [this, request = Request{.specification = m_project.specification,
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

void Session::setCode(const QString& code) {
    m_project.code = m_shown && m_shown->code == code ? QString() : code;
    emit projectChanged();
}

void Session::runCode(const QString& code) {
    build({Origin::Code, tr("Run Code")}, [code] { return partOf(u"Script"_s, Script{code}); });
}

void Session::reload(const QString& path) {
    build({Origin::File, tr("Reload %1").arg(QFileInfo(path).fileName())}, [path] { return readPart(path); });
}

void Session::setReference(std::shared_ptr<const NamedPart> reference) {
    m_project.reference = std::move(reference);
    emit projectChanged();
}

void Session::setMaterial(const QString& id) {
    m_project.material = id;
    emit projectChanged();
}

void Session::whenIdle(const std::function<void(const Attempt&)>& use) {
    if (isBusy())
        m_whenIdle.push_back(use);
    else if (m_shown)
        use(*m_shown);
}

void Session::dropWaiting() {
    startExports();
    m_whenIdle.clear();
    m_waitingValues.clear();
}

void Session::stop() {
    dropWaiting();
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
