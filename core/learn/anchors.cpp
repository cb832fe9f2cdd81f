#include "learn/anchors.h"

namespace tessera::learn {
namespace {

constexpr double togetherBonus = 0.6;
constexpr double gapCost = 0.002;
constexpr double latenessCost = 1e-5;

/// How well the numbers from `slot` on spell a stroke.
double fitOf(const Stroke& stroke, Vec2 end, const std::vector<Slot>& numbers, int slot, double tolerance) {
    const auto is = [&](int ahead, double value) {
        const int at = slot + ahead;
        return at >= 0 && at + 1 < std::ssize(numbers) && std::abs(numbers[at].length - value) <= tolerance;
    };
    const auto spells = [&](int ahead, Vec2 point) { return is(ahead, point.x) && is(ahead + 1, point.y); };
    const double radius = stroke.values[Stroke::Radius];
    const auto isSize = [&](int ahead) { return is(ahead, radius) || is(ahead, 2 * radius); };
    if (!spells(0, stroke.point())) {
        const auto hints = [&](double value) {
            return value != 0 && (is(0, std::abs(value)) || is(0, 2 * std::abs(value)));
        };
        return stroke.kind == Stroke::Round ? (isSize(0) ? 0.7 : 0)
                                            : (hints(stroke.point().x) || hints(stroke.point().y) ? 0.3 : 0);
    }
    const double base = stroke.point() == Vec2() ? 0.2 : 2;
    if (stroke.kind == Stroke::Round)
        return base + (isSize(2) || isSize(-1) ? 2 : 0);
    if (stroke.kind == Stroke::Bent)
        return base + (spells(2, stroke.mid()) || spells(4, stroke.mid()) ? 2 : 0) +
               (spells(2, end) || spells(4, end) ? 2 : 0);
    return base + (spells(2, end) ? 2 : spells(3, end) ? 1 : 0);
}

} // namespace

std::vector<int> anchorsOf(Strokes strokes, const std::vector<Slot>& numbers, double tolerance) {
    const int count = int(numbers.size());
    std::vector<double> scores(count);
    std::vector<std::vector<int>> before(strokes.size(), std::vector<int>(count));
    for (size_t i = 0; i < strokes.size(); ++i) {
        const bool continues = strokes[i].opens == Stroke::SameLoop;
        const Vec2 end = strokes[successorOf(strokes, i)].point();
        double best = -Box2::far;
        int bestSlot = 0;
        for (int slot = 0; slot < count; ++slot) {
            const double earlier = scores[slot];
            const double together = earlier + (continues ? togetherBonus : i > 0 ? -0.1 : 0);
            best -= continues ? gapCost : 0;
            before[i][slot] = together >= best ? slot : bestSlot;
            scores[slot] = std::max(together, best) + fitOf(strokes[i], end, numbers, slot, tolerance) -
                           slot * latenessCost;
            if (earlier > best)
                std::tie(best, bestSlot) = std::pair(earlier, slot);
        }
    }
    std::vector<int> anchors(strokes.size());
    int slot = int(std::ranges::max_element(scores) - scores.begin());
    for (size_t i = strokes.size(); i-- > 0; slot = before[i][slot])
        anchors[i] = slot;
    return anchors;
}

} // namespace tessera::learn
