#include "reader/steps/outlines.h"

#include "part/loops.h"
#include "support/error.h"
#include "support/numbers.h"

#include <QSet>

namespace tessera::steps {
namespace {

bool meets(const Point& a, const Point& b, double tolerance) {
    return (a.value() - b.value()).length() <= tolerance;
}

/// Andrew's monotone chain.
std::vector<Point> convexHull(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    std::vector<Point> hull;
    for (int side = 0; side < 2; ++side, std::ranges::reverse(points)) {
        std::vector<Vec2> half;
        for (const Vec2 point : points) {
            while (half.size() > 1 && (half.back() - half[half.size() - 2]).cross(point - half.back()) <= 0)
                half.pop_back();
            half.push_back(point);
        }
        std::transform(half.begin(), half.end() - 1, std::back_inserter(hull), Point::at);
    }
    return hull;
}

class LoopMaker {
public:
    LoopMaker(double tolerance, bool toldToClose, Reading& reading)
        : m_tolerance(tolerance), m_toldToClose(toldToClose), m_reading(reading) {}

    void add(const Statement& statement) {
        const bool isWhole = statement.word == u"closed";
        const bool continues = !m_open.empty() && !isClosed(statement.curves.front()) &&
                               meets(endOf(m_open.back()), startOf(statement.curves.front()), m_tolerance);
        if (!continues && (statement.face != m_face || statement.loop != m_loop ||
                           (isWhole && !isClosed(statement.curves.front()))))
            closeOpen(false);
        if (m_open.empty()) {
            m_face = statement.face;
            m_loop = statement.loop;
        }
        for (const Curve& curve : statement.curves) {
            m_span = m_span | statement.span;
            if (isClosed(curve))
                keep({{curve}});
            else
                extend(curve);
        }
        if (isWhole && !continues && !isClosed(statement.curves.front()))
            closeOpen(true);
    }

    /// By the number of their face.
    std::map<int, std::vector<Loop>> finish() {
        closeOpen(false);
        return std::move(m_loops);
    }

private:
    void extend(const Curve& curve) {
        const auto repeats = [&](const Curve& earlier) {
            return earlier.shape.index() == curve.shape.index() &&
                   meets(startOf(earlier), startOf(curve), 0) && meets(endOf(earlier), endOf(curve), 0);
        };
        if (std::ranges::any_of(m_open, repeats))
            return;
        m_open.push_back(curve);
        if (m_open.size() > 1 && meets(endOf(curve), startOf(m_open.front()), m_tolerance / 4))
            if (const std::optional<Loop> loop = chain(m_open, m_tolerance)) {
                m_open.clear();
                keep(*loop);
            }
    }

    void keep(const Loop& loop) {
        const std::vector<Vec2> outline = outlineOf(loop);
        std::vector<Loop>& loops = m_loops[m_face];
        const Box2 box = boundsOf(outline);
        const bool isFlat = std::min(box.size().x, box.size().y) <= 0;
        if (!isFlat && crossesItself(loop)) {
            m_reading.unmet.push_back(
                {tr("This outline crosses itself; the hull of its points stands in."), m_span});
            if (const std::vector<Point> hull = convexHull(outline); hull.size() > 2)
                loops.push_back(polygonLoop(hull));
        } else if (isFlat || areaOf(outline) == 0) {
            m_reading.unmet.push_back({tr("These curves enclose no area."), m_span});
        } else if (!m_seen.contains(keyOf(outline))) {
            loops.push_back(loop);
        }
        m_seen << keyOf(outline);
        m_span = {};
    }

    /// Equal for a loop that its face states twice.
    size_t keyOf(const std::vector<Vec2>& outline) const {
        return qHashBits(outline.data(), outline.size() * sizeof(Vec2), m_face);
    }

    void closeOpen(bool implied) {
        const std::vector<Curve> open = std::exchange(m_open, {});
        if (open.empty())
            return;
        if (const std::optional<Loop> loop = chain(open, m_tolerance)) {
            keep(*loop);
            return;
        }
        Loop bridged;
        for (size_t i = 0; i < open.size(); ++i) {
            bridged.curves.push_back(open[i]);
            const Point& end = endOf(open[i]);
            const Point& start = startOf(open[(i + 1) % open.size()]);
            if (meets(end, start, m_tolerance))
                continue;
            bridged.curves.push_back({Line{end, start}});
            if (i + 1 < open.size() || !(implied || m_toldToClose))
                m_reading.unmet.push_back(
                    {tr("The outline is open from (%1, %2) to (%3, %4); a straight line stands in.")
                         .arg(shortNumber(end.x.value()), shortNumber(end.y.value()),
                              shortNumber(start.x.value()), shortNumber(start.y.value())),
                     m_span});
        }
        keep(chain(bridged.curves, m_tolerance).value_or(bridged));
    }

    double m_tolerance;
    bool m_toldToClose;
    Reading& m_reading;
    std::vector<Curve> m_open;
    Span m_span;
    int m_face = 0;
    int m_loop = 0;
    QSet<size_t> m_seen;
    std::map<int, std::vector<Loop>> m_loops;
};

/// A face within another's material would add nothing, so it must be meant as a hole.
bool becomesHole(const Face& face, std::vector<Face>& others) {
    const std::vector<Vec2> outline = outlineOf(face.loops.front());
    const Vec2 middle = boundsOf(outline).centre();
    for (Face& other : others) {
        const auto isCovered = [&](Vec2 point) {
            return covers(other, point + (point - middle) * 1e-4) &&
                   covers(other, point - (point - middle) * 1e-4);
        };
        if (face.loops.size() == 1 && std::ranges::all_of(outline, isCovered) && covers(other, middle)) {
            other.loops.push_back(face.loops.front());
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Face> facesOf(std::span<const Statement> statements, Reading& reading) {
    Box2 bounds;
    for (const Statement& statement : statements)
        for (const Vec2 point : outlineOf({statement.curves}))
            bounds.add(point);
    const bool toldToClose =
        std::ranges::find(statements, Statement::Close, &Statement::kind) != statements.end();
    LoopMaker maker(std::max(bounds.longerSide(), 0.0) * 3e-4, toldToClose, reading);
    for (const Statement& statement : statements)
        if (statement.kind == Statement::Curves)
            maker.add(statement);

    std::vector<Face> faces;
    for (auto& [number, loops] : maker.finish()) {
        std::vector<Face> own;
        for (Face& face : nest(std::move(loops))) {
            if (becomesHole(face, faces))
                reading.assume(tr("A face that lies within another is a hole in it."));
            else
                own.push_back(std::move(face));
        }
        faces.insert(faces.end(), own.begin(), own.end());
    }
    return faces;
}

} // namespace tessera::steps
