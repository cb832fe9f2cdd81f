#include "part/loops.h"
#include "reader/steps/statements.h"
#include "support/error.h"

namespace tessera::steps {
namespace {

struct Spot {
    Vec2 place;
    QString role; ///< A point of the vocabulary, or empty.
};

/// What the text has said since it named a kind of curve.
struct Run {
    QString kind;
    std::vector<Spot> spots;
    std::vector<double> radii;
    std::vector<double> sides;
    std::vector<Item*> items;
    int face = 0;
    int loop = 0;
    int sentence = 0;

    const Spot* find(QStringView role) const {
        const auto found = std::ranges::find(spots, role, &Spot::role);
        return found == spots.end() ? nullptr : &*found;
    }
    bool isBox() const { return kind == u"rectangle" || kind == u"square"; }
    bool isUnfinished() const {
        if (kind == u"circle")
            return spots.empty() != radii.empty();
        return kind == u"arc" ? spots.size() % 3 != 0 && !find(u"end")
                              : spots.size() == 1 && spots.front().role != u"end";
    }
};

std::vector<Curve> circlesOf(const Run& run) {
    std::vector<Curve> circles;
    if (run.spots.size() > 1 && run.radii.size() > 1 && run.spots.size() != run.radii.size())
        return circles;
    for (size_t i = 0; !run.radii.empty() && i < std::max(run.spots.size(), run.radii.size()); ++i)
        circles.push_back({Circle{
            Point::at(run.spots.empty() ? Vec2{} : run.spots[std::min(i, run.spots.size() - 1)].place),
            run.radii[std::min(i, run.radii.size() - 1)]}});
    return circles;
}

std::vector<Curve> arcsOf(const Run& run, std::optional<Vec2> pen) {
    std::vector<Spot> spots;
    for (const Spot& spot : run.spots)
        if (run.spots.size() % 3 == 0 || std::ranges::find(spots, spot.place, &Spot::place) == spots.end())
            spots.push_back(spot);
    if (spots.size() == 2 && pen && run.find(u"mid") && !run.find(u"start"))
        spots.insert(spots.begin(), {*pen, u"start"_s});
    std::vector<Curve> arcs;
    for (size_t i = 0; spots.size() % 3 == 0 && i < spots.size(); i += 3) {
        const auto group = spots.begin() + qsizetype(i);
        const auto middle = std::find_if(
            group, group + 3, [](const Spot& spot) { return spot.role == u"mid" || spot.role == u"centre"; });
        std::vector<Vec2> ends;
        for (auto spot = group; spot != group + 3; ++spot)
            if (spot != (middle == group + 3 ? group + 1 : middle))
                ends.push_back(spot->place);
        Vec2 mid = (middle == group + 3 ? group + 1 : middle)->place;
        const Vec2 from = ends[0] - mid;
        const Vec2 to = ends[1] - mid;
        // About a centre, the shorter way round is meant; a half turn goes anticlockwise.
        if (middle != group + 3 && middle->role == u"centre" &&
            std::abs(from.length() - to.length()) < 1e-3 * from.length())
            mid = mid + from.rotated(std::atan2(from.cross(to) + 0.0, from.dot(to)) / 2);
        arcs.push_back({Arc{Point::at(ends[0]), Point::at(mid), Point::at(ends[1])}});
    }
    return arcs;
}

std::vector<Curve> linesOf(const Run& run, std::optional<Vec2> pen) {
    std::vector<Curve> lines;
    std::vector<Spot> spots = run.spots;
    if (pen && spots.size() == 1 && spots.front().role == u"end")
        spots.insert(spots.begin(), {*pen, u"start"_s});
    for (size_t i = 1; i < spots.size(); ++i)
        if (spots[i - 1].place != spots[i].place &&
            (spots[i].role != u"start" || spots[i - 1].role == u"start"))
            lines.push_back({Line{Point::at(spots[i - 1].place), Point::at(spots[i].place)}});
    return lines;
}

std::vector<Curve> boxOf(const Run& run) {
    if (run.spots.size() == 2 && run.sides.empty()) {
        const Vec2 size = run.spots[1].place - run.spots[0].place;
        return size.x == 0 || size.y == 0 ? std::vector<Curve>()
                                          : rectangleLoop(Point::at(run.spots[0].place + size * 0.5),
                                                          std::abs(size.x), std::abs(size.y))
                                                .curves;
    }
    if (run.spots.size() > 1 || run.sides.empty() || run.sides.size() > 2 ||
        (run.sides.size() == 1 && run.kind != u"square"))
        return {};
    const Vec2 size{run.sides.front(), run.sides.back()};
    const bool fromCorner =
        !run.spots.empty() && (run.spots.front().role == u"corner" || run.spots.front().role == u"start");
    const Vec2 centre =
        (run.spots.empty() ? Vec2{} : run.spots.front().place) + (fromCorner ? size * 0.5 : Vec2{});
    return rectangleLoop(Point::at(centre), size.x, size.y).curves;
}

class CurveReader {
public:
    CurveReader(std::vector<Item>& items, Unit bare) : m_items(items), m_bare(bare) {}

