#pragma once

#include "learn/example.h"
#include "network/model.h"

namespace tessera::learn {

// Examples as tensors.

/// What the network should say of a batch.
struct AnswerBatch {
    Tensor counts; ///< For each slot. This and the next three are `unasked` where they do not apply.
    Tensor kinds;  ///< For each stroke.
    Tensor openings;
    Tensor combines;
    Tensor
        sources; ///< For each argument, slot and bin: the place of the factor that makes it right, else -1.
    Tensor weights; ///< For each argument.
};

constexpr int64_t unasked = -100;

TextBatch textBatchOf(const std::vector<const Passage*>& passages, const Lexicon& lexicon, at::Device device);

/// `asked` is as in StrokeBatch.
StrokeBatch strokeBatchOf(const std::vector<std::vector<int>>& anchors,
                          const std::vector<std::vector<int>>& asked, at::Device device);

std::pair<StrokeBatch, AnswerBatch> answersOf(const std::vector<Example>& examples, const TextBatch& text);

} // namespace tessera::learn
