#include "annotate/looks.h"

#include "metrics/cloud.h"
#include "picture/drawing.h"
#include "support/error.h"

namespace tessera {
namespace {

using Shadow = Look::Shadow;

constexpr int viewSide = 200;
constexpr int shadowSide = 160;
constexpr int cloudPoints = 8000;
constexpr double pointsInCell = 9;
constexpr int leastCells = 14;

constexpr std::array<Vec3, 9> viewpoints{{{0, -1, 0},
                                          {1, 0, 0},
                                          {0, 0, 1},
                                          {0, 1, 0},
                                          {-1, 0, 0},
                                          {0, 0, -1},
                                          {1, -1, 1},
                                          {-1, 1, 1},
                                          {-1, -1, -1}}};

Orbit orbitFrom(Vec3 direction) {
    Orbit orbit;
    orbit.lookFrom(direction);
    return orbit;
}

/// Cells over a shadow's box, within an empty border.
class Mask {
public:
    explicit Mask(int side) : m_side(side), m_cells(size_t(side + 2) * (side + 2)) {}

    /// At shares of the box.
    void cover(Vec2 share) {
        const auto cell = [&](double at) { return 1 + std::clamp(int(at * m_side), 0, m_side - 1); };
        m_cells[cell(share.y) * (m_side + 2) + cell(share.x)] = Covered;
    }

    /// Gaps of fewer than `leastGap` cells are noise.
    Shadow measure(double aspect, int leastGap) {
        const double cells = m_side * m_side;
        const double filled = (double(m_cells.size()) - flood(0, Outside)) / cells;
        Shadow shadow{.finest = 4 * (leastGap + 4) / cells};
        double misfit = 0;
        for (int at = 0; at < std::ssize(m_cells); ++at) {
            const Vec2 spoke =
                Vec2{at % (m_side + 2) - 0.5, std::floor(at / (m_side + 2.0)) - 0.5} * (2.0 / m_side) -
                Vec2{1, 1};
            const double beyond = (spoke.length() - 1) * m_side / 2;
            misfit += double(m_cells[at] == Outside ? beyond < -1 : beyond > 1) / cells;
            if (const int gap = flood(at, Gap); gap >= leastGap) {
                ++shadow.openings;
                shadow.largestOpening = std::max(shadow.largestOpening, gap / cells);
            }
        }
        shadow.outline = filled > 0.96                                        ? Shadow::Rectangular
                         : misfit < 0.01 && std::abs(std::log(aspect)) < 0.03 ? Shadow::Round
                                                                              : Shadow::Shaped;
        shadow.filled = filled;
        return shadow;
    }

private:
    enum Cell : std::uint8_t { Empty, Covered, Outside, Gap };

    int flood(int start, Cell as) {
        int count = 0;
        for (std::vector open{start}; !open.empty();) {
            const int at = open.back();
            open.pop_back();
            if (at < 0 || at >= std::ssize(m_cells) || m_cells[at] != Empty)
                continue;
            m_cells[at] = as;
            ++count;
            open.insert(open.end(), {at - 1, at + 1, at - m_side - 2, at + m_side + 2});
        }
        return count;
    }

