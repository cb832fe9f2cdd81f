#include "window/browser/gallery.h"

#include "window/theme.h"

#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tessera {
namespace {

using theme::Role;

constexpr int tileSide = 104;
constexpr int padding = 8;

class Card : public QStyledItemDelegate {
public:
    Card(const RunModel& model, std::function<QString(const QString&)> pathOf, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_pathOf(std::move(pathOf)) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {2 * tileSide + 3 * padding, tileSide + 3 * option.fontMetrics.height() + 3 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const RunModel::Row& row = m_model.at(index);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(QPen(theme::colour(isChosen ? Role::Accent : Role::Divider), isChosen ? 2 : 1));
        painter->setBrush(theme::colour(Role::Field));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 7, 7);
        QRect frame(option.rect.topLeft() + QPoint(padding, padding), QSize(tileSide, tileSide));
        for (const char* name : {"/picture", "/reference_picture"}) {
            if (const QPixmap picture = load(row.result.text(name)); !picture.isNull())
                painter->drawPixmap(frame, picture);
            else
                theme::icon(u"error"_s, Role::Muted).paint(painter, frame.adjusted(36, 36, -36, -36));
            frame.translate(tileSide + padding, 0);
        }

        QRect line(option.rect.left() + padding, frame.bottom() + padding, option.rect.width() - 2 * padding,
                   option.fontMetrics.height());
        const auto write = [&](const QString& left, const QColor& leftInk, const QString& right,
                               const QColor& rightInk) {
            painter->setPen(rightInk);
            painter->drawText(line, Qt::AlignRight, right);
            painter->setPen(leftInk);
            painter->drawText(line, Qt::AlignLeft,
                              option.fontMetrics.elidedText(
                                  left.simplified(), Qt::ElideMiddle,
                                  line.width() - option.fontMetrics.horizontalAdvance(right) - padding));
            line.translate(0, line.height());
        };
        const QColor ink = theme::colour(Role::Text);
        const bool hasChanged = row.change && std::abs(*row.change) >= 5e-4;
        write(row.id, ink, row.iou <= 1 ? tr("IoU %1").arg(QLocale().toString(row.iou, 'f', 3)) : QString(),
              ink);
        write(nameOf(row.verdict), colourOf(row.verdict),
              hasChanged
                  ? (*row.change > 0 ? u"▲ "_s : u"▼ "_s) + QLocale().toString(std::abs(*row.change), 'f', 3)
                  : QString(),
              theme::colour(row.change > 0 ? Role::Good : Role::Bad));
        write(row.arm, theme::colour(Role::Muted), row.result.isRevised() ? tr("revised") : QString(),
              theme::colour(Role::Accent));
        painter->restore();
    }

private:
    QPixmap load(const QString& name) const {
        QPixmap picture;
        if (!name.isEmpty() && !QPixmapCache::find(name, &picture) &&
            picture.loadFromData(bytesOf(m_pathOf(name)), "PNG"))
            QPixmapCache::insert(name, picture);
        return picture;
    }

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    const RunModel& m_model;
    std::function<QString(const QString&)> m_pathOf;
};

} // namespace

Gallery::Gallery(RunModel& model, std::function<QString(const QString&)> pathOf) {
    setAccessibleName(tr("Results, each beside its reference"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSpacing(4);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(24);
    setItemDelegate(new Card(model, std::move(pathOf), this));
    setModel(&model);
}

QColor colourOf(Verdict verdict) {
    return theme::colour(verdict == Verdict::Right      ? Role::Good
                         : verdict <= Verdict::Wrong    ? Role::Warning
                         : verdict <= Verdict::Geometry ? Role::Bad
                                                        : Role::Muted);
}

} // namespace tessera
