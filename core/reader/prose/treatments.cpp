#include "part/loops.h"
#include "reader/prose/builders.h"
#include "support/error.h"

namespace tessera::prose {
namespace {

struct Edge {
    Place point;
    int direction = -1; ///< The axis that it runs along, if it is straight and square.
    double length = 0;
    std::array<int, 3> sides{}; ///< At which end of its piece it lies, along each axis; 0 for neither.
    bool isUpright = false;     ///< It runs along its piece's axis, at a corner of the outline.
    bool isInner = false;       ///< Of a bore, or the hollow corner of an angle.
};

Point pointOn(const Curve& curve) {
    if (const auto* line = std::get_if<Line>(&curve.shape))
        return {(line->start.x + line->end.x) / 2, (line->start.y + line->end.y) / 2};
    if (const auto* circle = std::get_if<Circle>(&curve.shape))
        return {circle->centre.x - circle->radius, circle->centre.y};
    if (const auto* ellipse = std::get_if<Ellipse>(&curve.shape))
        return {ellipse->centre.x - ellipse->radiusX, ellipse->centre.y};
    return std::get<Arc>(curve.shape).mid;
}

void addRim(std::vector<Edge>& edges, const Piece& piece, const Loop& loop, int side, bool isInner) {
    const auto [u, v] = axesAcross(piece.axis);
    for (const Curve& curve : loop.curves) {
        Edge edge{placeOf(piece.axis, piece.box[piece.axis].end(side), pointOn(curve))};
        if (const auto* line = std::get_if<Line>(&curve.shape)) {
            const Vec2 chord = line->end.value() - line->start.value();
            edge.direction = std::abs(chord.y) < 1e-9 ? u : std::abs(chord.x) < 1e-9 ? v : -1;
            edge.length = chord.length();
        }
        edge.isInner = isInner;
        edges.push_back(edge);
    }
}

std::vector<Edge> edgesOf(const Piece& piece) {
    std::vector<Edge> edges;
    for (const int side : {-1, 1}) {
        addRim(edges, piece, piece.outlines[side > 0], side, false);
        if (piece.inside)
            addRim(edges, piece, *piece.inside, side, true);
    }
    const std::vector<Curve>& curves = piece.outlines[0].curves;
    const bool isClockwiseLoop = curves.size() > 1 && isClockwise(outlineOf(piece.outlines[0]));
    for (size_t i = 0; curves.size() > 1 && i < curves.size(); ++i) {
        const Curve& before = curves[(i + curves.size() - 1) % curves.size()];
        const Point& corner = startOf(curves[i]);
        const auto sideOf = [](const Curve& c) {
            return Side::through(startOf(c).value(), pointOn(c).value(), endOf(c).value());
        };
        const double turn = sideOf(before).heading(1).angleTo(sideOf(curves[i]).heading(0));
        if (std::abs(turn) > 1e-6)
            edges.push_back({placeOf(piece.axis, piece.box[piece.axis].middle(), corner),
                             piece.axis,
                             piece.box[piece.axis].length(),
                             {},
                             true,
                             (turn < 0) != isClockwiseLoop});
    }
    for (Edge& edge : edges)
        for (int axis = 0; axis < 3; ++axis)
            for (const int side : {-1, 1})
                if (isClose(edge.point[axis].value(), piece.box[axis].end(side).value()) &&
                    (!piece.isRound || axis == piece.axis))
                    edge.sides[axis] = side;
    return edges;
}

class Finisher {
public:
    Finisher(Workshop& shop, Thing& thing) : m_shop(shop), m_thing(thing) {}

