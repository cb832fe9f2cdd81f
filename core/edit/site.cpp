#include "edit/site.h"

#include "shapes/caption.h"
#include "shapes/prisms.h"
#include "support/error.h"
#include "support/files.h"
#include "support/overloaded.h"

#include <QSet>

namespace tessera {
namespace {

/// The greatest height of the solid's box above a plane.
double reachAbove(const Solid& solid, const Plane& plane) {
    const Vec3 half = solid.size() * 0.5;
    const Vec3 n = plane.normal;
    return plane.heightOf(solid.min + half) + std::abs(n.x) * half.x + std::abs(n.y) * half.y +
           std::abs(n.z) * half.z;
}

/// Lists the loops of a part that has sketches.
class Lister {
public:
    Lister(const Part& part, const Solid& solid) : m_part(part), m_solid(solid) {}

    std::vector<Site> list() {
        for (const Feature& feature : m_part.features) {
            const auto flat = [&](const Sketch& sketch, Combine how) {
                add({sketch, 0, 0, how}, {feature.id});
            };
            std::visit(Overloaded{[&](const Extrude& extrude) { add(extrude, {feature.id}); },
                                  [&](const Revolve& revolve) { flat(revolve.sketch, revolve.combine); },
                                  [&](const Sweep& sweep) { flat(sweep.sketch, sweep.combine); },
                                  [&](const Loft& loft) {
                                      for (const Sketch& section : loft.sections)
                                          flat(section, loft.combine);
                                  },
                                  [&](const Hole& hole) { add(hole, feature.id); },
                                  [&](const Pattern& pattern) { add(pattern, feature.id); },
                                  [](const auto&) {}},
                       feature.operation);
        }
        compareWithSolid();
        return std::move(m_sites);
    }

private:
    void add(const Prism& prism, const Site::Source& source, bool isCopy) {
        Site site{.id = keyOf(source, isCopy),
                  .prism = prism,
                  .contour = Contour::of(prism.loop),
                  .source = source};
        if (!site.contour.empty())
            m_sites.push_back(site);
    }

    void add(const Extrude& extrude, Site::Source source, bool isCopy = false) {
        const Plane& sketch = source.sketch = extrude.sketch.plane;
        const double depth = extrude.to.value() - extrude.from.value();
        const bool isCut = extrude.combine == Combine::Cut;
        // A cut opens at its start, and what is added has its top at its end.
        Plane plane = sketch.raised((isCut ? extrude.from : extrude.to).value());
        plane.normal = plane.normal * (depth != 0 && (depth < 0) != isCut ? -1 : 1);
        for (const Face& face : extrude.sketch.faces) {
            for (const Loop& loop : face.loops) {
                source.loop = loop.id;
                const Contour contour = Contour::of(loop).moved(Motion::between(sketch, plane));
                if (!contour.empty())
                    add({plane, contour.toLoop(), std::abs(depth), isCut == (&loop == &face.loops.front()),
                         !isCut},
                        source, isCopy);
            }
        }
    }

    void add(const Hole& hole, Id feature) {
        const Plane back{hole.plane.origin, hole.plane.xAxis, hole.plane.normal * -1};
        for (const auto& [index, place] : drilledPlaces(hole))
            add({hole.plane, circleLoop(Point::at(place), hole.diameter.value() / 2),
                 hole.depth ? hole.depth->value() : reachAbove(m_solid, back), true, !hole.depth,
                 hole.counterbore, hole.countersink},
                {feature, 0, index, hole.plane}, false);
    }

    void add(const Pattern& pattern, Id feature) {
        const Feature* source = m_part.find(pattern.source);
        if (const auto* extrude = source ? std::get_if<Extrude>(&source->operation) : nullptr)
            for (int place = 1; place < std::ssize(placesOf(pattern.layout)); ++place)
                add(copyOf(*extrude, pattern, place), {feature, 0, place}, true);
    }

