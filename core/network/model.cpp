#include "network/model.h"

#include "learn/example.h"

namespace tessera::learn {
namespace {

constexpr int64_t heads = 8;
constexpr int64_t capsules = 8;
constexpr int routingRounds = 3;
constexpr int64_t reach = 48; ///< Greater distances between slots or strokes look alike.
constexpr int64_t distances = 2 * reach + 1;
constexpr int64_t combines = 3;
constexpr double never = -1e4;

Tensor dropped(const Tensor& x) {
    return at::dropout(x, 0.1, at::GradMode::is_enabled());
}

Tensor byHead(const Tensor& x) {
    return x.unflatten(2, {heads, -1}).transpose(1, 2).contiguous();
}

Tensor attention(const Tensor& query, const Tensor& key, const Tensor& value, const Tensor& bias) {
    const Tensor scores = at::matmul(query, key.transpose(2, 3)) / std::sqrt(double(query.size(3))) + bias;
    return at::matmul(scores.softmax(-1), value).transpose(1, 2).flatten(2);
}

/// [batch, from, to]: how far each of `count` places lies after each of `from`.
Tensor offsetsTo(int64_t count, const Tensor& from) {
    return at::arange(count, from.options()) - from.unsqueeze(2);
}

/// What each head adds to its scores. They start out preferring what is near, each by its own amount.
Tensor biasOf(const Table& learned, const Tensor& offsets, const Tensor& present) {
    const Tensor table = learned(offsets.clamp(-reach, reach) + reach);
    const Tensor slopes = at::logspace(-1, -heads, heads, 2, table.options());
    return (table - offsets.abs().unsqueeze(3).to(table.scalar_type()) * slopes)
        .permute({0, 3, 1, 2})
        .masked_fill(present.logical_not().view({present.size(0), 1, 1, -1}), never)
        .contiguous();
}

} // namespace

Model::Model(const Shape& shape, int words)
    : m_shape(shape), m_width(shape.width), m_wordReader(m_all, m_width / 4, m_width / 2),
      m_toSlot(m_all, m_width + cueCount, m_width),
      m_slotReaders{BiLstm(m_all, m_width, m_width), BiLstm(m_all, m_width, m_width)},
      m_toAppearance(m_all, m_width / 4, m_width), m_votes(m_all, m_width, m_width),
      m_fused(m_all, m_width, m_width, 0.1), m_counts(m_all, m_width, mostStrokesAtSlot + 1, 0.1),
      m_orders(m_all, mostStrokesAtSlot * mostStrokesAtSlot, m_width, 0.5),
      m_strokeDistances(m_all, distances, heads, 0.5), m_slotDistances(m_all, distances, heads, 0.5),
      m_memory(m_all, m_width, 2 * m_width), m_layers(declareLayers()),
      m_strokeReader(m_all, m_width, m_width),
      m_classes(m_all, m_width, Stroke::Kinds + int(Stroke::Openings) + combines, 0.1),
      m_toArguments(m_all, m_width, Stroke::Arguments * m_width / 4),
      m_argumentHeads(m_all, m_width / 4, m_width / 4 + distances + binCount + std::ssize(factors), 0.3),
      m_keys(m_all, m_width, m_width / 4), m_words(m_all, words, m_width / 4, 0.5) {}

std::vector<Model::Layer> Model::declareLayers() {
    constexpr double quiet = 0.2; // Each layer starts close to doing nothing.
    std::vector<Layer> layers;
    for (int i = 0; i < m_shape.layers; ++i)
        layers.push_back({{m_all, m_width, 3 * m_width},
                          {m_all, m_width, m_width, quiet},
                          {m_all, m_width, m_width},
                          {m_all, m_width, m_width, quiet},
                          {m_all, m_width, 2 * m_width},
                          {m_all, 2 * m_width, m_width, quiet}});
    return layers;
}

/// Dynamic routing: each token votes for every capsule, and goes to those that agree with it.
Tensor Model::route(const Tensor& tokens, const Tensor& present) const {
    const Tensor votes = m_votes(tokens).unflatten(2, {capsules, -1}).transpose(1, 2).contiguous();
    const Tensor weight = present.to(votes.scalar_type()).unsqueeze(1);
    const auto gather = [&](const Tensor& from, const Tensor& agreement) {
        const Tensor share = agreement.softmax(1) * weight * weight.sum(2, true).rsqrt();
        const Tensor sum = at::matmul(share.unsqueeze(2), from);
        const Tensor square = sum.square().sum(3, true);
        return sum * (square + 1e-4).sqrt() / (square + 1);
    };
    const Tensor fixed = votes.detach();
    Tensor agreement = at::zeros(votes.sizes().slice(0, 3), votes.options());
    for (int round = 1; round < routingRounds; ++round)
        agreement = agreement + at::matmul(gather(fixed, agreement), fixed.transpose(2, 3)).squeeze(2);
    return gather(votes, agreement).flatten(1).unsqueeze(1);
}

Tensor Model::encode(const TextBatch& text) const {
    const Tensor words = m_wordReader(m_words(text.words));
    const int64_t batch = words.size(0);
    const int64_t count = text.places.size(1);
    const Tensor stretches =
        (text.stretches + at::arange(batch, text.places.options()).unsqueeze(1) * (count + 1));
    const Tensor before = at::zeros({batch * (count + 1), words.size(2)}, words.options())
                              .index_add(0, stretches.flatten(), words.flatten(0, 1))
                              .view({batch, count + 1, -1})
                              .slice(1, 0, count);
    const Tensor lengths =
        at::diff(text.places, 1, 1, at::zeros({batch, 1}, text.places.options())).clamp_min(1);
    const Tensor present = text.hasSlot.unsqueeze(2).to(words.scalar_type());
    Tensor encoded = m_toSlot(at::cat({rowsAt(words, text.places) * 2,
                                       before * lengths.to(words.scalar_type()).rsqrt().unsqueeze(2),
                                       text.cues.to(words.scalar_type()) * 2},
                                      2));
    for (const BiLstm& reader : m_slotReaders)
        encoded = encoded + reader(normalised(encoded) * present) * 2;
    encoded = normalised(encoded);
    if (!m_shape.appearance)
        return normalised(encoded + m_fused(route(encoded, text.hasSlot)));
    const Tensor appearance = normalised(at::relu(m_toAppearance(m_words(text.appearance))));
    return normalised(encoded + m_fused(route(at::cat({encoded, appearance}, 1),
                                              at::cat({text.hasSlot, text.hasAppearance}, 1))));
}

Tensor Model::attend(const TextBatch& text, const Tensor& encoded, const StrokeBatch& strokes) const {
    const int64_t count = strokes.anchors.size(1);
    const Tensor places = at::arange(count, strokes.anchors.options()).unsqueeze(0);
    const Tensor selfBias = biasOf(m_strokeDistances, offsetsTo(count, places), strokes.hasStroke);
    const Tensor crossBias =
        biasOf(m_slotDistances, offsetsTo(encoded.size(1), strokes.anchors), text.hasSlot);
    const std::vector<Tensor> memory = m_memory(encoded).chunk(2, 2);
    const Tensor keys = byHead(memory[0]);
    const Tensor values = byHead(memory[1]);
    Tensor x = rowsAt(encoded, strokes.anchors) + m_orders(strokes.orders);
    for (const Layer& layer : m_layers) {
        const std::vector<Tensor> self = layer.self(normalised(x)).chunk(3, 2);
        x = x + layer.selfOut(attention(byHead(self[0]), byHead(self[1]), byHead(self[2]), selfBias));
        x = x + layer.crossOut(attention(byHead(layer.cross(normalised(x))), keys, values, crossBias));
        x = x + dropped(layer.narrow(at::relu(layer.widen(normalised(x)))));
    }
    return normalised(x +
                      m_strokeReader(normalised(x) * strokes.hasStroke.unsqueeze(2).to(x.scalar_type())) * 2);
}

Odds Model::decode(const TextBatch& text, const Tensor& encoded, const StrokeBatch& strokes) const {
    const Tensor x = attend(text, encoded, strokes);
    const std::vector<Tensor> classes =
        m_classes(x).to(at::kFloat).split_with_sizes({Stroke::Kinds, Stroke::Openings, combines}, 2);
    const Tensor arguments = rowsAt(m_toArguments(x).view({x.size(0), -1, m_width / 4}), strokes.asked);
    const std::vector<Tensor> parts =
        m_argumentHeads(at::relu(arguments))
            .split_with_sizes({m_width / 4, distances, binCount, std::ssize(factors)}, 2);
    // An argument points by what a number is, and by how far it lies from the stroke.
    const Tensor offsets = offsetsTo(
        encoded.size(1), strokes.anchors.gather(1, strokes.asked.div(int(Stroke::Arguments), "floor")));
    const Tensor isBarred = m_shape.points ? text.cues.select(2, 0) == 0 : at::ones_like(text.hasSlot);
    const Tensor pointing =
        (at::matmul(parts[0], m_keys(encoded).transpose(1, 2)).to(at::kFloat) / 2 +
         parts[1].to(at::kFloat).gather(2, offsets.clamp(-reach, reach) + reach) * 2 - offsets.abs() * 0.03)
            .masked_fill(isBarred.unsqueeze(1), never);
    return {classes[0].log_softmax(-1), classes[1].log_softmax(-1), classes[2].log_softmax(-1),
            at::cat({pointing, parts[2].to(at::kFloat) - (m_shape.points ? 3 : 0)}, 2).log_softmax(-1),
            parts[3].to(at::kFloat).log_softmax(-1)};
}

} // namespace tessera::learn