    void build() {
        const std::optional<Dim> size = m_shop.size(m_thing, "radius|half,bare,width|depth|side",
                                                    m_thing.is("fillet") ? "radius" : "size");
        if (!size) {
            m_shop.doubt(m_thing, tr("“%1” has no size.").arg(m_shop.nameOf(m_thing)));
            return;
        }
        m_thing.implied.insert(m_thing.implied.end(), {size->value(), 45});
        for (Detail* angle : m_thing.all("at angle"))
            angle->used = angle->value == 45;
        Selector selector{.kind = Selector::Through};
        const std::vector<Piece> pieces = targets();
        const std::vector<Detail*> sites = m_thing.all("site !centre|origin");
        if (m_isNamed && m_thing.has("site part solid") && pieces[0].isRound &&
            m_thing.has("site end each|many") && std::ranges::count(m_shop.pieces, false, &Piece::isCut) > 1)
            m_shop.doubt(m_thing, tr("“%1” is only on the edges of one step.").arg(m_shop.nameOf(m_thing)));
        for (const Piece& piece : pieces) {
            m_piece = piece;
            for (const Edge& edge : choose(sites))
                for (const Place& copy : m_piece.copies)
                    selector.points.push_back(
                        {edge.point[0] + copy[0], edge.point[1] + copy[1], edge.point[2] + copy[2]});
        }
        if (selector.points.empty())
            return;
        m_shop.add(m_thing,
                   m_thing.is("fillet") ? Operation(Fillet{selector, *size}) : Chamfer{selector, *size});
    }

private:
    /// The named pieces, or the whole part with the outlines of the pieces at its two ends.
    std::vector<Piece> targets() {
        for (Detail* site : m_thing.all("site part !away")) {
            const std::vector<Piece> named = m_shop.piecesNamed(*site);
            site->used = !site->is("edge|end|corner|face|side|top|bottom|floor");
            if (!named.empty()) {
                m_isNamed = true;
                return named;
            }
            if (site->is("bore|hole") && m_shop.pieces[0].inside)
                site->tags += " inner rim";
            else if (!site->is("any") && !m_shop.namesWhole(*site))
                m_shop.doubt(m_thing, tr("“%1” does not say which edges.").arg(m_shop.nameOf(m_thing)));
        }
        const Thing* before = &m_thing == m_shop.things.data() ? &m_thing : &m_thing - 1;
        const bool followsCut = before->is("cut") && before->sentence == m_thing.sentence &&
                                !before->features.empty() &&
                                (!m_thing.has("site") || m_thing.has("site mouth"));
        const bool followsAddition = before->is("solid") && before != m_shop.body &&
                                     before->sentence == m_thing.sentence &&
                                     !m_thing.has("site each|many|bottom|other") && !before->features.empty();
        if (followsCut || followsAddition)
            for (const Piece& piece : m_shop.pieces)
                if (piece.feature == before->features.front()) {
                    if (followsCut && !m_thing.has("site"))
                        m_shop.doubt(m_thing,
                                     tr("“%1” does not say which edges.").arg(m_shop.nameOf(m_thing)));
                    m_isNamed = true;
                    return {piece};
                }
        Piece whole = m_shop.pieces[0];
        if (!whole.isRound && !m_thing.has("site tip"))
            return {whole};
        const Range all = m_shop.bounds()[whole.axis];
        for (const Piece& piece : m_shop.pieces)
            for (const int side : {-1, 1})
                if (!piece.isCut && piece.copies.size() == 1 && piece.axis == whole.axis &&
                    isClose(piece.box[whole.axis].end(side).value(), all.end(side).value()))
                    whole.outlines[side > 0] = piece.outlines[side > 0];
        whole.box[whole.axis] = all;
        return {whole};
    }

    /// Whether a site such as "the two long top edges" means this edge.
    bool means(const Detail& site, const Edge& edge, int endSide) const {
        const Piece& piece = m_piece;
        const int along = piece.longAxis();
        const bool isFlat = piece.isPlate();
        if (site.is("heel") || site.is("corner inner"))
            return edge.isUpright &&
                   (site.is("inner") ? edge.isInner
                                     : !edge.isInner && edge.sides[axesAcross(piece.axis)[0]] < 0 &&
                                           edge.sides[axesAcross(piece.axis)[1]] < 0);
        if (edge.isInner != (site.is("inner") || (m_thing.has("site inner rim") && !site.is("outer"))) &&
            !(site.is("inner outer") || (site.is("all") && edge.isInner && !edge.isUpright)))
            return false;
        if (site.is("floor"))
            return edge.sides[piece.axis] == -piece.freeSide;
        if (site.is("corner") && !piece.isRound && !edge.isUpright)
            return false;
        if (site.is("vertical") && (edge.direction != 2 && !(isFlat && edge.isUpright)))
            return false;
        if (site.is("horizontal") && edge.direction == 2)
            return false;
        if (site.is("long") && edge.direction != along)
            return false;
        if (site.is("short") && (edge.direction == along || (edge.isUpright && isFlat)))
            return false;
        if (site.is("sized") && !isClose(edge.length, site.value))
            return false;
        if (site.is("rim|mouth|round") && edge.isUpright)
            return false;
        const int up = site.is("corner") && piece.axis == 2 ? 1 : piece.isRound ? piece.axis : 2;
        const int front = isFlat && site.is("face") ? piece.axis : 1;
        if ((site.is("top") && edge.sides[up] <= 0) || (site.is("bottom") && edge.sides[up] >= 0) ||
            (site.is("left|right") &&
             edge.sides[piece.isRound ? piece.axis : 0] != (site.is("right") ? 1 : -1)) ||
            (site.is("front|back") && edge.sides[front] != (site.is("back") == (front == 1) ? 1 : -1)))
            return false;
        if (site.is("end") ||
            (site.is("face|side") && !site.is("top|bottom|left|right|front|back|outer|inner"))) {
            const int axis =
                site.is("end") ? (piece.freeAxis >= 0 ? piece.freeAxis : along) : piece.faceAxis();
            return site.is("each|many") ? edge.sides[axis] != 0 : edge.sides[axis] == endSide;
        }
        return true;
    }

