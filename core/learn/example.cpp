#include "learn/example.h"

#include "learn/anchors.h"
#include "support/error.h"

namespace tessera::learn {
namespace {

// As shares of the part's size. Texts round their numbers, some of them coarsely.
constexpr double exactShare = 1.5e-4;
constexpr double roundedShare = 8e-3;
constexpr double angleTolerance = 0.06;

std::vector<std::pair<int, int>> copiesOf(double value, bool isAngle, const std::vector<Slot>& numbers,
                                          double tolerance) {
    std::vector<std::pair<int, int>> copies;
    for (int slot = 0; slot + 1 < std::ssize(numbers); ++slot) {
        const auto factor = std::ranges::find_if(factors, [&](double by) {
            return isAngle ? by == 1 &&
                                 std::abs(std::remainder(numbers[slot].number - value, 360)) <= angleTolerance
                           : std::abs(numbers[slot].length * by - value) <= tolerance;
        });
        if (factor != factors.end())
            copies.emplace_back(slot, int(factor - factors.begin()));
    }
    return copies;
}

} // namespace

double valueOfBin(int bin, bool isAngle, double reference) {
    return (bin - binCount / 2.0) / binCount * (isAngle ? 360 : 4 * reference);
}

Example exampleOf(const QString& specification, std::vector<Stroke> strokes, bool points) {
    Example example{passageOf(specification), std::move(strokes)};
    const std::vector<Slot>& numbers = example.passage.numbers;
    const auto valueOf = [&](const Target& target) {
        return example.strokes[target.stroke].values[target.argument];
    };
    double size = 0;
    for (size_t i = 0; i < example.strokes.size(); ++i) {
        for (const Stroke::Argument argument : argumentsOf(example.strokes, i)) {
            example.targets.push_back({int(i), argument});
            size =
                Stroke::isAngle(argument) ? size : std::max(size, std::abs(valueOf(example.targets.back())));
        }
    }
    if (!(size > 0) || !std::isfinite(size))
        throw Error(tr("The part has no size."));
    example.anchors = anchorsOf(example.strokes, numbers, size * exactShare * 4);
    for (size_t i = mostStrokesAtSlot; i < example.anchors.size(); ++i)
        if (example.anchors[i] == example.anchors[i - mostStrokesAtSlot])
            throw Error(tr("The text leaves out more than %1 curves in a row.").arg(mostStrokesAtSlot));

    double reference = 0;
    for (Target& target : example.targets) {
        const bool isAngle = Stroke::isAngle(target.argument);
        for (const double share : {exactShare, roundedShare})
            if (points && target.copies.empty() && (share == exactShare || valueOf(target) != 0))
                target.copies = copiesOf(valueOf(target), isAngle, numbers, size * share);
        if (!isAngle && !target.copies.empty())
            reference = std::max(reference, std::abs(valueOf(target)));
    }
    for (Target& target : example.targets) {
        const bool isAngle = Stroke::isAngle(target.argument);
        const double steps =
            valueOf(target) / valueOfBin(binCount / 2 + 1, isAngle, reference > 0 ? reference : size / 2);
        const int bin = int(std::lround(std::clamp(steps, -1e3, 1e3))) + binCount / 2;
        const bool isExact = isAngle ? steps == std::round(steps) : steps == 0;
        target.isUntold = points && target.copies.empty() && !isExact;
        if (target.copies.empty() || isExact)
            target.bin = isAngle ? bin % binCount : std::clamp(bin, 0, binCount - 1);
    }
    return example;
}

} // namespace tessera::learn
