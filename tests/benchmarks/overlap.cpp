#include "benchmarks/overlap.h"

namespace tessera {
namespace {

constexpr int raysPerSide = 160;

struct Crossing {
    double depth;
    int solid;
    int entering; ///< 1 or -1.
};

Vec3 slanted(const Mesh::Xyz& point) {
    static const Plane frame = Plane::fromEuler({31, 37, 43}, {});
    const Vec3 p{point[0], point[1], point[2]};
    return {p.dot(frame.xAxis), p.dot(frame.yAxis()), p.dot(frame.normal)};
}

void addCrossings(const Mesh& mesh, int solid, const Box2& box, std::vector<std::vector<Crossing>>& rays) {
    for (const auto& corners : mesh.triangles) {
        std::array<Vec2, 3> flat;
        std::array<double, 3> depth{};
        Box2 reach;
        for (size_t i = 0; i < 3; ++i) {
            const Vec3 p = slanted(mesh.points[corners[i]]);
            flat[i] = Vec2{(p.x - box.min.x) / box.size().x, (p.y - box.min.y) / box.size().y} * raysPerSide -
                      Vec2{0.5, 0.5};
            depth[i] = p.z;
            reach.add(flat[i]);
        }
        const double area = (flat[1] - flat[0]).cross(flat[2] - flat[0]);
        for (int x = static_cast<int>(std::ceil(reach.min.x)); area != 0 && x <= reach.max.x; ++x) {
            for (int y = static_cast<int>(std::ceil(reach.min.y)); y <= reach.max.y; ++y) {
                const Vec2 ray{double(x), double(y)};
                const double u = (flat[1] - ray).cross(flat[2] - ray) / area;
                const double v = (flat[2] - ray).cross(flat[0] - ray) / area;
                if (u >= 0 && v >= 0 && u + v <= 1)
                    rays[x * raysPerSide + y].push_back(
                        {u * depth[0] + v * depth[1] + (1 - u - v) * depth[2], solid, area < 0 ? 1 : -1});
            }
        }
    }
}

} // namespace

double intersectionOverUnion(const Solid& a, const Solid& b) {
    Box2 box;
    for (const Solid* solid : {&a, &b})
        for (const Mesh::Xyz& point : solid->mesh.points)
            box.add({slanted(point).x, slanted(point).y});
    std::vector<std::vector<Crossing>> rays(size_t(raysPerSide) * raysPerSide);
    addCrossings(a.mesh, 0, box, rays);
    addCrossings(b.mesh, 1, box, rays);

    double both = 0;
    double either = 0;
    for (std::vector<Crossing>& ray : rays) {
        std::ranges::sort(ray, {}, &Crossing::depth);
        std::array inside{0, 0};
        for (size_t i = 0; i + 1 < ray.size(); ++i) {
            inside[ray[i].solid] += ray[i].entering;
            const double length = ray[i + 1].depth - ray[i].depth;
            both += inside[0] > 0 && inside[1] > 0 ? length : 0;
            either += inside[0] > 0 || inside[1] > 0 ? length : 0;
        }
    }
    return either > 0 ? both / either : 0;
}

} // namespace tessera