    std::vector<Edge> choose(const std::vector<Detail*>& sites) {
        std::vector<Edge> edges = edgesOf(m_piece);
        const bool isAddition = m_isNamed && m_piece.freeAxis >= 0;
        // Where an addition meets the rest, or a pocket has its floor, is no edge to break unless the text
        // says so.
        const Range all = m_shop.bounds()[m_piece.axis];
        std::erase_if(edges, [&](const Edge& edge) {
            const bool isAtSkin = isClose(edge.point[m_piece.axis].value(), all.low.value()) ||
                                  isClose(edge.point[m_piece.axis].value(), all.high.value());
            if (m_isNamed && !isAddition && m_shop.pieces.size() > 1 && m_piece.isRound &&
                !m_thing.has("site each|many|top|bottom"))
                return !edge.isUpright && !isAtSkin;
            return isAddition && !edge.isUpright && edge.sides[m_piece.axis] != m_piece.freeSide &&
                   !isAtSkin && !m_thing.has("site floor|root");
        });
        if (sites.empty() && !m_piece.isRound && !m_piece.isCut)
            m_shop.ask(m_thing, tr("Which edges have “%1”?").arg(m_shop.nameOf(m_thing)),
                       {{tr("All edges"), u"on all edges"_s},
                        {tr("The vertical edges"), u"on the vertical edges"_s},
                        {tr("The top edges"), u"on the top edges"_s}});
        // "Top and bottom edges" add up; "the long edges of the top" narrow down.
        const auto areAlternatives = [](const Detail& a, const Detail& b) {
            return std::ranges::any_of(
                std::array{"top|bottom", "left|right", "front|back", "inner|outer", "vertical|top|bottom"},
                [&](const char* pair) { return a.is(pair) && b.is(pair); });
        };
        std::vector<int> endSides;
        for (const Detail* site : sites)
            endSides.push_back(
                site->is("end|face|side")
                    ? sideOfEnd(m_shop, *site, m_piece,
                                site->is("end") && m_piece.freeAxis < 0 ? m_piece.longAxis() : m_piece.axis,
                                1)
                    : 0);
        std::erase_if(edges, [&](const Edge& edge) {
            if (sites.empty())
                return edge.isInner || (edge.isUpright && m_piece.isRound);
            for (size_t i = 0; i < sites.size(); ++i) {
                bool isMeant = false;
                for (size_t j = 0; j < sites.size(); ++j)
                    isMeant = isMeant || ((i == j || areAlternatives(*sites[i], *sites[j])) &&
                                          means(*sites[j], edge, endSides[j]));
                if (!isMeant)
                    return true;
            }
            return false;
        });
        m_thing.accept("site !centre|origin|wall|peak|eaves|allways|between|vague", Fact::Place);
        return narrowed(std::move(edges), sites);
    }

    /// Keeps one for "one long edge", and doubts a number of edges that is not the text's.
    std::vector<Edge> narrowed(std::vector<Edge> edges, const std::vector<Detail*>& sites) {
        for (const Detail* site : sites) {
            if (site->is("one edge|corner") && !edges.empty())
                edges.erase(edges.begin(), edges.end() - 1);
            if (site->is("end") && m_piece.isPlate() && !m_piece.isRound &&
                std::ranges::none_of(sites, [](const Detail* s) { return s->is("corner|edge"); }))
                m_shop.doubt(m_thing, tr("“%1” does not say which edges.").arg(m_shop.nameOf(m_thing)));
            const double count = site->is("edge|corner !sized") ? site->value : 0;
            if (count > 0 && count != double(edges.size()))
                m_shop.doubt(m_thing, tr("“%1” fits %2 edges, not %3.")
                                          .arg(m_shop.nameOf(m_thing), QString::number(edges.size()),
                                               QString::number(count)));
            if (site->is("all edge !top|bottom|vertical|long") &&
                std::ranges::count(m_shop.pieces, false, &Piece::isCut) > 1 && !m_piece.isProfile)
                m_shop.doubt(m_thing,
                             tr("“%1” is only on the edges of the first body.").arg(m_shop.nameOf(m_thing)));
        }
        if (m_piece.isRound && m_thing.has("one") && edges.size() > 1)
            m_shop.doubt(m_thing,
                         tr("“%1” fits %2 edges, not %3.")
                             .arg(m_shop.nameOf(m_thing), QString::number(edges.size()), QString::number(1)));
        if (Detail* count = m_thing.find("count"); count && count->value == double(edges.size()))
            count->used = true;
        if (edges.empty())
            m_shop.doubt(m_thing, tr("The part has no edges for “%1”.").arg(m_shop.nameOf(m_thing)));
        return edges;
    }

    Workshop& m_shop;
    Thing& m_thing;
    Piece m_piece;
    bool m_isNamed = false;
};

} // namespace

void addTreatment(Workshop& shop, Thing& thing) {
    Finisher(shop, thing).build();
}

} // namespace tessera::prose
