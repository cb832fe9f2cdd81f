#pragma once

#include "edit/edit.h"
#include "generate/settings.h"
#include "outputs/outputs.h"
#include "window/lane.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace tessera {

/// One try at a part.
struct Attempt : Origin {
    tessera::Parameter setting; ///< What a Parameter attempt sets.
    int gesture = 0;            ///< Parameter attempts that share it are one step.
    QString code;
    Outcome outcome;
    std::shared_ptr<const Subject> subject; ///< Unless it failed.
    std::shared_ptr<const Step> step;       ///< As the project keeps it.
};

/// The open project, and all that builds its part. Nothing here blocks: results come back as signals.
class Session : public QObject {
    Q_OBJECT
public:
    Session();

    const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

    const Project& project() const { return m_project; }
    /// The project's current step, if that builds. It stays when a later attempt fails.
    const Attempt* shown() const { return m_shown.get(); }
    const Attempt* latest() const { return m_latest.get(); }
    const QString& specification() const { return m_project.specification; }
    bool isBusy() const { return m_lane.isBusy(); }
    /// The text has changed, and the shown part is one that typing does not replace.
    bool isPreviewPaused() const { return m_previewPaused; }

    /// Takes the place of the whole project, and then calls `done`. `read` runs on another thread. If it
    /// throws, or if a lone solid does not build, that is announced and nothing changes.
    void open(const std::function<Project()>& read, const std::function<void()>& done = {});
    /// Reads a file again, as a new step.
    void reload(const QString& path);

    /// The preview follows, by the reader alone: typing never calls a model. Nor does it replace a part
    /// that came from code, a model, a file or an edit; only generate() does.
    void setSpecification(const QString& text);
    void generate(EngineKind engine, const SelectOptions& exemplars);
    /// Keeps what the user has written and not yet built.
    void setCode(const QString& code);
    void runCode(const QString& code);
    void setReference(std::shared_ptr<const NamedPart> reference);
    void setMaterial(const QString& id);

    /// Rebuilds once the work in hand is done, with the newest value by then. One that `continues` a drag
    /// joins its step.
    void setParameter(const QString& name, double value, bool continues = false);
    /// The parameter has a value that is yet to be tried.
    bool isWaiting(const QString& name) const { return m_waitingValues.contains(name); }

    /// Changes the shown part, if that is still `subject`. `done` gets the loops that changed, or the reason
    /// why nothing has.
    void edit(const std::shared_ptr<const Subject>& subject, const Proposal& proposal,
              const QString& instruction,
              const std::function<void(const QStringList& changed, const QString& problem)>& done);
    /// Changes the shown part in words. `done` gets the reason why nothing has changed, or nothing.
    void followUp(const QString& words, const std::function<void(const QString& problem)>& done);

    /// `found` is called only for a flat face.
    void findFace(Vec3 point, const std::function<void(const PickedFace&)>& found);
    /// Has the vision model caption the loops that have no name.
    void describeLoops();

    bool canUndo() const { return destination() > 0; }
    bool canRedo() const { return destination() + 1 < m_project.steps.size(); }
    void undo();
    void redo();
    /// Makes an earlier step the newest, so that none is lost.
    void restore(const std::shared_ptr<const Step>& step);
    /// The latest attempt came from the history, and not from new work.
    bool isRecalled() const { return m_isRecalled; }

    /// Has a step built for a look at it, until the next attempt. Null ends that.
    void preview(const std::shared_ptr<const Step>& step);
    const Attempt* previewed() const { return m_previewed.get(); }

    /// Writes the part that is shown once the work in hand is done.
    void exportTo(const QString& path, const OutputOptions& options = {});
    /// Calls `then` once every export that was asked for is written.
    void afterExports(const std::function<void()>& then);
    /// Adds the shown part to the user's library, described by the specification.
    void addToLibrary(const QString& id);
    void importExemplars(const QStringList& sources);
    void stop();

    /// Runs a job with the kernel, after the work in hand. An Error from it is announced.
    void withKernel(const std::function<Lane::Finish(Kernel&, const std::stop_token&)>& job);
    /// Loads CadQuery ahead of the first script.
    void prepareScripts();

signals:
    /// All that was shown of the last part is void. attempted() follows.
    void cleared();
    void attempted();
    /// Anything that is saved has changed.
    void projectChanged();
    void specificationChanged();
    void previewChanged();
    void busyChanged(bool busy);
    void replyProgressed(const QString& text);
    void settingsChanged();
    void libraryChanged();
    /// Something to tell that is not about the part's shape.
    void announced(const QString& message, bool isError);

private:
    using Kept = std::shared_ptr<const Attempt>;

    /// Derives what the panels show of an outcome.
    static Kept completed(Attempt attempt);
    /// On the lane.
    Kept builtAgain(const std::shared_ptr<const Step>& step, const std::stop_token& stop);
    /// `make` runs on the lane to give the attempt its outcome, and throws only Error or Cancelled.
    void start(const Attempt& blank, const std::function<Outcome(const std::stop_token&)>& make);
    void build(const Origin& origin, const std::function<Part()>& make);
    void tryWaitingValue(const QString& name);
    void whenIdle(const std::function<void(const Attempt&)>& use);

    void startExports();
    /// Forgets the changes that wait for the work in hand. An export is of the part that is shown by now.
    void dropWaiting();

    /// Shows new work, and makes it a step unless it failed.
    void show(const Kept& attempt);
    /// The step that undoing is on its way to, or else the current one.
    size_t destination() const { return m_destination.value_or(m_project.current); }
    void travel(size_t place);
    /// Drops the work in hand, builds the step unless it is at hand, and shows it after `arrive`.
    void recall(const std::shared_ptr<const Step>& step, const std::function<void()>& arrive);
    void showRecalled(const Kept& attempt);
    void keep(const Kept& attempt);
    Kept keptFor(const std::shared_ptr<const Step>& step) const;

    Settings m_settings;
    Project m_project;
    Kept m_shown;
    Kept m_latest;
    Kept m_previewed;
    std::vector<Kept> m_kept; ///< The newest, so that undoing them needs no build.
    std::atomic<const Step*> m_wantedPreview = nullptr;
    std::optional<size_t> m_destination;
    bool m_isRecalled = false;
    QDeadlineTimer m_typingJoinsUntil;
    std::vector<std::function<void(const Attempt&)>> m_whenIdle;
    std::vector<std::pair<QString, OutputOptions>> m_waitingExports;
    bool m_isExporting = false;
    /// Each with its gesture.
    std::map<QString, std::pair<double, int>> m_waitingValues;
    int m_gesture = 0;
    QString m_parameterInWork;
    QTimer m_parameterPatience;
    bool m_previewPaused = false;
    QTimer m_patience;
    Kernel m_kernel; ///< On the lane only, like the network.
    std::shared_ptr<learn::Tcadgen> m_network = std::make_shared<learn::Tcadgen>();
    Lane m_lane;
};

} // namespace tessera
