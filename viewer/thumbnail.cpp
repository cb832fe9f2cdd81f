#include "viewer/thumbnail.h"

#include "viewer/colours.h"
#include "viewer/orbit.h"

namespace tessera {
namespace {

constexpr int oversampling = 2;

/// A depth-buffered image. Points are (column, row, nearness).
class Canvas {
public:
    explicit Canvas(int side)
        : image(side, side, QImage::Format_ARGB32_Premultiplied), m_side(side),
          m_nearness(size_t(side) * side, -Box2::far) {
        image.fill(Qt::transparent);
    }

    void triangle(const std::array<Vec3, 3>& corners, Vec3 light, const QColor& colour) {
        const auto flat = [&](size_t i) { return Vec2{corners[i].x, corners[i].y}; };
        const double area = (flat(1) - flat(0)).cross(flat(2) - flat(0));
        Box2 box;
        for (size_t i = 0; i < 3; ++i)
            box.add(flat(i));
        for (int y = static_cast<int>(box.min.y); area < 0 && y <= box.max.y; ++y) {
            for (int x = static_cast<int>(box.min.x); x <= box.max.x; ++x) {
                const Vec2 pixel{x + 0.5, y + 0.5};
                const double u = (flat(1) - pixel).cross(flat(2) - pixel) / area;
                const double v = (flat(2) - pixel).cross(flat(0) - pixel) / area;
                const Vec3 weights{u, v, 1 - u - v};
                if (u < 0 || v < 0 || weights.z < 0)
                    continue;
                const auto lit = [&](int channel) {
                    return std::min(255, static_cast<int>(channel * weights.dot(light)));
                };
                plot(x, y, weights.dot({corners[0].z, corners[1].z, corners[2].z}),
                     qRgb(lit(colour.red()), lit(colour.green()), lit(colour.blue())));
            }
        }
    }

    void line(Vec3 from, Vec3 to, QRgb colour) {
        constexpr double lift = 3; // Off the faces that meet at the edge.
        const int steps = 1 + static_cast<int>(std::hypot(to.x - from.x, to.y - from.y));
        for (int i = 0; i <= steps; ++i) {
            const Vec3 point = from + (to - from) * (double(i) / steps);
            for (int pixel = 0; pixel < 9; ++pixel)
                plot(static_cast<int>(point.x) + pixel % 3 - 1, static_cast<int>(point.y) + pixel / 3 - 1,
                     point.z + lift, colour);
        }
    }

    QImage image;

private:
    void plot(int x, int y, double nearness, QRgb colour) {
        if (!image.valid(x, y) || nearness <= m_nearness[size_t(y) * m_side + x])
            return;
        m_nearness[size_t(y) * m_side + x] = nearness;
        reinterpret_cast<QRgb*>(image.scanLine(y))[x] = colour;
    }

    int m_side;
    std::vector<double> m_nearness;
};

} // namespace

QImage drawThumbnail(const Mesh& mesh, int side) {
    const Orbit orbit;
    const SceneColours colours = SceneColours::forTheme(true);
    const Vec3 towardLight = Vec3{-0.35, 0.7, 0.75}.unit();
    std::vector<Vec3> points;
    std::vector<double> light;
    Box2 box;
    for (size_t i = 0; i < mesh.points.size(); ++i) {
        points.push_back(orbit.toView(toVec3(mesh.points[i])));
        light.push_back(0.5 + 0.52 * std::max(0.0, orbit.toView(toVec3(mesh.normals[i])).dot(towardLight)));
        box.add({points.back().x, points.back().y});
    }
    const int size = side * oversampling;
    const double scale = 0.92 * size / box.longerSide();
    for (Vec3& point : points)
        point = {size / 2.0 + (point.x - box.centre().x) * scale,
                 size / 2.0 - (point.y - box.centre().y) * scale, point.z * scale};

    Canvas canvas(size);
    for (const auto& [a, b, c] : mesh.triangles)
        canvas.triangle({points[a], points[b], points[c]}, {light[a], light[b], light[c]}, colours.face);
    for (const auto& [a, b] : mesh.edges)
        canvas.line(points[a], points[b], qRgb(45, 52, 61));
    return canvas.image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace tessera