    Statements read() {
        for (m_at = 0; m_at < m_items.size(); ++m_at) {
            Item& item = m_items[m_at];
            if (item.is(u"curve"))
                name(item);
            else if (item.is(u"heading") && item.label > 0)
                heading(item);
            else if (item.is(u"point") || item.is(u"link", u"to") || item.is(u"direction", u"through"))
                role(item);
            else if (item.is(u"pair") || (item.is(u"triple") && isFlatPoint(item)))
                spot(item);
            else if (item.is(u"origin") && !m_run.kind.isEmpty() && item.sentence == m_run.sentence &&
                     m_run.spots.empty() && !around(2).is(u"pair") && !around(1).is(u"pair"))
                keep(item).spots.push_back({{}, std::exchange(m_role, {})});
            else if (item.is(u"number"))
                number(item);
            else if (item.is(u"extrude") || item.is(u"scale") || item.is(u"frame") ||
                     item.is(u"combine", u"cut"))
                finish();
            else if (item.is(u"break") && m_role != u"centre")
                m_role.clear();
        }
        finish();
        return std::move(m_statements);
    }

private:
    const Item& around(qsizetype offset) const {
        static const Item edge{{u"break"_s}};
        const qsizetype at = qsizetype(m_at) + offset;
        return at >= 0 && at < std::ssize(m_items) ? m_items[at] : edge;
    }

    Run& keep(Item& item) {
        if (m_run.items.empty()) {
            m_run.face = m_face;
            m_run.loop = m_loop;
        }
        m_run.items.push_back(&item);
        return m_run;
    }

    void name(const Item& item) {
        // "the end of arc 1" names no new curve.
        const bool refers = around(-1).is(u"link", u"of") ||
                            (around(-2).is(u"link", u"of") && around(-1).text == u"the") ||
                            (around(-3).is(u"link", u"of") && around(-2).text == u"the");
        if (refers && !m_run.kind.isEmpty() && (m_run.isUnfinished() || !m_role.isEmpty()))
            return;
        const bool continues =
            (m_run.kind == item.meaning && m_run.isUnfinished()) ||
            (m_run.kind.isEmpty() && !m_run.items.empty() && m_run.sentence == item.sentence);
        if (!continues)
            finish();
        if (around(-1).is(u"point", u"centre"))
            m_isCentred = true;
        else if (!m_run.isUnfinished())
            m_role.clear();
        m_run.kind = item.meaning;
        m_run.sentence = item.sentence;
    }

    void heading(const Item& item) {
        if (item.meaning == u"step")
            return;
        if (!m_run.items.empty() && !m_run.isUnfinished()) {
            const QString kind = m_run.kind;
            finish();
            m_run.kind = kind == u"circle" ? kind : QString();
        }
        if (item.meaning == u"face")
            m_face = item.label;
        else if (item.meaning == u"loop")
            m_loop = item.label;
    }

