#include "shapes/solver.h"

#include <numeric>

namespace tessera {
namespace {

constexpr int mostSteps = 60;
constexpr double nudge = 1e-7;

double dot(const Values& a, const Values& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The shortest step in the logarithms of the values: Jᵀ(JJᵀ + damping)⁻¹·(−residuals).
Values stepFor(const std::vector<Values>& slopes, const Values& residuals, double damping) {
    const size_t count = residuals.size();
    std::vector<Values> rows(count);
    for (size_t i = 0; i < count; ++i) {
        for (size_t j = 0; j < count; ++j)
            rows[i].push_back(dot(slopes[i], slopes[j]) + (i == j ? damping : 0));
        rows[i].push_back(-residuals[i]);
    }
    for (size_t pivot = 0; pivot < count; ++pivot)
        for (size_t i = 0; i < count; ++i)
            for (size_t j = count + 1; i != pivot && j-- > pivot;)
                rows[i][j] -= rows[pivot][j] * rows[i][pivot] / rows[pivot][pivot];
    Values step(slopes.front().size());
    for (size_t i = 0; i < count; ++i)
        for (size_t k = 0; k < step.size(); ++k)
            step[k] += slopes[i][k] * rows[i][count] / rows[i][i];
    return step;
}

} // namespace

std::optional<Values> solve(const Values& start,
                            const std::function<std::optional<Values>(const Values&)>& residuals) {
    Values values = start;
    std::optional<Values> errors = residuals(values);
    double damping = 1e-9;
    for (int steps = 0; errors && steps < mostSteps && dot(*errors, *errors) > 1e-29; ++steps) {
        std::vector<Values> slopes(errors->size(), Values(values.size()));
        for (size_t k = 0; k < values.size(); ++k) {
            Values near = values;
            near[k] *= std::exp(nudge);
            if (const std::optional<Values> changed = residuals(near))
                for (size_t i = 0; i < slopes.size(); ++i)
                    slopes[i][k] = std::abs((*changed)[i] - (*errors)[i]) < 1e-14
                                       ? 0
                                       : ((*changed)[i] - (*errors)[i]) / nudge;
        }
        const double before = dot(*errors, *errors);
        while (damping < 1e4) {
            Values next = stepFor(slopes, *errors, damping);
            for (size_t k = 0; k < next.size(); ++k)
                next[k] = values[k] * std::exp(std::clamp(next[k], -1.0, 1.0));
            if (const std::optional<Values> better = residuals(next);
                better && dot(*better, *better) < before) {
                values = next;
                errors = better;
                damping = std::max(damping / 100, 1e-9);
                break;
            }
            damping *= 10;
        }
        if (dot(*errors, *errors) > before * 0.9999)
            break;
    }
    return errors && dot(*errors, *errors) < 1e-20 ? std::optional(values) : std::nullopt;
}

} // namespace tessera
