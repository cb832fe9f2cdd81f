#pragma once

#include "edit/edit.h"
#include "generate/generate.h"
#include "generate/settings.h"
#include "window/lane.h"

#include <QTimer>

namespace tessera {

/// One try at a part.
struct Attempt {
    enum Source { Typing, Generating, Code, File, Parameter, Edit };
    Source source = Typing;
    QString specification; ///< What the outcome's spans point into. Empty unless the part came from text.
    QString code;
    Outcome outcome;
    std::shared_ptr<const Subject> subject; ///< Unless it failed.
    bool isEdited = false; ///< It has been changed in words since the text, code or file gave it.
    QString name;          ///< Of the step that made it, for the Undo command.
    /// What the parameters that the user has changed were when the text, code or file gave them.
    std::map<QString, double> givenValues;
    tessera::Parameter setting; ///< What a Parameter attempt sets.
    int gesture = 0;            ///< Parameter attempts that share it are one step.
};

/// The open part, and all that builds it. Nothing here blocks: results come back as signals.
class Session : public QObject {
    Q_OBJECT
public:
    Session();

    const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

    /// The last attempt that gave a solid. It stays when a later one fails.
    const Attempt* shown() const { return m_shown.get(); }
    const Attempt* latest() const { return m_latest.get(); }
    const QString& specification() const { return m_specification; }
    bool isBusy() const { return m_lane.isBusy(); }
    /// The text has changed, and the shown part is one that typing does not replace.
    bool isPreviewPaused() const { return m_previewPaused; }

    /// The preview follows, by the reader alone: typing never calls a model. Nor does it replace a part
    /// that came from code, a model, a file or an edit; only generate() does.
    void setSpecification(const QString& text);
    void generate(EngineKind engine, const SelectOptions& exemplars);
    void runCode(const QString& code);
    void open(const QString& path);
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

    /// Every change but typing is a step.
    bool canUndo() const { return !m_undo.empty(); }
    bool canRedo() const { return !m_redo.empty(); }
    QString redoName() const { return m_redo.back()->name; }
    void undo() { restore(m_undo, m_redo); }
    void redo() { restore(m_redo, m_undo); }

    /// Writes the part that is shown once the work in hand is done.
    void exportTo(const QString& path);
    /// Adds the shown part to the user's library, described by the specification.
    void addToLibrary(const QString& id);
    void importExemplars(const QStringList& sources);
    void stop();
    /// Runs a job with the kernel, after the work in hand. An Error from it is announced.
    void withKernel(const std::function<Lane::Finish(Kernel&, const std::stop_token&)>& job);
    /// Loads CadQuery ahead of the first script.
    void prepareScripts();

signals:
    void attempted();
    void specificationChanged();
    void busyChanged(bool busy);
    void replyProgressed(const QString& text);
    void settingsChanged();
    void libraryChanged();
    /// Something to tell that is not about the part's shape.
    void announced(const QString& message, bool isError);

private:
    using Attempts = std::vector<std::shared_ptr<const Attempt>>;

    /// Derives what the panels show of an outcome.
    static std::shared_ptr<const Attempt> completed(Attempt attempt);
    /// `make` runs on the lane to give the attempt its outcome, and throws only Error or Cancelled.
    void start(const Attempt& blank, const std::function<Outcome(const std::stop_token&)>& make);
    void build(const Attempt& blank, const std::function<Part()>& make);
    void tryWaitingValue(const QString& name);
    void show(const std::shared_ptr<const Attempt>& attempt);
    void restore(Attempts& from, Attempts& to);
    void whenIdle(const std::function<void(const Attempt&)>& use);

    Settings m_settings;
    QString m_specification;
    std::shared_ptr<const Attempt> m_shown;
    std::shared_ptr<const Attempt> m_latest;
    Attempts m_undo;
    Attempts m_redo;
    std::vector<std::function<void(const Attempt&)>> m_whenIdle;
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
