#include "instruction/fitting.h"

namespace tessera {
namespace {

constexpr size_t mostVariants = 6;
/// Where there is room, a shape of no stated size keeps this share of its size from its neighbours.
constexpr double comfort = 0.04;

/// The first neighbour that the contour does not keep its relation to, or null.
const Setting::Neighbour* clashOf(const Contour& contour, const Setting& setting, double margin,
                                  bool mayYield) {
    const auto found = std::ranges::find_if(setting.neighbours, [&](const Setting::Neighbour& neighbour) {
        return neighbour.relation != Relation::Meeting && !(mayYield && neighbour.yields) &&
               relate(contour, neighbour.contour, margin + 10 * contour.tolerance()) != neighbour.relation;
    });
    return found == setting.neighbours.end() ? nullptr : &*found;
}

class Search {
public:
    Search(const NewShape& shape, const std::function<Contour(const Choice&)>& make, const Setting& setting)
        : m_shape(shape), m_make(make), m_setting(setting) {}

    std::vector<Contour> run() {
        if (m_shape.isSized) {
            for (const double turn : turns())
                for (const Choice::Seat seat : {Choice::Datum, Choice::Middle})
                    if (seat == Choice::Datum || (!m_shape.isPlaced && m_found.empty()))
                        attempt({1, turn, seat});
            return m_found;
        }
        m_margin = comfort * std::sqrt(m_setting.loop.area());
        searchSizes(false);
        m_margin = 0;
        if (m_found.empty())
            searchSizes(true);
        m_mayYield = true;
        if (m_found.empty())
            searchSizes(true);
        return m_found;
    }

private:
    std::vector<double> turns() const {
        return m_shape.mayTurn ? std::vector<double>{0, 90, 180, 270} : std::vector<double>{0};
    }

    bool comesLoose(const Contour& contour) const {
        return !m_shape.isSized &&
               std::ranges::any_of(m_setting.neighbours, [&](const Setting::Neighbour& other) {
                   return other.holds && other.relation == Relation::Meeting &&
                          relate(contour, other.contour, 0) == Relation::Apart;
               });
    }

    bool attempt(const Choice& choice) {
        try {
            const Contour contour = m_make(choice);
            if (clashOf(contour, m_setting, m_margin * std::min(1.0, choice.scale), m_mayYield) ||
                !contour.isSimple() || comesLoose(contour))
                return false;
            if (m_found.size() < mostVariants && std::ranges::none_of(m_found, [&](const Contour& other) {
                    return coincide(contour, other, 100 * contour.tolerance());
                }))
                m_found.push_back(contour);
            return true;
        } catch (const Error&) {
            return false;
        }
    }

    /// Sizes nearest the old loop's come first.
    void searchSizes(bool thoroughly) {
        const bool holds = std::ranges::any_of(m_setting.neighbours,
                                               [](const auto& n) { return n.relation == Relation::Around; });
        const double step = thoroughly ? 1.06 : 1.15;
        for (int i = 0; std::pow(step, i / 2) < 40; ++i) {
            const double scale = std::pow(step, (i % 2 == int(holds) ? 1 : -1) * ((i + 1) / 2));
            for (const double turn : thoroughly ? turns() : std::vector<double>{0}) {
                for (const Choice::Seat seat : {Choice::Datum, Choice::Middle, Choice::Deepest}) {
                    if ((seat != Choice::Datum && m_shape.isPlaced) || (seat == Choice::Deepest && !holds) ||
                        !attempt({scale, turn, seat}))
                        continue;
                    for (const auto& [factor, more] :
                         {std::pair(1.0, 180.0), {1.35, 0}, {1, 90}, {0.7, 0}, {2.2, 0}, {0.4, 0}})
                        if (more == 0 || m_shape.mayTurn)
                            attempt({scale * factor, turn + more, seat});
                    return;
                }
            }
        }
    }

    const NewShape& m_shape;
    const std::function<Contour(const Choice&)>& m_make;
    const Setting& m_setting;
    double m_margin = 0;
    bool m_mayYield = false;
    std::vector<Contour> m_found;
};

} // namespace

void requireFit(const Contour& contour, const Setting& setting) {
    if (!contour.isSimple())
        throw Error(tr("The new loop would cross or touch itself."));
    const Setting::Neighbour* clash = clashOf(contour, setting, 0, false);
    if (!clash)
        return;
    throw Error((clash->relation == Relation::Inside   ? tr("The new loop would not stay inside %1.")
                 : clash->relation == Relation::Around ? tr("The new loop would no longer hold %1.")
                                                       : tr("The new loop would run into %1."))
                    .arg(clash->name));
}

std::vector<Contour> fitVariants(const NewShape& shape, const std::function<Contour(const Choice&)>& make,
                                 const Setting& setting) {
    if (shape.isSized)
        make({}); // Sizes that cannot be need no search.
    std::vector<Contour> variants = Search(shape, make, setting).run();
    if (variants.empty()) {
        variants.push_back(make({}));
        requireFit(variants.front(), setting);
    }
    return variants;
}

} // namespace tessera
