#pragma once

#include "shapes/side.h"
#include "support/json.h"

namespace tessera {

/// Pages of lines and text, in millimetres from the bottom left. tessera-pdf sets them, since fonts need Qt
/// GUI.
class Sheets {
public:
    static constexpr Vec2 size{420, 297};

    enum Pen { Outline, Thin, Hidden, Centre, Solid };

    Sheets() { turnPage(); }

    void turnPage();
    int pageCount() const { return static_cast<int>(m_pages.size()); }

    /// The Solid pen fills the sides, which go head to tail.
    void draw(const std::vector<Side>& sides, Pen pen);
    void frame(const Box2& box, Pen pen = Thin);

    /// Text wraps, and shrinks until it fits its box. Text that `isTurned` reads from the bottom up.
    void write(const QString& text, const Box2& box, double height,
               Qt::Alignment alignment = Qt::AlignHCenter, bool isTurned = false);

    QByteArray pdf(const QString& title, const std::stop_token& stop) const;

private:
    Json m_pages = Json::array();
};

} // namespace tessera
