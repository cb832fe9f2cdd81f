#include "reader/prose/features.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera::prose {
namespace {

using Length = std::optional<double>;

/// What the text says about holes along one side of a box.
struct Run {
    Dim size;
    int count = 1;
    std::optional<Dim> pitch;
    std::optional<Dim> inset;  ///< Of the outermost holes, from both edges.
    std::optional<Dim> offset; ///< Of the first hole, from one edge.
    bool fromFarEdge = false;

    /// The middle of the run and its pitch. Nothing if they are open or contradict each other.
    std::optional<std::pair<Dim, Dim>> solve() const {
        if (count > 1 && !pitch && !inset)
            return {};
        const Dim step = count == 1 ? Dim(0) : pitch ? *pitch : (size - inset.value_or(0) * 2) / (count - 1);
        if (inset && (offset || std::abs((step * (count - 1) + *inset * 2 - size).value()) > 1e-6))
            return {};
        const Dim centre =
            offset ? (size / 2 - *offset - step * (count - 1) / 2) * (fromFarEdge ? 1 : -1) : Dim(0);
        return step.value() < 0 ? std::nullopt : std::optional(std::pair(centre, step));
    }
};

class Placer {
public:
    Placer(Subject& subject, int count, double diameter, const Blank& blank, Reading& reading)
        : m_subject(subject), m_count(count), m_diameter(diameter), m_blank(blank), m_reading(reading) {}

    std::optional<Layout> place() {
        if (std::ranges::any_of(m_subject.phrases, [](const Phrase& p) { return p.is(u"point"); }))
            return atPoints();
        if (const Length diameter = ringDiameter())
            return ring(*diameter);
        return grid();
    }

private:
    Dim define(const QString& name, double value) { return m_reading.part.define(u"hole_"_s + name, value); }
    bool isBox() const { return m_blank.form == Blank::Box; }

    std::optional<Layout> atPoints() {
        std::vector<Vec2> points;
        while (const Phrase* point = m_subject.take(u"point", {}))
            points.push_back({point->measure.value, point->second});
        if (m_count > 1 && m_count != std::ssize(points))
            return {};
        const Vec2 half{m_blank.sizeX.value() / 2, m_blank.sizeY.value() / 2};
        const auto allFit = [&](Vec2 centre) {
            return std::ranges::all_of(points, [&](Vec2 p) {
                return std::abs(p.x - centre.x) + m_diameter / 2 < half.x &&
                       std::abs(p.y - centre.y) + m_diameter / 2 < half.y;
            });
        };
        bool fromCorner = isBox() && (m_blank.datumAtCorner || m_subject.takeAll(u"place", {u"datum"}));
        const bool fromCentre =
            !fromCorner && (m_subject.takeAll(u"place", {u"origin"}) || m_blank.datumAtCentre ||
                            m_subject.has(u"place", u"from centre"));
        m_subject.takeAll(u"place", {u"centre", u"from centre"});
        if (isBox() && !fromCorner && !fromCentre) {
            fromCorner = allFit(half);
            if (fromCorner && allFit({}))
                m_reading.unmet.push_back(
                    {tr("Say whether the coordinates start at the centre or the lower left corner."),
                     m_subject.span()});
            m_reading.assume(fromCorner ? tr("Coordinates start at the lower left corner.")
                                        : tr("Coordinates start at the centre."),
                             m_subject.span());
        }
        Places places;
        for (const Vec2 point : points)
            places.points.push_back(fromCorner
                                        ? Point{point.x - m_blank.sizeX / 2, point.y - m_blank.sizeY / 2}
                                        : Point::at(point));
        return places;
    }

    Length ringDiameter() {
        if (const Length diameter = m_subject.takeLength({u"pitch circle"}))
            return diameter;
        // On a box, "20 from the centre" says no direction unless the holes go round.
        if (isBox() && !m_subject.has(u"pattern", u"even") && !m_subject.has(u"pattern", u"around") &&
            m_subject.countSizes(u"radius") == 0)
            return {};
        if (const Length radius = m_subject.takeLength({u"from centre", u"from axis", u"radius"}))
            return *radius * 2;
        const Length inset = m_blank.form == Blank::Round
                                 ? m_subject.takeLength({u"from edge", u"from edges", u"inset"})
                                 : std::nullopt;
        return inset ? Length(m_blank.sizeX.value() - 2 * *inset) : std::nullopt;
    }

