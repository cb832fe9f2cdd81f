#include "window/commands.h"

#include "chat/model_server.h"
#include "window/exemplar_finder.h"
#include "window/file_dialogs.h"
#include "window/local_model_dialog.h"
#include "window/loop_editor.h"
#include "window/phrases.h"
#include "window/provider_dialog.h"
#include "window/session.h"
#include "window/theme.h"

#include <QInputDialog>
#include <QMenuBar>

namespace tessera {
Commands::Commands(Session& session, Document& document, ExemplarFinder& finder, LoopEditor& editor,
                   LocalSources localSources, QWidget* window)
    : m_session(session), m_document(document), m_finder(finder), m_editor(editor),
      m_localSources(std::move(localSources)), m_window(window) {
    const auto hasText = [this] { return !m_session.specification().trimmed().isEmpty(); };
    const auto hasPart = [this] { return m_session.shown() != nullptr; };
    addExemplar = define(u"addExemplar"_s, tr("&Add This Part…"), {}, &Commands::nameExemplar,
                         [=] { return hasText() && hasPart(); });
    generate = define(u"generate"_s, tr("&Generate"), Qt::CTRL | Qt::Key_Return, generator(EngineKind::Auto),
                      hasText);
    const auto canAsk = [=, this] { return hasText() && m_session.settings().provider.has_value(); };
    askModel = define(u"askModel"_s, tr("&Ask the Model"), Qt::CTRL | Qt::SHIFT | Qt::Key_Return,
                      generator(EngineKind::Model), canAsk);
    refine = define(u"refine"_s, tr("&Refine the Draft with the Model"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                    generator(EngineKind::Cadllm), canAsk);
    refine->setIconText(tr("Refine"));
    runCode = define(u"runCode"_s, tr("Run Code"), Qt::Key_F5, [] {});
    stop = define(u"stop"_s, tr("&Stop"), Qt::Key_Escape, &Commands::stopWork,
                  [this] { return m_session.isBusy() || m_session.previewed(); });
    modelSettings = define(u"modelSettings"_s, tr("&Model Settings…"), Qt::CTRL | Qt::Key_Comma,
                           &Commands::editModelSettings);
    defineFileCommands();
    modelSettings->setIcon(theme::icon(u"model"_s));

    for (const auto signal : {&Session::attempted, &Session::specificationChanged, &Session::settingsChanged,
                              &Session::previewChanged})
        connect(&session, signal, this, &Commands::refresh);
    connect(&session, &Session::busyChanged, this, &Commands::refresh);
    refresh();
}

QAction* Commands::define(const QString& name, const QString& text, const QKeySequence& keys,
                          void (Commands::*run)(), std::function<bool()> isEnabled) {
    return define(name, text, keys, [this, run] { (this->*run)(); }, std::move(isEnabled));
}

QAction* Commands::define(const QString& name, const QString& text, const QKeySequence& keys,
                          const std::function<void()>& run, std::function<bool()> isEnabled) {
    QAction* action = m_window->addAction(text, keys, this, run);
    action->setObjectName(name);
    if (isEnabled)
        m_rules.emplace_back(action, std::move(isEnabled));
    return action;
}

void Commands::refresh() {
    for (const auto& [action, isEnabled] : m_rules)
        action->setEnabled(isEnabled());
}

void Commands::fill(QMenuBar& bar, Stage& stage, QAction* exemplars) {
    addFileMenu(bar, stage);
    addEditMenu(bar);
    addPartMenu(bar);

    QMenu* library = bar.addMenu(tr("&Library"));
    library->addActions(
        {addExemplar, define(u"importExemplars"_s, tr("Add from &Files…"), {}, &Commands::importExemplars)});
    library->addSeparator();
    library->addActions(
        {define(u"chooseLibrary"_s, tr("&Use Another Library…"), {}, &Commands::chooseLibrary),
         define(u"defaultLibrary"_s, tr("Use the &Default Library"), {}, &Commands::useDefaultLibrary,
                [this] { return !m_session.settings().library.isEmpty(); })});

    addViewMenu(bar, stage, exemplars);
    addHelpMenu(bar);
    refresh();
}

void Commands::addEditMenu(QMenuBar& bar) {
    const auto hasLoops = [this] { return m_session.shown() && !m_session.shown()->subject->sites.empty(); };
    QMenu* menu = bar.addMenu(tr("&Edit"));
    QAction* undo = define(
        u"undo"_s, tr("&Undo"), QKeySequence::Undo, [this] { m_session.undo(); },
        [this] { return m_session.canUndo(); });
    QAction* redo = define(
        u"redo"_s, tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [this] { m_session.redo(); },
        [this] { return m_session.canRedo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addActions({define(
                          u"nextLoop"_s, tr("Pick the &Next Loop"), Qt::CTRL | Qt::Key_L,
                          [this] { m_editor.pickNext(1); }, hasLoops),
                      define(
                          u"previousLoop"_s, tr("Pick the &Previous Loop"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                          [this] { m_editor.pickNext(-1); }, hasLoops),
                      define(
                          u"describeLoops"_s, tr("&Caption Loops with the Model"), {},
                          [this] { m_session.describeLoops(); },
                          [=, this] {
                              return hasLoops() && m_session.settings().provider &&
                                     m_session.settings().provider->seesPictures;
                          })});
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        const Project& project = m_session.project();
        const auto nameAt = [&](size_t place) {
            return place > 0 && place < project.steps.size()
                       ? phrases::literal(project.steps[place]->name.left(40))
                       : QString();
        };
        undo->setText(tr("&Undo %1").arg(nameAt(project.current)));
        redo->setText(tr("&Redo %1").arg(nameAt(project.current + 1)));
    });
}

void Commands::addPartMenu(QMenuBar& bar) {
    QMenu* menu = bar.addMenu(tr("&Part"));
    menu->addActions({generate, askModel,
                      define(u"draft"_s, tr("&Draft with TCADGen"), Qt::CTRL | Qt::Key_D,
                             generator(EngineKind::Tcadgen), [this] { return generate->isEnabled(); }),
                      refine, runCode, stop});
    menu->addSeparator();
    menu->addActions({define(u"chooseWeights"_s, tr("Use &Other Weights…"), {},
                             [this] {
                                 chooseFile(m_window, tr("Use Weights"), tr("All files (*)"),
                                            [this](const QString& path) { useWeights(path); });
                             }),
                      define(
                          u"shippedWeights"_s, tr("Use the Shipped &Weights"), {}, [this] { useWeights({}); },
                          [this] { return !m_session.settings().weights.isEmpty(); })});
    menu->addSeparator();
    menu->addActions({modelSettings,
                      define(u"localModel"_s, tr("&Local Model…"), {}, &Commands::chooseLocalModel),
                      define(
                          u"unloadModel"_s, tr("&Unload the Local Model"), {},
                          [this] {
                              stopServing();
                              emit m_session.announced(tr("The model loads again when it is needed."), false);
                          },
                          [] { return servedFile().has_value(); })});
    connect(menu, &QMenu::aboutToShow, this, &Commands::refresh);
}

void Commands::nameExemplar() {
    auto* dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add This Part"));
    dialog->setLabelText(tr("A name for this specification and its part in your library:"));
    dialog->setTextValue(m_session.specification().simplified().left(40).trimmed());
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& name) {
        if (!name.trimmed().isEmpty())
            m_session.addToLibrary(name.trimmed());
    });
    dialog->open();
}

void Commands::useLibrary(const QString& path) {
    Settings settings = m_session.settings();
    settings.library = path;
    m_session.setSettings(settings);
}

void Commands::importExemplars() {
    chooseFiles(m_window, tr("Add Exemplars"), tr("Exemplars (*.jsonl *.csv *.py)"),
                [this](const QStringList& paths) { m_session.importExemplars(paths); });
}

void Commands::chooseLibrary() {
    chooseFile(m_window, tr("Use a Library"), tr("All files (*)"), [this](const QString& path) {
        try {
            Library(path).size();
            useLibrary(path);
        } catch (const Error& error) {
            emit m_session.announced(error.message(), true);
        }
    });
}

void Commands::useDefaultLibrary() {
    useLibrary({});
}

void Commands::useWeights(const QString& path) {
    Settings settings = m_session.settings();
    settings.weights = path;
    m_session.setSettings(settings);
}

std::function<void()> Commands::generator(EngineKind engine) {
    return [this, engine] { m_session.generate(engine, m_finder.options()); };
}

void Commands::stopWork() {
    m_session.stop();
    m_session.preview(nullptr);
}

void Commands::editModelSettings() {
    auto* dialog = new ProviderDialog(m_session.settings(), m_window);
    connect(dialog, &ProviderDialog::saved, &m_session, &Session::setSettings);
    connect(dialog, &ProviderDialog::localModelWanted, this, &Commands::chooseLocalModel);
    dialog->open();
}

void Commands::chooseLocalModel() {
    // It is not modal, since a download takes a while.
    auto* dialog = m_window->findChild<LocalModelDialog*>();
    if (!dialog) {
        dialog = new LocalModelDialog(m_localSources, m_session.settings().provider, m_window);
        connect(dialog, &LocalModelDialog::chosen, this, [this](const Provider& provider) {
            Settings settings = m_session.settings();
            settings.provider = provider;
            emit m_session.announced(tr("%1 is ready").arg(provider.model), false);
            m_session.setSettings(settings);
        });
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace tessera
