// tessera-pdf: answers the pages of outputs/sheets.h with the bytes of a PDF file.

#include "kernel/protocol.h"
#include "outputs/sheets.h"
#include "support/child_process.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>

namespace tessera {
namespace {

constexpr int dotsPerMillimetre = 50;

QPointF dotOf(Vec2 point) {
    return QPointF(point.x, Sheets::size.y - point.y) * dotsPerMillimetre;
}

void drawSides(QPainter& painter, const Json& mark) {
    std::vector<Side> sides;
    unpack(mark.at("sides"), sides);
    const Sheets::Pen style = mark.at("pen");
    QPainterPath path;
    for (const Side& side : sides) {
        if (path.elementCount() == 0 || (path.currentPosition() - dotOf(side.from)).manhattanLength() > 0.5)
            path.moveTo(dotOf(side.from));
        const Vec2 corner = side.isArc() ? Vec2{-1, 1} * side.radius() : Vec2();
        if (side.isArc())
            path.arcTo(QRectF(dotOf(side.centre() + corner), dotOf(side.centre() - corner)),
                       degrees((side.from - side.centre()).angle()), degrees(side.sweep));
        path.lineTo(dotOf(side.to));
    }
    QPen pen(Qt::black,
             (style == Sheets::Outline  ? 0.5
              : style == Sheets::Hidden ? 0.25
                                        : 0.18) *
                 dotsPerMillimetre,
             Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (style == Sheets::Hidden)
        pen.setDashPattern({9, 5});
    if (style == Sheets::Centre)
        pen.setDashPattern({30, 5, 3, 5});
    painter.setPen(pen);
    painter.setBrush(style == Sheets::Solid ? Qt::SolidPattern : Qt::NoBrush);
    painter.drawPath(path);
}

void drawText(QPainter& painter, const Json& mark) {
    const QString text = mark.at("text");
    const std::array<double, 4> box = mark.at("box");
    const QRectF room(QPointF(box[2], box[3]) * (-0.5 * dotsPerMillimetre),
                      QSizeF(box[2], box[3]) * dotsPerMillimetre);
    const int flags =
        mark.at("alignment").get<int>() | Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextDontClip;
    QFont font(u"Ubuntu"_s);
    for (int size = int(mark.at("height").get<double>() * dotsPerMillimetre); size > 20;
         size = size * 9 / 10) {
        font.setPixelSize(size);
        painter.setFont(font);
        if (const QRectF needed = painter.boundingRect(room, flags, text);
            needed.width() <= room.width() + 1 && needed.height() <= room.height() + 1)
            break;
    }
    painter.save();
    painter.setPen(Qt::black);
    painter.translate(dotOf({box[0], box[1]}));
    painter.rotate(mark.at("turned").get<bool>() ? -90 : 0);
    painter.fillRect(painter.boundingRect(room, flags, text), Qt::white); // No line may run through a tag.
    painter.drawText(room, flags, text);
    painter.restore();
}

QByteArray pdfOf(const Json& sheets) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(sheets.at("title"));
    writer.setCreator(u"Tessera"_s);
    writer.setResolution(dotsPerMillimetre * 254 / 10);
    writer.setPageLayout({QPageSize(QPageSize::A3), QPageLayout::Landscape, {}});
    QPainter painter(&writer);
    for (const Json& page : sheets.at("pages")) {
        if (&page != &sheets.at("pages").front())
            writer.newPage();
        for (const Json& mark : page)
            (mark.contains("text") ? drawText : drawSides)(painter, mark);
    }
    painter.end();
    return file.data();
}

} // namespace
} // namespace tessera

int main(int argc, char** argv) {
    using namespace tessera;
    const QGuiApplication application(argc, argv);
    const Channel channel = Channel::toParent();
    if (const std::optional<QByteArray> request = channel.receive())
        channel.send(pdfOf(decode(*request)));
    std::_Exit(0);
}
