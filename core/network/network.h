#pragma once

#include "learn/guess.h"
#include "learn/weights.h"

namespace tessera::learn {

/// The model with its numbers, behind an interface that shows nothing of LibTorch.
class Network {
public:
    enum class Use { Answering, Learning };

    /// Values that `weights` lacks, all of them or those of new words, are drawn from the seed. One that
    /// learns does so on a GPU if LibTorch has one. Throws an Error if the values do not fit the shape.
    Network(const Weights& weights, Use use, int threads, std::uint64_t seed = 0);
    ~Network();

    TextOdds predict(const Passage& passage) const;
    /// One step of AdamW, counted from 1. The seed decides what is dropped out. Returns the loss of a text.
    double learn(const std::vector<Example>& examples, int step, double rate, std::uint64_t seed);
    /// Copies the values and the optimiser's moments.
    void store(Weights& weights) const;
    QString device() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tessera::learn