    /// The solid knows how deep a loop really goes, and whether it stands on something.
    void compareWithSolid() {
        std::vector<const Prism*> prisms;
        for (const Site& site : m_sites)
            prisms.push_back(&site.prism);
        const std::vector<const FoundLoop*> found = findOn(m_solid, prisms);
        for (size_t i = 0; i < m_sites.size(); ++i) {
            Site& site = m_sites[i];
            const bool isFirst = site.source.feature == m_part.features.front().id;
            if (found[i] && site.source.loop != 0 && found[i]->plain && (site.prism.hollow || !isFirst)) {
                site.prism = found[i]->prism;
                site.prism.countersink = site.prism.farCountersink = std::nullopt;
                site.prism.pointAngle = 0;
                site.contour = Contour::of(site.prism.loop);
            } else if (!site.prism.hollow && !isFirst) {
                site.prism.through =
                    std::none_of(m_sites.begin(), m_sites.begin() + qsizetype(i), [&](const Site& earlier) {
                        return !earlier.prism.hollow && areParallel(earlier.prism.plane, site.prism.plane) &&
                               liesWithin(contourIn(site.prism, earlier.prism.plane), earlier.contour,
                                          site.contour.tolerance());
                    });
            }
            site.prism.through = found[i] && site.prism.hollow ? found[i]->prism.through : site.prism.through;
            site.isWhole = found[i] && found[i]->plain;
            site.isOuter = !site.prism.hollow && site.prism.through;
        }
        trimThroughHoles(found);
    }

    /// A hole that is drilled through all starts and ends with its wall, unless it goes through others too.
    void trimThroughHoles(const std::vector<const FoundLoop*>& found) {
        std::vector<std::pair<Prism*, Prism>> trimmed;
        std::vector<Prism> ends;
        for (size_t i = 0; i < m_sites.size(); ++i) {
            Prism& whole = m_sites[i].prism;
            if (!found[i] || m_sites[i].source.loop != 0 || !whole.through)
                continue;
            const auto [low, high] = heightsOf(found[i]->prism, whole.plane);
            const double top = whole.counterbore || whole.countersink ? 0 : std::min(high, 0.0);
            if (whole.depth - (top - low) < 1e-4 * whole.depth)
                continue;
            Prism& wall = trimmed.emplace_back(&whole, whole).second;
            wall.plane = whole.plane.raised(top);
            wall.depth = top - low;
            const auto lengthOf = [&](double end) { return end > 1e-4 * whole.depth ? end : 0; };
            ends.push_back({whole.plane, whole.loop, lengthOf(-top)});
            ends.push_back({whole.plane.raised(low), whole.loop, lengthOf(whole.depth + low)});
        }
        std::vector<const Prism*> prisms;
        std::ranges::transform(ends, std::back_inserter(prisms), [](const Prism& end) { return &end; });
        const std::vector<const FoundLoop*> further = findOn(m_solid, prisms);
        for (size_t i = 0; i < trimmed.size(); ++i)
            if (!further[2 * i] && !further[2 * i + 1])
                *trimmed[i].first = trimmed[i].second;
    }

