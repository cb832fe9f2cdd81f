#include "window/review_dialog.h"

#include "window/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tessera {
namespace {

constexpr int reviewSide = 440;

QPushButton* button(const QString& name, const QString& text) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    return made;
}

} // namespace

ReviewDialog::ReviewDialog(std::shared_ptr<Annotations> annotations, QWidget* parent)
    : QDialog(parent), m_annotations(std::move(annotations)), m_queue(new QListWidget),
      m_count(theme::label({}, "heading")), m_picture(new QLabel), m_conflict(theme::label({})),
      m_descriptions{theme::label({}), theme::label({})}, m_text(new QPlainTextEdit), m_card(makeCard()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Review Annotations"));
    theme::resizeWithinScreen(*this, {1080, 520});
    m_queue->setAccessibleName(tr("Parts to review"));
    m_queue->setFixedWidth(190);
    m_queue->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Json& record : m_annotations->queue())
        m_queue->addItem(textField(record, "/id"));
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    row->addWidget(m_queue);
    row->addWidget(m_card, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 14);
    column->addWidget(m_count);
    column->addLayout(row, 1);
    connect(m_queue, &QListWidget::currentItemChanged, this, &ReviewDialog::showCurrent);
    m_queue->setCurrentRow(0);
    showCurrent();
}

QWidget* ReviewDialog::makeCard() {
    auto* words = new QVBoxLayout;
    m_conflict->setWordWrap(true);
    words->addWidget(m_conflict);
    for (size_t i = 0; const QString& title : {tr("From nine views"), tr("From the point cloud")}) {
        QLabel* description = m_descriptions[i];
        description->setWordWrap(true);
        QPushButton* use = button(i++ == 0 ? u"useViews"_s : u"useCloud"_s, tr("Use This"));
        connect(use, &QPushButton::clicked, this,
                [this, description] { m_text->setPlainText(description->text()); });
        auto* head = new QHBoxLayout;
        head->addWidget(theme::label(title, "heading"), 1);
        head->addWidget(use);
        words->addSpacing(6);
        words->addLayout(head);
        words->addWidget(description);
    }
    m_text->setPlaceholderText(tr("Pick a description, or write your own"));
    m_text->setAccessibleName(tr("Description"));
    m_text->setTabChangesFocus(true);
    QPushButton* accept = button(u"accept"_s, tr("&Accept"));
    accept->setProperty("role", u"primary"_s);
    accept->setEnabled(false);
    QPushButton* leave = button(u"leaveOut"_s, tr("&Leave This Part Out"));
    connect(m_text, &QPlainTextEdit::textChanged, this,
            [this, accept] { accept->setEnabled(!m_text->toPlainText().trimmed().isEmpty()); });
    connect(accept, &QPushButton::clicked, this, [this] { settle(m_text->toPlainText()); });
    connect(leave, &QPushButton::clicked, this, [this] { settle({}); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(leave);
    buttons->addStretch();
    buttons->addWidget(accept);
    words->addSpacing(6);
    words->addWidget(m_text, 1);
    words->addLayout(buttons);

    m_picture->setFixedSize(reviewSide, reviewSide);
    m_picture->setScaledContents(true);
    auto* card = new QWidget;
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(m_picture, 0, Qt::AlignTop);
    row->addLayout(words, 1);
    return card;
}

void ReviewDialog::showCurrent() {
    const QListWidgetItem* item = m_queue->currentItem();
    m_count->setText(item ? tr("Parts whose descriptions disagree: %1").arg(m_queue->count())
                          : tr("Nothing waits for review"));
    m_card->setVisible(item != nullptr);
    m_queue->setVisible(item != nullptr);
    if (!item)
        return adjustSize();
    const Json record = m_annotations->find(item->text());
    m_picture->setPixmap(QPixmap(m_annotations->pathOf(textField(record, "/picture")), "PNG"));
    theme::tell(*m_conflict, textField(record, "/appearance/conflict"), false);
    m_descriptions[0]->setText(textField(record, "/appearance/views/text"));
    m_descriptions[1]->setText(textField(record, "/appearance/cloud/text"));
    m_text->clear();
}

void ReviewDialog::settle(const QString& description) {
    try {
        m_annotations->settle(m_queue->currentItem()->text(), description);
    } catch (const Error& error) {
        return theme::tell(*m_conflict, error.message(), true);
    }
    delete m_queue->currentItem();
    showCurrent();
    emit settled();
}

} // namespace tessera
