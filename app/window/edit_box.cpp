#include "window/edit_box.h"

#include "shapes/caption.h"
#include "window/loop_editor.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace tessera {
namespace {

constexpr int boxWidth = 340;

QString outcomeOf(const Change& change) {
    if (!change.after)
        return tr("It is removed");
    const Prism& prism = *change.after;
    QString text = phrases::sentence(phrases::localised(captionOf(Contour::of(prism.loop))));
    if (prism.depth > 0)
        text += prism.hollow && prism.through
                    ? tr(", through")
                    : (prism.hollow ? tr(", %1 deep") : tr(", %1 high")).arg(phrases::number(prism.depth));
    if (prism.counterbore)
        text += tr(", counterbore Ø%1 × %2")
                    .arg(phrases::number(prism.counterbore->diameter.value()),
                         phrases::number(prism.counterbore->depth.value()));
    if (prism.countersink)
        text += tr(", countersink Ø%1").arg(phrases::number(prism.countersink->diameter.value()));
    return text;
}

} // namespace

EditBox::EditBox(LoopEditor& editor, QWidget* parent)
    : QFrame(parent), m_editor(editor), m_title(theme::label({}, "heading")),
      m_caption(theme::label({}, "muted")), m_instruction(new QLineEdit), m_together(new QCheckBox),
      m_variantCount(theme::label({}, "muted")), m_variants(makeVariantStrip()), m_message(theme::label({})) {
    setObjectName(u"editBox"_s);
    setFixedWidth(boxWidth);
    m_instruction->setObjectName(u"instruction"_s);
    m_instruction->setAccessibleName(tr("Instruction for the picked loop"));
    m_instruction->installEventFilter(this);
    m_message->setObjectName(u"editMessage"_s);
    m_caption->setObjectName(u"editCaption"_s);
    m_caption->setWordWrap(true);
    m_message->setWordWrap(true);
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_variants);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 12);
    column->setSpacing(6);
    column->addLayout(top);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_caption, m_instruction, m_together, m_message})
        column->addWidget(widget);
    m_title->setMinimumHeight(24);
    hide();

    connect(m_instruction, &QLineEdit::textEdited, &editor, &LoopEditor::setInstruction);
    connect(m_instruction, &QLineEdit::returnPressed, &editor, &LoopEditor::commit);
    connect(m_together, &QCheckBox::clicked, this, [this](bool isOn) {
        m_editor.setTogether(isOn);
        m_instruction->setFocus();
    });
    connect(&editor, &LoopEditor::pickChanged, this, &EditBox::showPick);
    connect(&editor, &LoopEditor::proposalChanged, this, &EditBox::showProposal);
    connect(&editor, &LoopEditor::applied, m_instruction, &QLineEdit::clear);
    connect(&editor, &LoopEditor::focusWanted, this, [this] {
        m_instruction->setFocus();
        m_instruction->selectAll();
    });
}

QWidget* EditBox::makeVariantStrip() {
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const int step : {-1, 1}) {
        auto* button = new QToolButton;
        button->setIcon(theme::icon(step < 0 ? u"previous"_s : u"next"_s));
        button->setToolTip(step < 0 ? tr("Previous variant (Up)") : tr("Next variant (Down)"));
        button->setAccessibleName(button->toolTip());
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, [this, step] { m_editor.flipVariant(step); });
        row->addWidget(button);
    }
    row->insertWidget(1, m_variantCount);
    return strip;
}

void EditBox::showPick() {
    if (!m_editor.hasPick() && isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    setVisible(m_editor.hasPick());
    const QStringList& ids = m_editor.picked();
    const Site* site = ids.isEmpty() ? nullptr : &siteWithId(m_editor.subject()->sites, ids.front());
    const qsizetype equals =
        site && site->obstacle.isEmpty() ? equalSites(m_editor.subject()->sites, *site).size() - 1 : 0;
    m_title->setText(!site            ? tr("Flat face")
                     : ids.size() > 1 ? tr("%1 loops").arg(ids.size())
                                      : phrases::sentence(site->kind()));
    m_caption->setText(site ? phrases::sentence(phrases::localised(site->caption))
                            : tr("Add a hole, a pocket or a boss to it"));
    m_instruction->setPlaceholderText(!site                ? tr("Ø6 hole, 10 from the left and top edges")
                                      : site->isOuter      ? tr("round the corners R5")
                                      : site->prism.hollow ? tr("hex 17 A/F, move 5 left, M6 clearance…")
                                                           : tr("a 12 mm square, 3 taller…"));
    m_together->setText(equals == 1 ? tr("&Also the equal one") : tr("&Also the %1 equal ones").arg(equals));
    m_together->setChecked(m_editor.targets().size() > ids.size());
    m_together->setVisible(equals > 0);
    showProposal();
}

void EditBox::showProposal() {
    const Proposal* proposal = m_editor.proposal();
    const Site* site = m_editor.picked().isEmpty()
                           ? nullptr
                           : &siteWithId(m_editor.subject()->sites, m_editor.picked().front());
    QString text = m_editor.problem();
    theme::Role role = m_editor.hasFailed() ? theme::Role::Bad : theme::Role::Muted;
    if (m_editor.isWorking() && !proposal) {
        text = tr("The model is drawing…");
    } else if (m_editor.canAskModel()) {
        text += u' ' + tr("Enter asks the model.");
    } else if (proposal && !m_editor.hasFailed()) {
        text = (QStringList{outcomeOf(proposal->variants[m_editor.variant()].front()) + u'.'} +
                proposal->assumptions)
                   .join(u' ');
        role = theme::Role::Text;
    } else if (site && !site->obstacle.isEmpty()) {
        text = tr("It cannot be edited. %1").arg(site->obstacle);
        role = theme::Role::Warning;
    }
    m_message->setStyleSheet(u"color: "_s + theme::colour(role).name());
    m_message->setText(text);
    m_message->setVisible(!text.isEmpty());
    m_variants->setVisible(proposal && proposal->variants.size() > 1);
    m_variantCount->setText(
        proposal ? tr("%1 of %2").arg(m_editor.variant() + 1).arg(proposal->variants.size()) : QString());
    layout()->activate();
    resize(boxWidth, heightForWidth(boxWidth));
    emit sizeChanged();
}

bool EditBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    // With nothing typed, undo is about the part.
    if (event->type() == QEvent::ShortcutOverride)
        return m_instruction->text().isEmpty() &&
               (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    if (key->key() == Qt::Key_Escape)
        m_editor.pick({});
    else if (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)
        m_editor.flipVariant(key->key() == Qt::Key_Up ? -1 : 1);
    else
        return false;
    return true;
}

} // namespace tessera
