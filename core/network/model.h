#pragma once

#include "learn/weights.h"
#include "network/layers.h"

namespace tessera::learn {

/// Passages, padded to [batch, words] and [batch, slots].
struct TextBatch {
    Tensor words;
    Tensor stretches; ///< For each word, the first slot that is not before it.
    Tensor appearance;
    Tensor hasAppearance;
    Tensor places; ///< Of each slot's word.
    Tensor cues;
    Tensor hasSlot;
};

/// Where strokes stand, as [batch, strokes], and the arguments to work out, as [batch, arguments].
struct StrokeBatch {
    Tensor anchors;
    Tensor orders; ///< Among the strokes of one slot, from the first and from the last.
    Tensor hasStroke;
    Tensor asked; ///< A stroke's number times Stroke::Arguments, plus the argument.
};

/// Logarithms of probabilities.
struct Odds {
    Tensor kinds;
    Tensor openings;
    Tensor combines;
    Tensor sources; ///< For each argument: the slots, then the bins.
    Tensor factors;
};

/// TCADGen. It says how many strokes stand at each number of the text, then predicts them all at once.
class Model {
public:
    Model(const Shape& shape, int words);

    Parameters& parameters() { return m_all; }
    /// Both channels, fused into [batch, slots, width].
    Tensor encode(const TextBatch& text) const;
    Tensor counts(const Tensor& encoded) const { return m_counts(encoded).to(at::kFloat).log_softmax(-1); }
    Odds decode(const TextBatch& text, const Tensor& encoded, const StrokeBatch& strokes) const;

private:
    struct Layer {
        Dense self;
        Dense selfOut;
        Dense cross;
        Dense crossOut;
        Dense widen;
        Dense narrow;
    };
    std::vector<Layer> declareLayers();
    Tensor route(const Tensor& tokens, const Tensor& present) const;
    Tensor attend(const TextBatch& text, const Tensor& encoded, const StrokeBatch& strokes) const;

    Shape m_shape;
    int64_t m_width;
    Parameters m_all;
    BiLstm m_wordReader;
    Dense m_toSlot;
    std::array<BiLstm, 2> m_slotReaders;
    Dense m_toAppearance;
    Dense m_votes;
    Dense m_fused;
    Dense m_counts;
    Table m_orders;
    Table m_strokeDistances;
    Table m_slotDistances;
    Dense m_memory;
    std::vector<Layer> m_layers;
    BiLstm m_strokeReader;
    Dense m_classes;
    Dense m_toArguments;
    Dense m_argumentHeads;
    Dense m_keys;
    Table m_words;
};

} // namespace tessera::learn
