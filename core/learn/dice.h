#pragma once

#include <initializer_list>
#include <random>

namespace tessera::learn {

/// Random choices that are the same with every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}

    /// From 0 up to 1.
    double share() { return double(m_engine() >> 11) / double(1ULL << 53); }
    double between(double low, double high) { return low + (high - low) * share(); }
    int below(int count) { return int(share() * count); }
    bool chance(double probability) { return share() < probability; }

    /// A place, in proportion to its weight.
    int weighted(std::initializer_list<double> weights) {
        double left = share() * std::accumulate(weights.begin(), weights.end(), 0.0);
        int place = 0;
        for (const double* weight = weights.begin(); weight + 1 != weights.end() && left >= *weight;
             ++weight, ++place)
            left -= *weight;
        return place;
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace tessera::learn
