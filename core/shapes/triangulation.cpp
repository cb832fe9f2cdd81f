#include "shapes/triangulation.h"

#include <deque>
#include <list>
#include <numeric>
#include <unordered_map>

namespace tessera {
namespace {

using Corner = std::uint32_t;

/// Hertel and Mehlhorn's sweep. Each stretch of material on the sweep line keeps the chain of corners below
/// it that no triangle has closed yet.
class UpwardSweep {
public:
    explicit UpwardSweep(const std::vector<std::vector<Vec2>>& polygons) {
        // No row of a pattern lies at this slant.
        const Vec2 across = polar(1, 0.7123);
        for (const std::vector<Vec2>& polygon : polygons) {
            const size_t first = m_points.size();
            for (size_t i = 0; i < polygon.size(); ++i) {
                m_points.push_back({polygon[i].dot(across), across.cross(polygon[i])});
                m_next.push_back(Corner(first + (i + 1) % polygon.size()));
                m_previous.push_back(Corner(first + (i + polygon.size() - 1) % polygon.size()));
            }
        }
        m_onLeftOf.resize(m_points.size());
        m_onRightOf.resize(m_points.size());
    }

    std::optional<Triangles> run() {
        std::vector<Corner> order(m_points.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, [this](Corner a, Corner b) { return isBelow(a, b); });
        if (!std::ranges::all_of(order, [this](Corner corner) { return pass(corner); }))
            return {};
        return std::move(m_triangles);
    }

    const std::vector<Vec2>& points() const { return m_points; }

private:
    struct Stretch {
        std::deque<Corner> chain; ///< From the foot of its left side to the foot of its right.
    };
    using Place = std::list<Stretch>::iterator;

    bool isBelow(Corner a, Corner b) const {
        return std::pair(m_points[a].y, a) < std::pair(m_points[b].y, b);
    }

    /// The sine of the turn to the left on the way through three corners.
    double turn(Corner a, Corner b, Corner c) const {
        const Vec2 first = m_points[b] - m_points[a];
        const Vec2 second = m_points[c] - m_points[b];
        return first.cross(second) / std::sqrt(first.dot(first) * second.dot(second));
    }

    /// Adds a corner at one end of the chain, and closes the triangles that it can see.
    void extend(Place stretch, Corner corner, bool isLeft) {
        std::deque<Corner>& chain = stretch->chain;
        while (chain.size() > 1) {
            const std::array triangle = isLeft ? std::array{corner, chain[0], chain[1]}
                                               : std::array{chain[chain.size() - 2], chain.back(), corner};
            if (!(turn(triangle[0], triangle[1], triangle[2]) > 1e-9))
                break;
            m_triangles.push_back(triangle);
            isLeft ? chain.pop_front() : chain.pop_back();
        }
        isLeft ? chain.push_front(corner) : chain.push_back(corner);
        attach(stretch);
    }

    /// Tells the corners at the heads of its sides where the stretch is.
    void attach(Place stretch) {
        m_onLeftOf[m_previous[stretch->chain.front()]] = m_onRightOf[m_next[stretch->chain.back()]] = stretch;
    }

    bool split(Corner corner) {
        const Place around = std::ranges::find_if(m_stretches, [&](const Stretch& stretch) {
            const auto isLeftOf = [&](Corner from, Corner to) {
                return (m_points[to] - m_points[from]).cross(m_points[corner] - m_points[from]) > 0;
            };
            return isLeftOf(m_previous[stretch.chain.front()], stretch.chain.front()) &&
                   isLeftOf(stretch.chain.back(), m_next[stretch.chain.back()]);
        });
        if (around == m_stretches.end())
            return false;
        std::deque<Corner>& chain = around->chain;
        const auto highest =
            std::ranges::max_element(chain, [this](Corner a, Corner b) { return isBelow(a, b); });
        const Place right = m_stretches.insert(m_stretches.begin(), {{highest, chain.end()}});
        chain.erase(highest + 1, chain.end());
        extend(around, corner, false);
        extend(right, corner, true);
        return true;
    }

