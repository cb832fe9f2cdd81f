#pragma once

#undef slots // Qt's keyword is a name in LibTorch.

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

namespace tessera::learn {

using at::Tensor;

/// Every parameter of a network, as stretches of one vector. That makes a step of the optimiser one call.
class Parameters {
public:
    /// Reserves a tensor that starts out normal with this deviation. Returns its number.
    int declare(std::vector<int64_t> sizes, double deviation) {
        m_counts.push_back(c10::multiply_integers(sizes));
        m_sizes.push_back(std::move(sizes));
        m_deviations.push_back(deviation);
        return int(m_counts.size()) - 1;
    }

    Tensor drawn() const {
        std::vector<Tensor> parts;
        for (size_t i = 0; i < m_counts.size(); ++i)
            parts.push_back(at::randn({m_counts[i]}) * m_deviations[i]);
        return at::cat(parts);
    }

    int64_t count() const { return c10::sum_integers(m_counts); }

    void bind(const Tensor& all) {
        m_bound = all.split_with_sizes(m_counts);
        for (size_t i = 0; i < m_bound.size(); ++i)
            m_bound[i] = m_bound[i].view(m_sizes[i]);
    }

    const Tensor& operator[](int number) const { return m_bound[number]; }

private:
    std::vector<std::vector<int64_t>> m_sizes;
    std::vector<int64_t> m_counts;
    std::vector<double> m_deviations;
    std::vector<Tensor> m_bound;
};

class Dense {
public:
    Dense(Parameters& all, int64_t in, int64_t out, double gain = 1)
        : m_all(&all), m_weight(all.declare({out, in}, gain / std::sqrt(double(in)))),
          m_bias(all.declare({out}, 0)) {}
    Tensor operator()(const Tensor& x) const { return at::linear(x, (*m_all)[m_weight], (*m_all)[m_bias]); }

private:
    const Parameters* m_all;
    int m_weight;
    int m_bias;
};

class Table {
public:
    Table(Parameters& all, int64_t rows, int64_t width, double deviation)
        : m_all(&all), m_rows(all.declare({rows, width}, deviation)) {}

    /// In full precision, since the gradient of a common row is a long sum.
    Tensor operator()(const Tensor& ids) const {
        const Tensor& rows = (*m_all)[m_rows];
        return at::embedding(rows.to(at::kFloat), ids).to(rows.scalar_type());
    }

private:
    const Parameters* m_all;
    int m_rows;
};

/// Reads [batch, steps, in] both ways, into [batch, steps, out].
class BiLstm {
public:
    BiLstm(Parameters& all, int64_t in, int64_t out) : m_all(&all), m_half(out / 2) {
        for (int way = 0; way < 2; ++way) {
            for (const int64_t from : {in, m_half})
                m_numbers.push_back(all.declare({4 * m_half, from}, 0.8 / std::sqrt(double(from))));
            for (int bias = 0; bias < 2; ++bias)
                m_numbers.push_back(all.declare({4 * m_half}, 0));
        }
    }

    Tensor operator()(const Tensor& x) const {
        std::vector<Tensor> weights;
        for (const int number : m_numbers)
            weights.push_back((*m_all)[number]);
        // The forget gates start open, and some of them wide, so that a cell can remember a whole sketch.
        const Tensor open =
            at::constant_pad_nd(at::linspace(0, 3, m_half, x.options()), {m_half, 2 * m_half});
        weights[2] = weights[2] + open;
        weights[6] = weights[6] + open;
        const Tensor start = at::zeros({2, x.size(0), m_half}, x.options());
        return std::get<0>(
            at::lstm(x, {start, start}, weights, true, 1, 0, at::GradMode::is_enabled(), true, true));
    }

private:
    const Parameters* m_all;
    int64_t m_half;
    std::vector<int> m_numbers;
};

inline Tensor normalised(const Tensor& x) {
    return at::layer_norm(x, {x.size(-1)});
}

/// From [batch, rows, width], the rows that [batch, picks] names.
inline Tensor rowsAt(const Tensor& x, const Tensor& rows) {
    const Tensor offsets = at::arange(x.size(0), rows.options()).unsqueeze(1) * x.size(1);
    return x.flatten(0, 1).index_select(0, (rows + offsets).flatten()).view({x.size(0), -1, x.size(2)});
}

} // namespace tessera::learn
