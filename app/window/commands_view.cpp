// The commands of the View and Help menus.

#include "support/locations.h"
#include "viewer/mouse_styles.h"
#include "window/command_palette.h"
#include "window/commands.h"
#include "window/habits.h"
#include "window/manual_view.h"
#include "window/phrases.h"
#include "window/session.h"
#include "window/stage.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>

namespace tessera {
namespace {

/// A submenu with one of its choices ticked. Each has a text and a value.
void addChoices(QMenu& parent, const QString& title, const QList<std::pair<QString, QString>>& choices,
                const QString& chosen, const std::function<void(const QString&)>& choose) {
    QMenu* menu = parent.addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const auto& [text, value] : choices) {
        QAction* action = menu->addAction(text, menu, [choose, value] { choose(value); });
        action->setObjectName(u"choice "_s + value);
        action->setCheckable(true);
        action->setChecked(value == chosen);
        action->setActionGroup(group);
    }
}

} // namespace

void Commands::addViewMenu(QMenuBar& bar, Stage& stage, QAction* exemplars) {
    QMenu* menu = bar.addMenu(tr("&View"));
    QAction* palette = define(u"commandPalette"_s, tr("Find a &Command…"), {},
                              [this, &bar] { (new CommandPalette(bar.actions(), m_window))->show(); });
    palette->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    menu->addActions({palette, define(u"nextArea"_s, tr("Go to the &Next Area"), Qt::Key_F6,
                                      [this] { emit nextAreaWanted(); })});
    menu->addSeparator();
    menu->addActions(stage.actions());
    menu->addSeparator();
    menu->addAction(exemplars);

    addChoices(*menu, tr("&Units"), {{tr("&Millimetres"), u"mm"_s}, {tr("&Inches"), u"in"_s}},
               phrases::units().symbol(), [this](const QString& unit) {
                   habits::remember("unit", unit);
                   phrases::setUnits({unit == u"in"});
                   emit unitsChanged();
               });
    QList<std::pair<QString, QString>> styles;
    for (const MouseStyle& style : MouseStyle::all())
        styles.emplace_back(QString::fromLatin1(style.name), QString::fromLatin1(style.name));
    addChoices(*menu, tr("Mouse St&yle"), styles, QString::fromLatin1(MouseStyle::current().name),
               [](const QString& name) {
                   habits::remember("mouse", name);
                   MouseStyle::use(name);
               });
    addChoices(*menu, tr("Th&eme"), {{tr("&System"), u"0"_s}, {tr("&Light"), u"1"_s}, {tr("&Dark"), u"2"_s}},
               QString::number(int(m_session.settings().theme)), [this](const QString& choice) {
                   Settings settings = m_session.settings();
                   settings.theme = Settings::Theme(choice.toInt());
                   m_session.setSettings(settings);
               });
    addChoices(*menu, tr("Language"),
               {{tr("&System"), QString()},
                {u"English"_s, u"en"_s},
                {u"Deutsch (maschinell übersetzt)"_s, u"de"_s},
                {u"简体中文（机器翻译）"_s, u"zh_CN"_s}},
               habits::recalled("language").toString(), [this](const QString& language) {
                   habits::remember("language", language);
                   emit m_session.announced(tr("The language changes when Tessera next starts."), false);
               });
}

void Commands::addHelpMenu(QMenuBar& bar) {
    QMenu* menu = bar.addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), QKeySequence::HelpContents, this,
                    [this] { (new ManualView(m_window))->show(); });
    menu->addAction(tr("&About Tessera"), this, [this] {
        QMessageBox::about(
            m_window, tr("About Tessera"),
            tr("Tessera %1\nExact solids from words. MIT licence.\nA language model made the translations.")
                .arg(version()));
    });
}

} // namespace tessera
