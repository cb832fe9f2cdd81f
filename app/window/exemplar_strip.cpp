#include "window/exemplar_strip.h"

#include "window/exemplar_card.h"
#include "window/exemplar_dialog.h"
#include "window/exemplar_finder.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QProgressBar>
#include <QScrollArea>
#include <QToolButton>

namespace tessera {

ExemplarStrip::ExemplarStrip(ExemplarFinder& finder)
    : m_finder(finder), m_row(new QHBoxLayout), m_hint(theme::label({}, "muted")),
      m_ratio(theme::label({}, "muted")), m_meter(new QProgressBar), m_restore(new QToolButton) {
    setObjectName(u"exemplarStrip"_s);
    m_ratio->setObjectName(u"tilingRatio"_s);
    m_ratio->setToolTip(
        tr("The share of the specification's phrases, weighted by length, that these exemplars contain."));
    m_meter->setRange(0, 1000);
    m_meter->setTextVisible(false);
    m_meter->setFixedWidth(110);
    m_restore->setObjectName(u"restoreExcluded"_s);
    m_hint->setAlignment(Qt::AlignCenter);

    auto* header = new QHBoxLayout;
    header->setSpacing(10);
    header->addWidget(theme::label(tr("Exemplars"), "heading"));
    header->addWidget(m_restore);
    header->addStretch();
    header->addWidget(m_ratio);
    header->addWidget(m_meter);
    header->addStrut(24);

    auto* cards = new QWidget;
    cards->setLayout(m_row);
    m_row->setContentsMargins({});
    m_row->setSpacing(8);
    m_row->addWidget(m_hint, 1);
    m_row->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(cards);
    scroll->setWidgetResizable(true);
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFixedHeight(138);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 12, 0);
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(scroll);

    connect(m_restore, &QToolButton::clicked, &finder, &ExemplarFinder::restoreExcluded);
    connect(&finder, &ExemplarFinder::selectionChanged, this, &ExemplarStrip::refresh);
    connect(&finder, &ExemplarFinder::thumbnailsChanged, this, &ExemplarStrip::refresh);
    refresh();
}

ExemplarCard* ExemplarStrip::addCard() {
    const auto pick = static_cast<int>(m_cards.size());
    auto* card = new ExemplarCard(pick);
    m_row->insertWidget(pick, card, 1, Qt::AlignTop);
    connect(card, &ExemplarCard::pinned, this,
            [this, card](bool pinned) { m_finder.setPinned(card->exemplar().id, pinned); });
    connect(card, &ExemplarCard::excluded, this, [this, card] { m_finder.exclude(card->exemplar().id); });
    connect(card, &ExemplarCard::hovered, this,
            [this, pick](bool isHovered) { emit hovered(isHovered ? pick : -1); });
    connect(card, &ExemplarCard::clicked, this,
            [this, card] { (new ExemplarDialog(card->exemplar(), this))->show(); });
    return card;
}

void ExemplarStrip::refresh() {
    const Selection& selection = m_finder.selection();
    while (m_cards.size() < selection.exemplars.size())
        m_cards.push_back(addCard());
    for (size_t pick = 0; pick < m_cards.size(); ++pick) {
        m_cards[pick]->setVisible(pick < selection.exemplars.size());
        if (pick >= selection.exemplars.size())
            continue;
        const Exemplar& exemplar = selection.exemplars[pick];
        m_cards[pick]->present(exemplar, selection.tiling.picks[pick].gain,
                               m_finder.options().pinned.contains(exemplar.id));
        m_cards[pick]->setThumbnail(m_finder.thumbnail(exemplar));
    }

    const bool hasPhrases = selection.tiling.words.size() > 1;
    m_hint->setVisible(selection.exemplars.empty());
    m_hint->setText(hasPhrases ? tr("No exemplar shares a phrase with this text.")
                               : tr("Parts whose words cover your specification appear here as you type."));
    m_ratio->setText(hasPhrases
                         ? tr("Tiling ratio %1").arg(QLocale().toString(selection.tiling.ratio, 'f', 2))
                         : QString());
    m_meter->setVisible(hasPhrases);
    m_meter->setValue(static_cast<int>(selection.tiling.ratio * 1000));
    m_restore->setVisible(!m_finder.options().excluded.isEmpty());
    m_restore->setText(tr("Restore %1 excluded").arg(m_finder.options().excluded.size()));
}

} // namespace tessera
