#include "window/exemplar_card.h"

#include "window/phrases.h"
#include "window/theme.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>
#include <QToolButton>

namespace tessera {
namespace {

using theme::Role;

constexpr int cardMargin = 8;
constexpr int cardPictureSide = 68;

/// Wraps the text into the box, and ends its last line with an ellipsis if there is more.
void drawExcerpt(QPainter& painter, const QRect& box, const QString& text) {
    const QFontMetrics metrics = painter.fontMetrics();
    QTextLayout layout(text, painter.font());
    layout.beginLayout();
    for (int top = box.top(); top + metrics.height() <= box.bottom() + 1; top += metrics.height()) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(box.width());
        const bool isLast = top + 2 * metrics.height() > box.bottom() + 1;
        painter.drawText(
            box.left(), top + metrics.ascent(),
            metrics.elidedText(text.mid(line.textStart(), isLast ? -1 : line.textLength()).trimmed(),
                               Qt::ElideRight, box.width()));
    }
    layout.endLayout();
}

} // namespace

ExemplarCard::ExemplarCard(int pick) : m_pick(pick), m_pin(new QToolButton) {
    setFixedHeight(128);
    setMinimumWidth(176);
    setMaximumWidth(300);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);

    auto* exclude = new QToolButton;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 3);
    row->setSpacing(0);
    row->addStretch();
    for (const auto& [button, name, tip] :
         {std::tuple(m_pin, u"pin"_s, tr("Pin: always use this exemplar")),
          {exclude, u"exclude"_s, tr("Exclude: never use this exemplar")}}) {
        button->setObjectName(name);
        button->setIcon(theme::icon(name, Role::Muted));
        button->setIconSize({15, 15});
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        row->addWidget(button, 0, Qt::AlignBottom);
    }
    m_pin->setCheckable(true);
    connect(m_pin, &QToolButton::clicked, this, &ExemplarCard::pinned);
    connect(exclude, &QToolButton::clicked, this, &ExemplarCard::excluded);
}

void ExemplarCard::present(const Exemplar& exemplar, double gain, bool pinned) {
    m_exemplar = exemplar;
    m_gain = gain;
    m_pin->setChecked(pinned);
    setAccessibleName(exemplar.id);
    setToolTip(u"<p>%1</p><p><i>%2</i></p>"_s.arg(exemplar.spec.left(700).toHtmlEscaped(),
                                                  tr("Click to open in 3D")));
    update();
}

void ExemplarCard::setThumbnail(const QImage& picture) {
    m_thumbnail = picture;
    update();
}

void ExemplarCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QColor colour = theme::exemplarColour(m_pick);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    painter.fillPath(outline, theme::colour(Role::Field));
    painter.strokePath(outline, underMouse() || hasFocus() ? colour : theme::colour(Role::Divider));

    const QRect picture(cardMargin, 30, cardPictureSide, cardPictureSide);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::tint(colour));
    painter.drawRoundedRect(picture, 5, 5);
    if (hasThumbnail()) {
        const QRect inside = picture.adjusted(3, 3, -3, -3);
        painter.drawImage(inside, m_thumbnail.scaled(inside.size() * devicePixelRatioF(), Qt::KeepAspectRatio,
                                                     Qt::SmoothTransformation));
    } else {
        theme::icon(u"solid"_s, Role::Muted).paint(&painter, picture.adjusted(22, 22, -22, -22));
    }
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(cardMargin + 5, 15.5), 4.5, 4.5);

    QFont type = font();
    type.setWeight(QFont::DemiBold);
    painter.setFont(type);
    painter.setPen(theme::colour(Role::Text));
    const QRect title(cardMargin + 16, 5, width() - 2 * cardMargin - 16, 20);
    painter.drawText(title, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_exemplar.id, Qt::ElideRight, title.width()));

    type = font();
    type.setPixelSize(11);
    painter.setFont(type);
    painter.setPen(theme::colour(Role::Muted));
    drawExcerpt(painter,
                QRect(QPoint(picture.right() + cardMargin, picture.top()),
                      QPoint(width() - cardMargin, picture.bottom() + 2)),
                m_exemplar.spec.left(300).simplified());
    painter.drawText(QRect(cardMargin, picture.bottom(), width(), height() - picture.bottom()),
                     Qt::AlignVCenter, tr("adds %1%").arg(phrases::number(m_gain * 100, 2)));
}

void ExemplarCard::enterEvent(QEnterEvent* /*event*/) {
    update();
    emit hovered(true);
}

void ExemplarCard::leaveEvent(QEvent* /*event*/) {
    update();
    emit hovered(false);
}

} // namespace tessera