    /// In "from the end of line 1", the first word tells the role.
    void role(Item& item) {
        // "lines through", "an arc through" and "a rectangle with corners" lead up to their points.
        if (!m_run.kind.isEmpty() && around(1).is(u"pair"))
            item.used = true;
        const bool isLeading = item.is(u"link") || item.meaning == u"from";
        const QString named = item.is(u"link")          ? u"end"_s
                              : item.meaning == u"from" ? u"start"_s
                              : item.is(u"direction")   ? u"mid"_s
                                                        : item.meaning;
        if (item.is(u"direction") && m_run.kind != u"arc")
            return;
        if (isLeading &&
            (around(-1).is(u"point") || (item.is(u"link") && !m_role.isEmpty() && m_role != u"start")))
            return; // "set the end point to", "starting from"
        if (isLeading || !m_roleIsLed || m_role.isEmpty() || named == u"mid" || named == u"centre") {
            m_role = item.is(u"link") && m_role == u"start" && !m_roleIsLed ? m_role : named;
            m_roleIsLed = isLeading;
        }
        m_isCentred = m_isCentred || named == u"centre";
    }

    bool isFlatPoint(const Item& item) const {
        return item.numbers.back().number == 0 && !m_run.kind.isEmpty() && !m_role.isEmpty();
    }

    void spot(Item& item) {
        if (item.meaning != u"bracketed" && m_role.isEmpty() && m_run.kind.isEmpty())
            return;
        const bool startsAnother =
            (m_role == u"start" && (m_run.find(u"mid") || m_run.kind == u"arc") && m_run.spots.size() >= 3) ||
            (m_role == u"centre" && m_run.kind != u"circle" && m_run.kind != u"arc" &&
             m_run.spots.size() > 1) ||
            (m_role == u"start" && m_run.kind == u"circle" && !m_run.radii.empty());
        if (startsAnother)
            finish();
        if (m_run.items.empty() && m_run.kind.isEmpty())
            m_run.sentence = item.sentence;
        if (around(1).text == u"as" && around(2).text == u"the" && around(3).is(u"point"))
            m_role = around(3).meaning;
        const Unit unit = isLength(item.numbers[1].unit) ? item.numbers[1].unit : m_bare;
        keep(item).spots.push_back({{item.numbers[0].millimetres(unit), item.numbers[1].millimetres(unit)},
                                    std::exchange(m_role, {})});
    }

    /// The size word before a number, past words such as "of" and "is".
    const Item* sizeBefore() const {
        for (qsizetype back = -1; back >= -5; --back) {
            const Item& item = around(back);
            if (item.is(u"size") || item.is(u"extent"))
                return item.used || std::ranges::find(m_run.items, &item) != m_run.items.end() ? nullptr
                                                                                               : &item;
            if (!item.is(u"link") && !item.is(u"filler") && !item.is(u"curve"))
                break;
        }
        return nullptr;
    }

