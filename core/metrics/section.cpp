#include "metrics/section.h"

#include "metrics/deviation.h"
#include "picture/cutting.h"

namespace tessera {
namespace {

/// For each pixel, whether the cuts wind round it.
std::vector<bool> filled(const Cuts& cuts, int width, int height) {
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
    const auto inPixels = [&](const Mesh& mesh) {
        Cuts cuts = cutsOf(mesh, plane);
        for (auto& [from, to] : cuts)
            for (Vec2* end : {&from, &to})
                *end = {width / 2.0 + (end->x - box.centre().x) * scale,
                        height / 2.0 - (end->y - box.centre().y) * scale};
        return cuts;
    };
    const Cuts own = inPixels(part);
    const Cuts theirs = inPixels(reference);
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