    std::optional<Layout> ring(double diameter) {
        if (m_count < 1)
            return {};
        m_subject.takeAll(u"pattern", {u"even", u"around", u"pattern"});
        m_subject.takeAll(u"place", {u"centre", u"axis"});
        m_subject.takeAll(u"shape", {u"round"});
        double start = 0;
        for (Phrase& phrase : m_subject.phrases) {
            if (!phrase.is(u"measure") || phrase.measure.quantity.unit != Unit::Degree)
                continue;
            if (phrase.measures(u"start"))
                start = phrase.measure.value;
            phrase.used =
                phrase.measures(u"start") ||
                (phrase.measures(u"pitch") && std::abs(phrase.measure.value * m_count - 360) < 1e-6);
        }
        if (start == 0 && m_blank.form != Blank::Round)
            m_reading.assume(tr("The first hole of the circle lies on +X."), m_subject.span());
        return Ring{{}, m_count, define(u"circle_diameter"_s, diameter), start};
    }

    void takeOffsets(Run& x, Run& y) {
        Run& along = m_blank.isLongInX() ? x : y;
        Run& across = m_blank.isLongInX() ? y : x;
        const auto take = [&](Run& run, std::initializer_list<QStringView> roles, bool far) {
            if (const Length distance = run.offset ? std::nullopt : m_subject.takeLength(roles)) {
                run.offset = define(&run == &x ? u"offset_x"_s : u"offset_y"_s, *distance);
                run.fromFarEdge = far;
            }
        };
        take(x, {u"from left"}, false);
        take(x, {u"from right"}, true);
        take(y, {u"from front", u"from bottom edge"}, false);
        take(y, {u"from back", u"from top edge"}, true);
        take(along, {u"from one end"}, false);
        take(across, {u"from one long edge"}, false);
        if (m_count == 1 && !m_subject.has(u"article", u"every")) {
            take(along, {u"from end"}, false);
            take(across, {u"from long edge"}, false);
        }
    }

    /// Counts from "3 x 4 grid" or "3 rows of 4". False if the text gives none.
    bool takeGridCounts(Run& along, Run& across, Run& x, Run& y) {
        if (const std::optional<int> first = m_subject.takeCount(u"grid")) {
            const int second = m_subject.takeCount(u"grid").value_or(0);
            const bool inOrder =
                m_subject.countSizes(u"pitch") == 2 || m_blank.sizeX.value() == m_blank.sizeY.value();
            (inOrder ? x : along).count = inOrder ? *first : std::max(*first, second);
            (inOrder ? y : across).count = inOrder ? second : std::min(*first, second);
            if (*first != second)
                m_reading.assume(
                    tr("The grid has %1 holes along X and %2 along Y.").arg(x.count).arg(y.count),
                    m_subject.span());
            return true;
        }
        const std::optional<int> rows = m_subject.takeCount(u"rows");
        if (!rows || *rows < 1)
            return false;
        const std::optional<int> columns = m_subject.takeCount(u"columns");
        (columns ? y : across).count = *rows;
        // "2 rows of 4 holes", or "8 holes in 2 rows".
        const std::optional<int> perRow = columns ? columns : m_subject.takeCount(u"");
        const bool countIsPerRow = !perRow && m_subject.phrases.front().measures(u"rows");
        (columns ? x : along).count = perRow.value_or(countIsPerRow ? m_count : m_count / *rows);
        if (countIsPerRow)
            m_count = 0;
        return true;
    }

    /// Counts from where the holes are said to be.
    void inferCounts(Run& along, Run& across) {
        const bool isRow = m_subject.takeAll(u"pattern", {u"row"}) ||
                           m_subject.has(u"place", u"centreline") || m_subject.has(u"place", u"lengthwise");
        const bool isInset = m_subject.countSizes(u"from edges") + m_subject.countSizes(u"from edge") +
                                 m_subject.countSizes(u"inset") + m_subject.countSizes(u"from corner") +
                                 m_subject.countSizes(u"from long edge") >
                             0;
        const bool isEach = m_subject.has(u"article", u"every") || m_count != 1;
        const bool atCorners = isEach && (isBox() || m_subject.countSizes(u"pitch") == 2) &&
                               m_subject.takeAll(u"place", {u"corner"});
        if (atCorners || (m_count == 4 && !isRow && (isInset || m_subject.countSizes(u"pitch") == 2)) ||
            (m_count < 2 && isEach && m_subject.countSizes(u"from corner") > 0)) {
            along.count = across.count = 2;
            m_subject.takeCount(u""); // "one in each corner"
        } else if (isBox() && isEach && m_count <= 2 &&
                   (m_subject.takeAll(u"place", {u"end", u"ends"}) ||
                    (m_count == 1 && m_subject.countSizes(u"from end") > 0))) {
            along.count = 2;
            m_atEnds = true;
            m_subject.takeCount(u"");
        } else {
            along.count = m_count;
        }
    }