    const Part& m_part;
    const Solid& m_solid;
    std::vector<Site> m_sites;
};

Vec3 axisPointOf(const Prism& prism, const Contour& contour) {
    const Vec3 centre = prism.plane.toWorld(contour.centroid());
    return centre - prism.plane.normal * centre.dot(prism.plane.normal);
}

} // namespace

QString Site::kind() const {
    if (prism.depth == 0)
        return tr("profile");
    if (!prism.hollow)
        return isOuter ? tr("outline") : tr("boss");
    return prism.through ? tr("through hole") : contour.isCircle() ? tr("blind hole") : tr("pocket");
}

QString keyOf(const Site::Source& source, bool isCopy) {
    if (source.loop == 0)
        return u"H%1.%2"_s.arg(source.feature).arg(source.place + 1);
    return isCopy ? u"S%1.%2.%3"_s.arg(source.loop).arg(source.feature).arg(source.place + 1)
                  : u"S%1"_s.arg(source.loop);
}

QString keyOf(const Prism& prism) {
    const Contour contour = Contour::of(prism.loop);
    const Vec3 middle = prism.plane.raised(-prism.depth / 2).toWorld(contour.centroid());
    QByteArray text = prism.hollow ? "hollow" : "solid";
    // The odd offset keeps round sizes away from where noise would tip the rounding.
    for (const double value : {middle.x, middle.y, middle.z, contour.perimeter(), prism.depth})
        text += ' ' + QByteArray::number(qint64(std::floor(value * 200 + 0.4137)));
    return u'@' + digestOf(text).first(12);
}

std::vector<const FoundLoop*> findOn(const Solid& solid, const std::vector<const Prism*>& prisms) {
    std::vector<Vec3> axes;
    for (const FoundLoop& loop : solid.loops)
        axes.push_back(axisPointOf(loop.prism, Contour::of(loop.prism.loop)));
    std::vector<const FoundLoop*> found(prisms.size());
    for (size_t i = 0; i < prisms.size(); ++i) {
        const Contour contour = Contour::of(prisms[i]->loop);
        const Vec3 axis = axisPointOf(*prisms[i], contour);
        const double reach = std::pow(1e-3 * contour.perimeter(), 2);
        for (size_t j = 0; j < axes.size() && !found[i] && prisms[i]->depth > 0; ++j)
            if ((axes[j] - axis).dot(axes[j] - axis) < reach &&
                solid.loops[j].prism.hollow == prisms[i]->hollow &&
                shareWalls(*prisms[i], solid.loops[j].prism))
                found[i] = &solid.loops[j];
    }
    return found;
}

Extrude copyOf(const Extrude& source, const Pattern& pattern, int place) {
    const std::vector<Vec2> places = placesOf(pattern.layout);
    const auto* ring = std::get_if<Ring>(&pattern.layout);
    const Motion motion = ring ? Motion::turning(360.0 * place / ring->count, ring->centre.value())
                               : Motion::by(places[place] - places[0]);
    const auto moved = [&](Vec3 point) {
        return pattern.plane.raised(pattern.plane.heightOf(point))
            .toWorld(motion(pattern.plane.toSketch(point)));
    };
    Extrude copy = source;
    const Plane& plane = source.sketch.plane;
    const Vec3 origin = moved(plane.origin.value());
    copy.sketch.plane = {Point3::at(origin), moved(plane.origin.value() + plane.xAxis) - origin,
                         moved(plane.origin.value() + plane.normal) - origin};
    return copy;
}

std::vector<Site> sitesOf(const Part& part, const Solid& solid) {
    std::vector<Site> sites;
    if (part.isOpaque())
        for (const FoundLoop& loop : solid.loops)
            sites.push_back({keyOf(loop.prism),
                             loop.prism,
                             Contour::of(loop.prism.loop),
                             {},
                             loop.obstacle,
                             !loop.prism.hollow && loop.prism.through,
                             loop.plain,
                             loop.body});
    else
        sites = Lister(part, solid).list();

    // Until here an id is the key under which the part may hold an earlier one.
    QSet<QString> known;
    for (const auto& [key, id] : part.loopIds)
        known << id;
    QSet<QString> given;
    for (int next = 1; Site& site : sites) {
        const auto kept = part.loopIds.find(site.id);
        if (kept != part.loopIds.end() && !given.contains(kept->second))
            site.id = kept->second;
        else if (part.isOpaque())
            do
                site.id = u"L%1"_s.arg(next++);
            while (known.contains(site.id));
        given << site.id;
        site.caption = captionOf(site.contour);
    }
    return sites;
}

const Site& siteWithId(const std::vector<Site>& sites, const QString& id) {
    const auto found = std::ranges::find_if(
        sites, [&](const Site& site) { return site.id.compare(id.trimmed(), Qt::CaseInsensitive) == 0; });
    if (found == sites.end())
        throw Error(tr("The part has no loop “%1”. “tessera loops” lists them.").arg(id));
    return *found;
}

const Site& nearestSite(const std::vector<Site>& sites, Vec3 point) {
    if (sites.empty())
        throw Error(tr("The part has no loops."));
    // Of two that share a wall, the one that can be seen and changed is meant.
    return *std::ranges::min_element(sites, {}, [&](const Site& site) {
        return distanceTo(site.prism, point) +
               100 * site.contour.tolerance() * (int(!site.obstacle.isEmpty()) + int(!site.isWhole));
    });
}

QStringList equalSites(const std::vector<Site>& sites, const Site& site) {
    const auto same = [](double a, double b) { return std::abs(a - b) <= 1e-4 * std::max(a, b); };
    QStringList ids{site.id};
    for (const Site& other : sites)
        if (other.id != site.id && other.obstacle.isEmpty() && other.body == site.body &&
            other.prism.hollow == site.prism.hollow && other.prism.through == site.prism.through &&
            areParallel(other.prism.plane, site.prism.plane) && same(other.prism.depth, site.prism.depth) &&
            other.contour.sides.size() == site.contour.sides.size() &&
            same(other.contour.area(), site.contour.area()) &&
            same(other.contour.perimeter(), site.contour.perimeter()))
            ids << other.id;
    return ids;
}

} // namespace tessera
