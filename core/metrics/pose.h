#pragma once

#include "part/mesh.h"

namespace tessera {

/// An affine map of space.
struct Pose {
    std::array<Vec3, 3> rows{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 shift;

    /// Takes `centre` to the origin, and `size` to 1.
    static Pose normalising(Vec3 centre, double size) {
        return {{{{1 / size, 0, 0}, {0, 1 / size, 0}, {0, 0, 1 / size}}}, centre * (-1 / size)};
    }

    Vec3 ofDirection(Vec3 v) const { return {rows[0].dot(v), rows[1].dot(v), rows[2].dot(v)}; }
    Vec3 operator()(Vec3 point) const { return ofDirection(point) + shift; }
    Mesh::Xyz operator()(const Mesh::Xyz& point) const { return toXyz((*this)(toVec3(point))); }
    double determinant() const { return rows[0].cross(rows[1]).dot(rows[2]); }

    Pose then(const Pose& next) const {
        const auto row = [&](Vec3 mix) { return rows[0] * mix.x + rows[1] * mix.y + rows[2] * mix.z; };
        return {{row(next.rows[0]), row(next.rows[1]), row(next.rows[2])}, next(shift)};
    }

    Pose inverse() const {
        const double scale = 1 / determinant();
        const Vec3 a = rows[1].cross(rows[2]) * scale;
        const Vec3 b = rows[2].cross(rows[0]) * scale;
        const Vec3 c = rows[0].cross(rows[1]) * scale;
        const Pose linear{{{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}}}};
        return {linear.rows, linear.ofDirection(shift) * -1};
    }
};

/// For a pose that keeps angles.
inline Mesh moved(Mesh mesh, const Pose& pose) {
    for (Mesh::Xyz& point : mesh.points)
        point = pose(point);
    for (Mesh::Xyz& normal : mesh.normals)
        normal = toXyz(pose.ofDirection(toVec3(normal)).unit());
    return mesh;
}

} // namespace tessera
