// The insides of tubes and vessels.

#include "language/standards.h"
#include "part/loops.h"
#include "reader/prose/body_builder.h"
#include "shapes/reshaping.h"
#include "support/error.h"

namespace tessera::prose {

bool BodyBuilder::isVessel() {
    const bool hasWall = m_thing.has("size wall|floor") || m_thing.has("size inner") ||
                         (m_thing.has("size thickness") && m_thing.has("flag open"));
    const bool isOpenEnded =
        m_thing.has("flag pipe") ||
        (m_thing.is("tube|frame") && !m_thing.has("flag open") && !m_thing.has("size floor"));
    if (m_thing.has("flag open|sealed|shelled") || m_thing.has("size floor"))
        return hasWall && !m_thing.has("flag pipe");
    return !isOpenEnded && hasWall &&
           (m_thing.is("vessel") || (m_thing.is("cube") && m_thing.has("flag hollow")));
}

bool BodyBuilder::readRoundInside() {
    const std::optional<Dim> inner = m_shop.diameter(m_thing, "inner", "inner_diameter");
    if (!inner)
        return false;
    m_thing.accept("shape round");
    m_print = Footprint::circle(*inner + *m_wall * 2);
    m_length = m_shop.size(m_thing, "height|length !inner,overall", "height");
    if (const std::optional<Dim> depth =
            m_length ? std::nullopt : m_shop.size(m_thing, "depth|height|length|bare", "depth"))
        m_length = *depth + m_floor.value_or(*m_wall);
    return true;
}

void BodyBuilder::readTubeWall() {
    const std::vector<Detail*> bare = m_thing.all("size bare !inner");
    const size_t sides = m_thing.has("size side")                                  ? 0
                         : m_thing.is("n:sh|n:shs") || m_thing.has("shape square") ? 1
                                                                                   : 2;
    m_wall = m_shop.size(m_thing, m_thing.is("frame") ? "wall" : "wall,thickness", "wall");
    if (!m_wall && m_thing.is("tube") && bare.size() > sides) {
        Detail* least = *std::ranges::min_element(bare, {}, &Detail::value);
        if (bare.size() > sides + size_t(!m_thing.has("size length|extent|height")) ||
            (bare.size() == 3 && least == bare[2]))
            m_wall = m_shop.use(m_thing, *least, "wall");
    }
}

void BodyBuilder::readInside(bool goesThrough) {
    std::array<Dim, 2> size;
    const std::vector<Detail*> inner = m_thing.all("size inner !radius|depth|height");
    for (const size_t d : {0U, 1U}) {
        if (!m_wall && inner.empty()) {
            m_shop.doubt(m_thing, tr("The inside of “%1” has no size.").arg(m_shop.nameOf(m_thing)));
            return;
        }
        size[d] = m_wall ? m_print.extent[d].size() - *m_wall * 2
                         : m_shop.use(m_thing, *inner[std::min(d, inner.size() - 1)],
                                      d == 0 ? "inner_length" : "inner_width");
        m_thing.implied.push_back(size[d].value());
    }
    if (size[0].value() <= 0 || size[1].value() <= 0) {
        m_shop.doubt(m_thing, tr("The inside of “%1” does not fit in it.").arg(m_shop.nameOf(m_thing)));
        return;
    }
    const Contour outline = Contour::of(m_print.outline);
    Loop inside;
    if (outline.isCircle()) {
        inside = circleLoop({}, size[0] / 2);
    } else if (m_print.isRound || outline.oval || outline.lineCount() > 4 || outline.lineCount() == 3) {
        inside = offsetBy(outline, -(m_print.extent[0].length() - size[0].value()) / 2).toLoop();
    } else {
        inside = roundedRectangle(size[0], size[1],
                                  innerRadius(outline, (m_print.extent[0].length() - size[0].value()) / 2));
    }
    (goesThrough ? m_print.inside : m_cavity) = inside;
}

Dim BodyBuilder::innerRadius(const Contour& outline, double wall) {
    Thing* corners = cornerTreatmentOf(m_shop, m_thing, "inner");
    corners = corners ? corners : std::ranges::find_if(m_shop.things, [](const Thing& t) {
                                      return t.is("fillet") && t.has("site corner inner") && !t.head.used;
                                  }).base();
    if (corners != m_shop.things.data() + m_shop.things.size())
        if (const std::optional<Dim> radius = m_shop.size(*corners, "inner,!angle", "inner_radius")) {
            corners->accept("site");
            corners->head.used = true;
            corners->owner = &m_thing;
            return *radius;
        }
    if (const std::optional<Dim> radius = m_shop.size(m_thing, "radius inner", "inner_radius"))
        return *radius;
    const auto arc = std::ranges::find_if(outline.sides, &Side::isArc);
    if (arc == outline.sides.end() || m_shop.anywhere("sharp inner"))
        return 0;
    if (!m_thing.has("flag shelled"))
        m_shop.assume(m_thing, tr("The wall is as thick at the corners as elsewhere."));
    return std::round((arc->radius() - wall) * 1e9) / 1e9;
}

void BodyBuilder::recordInside(const Piece& body, const Loop& inside, const Point& centre,
                               const Range& range) {
    Footprint print = Footprint::of(inside);
    print.isRound = body.isRound;
    if (m_wall)
        for (const size_t d : {0U, 1U})
            print.extent[d] = Range::about(0, m_print.extent[d].size() - *m_wall * 2);
    Piece cavity = pieceAt({.axis = m_axis, .side = body.freeSide}, print, range, {{centre}}, true);
    cavity.noun.tags = "thing cut pocket n:cavity n:inside n:interior";
    m_shop.record(m_thing, cavity);
}

void BodyBuilder::hollowOut(Piece& piece, const Point& centre) {
    readInside(false);
    if (!m_cavity)
        return;
    const Range& range = piece.box[m_axis];
    const int side =
        m_thing.has("flag under") || (m_thing.is("lid") && m_thing.has("size floor top")) ? -1 : 1;
    if (const std::optional<Dim> depth =
            m_floor ? std::nullopt : m_shop.size(m_thing, "depth|height inner,bare inner,depth", "depth"))
        m_floor = range.size() - *depth;
    if (!m_floor && !m_thing.has("flag shelled|sealed"))
        m_shop.assume(m_thing, tr("The floor is as thick as the walls."));
    const Dim floor =
        m_floor ? *m_floor
                : m_wall.value_or((m_print.extent[0].length() - boundsOf(outlineOf(*m_cavity)).size().x) / 2);
    const bool isSealed = m_thing.has("flag sealed");
    if (!isSealed && !m_thing.has("flag open") && !m_thing.has("size floor") && !m_thing.has("site top") &&
        m_thing.is("n:box|n:cube|n:enclosure|n:case|n:shell|n:housing|n:tank"))
        m_shop.ask(
            m_thing, tr("Is “%1” open?").arg(m_shop.nameOf(m_thing)),
            {{tr("Open at the top"), u", open at the top,"_s}, {tr("Fully closed"), u", fully closed,"_s}});
    piece.hollow = side > 0 ? Range{range.low + floor, isSealed ? range.high - floor : range.high}
                            : Range{range.low, range.high - floor};
    piece.freeSide = side;
    m_thing.implied.push_back(piece.hollow->length());
    m_thing.accept("flag open|sealed|hollow");
    m_thing.accept("site top|floor");
    m_shop.add(m_thing, extrusion(m_axis, {{{shifted(*m_cavity, centre)}}}, *piece.hollow, Combine::Cut));
    m_shop.reading.part.features.back().name = u"Cavity"_s;
}

} // namespace tessera::prose