    void takeSpacing(Run& along, Run& across, Run& x, Run& y) {
        const auto takeInset = [&](Run& run, std::initializer_list<QStringView> roles, const QString& name) {
            if (const Length distance = run.count > 1 && isBox() ? m_subject.takeLength(roles) : std::nullopt)
                run.inset = define(name, *distance);
        };
        takeInset(along, {u"from end", u"from ends"}, u"end_distance"_s);
        takeInset(across, {u"from long edge"}, u"side_distance"_s);
        // In a single row, "from the edges" can only mean the ends if the row is known to be central.
        const bool isCentralRow = across.count == 1 && (m_atEnds || m_subject.has(u"place", u"centreline"));
        if ((across.count > 1 && !across.inset) || (isCentralRow && !along.inset)) {
            Run both{.count = 2};
            if (m_subject.countSizes(u"from corner") > 0)
                m_reading.assume(tr("A distance from a corner is measured along both edges."),
                                 m_subject.span());
            takeInset(both, {u"from edges", u"from edge", u"from corner", u"inset"}, u"edge_distance"_s);
            for (Run* run : {&along, &across})
                if (run->count > 1 && !run->inset)
                    run->inset = both.inset;
        }

        for (Phrase& phrase : m_subject.phrases) {
            if (phrase.measures(u"pitch") && phrase.measure.value > 0 &&
                (phrase.measure.axis == u"x" || phrase.measure.axis == u"y")) {
                (phrase.measure.axis == u"x" ? x : y).pitch =
                    define(u"pitch_"_s + phrase.measure.axis, phrase.measure.value);
                phrase.used = true;
            }
        }
        if (x.count > 1 && y.count > 1 && !x.pitch && !y.pitch && m_subject.countSizes(u"pitch") == 2) {
            x.pitch = define(u"pitch_x"_s, m_subject.takeLength({u"pitch"}).value_or(0));
            y.pitch = define(u"pitch_y"_s, m_subject.takeLength({u"pitch"}).value_or(0));
        } else if (const Length pitch = along.count > 1 && !x.pitch && !y.pitch
                                            ? m_subject.takeLength({u"pitch"})
                                            : std::nullopt) {
            x.pitch = y.pitch = define(u"pitch"_s, *pitch);
        }
    }

    std::optional<Layout> grid() {
        Run x{m_blank.sizeX};
        Run y{m_blank.sizeY};
        Run& along = m_blank.isLongInX() ? x : y;
        Run& across = m_blank.isLongInX() ? y : x;
        const bool isGrid = takeGridCounts(along, across, x, y);
        if (!isGrid)
            inferCounts(along, across);
        const qint64 total = qint64(x.count) * y.count;
        if (total < 1 || (m_count > 1 && m_count != total))
            return {};
        if (isBox())
            takeOffsets(x, y);
        takeSpacing(along, across, x, y);
        if (!isGrid && (across.count == 2 || m_atEnds) && !along.inset && !along.pitch && !across.inset &&
            isBox()) {
            along.inset = define(u"edge_distance"_s, m_diameter * 1.5);
            across.inset = across.count > 1 ? along.inset : std::nullopt;
            m_reading.assume(
                tr("The holes' centres are %1 mm from the edges.").arg(shortNumber(m_diameter * 1.5)),
                m_subject.span());
        }
        const auto alongX = x.solve();
        const auto alongY = y.solve();
        if (!alongX || !alongY)
            return {};

        const bool isAxial = !isBox() && total == 1 && m_subject.takeAll(u"place", {u"axis", u"lengthwise"});
        const bool isCentred = m_subject.takeAll(u"place", {u"centre", u"centreline", u"origin"}) ||
                               m_subject.head.meaning == u"bore" || isAxial;
        if (total > 1) {
            m_subject.takeAll(u"pattern", {u"grid", u"pattern", u"even"});
            m_subject.takeAll(u"flag", {u"both ways"});
            m_subject.takeAll(u"place", {u"lengthwise"});
        }
        if (across.count == 2 && along.count == 2)
            m_subject.takeAll(u"pattern", {u"around"});
        const auto isOpen = [](const Run& run) { return !run.inset && !run.offset; };
        if (!isCentred && !m_blank.needsBore && (isOpen(x) || isOpen(y)))
            m_reading.assume(total > 1 ? tr("The holes are centred on the part.")
                                       : tr("The hole is centred on the part."),
                             m_subject.span());
        const Point centre{alongX->first, alongY->first};
        if (total == 1)
            return Places{{centre}};
        return Grid{centre, x.count, y.count, alongX->second, alongY->second};
    }

    Subject& m_subject;
    int m_count;
    double m_diameter;
    const Blank& m_blank;
    Reading& m_reading;
    bool m_atEnds = false;
};

} // namespace

std::optional<Layout> layOutHoles(Subject& subject, int count, double diameter, const Blank& blank,
                                  Reading& reading) {
    return Placer(subject, count, diameter, blank, reading).place();
}

} // namespace tessera::prose
