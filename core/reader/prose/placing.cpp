#include "language/standards.h"
#include "reader/prose/placer.h"
#include "support/error.h"

namespace tessera::prose {

Spots Placer::place() {
    readCount();
    if (m_count > mostPlaces || double(m_stops[0].count) * m_stops[1].count > mostPlaces)
        return refuse();
    Spots spots;
    if (const Piece* holes = sharedHoles()) {
        for (const Place& copy : holes->copies)
            spots.points.push_back({holes->box[m_axes[0]].middle() + copy[m_axes[0]],
                                    holes->box[m_axes[1]].middle() + copy[m_axes[1]]});
        m_isAbsolute = true;
    } else if (std::optional<Spots> ring =
                   m_seat.isRadial()
                       ? std::nullopt
                       : ringOf(m_shop, m_thing, m_seat, m_count > 0 ? std::optional(m_count) : std::nullopt))
        spots = *ring;
    else if (spots.points = listedPoints(m_shop, m_thing, m_seat); spots.points.empty())
        spots = byDirections();
    if (m_host.copies.size() > 1 && m_seat.isNamed && !m_isAbsolute && !m_thing.has("at point")) {
        std::vector<Point> all;
        for (const Place& copy : m_host.copies)
            for (const Point& point : spots.points)
                if (copy[m_seat.axis].value() == 0)
                    all.push_back({point.x + copy[m_axes[0]], point.y + copy[m_axes[1]]});
        m_count *= m_count == std::ssize(spots.points) ? int(all.size() / spots.points.size()) : 1;
        spots = {all};
    }
    if (spots.points.size() > mostPlaces)
        return refuse();
    if (m_count > 0 && m_count != std::ssize(spots.points) &&
        m_count != std::ssize(spots.points) * m_thing.seats)
        m_shop.doubt(m_thing, tr("“%1” has %2 places, not %3.")
                                  .arg(m_shop.nameOf(m_thing), QString::number(spots.points.size()),
                                       QString::number(m_count)));
    m_thing.accept("site centre !to|part|between", Fact::Place);
    m_thing.accept("site centre known !to", Fact::Place);
    if (spots.points.size() > 1)
        m_thing.accept("flag even|row|grid|pattern|both", Fact::Place);
    return spots;
}

int Placer::placesSoFar() const {
    return int(std::max<size_t>(m_stops[0].at.size(), 1) * std::max<size_t>(m_stops[1].at.size(), 1));
}

const Piece* Placer::sharedHoles() const {
    const Piece& last = m_shop.pieces.back();
    const bool isUnplaced = m_thing.is("pocket many") && !m_seat.isNamed && !m_thing.has("from|at") &&
                            !m_thing.has("size pitch|pcd|square|pattern") && !m_thing.has("site corner each");
    return isUnplaced && last.isCut && last.copies.size() > 1 && last.axis == m_seat.axis &&
                   (m_count == 0 || m_count == std::ssize(last.copies))
               ? &last
               : nullptr;
}

Spots Placer::refuse() {
    m_shop.doubt(m_thing, tr("A pattern may have at most %1 places.").arg(mostPlaces));
    return {};
}

Spots Placer::byDirections() {
    readCoordinates();
    readPattern();
    for (Detail* from : m_thing.all("from"))
        readDistance(*from);
    readFlush();
    readPitches();
    spread();
    if (isOpen(0) && isOpen(1) && !m_thing.has("site centre|origin|part|around") &&
        !m_thing.is("bore|solid") && !(m_host.isRound && !m_seat.isRadial()) && !m_item.mayTouch) {
        m_thing.isCentredByDefault = true;
        m_shop.reading.assume(tr("“%1” is centred.").arg(m_shop.nameOf(m_thing)), m_thing.span());
    }
    Spots spots;
    for (const int d : {0, 1})
        if (m_stops[d].at.empty())
            m_stops[d].at = {range(d).middle() - m_item.extent[d].middle()};
    const auto& [across, up] = m_stops;
    if (across.at.size() * up.at.size() > mostPlaces)
        return refuse();
    const bool arePairs = across.at.size() == up.at.size() && m_count == std::ssize(up.at);
    for (size_t i = 0; i < across.at.size(); ++i)
        for (size_t j = 0; j < up.at.size(); ++j)
            if (!arePairs || i == j)
                spots.points.push_back({across.at[i], up.at[j]});
    if (!arePairs && spots.points.size() > 2 &&
        std::ranges::all_of(m_stops, [](const Stops& s) { return s.pitch || s.at.size() == 1; })) {
        const auto middle = [&](int d) {
            const Dim mean = (m_stops[d].at.front() + m_stops[d].at.back()) / 2;
            return m_stops[d].at.size() == 1 ? m_stops[d].at[0]
                   : m_stops[d].startSide == 0 && isClose(mean.value(), range(d).middle().value())
                       ? range(d).middle()
                       : mean;
        };
        spots.grid = Grid{{middle(0), middle(1)},
                          int(across.at.size()),
                          int(up.at.size()),
                          across.pitch.value_or(1),
                          up.pitch.value_or(1)};
    }
    return spots;
}

void Placer::readCoordinates() {
    const bool hasAny = m_thing.find("at !angle|reach") != nullptr;
    const Point datum = hasAny ? datumOf(m_shop, m_thing, m_seat) : Point{};
    for (const int d : {0, 1}) {
        const std::string name = nameOfAxis(m_axes[d]);
        const Dim& shift = d == 0 ? datum.x : datum.y;
        while (const std::optional<Range> given = m_shop.range(m_thing, m_axes[d]))
            m_stops[d].at.push_back(given->middle() - m_item.extent[d].middle() + shift);
        for (Detail* at : m_stops[d].at.empty() && !m_item.spansAll[d] ? m_thing.all("at !reach " + name)
                                                                       : std::vector<Detail*>()) {
            const Dim value = use(*at, name.c_str());
            if (at->is("both"))
                m_stops[d].at.push_back(shift - value);
            if (std::ranges::none_of(
                    m_stops[d].at, [&](const Dim& stop) { return stop.value() == (value + shift).value(); }))
                m_stops[d].at.push_back(value + shift);
        }
        m_isAbsolute = m_isAbsolute || !m_stops[d].at.empty();
    }
}

Spots spotsOf(Workshop& shop, Thing& thing, const Seat& seat, const Item& item) {
    return Placer(shop, thing, seat, item).place();
}

} // namespace tessera::prose
