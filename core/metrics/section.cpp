#include "metrics/section.h"

#include "metrics/deviation.h"

namespace tessera {
namespace {

/// In pixels. Material lies to one side of each.
std::vector<std::pair<Vec2, Vec2>> cutsOf(const Mesh& mesh, const Plane& plane,
                                          const std::function<Vec2(Vec3)>& toPixel) {
    std::vector<std::pair<Vec2, Vec2>> cuts;
    const Vec3 origin = plane.origin.value();
    for (size_t i = 0; i < mesh.triangles.size(); ++i) {
        const std::array<Vec3, 3> corners = mesh.cornersOf(i);
        std::array<std::optional<Vec2>, 2> ends;
        for (size_t k = 0; k < 3; ++k) {
            const double from = (corners[k] - origin).dot(plane.normal);
            const double to = (corners[(k + 1) % 3] - origin).dot(plane.normal);
            if ((from > 0) != (to > 0))
                ends[size_t(from > 0)] =
                    toPixel(corners[k] + (corners[(k + 1) % 3] - corners[k]) * (from / (from - to)));
        }
        if (ends[0] && ends[1])
            cuts.emplace_back(*ends[0], *ends[1]);
    }
    return cuts;
}

/// For each pixel, whether the cuts wind round it.
std::vector<bool> filled(const std::vector<std::pair<Vec2, Vec2>>& cuts, int width, int height) {
    std::vector<int> steps(size_t(width) * height);
    for (const auto& [a, b] : cuts)
        for (int y = int(std::ceil(std::min(a.y, b.y))); y < std::max(a.y, b.y); ++y)
            steps[size_t(y) * width + size_t(std::ceil(a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)))] +=
                b.y > a.y ? 1 : -1;
    std::vector<bool> inside(steps.size());
    for (int winding = 0, i = 0; i < std::ssize(steps); ++i) {
        winding = (i % width == 0 ? 0 : winding) + steps[i];
        inside[i] = winding != 0;
    }
    return inside;
}

} // namespace

Picture drawSection(const Mesh& part, const Mesh& reference, bool isReferenceClosed, const Plane& plane,
                    int width, int height) {
    constexpr int margin = 3;
    Box2 box;
    for (const Mesh* mesh : {&part, &reference})
        for (const Mesh::Xyz& point : mesh->points)
            box.add(plane.toSketch(toVec3(point)));
    const double scale = std::min((width - 2 * margin) / box.size().x, (height - 2 * margin) / box.size().y);
    const auto toPixel = [&](Vec3 point) {
        const Vec2 seen = (plane.toSketch(point) - box.centre()) * scale;
        return Vec2{width / 2.0 + seen.x, height / 2.0 - seen.y};
    };
    const auto own = cutsOf(part, plane, toPixel);
    const auto theirs = cutsOf(reference, plane, toPixel);
    const std::vector<bool> inPart = filled(own, width, height);
    const std::vector<bool> inReference = isReferenceClosed ? filled(theirs, width, height) : inPart;
    Picture picture(width, height);
    for (size_t i = 0; i < inPart.size(); ++i)
        picture.pixels[i] = inPart[i]        ? (inReference[i] ? matchColour : extraColour)
                            : inReference[i] ? missingColour
                                             : Rgba();
    for (const auto& [cuts, ink] : {std::pair(&theirs, missingColour), {&own, Rgba{30, 35, 42, 255}}})
        for (const auto& [a, b] : *cuts)
            for (int steps = 1 + int(2 * (b - a).length()), i = 0; i <= steps; ++i)
                picture.at(int(std::lround(std::lerp(a.x, b.x, double(i) / steps))),
                           int(std::lround(std::lerp(a.y, b.y, double(i) / steps)))) = ink;
    return picture;
}

} // namespace tessera
