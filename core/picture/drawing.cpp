#include "picture/drawing.h"

namespace tessera {
namespace {

constexpr int oversampling = 2;
constexpr Rgba faceColour{211, 217, 224, 255};
constexpr Rgba edgeColour{45, 52, 61, 255};

/// A depth-buffered picture. Points are (column, row, nearness), and colours are (red, green, blue).
class Canvas {
public:
    explicit Canvas(int side) : m_picture(side, side), m_nearness(size_t(side) * side, -Box2::far) {}

    void triangle(const std::array<Vec3, 3>& corners, const std::array<Vec3, 3>& colours) {
        const auto flat = [&](size_t i) { return Vec2{corners[i].x, corners[i].y}; };
        const double area = (flat(1) - flat(0)).cross(flat(2) - flat(0));
        Box2 box;
        for (size_t i = 0; i < 3; ++i)
            box.add(flat(i));
        for (int y = static_cast<int>(box.min.y); area != 0 && y <= box.max.y; ++y) {
            for (int x = static_cast<int>(box.min.x); x <= box.max.x; ++x) {
                const Vec2 pixel{x + 0.5, y + 0.5};
                const double u = (flat(1) - pixel).cross(flat(2) - pixel) / area;
                const double v = (flat(2) - pixel).cross(flat(0) - pixel) / area;
                const double w = 1 - u - v;
                if (u < 0 || v < 0 || w < 0)
                    continue;
                const Vec3 colour = colours[0] * u + colours[1] * v + colours[2] * w;
                const auto channel = [](double value) {
                    return static_cast<std::uint8_t>(std::min(value, 255.0));
                };
                plot(x, y, u * corners[0].z + v * corners[1].z + w * corners[2].z,
                     {channel(colour.x), channel(colour.y), channel(colour.z), 255});
            }
        }
    }

    void line(Vec3 from, Vec3 to) {
        constexpr double lift = 3; // Off the faces that meet at the edge.
        const int steps = 1 + static_cast<int>(std::hypot(to.x - from.x, to.y - from.y));
        for (int i = 0; i <= steps; ++i) {
            const Vec3 point = from + (to - from) * (double(i) / steps);
            for (int pixel = 0; pixel < 9; ++pixel)
                plot(static_cast<int>(point.x) + pixel % 3 - 1, static_cast<int>(point.y) + pixel / 3 - 1,
                     point.z + lift, edgeColour);
        }
    }

    Picture smoothed() {
        Picture small(m_picture.width / oversampling, m_picture.height / oversampling);
        for (int i = 0; i < std::ssize(small.pixels); ++i) {
            std::array<int, 4> sum{};
            for (int k = 0; k < oversampling * oversampling; ++k)
                for (size_t c = 0; c < 4; ++c)
                    sum[c] += m_picture.at(i % small.width * oversampling + k % oversampling,
                                           i / small.width * oversampling + k / oversampling)[c];
            for (size_t c = 0; c < 4 && sum[3] > 0; ++c)
                small.pixels[i][c] = static_cast<std::uint8_t>(
                    c < 3 ? sum[c] * 255 / sum[3] : sum[3] / (oversampling * oversampling));
        }
        return small;
    }

private:
    void plot(int x, int y, double nearness, Rgba colour) {
        if (std::min(x, y) < 0 || std::max(x, y) >= m_picture.width ||
            nearness <= m_nearness[size_t(y) * m_picture.width + x])
            return;
        m_nearness[size_t(y) * m_picture.width + x] = nearness;
        m_picture.at(x, y) = colour;
    }

    Picture m_picture;
    std::vector<double> m_nearness;
};

} // namespace

Picture drawMesh(const Mesh& mesh, int side, const Orbit& orbit) {
    const Vec3 towardLight = Vec3{-0.35, 0.7, 0.75}.unit();
    std::vector<Vec3> points;
    std::vector<Vec3> colours;
    Box2 box;
    for (size_t i = 0; i < mesh.points.size(); ++i) {
        const Rgba colour = mesh.colours.empty() ? faceColour : mesh.colours[i];
        const double light =
            0.5 + 0.52 * std::max(0.0, orbit.toView(toVec3(mesh.normals[i])).dot(towardLight));
        points.push_back(orbit.toView(toVec3(mesh.points[i])));
        colours.push_back(Vec3{double(colour[0]), double(colour[1]), double(colour[2])} * light);
        box.add({points.back().x, points.back().y});
    }
    const int size = side * oversampling;
    const double scale = drawnShare * size / box.longerSide();
    for (Vec3& point : points)
        point = {size / 2.0 + (point.x - box.centre().x) * scale,
                 size / 2.0 - (point.y - box.centre().y) * scale, point.z * scale};

    Canvas canvas(size);
    for (const auto& [a, b, c] : mesh.triangles)
        canvas.triangle({points[a], points[b], points[c]}, {colours[a], colours[b], colours[c]});
    for (const auto& [a, b] : mesh.edges)
        canvas.line(points[a], points[b]);
    return canvas.smoothed();
}

void drawFigure(Picture& picture, int x, int y, const QByteArray& text, Rgba ink) {
    // Five rows of three dots, with an octal digit for each row.
    constexpr QByteArrayView characters = "0123456789+-.m";
    constexpr std::array glyphs{075557, 026227, 071747, 071717, 055711, 074717, 074757,
                                071111, 075757, 075717, 002720, 000700, 000002, 000775};
    for (const char c : text) {
        const qsizetype glyph = characters.indexOf(c);
        for (int dot = 0; glyph >= 0 && dot < 6 * 15 && x + 6 <= picture.width; ++dot)
            if ((glyphs[glyph] >> (14 - dot / 18 * 3 - dot % 6 / 2) & 1) != 0)
                picture.at(x + dot % 6, y + dot / 6) = ink;
        x += 10;
    }
}

} // namespace tessera
