#include "network/network.h"

#include "network/batches.h"

#include <ATen/Parallel.h>
#include <ATen/cpu/Utils.h>

namespace tessera::learn {
namespace {

constexpr double wordDropout = 0.06;
constexpr double weightDecay = 0.05;

/// Half precision is four times as fast where the processor has it, and far slower elsewhere.
at::ScalarType fastestType(at::Device device) {
    const auto abilities = at::cpu::get_cpu_capabilities();
    const auto found = abilities.find("avx512_bf16");
    return device.is_cpu() && found != abilities.end() && found->second.toBool() ? at::kBFloat16 : at::kFloat;
}

Tensor tensorOf(const std::vector<float>& values) {
    return at::tensor(at::ArrayRef<float>(values));
}

std::vector<float> valuesOf(const Tensor& tensor) {
    const Tensor plain = tensor.cpu().contiguous();
    return {plain.data_ptr<float>(), plain.data_ptr<float>() + plain.numel()};
}

Tensor classLoss(const Tensor& odds, const Tensor& answers) {
    return at::nll_loss(odds.flatten(0, 1), answers.flatten(), {}, at::Reduction::Sum, unasked);
}

/// Any pointer or bin that gives the right value is right, so their probabilities add up.
Tensor argumentLoss(const Odds& odds, const AnswerBatch& answers) {
    const int64_t count = odds.sources.size(2) - binCount;
    const Tensor copies = answers.sources.slice(2, 0, count);
    const Tensor copied =
        odds.sources.slice(2, 0, count) + odds.factors.gather(2, copies.clamp_min(0).to(at::kLong));
    const auto [hasBin, bin] = answers.sources.slice(2, count).max(2, true);
    const Tensor ways = at::cat({copied.masked_fill(copies < 0, -60),
                                 odds.sources.gather(2, bin + count).masked_fill(hasBin < 0, -60)},
                                2);
    return -(ways.logsumexp(2) * answers.weights).sum();
}

/// The anchors of the likeliest counts. There is always a stroke.
TextOdds placeStrokes(const Tensor& counts) {
    Tensor chosen = counts.argmax(1);
    if (chosen.sum().item<int64_t>() == 0) {
        const int64_t best = counts.slice(1, 1).argmax().item<int64_t>();
        chosen[best / mostStrokesAtSlot] = best % mostStrokesAtSlot + 1;
    }
    const std::vector<float> sureness = valuesOf(counts.gather(1, chosen.unsqueeze(1)));
    TextOdds odds;
    for (int slot = 0; slot < std::ssize(sureness); ++slot) {
        odds.ending *= sureness[slot];
        for (int64_t i = 0; i < chosen.data_ptr<int64_t>()[slot]; ++i)
            odds.strokes.push_back({slot, std::exchange(odds.ending, 1)});
    }
    return odds;
}

} // namespace

struct Network::State {
    Lexicon lexicon;
    Model model;
    at::Device device = at::kCPU;
    at::ScalarType type = at::kFloat;
    Tensor values;
    Tensor moments;
};

Network::Network(const Weights& weights, Use use, int threads, std::uint64_t seed)
    : m_state(new State{weights.lexicon, Model(weights.shape, weights.lexicon.size())}) {
    at::set_num_threads(threads);
    State& state = *m_state;
    Parameters& parameters = state.model.parameters();
    const int64_t lacking = parameters.count() - std::ssize(weights.values);
    const bool fits =
        use == Use::Answering ? lacking == 0 : lacking >= 0 && lacking % (weights.shape.width / 4) == 0;
    if ((!fits && !weights.values.empty()) ||
        (!weights.moments.empty() && std::ssize(weights.moments) != 2 * parameters.count()))
        throw Error(tr("The weights are damaged: their number does not fit the network."));
    state.values = tensorOf(weights.values);
    if (use == Use::Answering) {
        parameters.bind(state.values);
        return;
    }
    at::manual_seed(seed);
    state.device = at::hasCUDA() ? at::kCUDA : at::kCPU;
    state.type = fastestType(state.device);
    state.values =
        at::cat({state.values, parameters.drawn().slice(0, state.values.numel())}).to(state.device);
    state.moments =
        (weights.moments.empty() ? at::zeros({2 * parameters.count()}) : tensorOf(weights.moments))
            .view({2, -1})
            .to(state.device);
}

Network::~Network() = default;

QString Network::device() const {
    return m_state->device.is_cpu() ? u"CPU"_s : u"GPU"_s;
}

void Network::store(Weights& weights) const {
    weights.values = valuesOf(m_state->values);
    weights.moments = valuesOf(m_state->moments);
}

TextOdds Network::predict(const Passage& passage) const {
    const at::NoGradGuard answering;
    const Model& model = m_state->model;
    const TextBatch text = textBatchOf({&passage}, m_state->lexicon, at::kCPU);
    const Tensor encoded = model.encode(text);
    const auto count = std::ssize(passage.numbers);
    TextOdds result = placeStrokes(model.counts(encoded)[0].slice(0, 0, count).exp());
    if (std::ssize(result.strokes) > mostSlots / 2)
        throw Error(tr("TCADGen draws at most %1 curves.").arg(mostSlots / 2));

    std::vector<int> anchors;
    std::ranges::transform(result.strokes, std::back_inserter(anchors), &StrokeOdds::anchor);
    std::vector<int> asked(anchors.size() * Stroke::Arguments);
    std::iota(asked.begin(), asked.end(), 0);
    const Odds odds = model.decode(text, encoded, strokeBatchOf({anchors}, {asked}, at::kCPU));
    const Tensor sources =
        at::cat({odds.sources[0].slice(1, 0, count), odds.sources[0].slice(1, -binCount)}, 1).exp();
    const Tensor scalings = odds.factors[0].exp();
    for (int64_t i = 0; StrokeOdds& stroke : result.strokes) {
        stroke.kinds = valuesOf(odds.kinds[0][i].exp());
        stroke.openings = valuesOf(odds.openings[0][i].exp());
        stroke.combines = valuesOf(odds.combines[0][i].exp());
        for (int argument = 0; argument < Stroke::Arguments; ++argument) {
            stroke.sources[argument] = valuesOf(sources[i * Stroke::Arguments + argument]);
            stroke.factors[argument] = valuesOf(scalings[i * Stroke::Arguments + argument]);
        }
        ++i;
    }
    return result;
}

double Network::learn(const std::vector<Example>& examples, int step, double rate, std::uint64_t seed) {
    State& state = *m_state;
    at::manual_seed(seed);
    std::vector<const Passage*> passages;
    for (const Example& example : examples)
        passages.push_back(&example.passage);
    TextBatch text = textBatchOf(passages, state.lexicon, state.device);
    for (Tensor* words : {&text.words, &text.appearance})
        *words = *words * (at::rand(words->sizes(), state.device) > wordDropout);
    const auto [strokes, answers] = answersOf(examples, text);

    const Tensor working = state.values.to(state.type).detach().requires_grad_();
    state.model.parameters().bind(working);
    const Tensor encoded = state.model.encode(text);
    const Odds odds = state.model.decode(text, encoded, strokes);
    const auto size = double(examples.size());
    const Tensor counts = classLoss(state.model.counts(encoded), answers.counts) / size;
    const Tensor arguments = argumentLoss(odds, answers) / size;
    // One wrong count or command shifts all that follow, so they weigh more than an argument.
    const Tensor loss = arguments + counts * 2 +
                        (classLoss(odds.kinds, answers.kinds) + classLoss(odds.openings, answers.openings) +
                         classLoss(odds.combines, answers.combines)) *
                            (2 / size);
    loss.backward();

    const at::NoGradGuard stepping;
    const Tensor gradient = working.grad().to(at::kFloat);
    // Each batch's gradient is scaled to one length, so that a text that contradicts its part cannot jolt.
    const Tensor length = at::dot(gradient, gradient).sqrt();
    if (length.item<double>() > 0 && std::isfinite(length.item<double>()))
        at::_fused_adamw_({state.values}, {gradient}, {state.moments[0]}, {state.moments[1]}, {},
                          {at::full({}, step, state.values.options())}, rate, 0.9, 0.98, weightDecay, 1e-8,
                          false, false, length);
    return loss.item<double>();
}

} // namespace tessera::learn
