#pragma once

#include "generate/engine.h"
#include "local/sources.h"

#include <QAction>

class QMenu;
class QMenuBar;

namespace tessera {

class Document;
class ExemplarFinder;
class LoopEditor;
class Session;
class Stage;
struct Orbit;

/// The window's actions. Each is defined in one place, with its shortcut and the rule for when it is enabled.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(Session& session, Document& document, ExemplarFinder& finder, LoopEditor& editor,
             LocalSources localSources, QWidget* window);

    /// `exemplars` shows and hides them.
    void fill(QMenuBar& bar, Stage& stage, QAction* exemplars);
    QAction* chooseReference;
    QAction* exportPart;
    QAction* addExemplar;
    QAction* generate;
    QAction* askModel;
    QAction* refine;
    QAction* runCode; ///< The code's editor acts on it.
    QAction* stop;
    QAction* modelSettings;

signals:
    /// A part, a benchmark's run, or annotations.
    void fileChosen(const QString& path);
    void referenceChosen(const QString& path);
    void unitsChanged();
    void nextAreaWanted();

private:
    QAction* define(const QString& name, const QString& text, const QKeySequence& keys,
                    void (Commands::*run)(), std::function<bool()> isEnabled = {});
    QAction* define(const QString& name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& run, std::function<bool()> isEnabled = {});
    void defineFileCommands();
    void addFileMenu(QMenuBar& bar, const Stage& stage);
    void addEditMenu(QMenuBar& bar);
    void addPartMenu(QMenuBar& bar);
    void addViewMenu(QMenuBar& bar, Stage& stage, QAction* exemplars);
    void addHelpMenu(QMenuBar& bar);
    void refresh();

    void listRecentFiles(QMenu& menu);
    void chooseExport(const Orbit& view);
    void nameExemplar();
    void importExemplars();
    void useLibrary(const QString& path);
    void chooseLibrary();
    void useDefaultLibrary();
    void useWeights(const QString& path);
    std::function<void()> generator(EngineKind engine);
    void stopWork();
    void editModelSettings();
    void chooseLocalModel();

    Session& m_session;
    Document& m_document;
    ExemplarFinder& m_finder;
    LoopEditor& m_editor;
    LocalSources m_localSources;
    QWidget* m_window;
    QString m_lastExport; ///< Of this project, without its extension.
    std::vector<std::pair<QAction*, std::function<bool()>>> m_rules;
};

} // namespace tessera
