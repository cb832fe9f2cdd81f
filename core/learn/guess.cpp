#include "learn/guess.h"

namespace tessera {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Span, begin, end)
}

namespace tessera::learn {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stroke, kind, opens, combine, values)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sureness, standing, kind, opening, combine, arguments, words)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Guess, strokes, sureness, ending)

namespace {

/// Where the text gives no size at all.
constexpr double usualReference = 25;

struct Candidate {
    double value = 0;
    double probability = 0;
    double strongest = 0;
    Span words; ///< Of its likeliest pointer.
};

Candidate likeliest(const StrokeOdds& odds, Stroke::Argument argument, const std::vector<Slot>& numbers,
                    double reference, bool isPositive) {
    const bool isAngle = Stroke::isAngle(argument);
    const std::vector<float>& sources = odds.sources[argument];
    std::map<double, Candidate> byValue;
    const auto add = [&](double value, double probability, Span words) {
        if (probability < 1e-7 && !words.empty())
            return;
        value = isAngle && value == -180 ? 180 : value + 0.0;
        Candidate& candidate = byValue[value];
        candidate.value = value;
        candidate.probability += probability;
        if (!words.empty() && probability > candidate.strongest)
            std::tie(candidate.strongest, candidate.words) = std::pair(probability, words);
    };
    for (size_t slot = 0; slot + 1 < numbers.size(); ++slot) {
        const Slot& number = numbers[slot];
        for (size_t factor = 0; factor < factors.size(); ++factor)
            add(isAngle ? number.number : number.length * factors[factor],
                double(sources[slot]) * odds.factors[argument][factor], number.span);
    }
    for (int bin = 0; bin < binCount; ++bin)
        add(valueOfBin(bin, isAngle, reference), sources[numbers.size() + bin], {});
    return std::max_element(isPositive ? byValue.upper_bound(0) : byValue.begin(), byValue.end(),
                            [](const auto& one, const auto& other) {
                                return one.second.probability < other.second.probability;
                            })
        ->second;
}

template <class Choice>
double choose(const std::vector<float>& odds, Choice& choice, int least = 0) {
    const auto best = std::max_element(odds.begin() + least, odds.end());
    choice = static_cast<Choice>(best - odds.begin());
    return *best;
}

/// Returns the largest length that was copied from the text.
double chooseArguments(Guess& guess, const TextOdds& odds, const std::vector<Slot>& numbers,
                       double reference) {
    double largest = 0;
    for (size_t i = 0; i < guess.strokes.size(); ++i) {
        Stroke& stroke = guess.strokes[i];
        const auto pick = [&](Stroke::Argument argument, bool isPositive) {
            return likeliest(odds.strokes[i], argument, numbers, reference, isPositive);
        };
        const auto take = [&](Stroke::Argument argument, const Candidate& candidate) {
            stroke.values[argument] = candidate.value;
            guess.sureness[i].arguments[argument] = std::min(1.0, candidate.probability);
            guess.sureness[i].words[argument] = candidate.words;
            if (!Stroke::isAngle(argument) && !candidate.words.empty())
                largest = std::max(largest, std::abs(candidate.value));
        };
        for (const Stroke::Argument argument : argumentsOf(guess.strokes, i))
            take(argument, pick(argument, argument == Stroke::Radius));
        if (endsSketch(guess.strokes, i) &&
            stroke.values[Stroke::Toward] + stroke.values[Stroke::Away] == 0) {
            const Candidate toward = pick(Stroke::Toward, true);
            const Candidate away = pick(Stroke::Away, true);
            const bool isToward = toward.probability >= away.probability;
            take(isToward ? Stroke::Toward : Stroke::Away, isToward ? toward : away);
        }
    }
    return largest;
}

} // namespace

Guess guessFrom(const TextOdds& odds, const std::vector<Slot>& numbers) {
    Guess guess{.ending = odds.ending};
    for (const StrokeOdds& own : odds.strokes) {
        Stroke stroke;
        Sureness sureness{own.standing, choose(own.kinds, stroke.kind)};
        const bool isFirst = guess.strokes.empty();
        const bool standsAlone =
            isFirst || stroke.kind == Stroke::Round || guess.strokes.back().kind == Stroke::Round;
        sureness.opening = choose(own.openings, stroke.opens,
                                  isFirst       ? Stroke::NewSketch
                                  : standsAlone ? Stroke::NewHole
                                                : 0);
        sureness.combine = choose(own.combines, stroke.combine);
        guess.strokes.push_back(stroke);
        guess.sureness.push_back(sureness);
    }
    // The bins' scale is known only once the pointers have been followed.
    if (const double reference = chooseArguments(guess, odds, numbers, usualReference); reference > 0)
        chooseArguments(guess, odds, numbers, reference);
    return guess;
}

Json toJson(const Guess& guess) {
    return guess;
}

Guess guessFromJson(const Json& json) {
    return json.get<Guess>();
}

} // namespace tessera::learn