    int m_side;
    std::vector<Cell> m_cells;
};

Vec2 across(Vec3 v, int axis) {
    return {v[(axis + 1) % 3], v[(axis + 2) % 3]};
}

/// The axis along which it shows its shape: with openings, else not rectangular, else the odd size out.
int mainAxisOf(const Look& look) {
    return std::ranges::max({0, 1, 2}, {}, [&](int axis) {
        const Shadow& shadow = look.shadows[axis];
        const Vec2 face = across(look.size, axis);
        return std::tuple(shadow.outline == Shadow::Round, shadow.openings > 0,
                          shadow.outline == Shadow::Shaped,
                          std::abs(std::log(look.size[axis] / std::sqrt(face.x * face.y))));
    });
}

} // namespace

QString Look::sentence() const {
    const int axis = mainAxisOf(*this);
    const Shadow& main = shadows[axis];
    const Vec2 face = across(size, axis);
    const int build = size[axis] < 0.3 * std::min(face.x, face.y) ? 0
                      : size[axis] > 3 * std::max(face.x, face.y) ? 2
                                                                  : 1;
    const bool isBored = main.openings == 1 && main.largestOpening > 0.1;
    const QStringList nouns =
        main.outline == Shadow::Round
            ? (isBored ? QStringList{u"flat ring"_s, u"hollow cylinder"_s, u"long tube"_s}
                       : QStringList{u"flat disc"_s, u"cylinder"_s, u"long round rod"_s})
        : main.outline == Shadow::Rectangular
            ? (isBored ? QStringList{u"flat rectangular frame"_s, u"hollow rectangular block"_s,
                                     u"long rectangular tube"_s}
                       : QStringList{u"flat rectangular plate"_s, u"rectangular block"_s,
                                     u"long rectangular bar"_s})
        : main.outline == Shadow::Shaped
            ? QStringList{u"flat plate with a shaped outline"_s, u"block with a shaped outline"_s,
                          u"long bar with a shaped section"_s}
            : QStringList{u"flat piece"_s, u"compact piece"_s, u"long piece"_s};
    QString text = u"A "_s + nouns[build];
    const int openings = shadows[0].openings + shadows[1].openings + shadows[2].openings -
                         int(isBored && main.outline != Shadow::Shaped);
    if (openings > 0)
        text += openings == 1 ? u", pierced by an opening"_s : u", pierced by several openings"_s;
    if (shadows[(axis + 1) % 3].outline == Shadow::Shaped ||
        shadows[(axis + 2) % 3].outline == Shadow::Shaped)
        text += u", and stepped or shaped when seen from the side"_s;
    return text + u'.';
}

Picture nineViews(const Mesh& mesh) {
    Picture sheet(3 * viewSide, 3 * viewSide);
    for (int i = 0; i < std::ssize(viewpoints); ++i) {
        Picture view = drawMesh(mesh, viewSide, orbitFrom(viewpoints[i]));
        for (int at = 0; at < viewSide * viewSide; ++at) {
            Rgba pixel = view.pixels[at];
            for (std::uint8_t& channel : pixel)
                channel = &channel == &pixel.back()
                              ? 255
                              : std::uint8_t(255 - (255 - channel) * pixel.back() / 255);
            sheet.at(i % 3 * viewSide + at % viewSide, i / 3 * viewSide + at / viewSide) = pixel;
        }
    }
    return sheet;
}

Look lookOfViews(const Mesh& mesh) {
    const auto [min, max] = mesh.bounds();
    Look look{max - min};
    // Stretched to a cube, a thin part fills its views too.
    Mesh cube{.normals = mesh.normals, .triangles = mesh.triangles};
    for (const Mesh::Xyz& point : mesh.points) {
        const Vec3 at = toVec3(point) - min;
        cube.points.push_back(toXyz({at.x / look.size.x, at.y / look.size.y, at.z / look.size.z}));
    }
    for (int axis = 0; axis < 3; ++axis) {
        Picture view = drawMesh(cube, shadowSide, orbitFrom(Vec3::along(axis)));
        const int margin = int(std::lround(shadowSide * (1 - drawnShare) / 2));
        const int side = shadowSide - 2 * margin;
        Mask mask(side);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                if (view.at(margin + x, margin + y)[3] > 0)
                    mask.cover(Vec2{x + 0.5, y + 0.5} * (1.0 / side));
        look.shadows[axis] = mask.measure(across(look.size, axis).x / across(look.size, axis).y, 3);
    }
    return look;
}

Look lookOfCloud(const Mesh& mesh) {
    const Points points = surfaceSamples(mesh, cloudPoints);
    Box3 box;
    for (const Mesh::Xyz& point : points)
        box.add(toVec3(point));
    Look look{box.size()};
    for (int axis = 0; axis < 3; ++axis) {
        // The grid is as fine as the points on faces that look along this axis can fill.
        const Vec2 face = across(look.size, axis);
        const double share = face.x * face.y / (face.x * face.y + 2 * look.size[axis] * (face.x + face.y));
        const int side = int(std::sqrt(cloudPoints * share / pointsInCell));
        if (side < leastCells)
            continue;
        Mask mask(side);
        for (const Mesh::Xyz& point : points) {
            const Vec2 at = across(toVec3(point) - box.min, axis);
            mask.cover({at.x / face.x, at.y / face.y});
        }
        look.shadows[axis] = mask.measure(face.x / face.y, 3);
    }
    return look;
}

std::optional<QString> conflictBetween(const Look& views, const Look& cloud) {
    for (int axis = 0; axis < 3; ++axis) {
        const Shadow& seen = views.shadows[axis];
        const Shadow& felt = cloud.shadows[axis];
        const QChar name = u"XYZ"[axis];
        if (std::abs(views.size[axis] - cloud.size[axis]) > 0.05 * views.size[axis])
            return tr("They differ on its size along %1.").arg(name);
        if (felt.outline == Shadow::Unclear)
            continue;
        if (seen.outline != felt.outline && std::abs(seen.filled - felt.filled) > 0.15)
            return tr("They differ on its outline as seen along %1.").arg(name);
        if (seen.openings == 0 ? felt.largestOpening > felt.finest
                               : felt.openings == 0 && seen.largestOpening > 2 * felt.finest)
            return tr("Only one of them finds an opening along %1.").arg(name);
    }
    return {};
}

} // namespace tessera
