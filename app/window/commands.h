#pragma once

#include "generate/engine.h"
#include "local/sources.h"

#include <QAction>

class QMenu;
class QMenuBar;

namespace tessera {

class ExemplarFinder;
class LoopEditor;
class Session;

/// The window's actions. Each is defined in one place, with its shortcut and the rule for when it is enabled.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(Session& session, ExemplarFinder& finder, LoopEditor& editor, LocalSources localSources,
             QWidget* window);

    void fill(QMenuBar& bar, const QList<QAction*>& viewActions);

    QAction* open;
    QAction* chooseReference;
    QAction* exportPart;
    QAction* addExemplar;
    QAction* generate;
    QAction* askModel;
    QAction* refine;
    QAction* stop;
    QAction* modelSettings;

signals:
    /// A part, a benchmark's run, or annotations.
    void fileChosen(const QString& path);
    void referenceChosen(const QString& path);

private:
    QAction* define(const QString& name, const QString& text, const QKeySequence& keys,
                    void (Commands::*run)(), std::function<bool()> isEnabled = {});
    QAction* define(const QString& name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& run, std::function<bool()> isEnabled = {});
    void addEditMenu(QMenuBar& bar);
    void addPartMenu(QMenuBar& bar);
    void refresh();
    void addThemes(QMenu& menu);

    void chooseFile(const QString& title, const QString& filter, void (Commands::*chosen)(const QString&));
    void chooseExport();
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
    ExemplarFinder& m_finder;
    LoopEditor& m_editor;
    LocalSources m_localSources;
    QWidget* m_window;
    QString m_lastExport;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_rules;
};

} // namespace tessera