    void number(Item& item) {
        if (item.quantity.spelled && item.quantity.unit == Unit::None)
            return;
        const qsizetype gap = around(1).text == u"in" ? 2 : 1;
        const Item* size = sizeBefore();
        if (!size && (around(gap).is(u"size") || around(gap).is(u"extent")))
            size = &around(gap);
        // "radii 5 and 3"
        if (!size && around(-1).is(u"joint") && !m_run.radii.empty() && m_run.items.back()->is(u"size") &&
            !around(1).is(u"size") && !around(1).is(u"extent") && !around(1).is(u"extrude") &&
            m_run.items[m_run.items.size() - 2] == &around(-2))
            size = m_run.items.back();
        const bool isChained =
            (around(1).is(u"times") || around(1).is(u"link", u"by")) && around(2).is(u"number");
        const bool endsChain = !m_run.sides.empty() &&
                               (around(-1).is(u"times") || around(-1).is(u"link", u"by")) &&
                               m_run.sides.size() == 1;
        const Unit unit = isChained && isLength(around(2).quantity.unit) ? around(2).quantity.unit : m_bare;
        const double value = item.quantity.millimetres(unit);
        const bool isRound = size && size->is(u"size") && size->meaning != u"side";
        const bool isAhead = nextCurveIsNear();
        if (isAhead && !m_run.kind.isEmpty() && !endsChain && !m_run.isUnfinished())
            finish();
        if (m_run.items.empty() && m_run.kind.isEmpty())
            m_run.sentence = item.sentence;

        const bool sizesBox =
            (m_run.isBox() && item.sentence == m_run.sentence) || (isAhead && m_run.kind.isEmpty());
        if (isRound && (m_run.kind == u"circle" || m_run.kind == u"arc" || isAhead || m_run.find(u"centre")))
            keep(item).radii.push_back(size->meaning == u"radius" ? value : value / 2);
        else if (isAhead && !size && around(1).is(u"curve", u"circle") && !item.quantity.couldCount())
            keep(item).radii.push_back(value / 2);
        else if (sizesBox && m_run.spots.size() < 2 && !isRound &&
                 (size || isChained || endsChain || around(1).is(u"curve", u"square")))
            keep(item).sides.push_back(value);
        else
            return;
        if (size)
            m_run.items.push_back(&m_items[size - m_items.data()]);
    }

    /// As in "a 40 x 20 mm rectangle", where the sizes come before the name.
    bool nextCurveIsNear() const {
        for (qsizetype ahead = 1; ahead <= 5; ++ahead) {
            const Item& item = around(ahead);
            if (item.is(u"curve"))
                return item.label == 0 && item.meaning != u"line" && item.meaning != u"arc" &&
                       item.meaning != u"polygon";
            if (!item.is(u"number") && !item.is(u"times") && !item.is(u"size") && !item.is(u"link", u"by"))
                break;
        }
        return false;
    }

    void finish() {
        Run run = std::exchange(m_run, {});
        const bool isCentred = std::exchange(m_isCentred, false);
        if (run.items.empty())
            return;
        const bool isRound =
            run.kind == u"circle" ||
            (!run.radii.empty() && (run.spots.size() == 1 || run.spots.size() == run.radii.size()));
        std::vector<Curve> curves = isRound && !run.find(u"end")             ? circlesOf(run)
                                    : run.kind == u"arc" || run.find(u"mid") ? arcsOf(run, m_pen)
                                    : run.isBox()                            ? boxOf(run)
                                                                             : std::vector<Curve>();
        const bool isWhole = !curves.empty() && (isRound || run.isBox());
        if (curves.empty() && !isRound && (run.kind != u"arc" || run.spots.size() > 2))
            curves = linesOf(run, m_pen);
        if (curves.empty())
            return;

        Statement statement{Statement::Curves, {}, run.sentence};
        for (Item* item : run.items) {
            item->used = true;
            statement.span = statement.span | item->span;
        }
        statement.word = isWhole || (run.spots.size() > 2 && (run.isBox() || run.kind == u"polygon"))
                             ? u"closed"_s
                             : QString();
        statement.centred = isCentred;
        statement.unplaced = run.spots.empty();
        statement.face = run.face;
        statement.loop = run.loop;
        m_pen = isWhole ? std::nullopt : std::optional(endOf(curves.back()).value());
        statement.curves = std::move(curves);
        m_statements.push_back(std::move(statement));
    }

    std::vector<Item>& m_items;
    Unit m_bare;
    size_t m_at = 0;
    Run m_run;
    QString m_role;
    bool m_roleIsLed = false;
    bool m_isCentred = false;
    int m_face = 0;
    int m_loop = 0;
    std::optional<Vec2> m_pen;
    Statements m_statements;
};

} // namespace

Statements parseCurves(std::vector<Item>& items, Unit bare) {
    return CurveReader(items, bare).read();
}

} // namespace tessera::steps
