#include "window/welcome.h"

#include "support/files.h"
#include "window/habits.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace tessera {

Welcome::Welcome(QWidget* parent) : QFrame(parent), m_recent(new QWidget) {
    constexpr int textWidth = 440;
    setObjectName(u"welcome"_s);
    auto* column = new QVBoxLayout;
    auto* halves = new QHBoxLayout(this);
    halves->setContentsMargins(24, 20, 24, 24);
    halves->setSpacing(24);
    halves->addLayout(column);
    halves->addWidget(m_recent, 0, Qt::AlignTop);
    m_recent->setObjectName(u"recentFiles"_s);
    auto* files = new QVBoxLayout(m_recent);
    files->setContentsMargins({});
    files->addWidget(theme::label(tr("Recent"), "title"));
    column->setSpacing(8);
    column->addWidget(theme::label(tr("Describe a part"), "title"));
    column->addWidget(
        theme::label(tr("Type its specification on the left, or start from an example."), "muted"));
    column->addSpacing(4);
    const Json examples = parseJson(readText(u":/examples.json"_s));
    for (const QString& title :
         {tr("Plate with holes"), tr("Flange"), tr("Inch shop note"), tr("Step by step")}) {
        const QString specification = examples.at(size_t(m_examples.size()));
        auto* button = new QPushButton;
        button->setProperty("role", u"example"_s);
        button->setAccessibleName(title);
        button->setCursor(Qt::PointingHandCursor);
        auto* lines = new QVBoxLayout(button);
        lines->setContentsMargins(12, 8, 12, 8);
        lines->setSpacing(2);
        lines->addWidget(theme::label(title, "heading"));
        lines->addWidget(theme::label(
            fontMetrics().elidedText(specification.simplified(), Qt::ElideRight, textWidth), "muted"));
        button->setFixedSize(textWidth + 28, lines->sizeHint().height());
        column->addWidget(button);
        m_examples << button;
        connect(button, &QPushButton::clicked, this, [this, specification] { emit chosen(specification); });
    }
    column->addStretch();
}

void Welcome::showEvent(QShowEvent* /*event*/) {
    constexpr int mostFiles = 4;
    constexpr int nameWidth = 140;
    qDeleteAll(std::exchange(m_files, {}));
    for (const QString& path : habits::recentFiles().mid(0, mostFiles)) {
        auto* button = new QPushButton(
            theme::thumbnailOf(path), phrases::literal(fontMetrics().elidedText(QFileInfo(path).fileName(),
                                                                                Qt::ElideMiddle, nameWidth)));
        button->setProperty("role", u"recent"_s);
        button->setIconSize({48, 48});
        button->setToolTip(u"<nobr>%1</nobr>"_s.arg(path.toHtmlEscaped()));
        button->setCursor(Qt::PointingHandCursor);
        m_recent->layout()->addWidget(button);
        m_files << button;
        connect(button, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
    }
    fitInto(m_room);
}

void Welcome::fitInto(QSize room) {
    m_room = room;
    const QPoint middle = geometry().center();
    const auto needed = [this] {
        m_recent->layout()->activate();
        layout()->activate();
        return sizeHint();
    };
    for (qsizetype rows = m_examples.size(); rows > 0; --rows) {
        for (const QList<QWidget*>& list : {m_examples, m_files})
            for (qsizetype i = 0; i < list.size(); ++i)
                list[i]->setVisible(i < rows);
        m_recent->setVisible(!m_files.isEmpty());
        m_recent->setVisible(!m_files.isEmpty() && needed().width() <= room.width());
        if (needed().height() <= room.height())
            break;
    }
    resize(needed());
    move(middle - rect().center());
}

} // namespace tessera