    bool pass(Corner corner) {
        const bool endsLeftSide = isBelow(m_next[corner], corner);
        const bool endsRightSide = isBelow(m_previous[corner], corner);
        if (!endsLeftSide && !endsRightSide) {
            if (!(turn(m_previous[corner], corner, m_next[corner]) > 0))
                return split(corner);
            attach(m_stretches.insert(m_stretches.begin(), {{corner}}));
            return true;
        }
        const Place right = m_onLeftOf[corner];
        const Place left = m_onRightOf[corner];
        extend(endsLeftSide ? right : left, corner, endsLeftSide);
        if (!endsLeftSide || !endsRightSide)
            return true;
        if (left == right && right->chain.size() > 2)
            return false;
        if (left != right) {
            extend(left, corner, false);
            left->chain.insert(left->chain.end(), right->chain.begin() + 1, right->chain.end());
            attach(left);
        }
        m_stretches.erase(right);
        return true;
    }

    std::vector<Vec2> m_points;
    std::vector<Corner> m_next;
    std::vector<Corner> m_previous;
    std::list<Stretch> m_stretches;
    std::vector<Place> m_onLeftOf; ///< For a corner, the stretch whose left side ends at it.
    std::vector<Place> m_onRightOf;
    Triangles m_triangles;
};

/// Whether d lies clearly within the circle through an anticlockwise triangle.
bool isInCircle(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const std::array terms{(a - d).dot(a - d) * (b - d).cross(c - d),
                           (b - d).dot(b - d) * (c - d).cross(a - d),
                           (c - d).dot(c - d) * (a - d).cross(b - d)};
    return terms[0] + terms[1] + terms[2] >
           1e-9 * (std::abs(terms[0]) + std::abs(terms[1]) + std::abs(terms[2]));
}

/// Lawson's flips, which rid the sweep's triangles of slivers. Side 3t + k runs from corner k of triangle t.
void flipToDelaunay(Triangles& triangles, const std::vector<Vec2>& points) {
    constexpr size_t none = -1;
    const auto corner = [&](size_t side) -> Corner& { return triangles[side / 3][side % 3]; };
    const auto after = [](size_t side) { return side - side % 3 + (side + 1) % 3; };
    std::vector<size_t> twins(3 * triangles.size(), none);
    std::vector<size_t> suspects;
    const auto pair = [&](size_t side, size_t twin) {
        twins[side] = twin;
        if (twin != none) {
            twins[twin] = side;
            suspects.push_back(side);
        }
    };
    std::unordered_map<std::uint64_t, size_t> seen(twins.size());
    for (size_t side = 0; side < twins.size(); ++side) {
        const auto [low, high] = std::minmax(corner(side), corner(after(side)));
        if (const auto [twin, isNew] = seen.try_emplace(std::uint64_t(low) << 32 | high, side); !isNew)
            pair(side, twin->second);
    }
    // The flips are only a gain in quality, so they may stop before a long row makes them quadratic.
    for (size_t budget = 100 * twins.size(); !suspects.empty() && budget > 0; --budget) {
        const size_t side = suspects.back();
        const size_t twin = twins[side];
        suspects.pop_back();
        if (twin == none)
            continue;
        const size_t own = after(after(side));
        const size_t other = after(after(twin));
        const std::array quad{points[corner(side)], points[corner(other)], points[corner(twin)],
                              points[corner(own)]};
        if (!isInCircle(quad[0], quad[2], quad[3], quad[1]) ||
            (quad[1] - quad[0]).cross(quad[3] - quad[0]) <= 0 ||
            (quad[3] - quad[2]).cross(quad[1] - quad[2]) <= 0)
            continue;
        corner(side) = corner(other);
        corner(twin) = corner(own);
        const size_t beyondOwn = twins[own];
        pair(side, twins[other]);
        pair(twin, beyondOwn);
        twins[own] = other;
        twins[other] = own;
        suspects.insert(suspects.end(), {after(side), after(twin)});
    }
}

} // namespace

std::optional<Triangles> triangulated(const std::vector<std::vector<Vec2>>& polygons) {
    if (std::ranges::any_of(polygons, [](const std::vector<Vec2>& polygon) { return polygon.size() < 3; }))
        return {};
    // Every triangle is anticlockwise and every side is used once, so they cannot overlap or leave a gap.
    UpwardSweep sweep(polygons);
    std::optional<Triangles> triangles = sweep.run();
    if (triangles)
        flipToDelaunay(*triangles, sweep.points());
    return triangles;
}

} // namespace tessera
