#include "window/command_palette.h"

#include "window/phrases.h"
#include "window/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tessera {

CommandPalette::CommandPalette(const QList<QAction*>& menus, QWidget* window)
    : QDialog(window, Qt::Popup), m_words(new QLineEdit), m_list(new QTreeWidget),
      m_nothing(theme::label(tr("No command has those words."), "muted")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName(u"palette"_s);
    m_words->setPlaceholderText(tr("Type a command"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_words);
    column->addWidget(m_nothing);
    column->addWidget(m_list);
    resize(QSize(560, 380).boundedTo(window->size() - QSize(40, 80)));
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 50)));

    gather(menus, {});
    filter();
    connect(m_words, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_words, &QLineEdit::returnPressed, this, &CommandPalette::run);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::run);
    m_words->setFocus();
}

void CommandPalette::gather(const QList<QAction*>& actions, const QString& path) {
    for (QAction* action : actions) {
        const QString name = path + phrases::plain(action->text());
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow();
            gather(menu->actions(), name + u"  ›  "_s);
        } else if (action->isEnabled() && !action->isSeparator()) {
            auto* row =
                new QTreeWidgetItem(m_list, {name, action->shortcut().toString(QKeySequence::NativeText)});
            row->setForeground(1, theme::colour(theme::Role::Muted));
            row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            m_actions << action;
        }
    }
}

void CommandPalette::filter() {
    const QStringList words = m_words->text().split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    // A command whose own name starts with the words comes before one that only holds them.
    const auto leads = [&](QTreeWidgetItem* row) {
        return row->text(0).section(u'›', -1).trimmed().startsWith(words.join(u' '), Qt::CaseInsensitive);
    };
    for (int i = 0; i < m_list->topLevelItemCount(); ++i) {
        QTreeWidgetItem* row = m_list->topLevelItem(i);
        row->setHidden(!std::ranges::all_of(
            words, [&](const QString& word) { return row->text(0).contains(word, Qt::CaseInsensitive); }));
        if (!row->isHidden() && (!best || (leads(row) && !leads(best))))
            best = row;
    }
    m_list->setCurrentItem(best);
    m_nothing->setVisible(!best);
}

void CommandPalette::run() {
    if (!m_list->currentItem())
        return;
    QMetaObject::invokeMethod(m_actions[m_list->currentIndex().row()], &QAction::trigger,
                              Qt::QueuedConnection);
    close();
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return QDialog::keyPressEvent(event);
    if (QTreeWidgetItem* now = m_list->currentItem())
        if (QTreeWidgetItem* next =
                event->key() == Qt::Key_Up ? m_list->itemAbove(now) : m_list->itemBelow(now))
            m_list->setCurrentItem(next);
}

} // namespace tessera
