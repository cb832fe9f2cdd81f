#include "edit/surroundings.h"

#include "shapes/prisms.h"
#include "support/error.h"

namespace tessera {
namespace {

/// The plane turned by quarters, and over, until its axes are as near as they can be to the screen's.
Plane seenFrom(Plane plane, const std::optional<View>& view) {
    Plane best = plane;
    const auto likeness = [&](const Plane& p) { return p.xAxis.dot(view->right) + p.yAxis().dot(view->up); };
    for (int i = 0; view && i < 8; ++i) {
        best = likeness(plane) > likeness(best) + 1e-6 ? plane : best;
        plane.xAxis = plane.yAxis();
        plane.normal = plane.normal * (i == 3 ? -1 : 1);
    }
    return best;
}

Surroundings framed(const Plane& own, const std::optional<View>& view) {
    const Plane upright = Plane::upright(own.normal);
    const Vec3 n = upright.normal;
    Surroundings around{.frame = seenFrom(std::abs(n.z) > 1 - 1e-9 ? upright : own, view)};
    around.setting.model = Motion::between(upright, around.frame);
    around.setting.axes = std::abs(n.x) > 1 - 1e-9 ? u"YZ"_s : std::abs(n.y) > 1 - 1e-9 ? u"XZ"_s : u"XY"_s;
    return around;
}

} // namespace

Surroundings surroundingsOf(const Subject& subject, const Site& site, const QStringList& moving,
                            const std::optional<View>& view) {
    Surroundings around =
        framed(site.source.feature != 0 ? site.source.sketch : Plane::upright(site.prism.plane.normal), view);
    Setting& setting = around.setting;
    setting.loop = site.contour.moved(Motion::between(site.prism.plane, around.frame));
    setting.role = site.prism.hollow ? Setting::Hollow : site.isOuter ? Setting::Outline : Setting::Boss;
    setting.depth = site.prism.depth;
    setting.through = site.prism.through;
    const auto [low, high] = heightsOf(site.prism, around.frame);
    const double slack = 100 * setting.loop.tolerance();
    for (const Site& other : subject.sites) {
        if (other.body != site.body || !areParallel(other.prism.plane, around.frame) ||
            moving.contains(other.id))
            continue;
        const auto [otherLow, otherHigh] = heightsOf(other.prism, around.frame);
        if (otherLow > high + slack || otherHigh < low - slack)
            continue;
        const Contour contour = other.contour.moved(Motion::between(other.prism.plane, around.frame));
        setting.neighbours.push_back({contour, u"%1 (%2, %3)"_s.arg(other.id, other.kind(), other.caption),
                                      relate(setting.loop, contour, slack),
                                      other.source.feature != site.source.feature,
                                      !other.prism.hollow && !site.prism.hollow});
    }
    return around;
}

Surroundings surroundingsOf(const PickedFace& picked, const std::optional<View>& view) {
    const FoundFace& face = picked.face;
    Surroundings around = framed(Plane::upright(face.plane.normal), view);
    Setting& setting = around.setting;
    const Vec2 point = around.frame.toSketch(picked.point);
    double room = Box2::far;
    for (const Loop& loop : face.loops) {
        const bool isOutline = setting.neighbours.empty();
        setting.neighbours.push_back({Contour::of(loop).moved(Motion::between(face.plane, around.frame)),
                                      isOutline ? tr("the face") : tr("another loop of the face"),
                                      isOutline ? Relation::Inside : Relation::Apart});
        room = std::min(room, setting.neighbours.back().contour.distanceTo(point));
    }
    const double size = std::sqrt(setting.neighbours.front().contour.area());
    setting.loop = Contour::circle(point, std::clamp(room / 2, size / 100, size / 12));
    setting.role = Setting::New;
    setting.depth = face.thickness;
    return around;
}

} // namespace tessera
