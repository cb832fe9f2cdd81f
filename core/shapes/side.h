#pragma once

#include "part/vectors.h"

#include <vector>

namespace tessera {

/// A line or a circular arc. Shares along it run from 0 at `from` to 1 at `to`.
struct Side {
    Vec2 from;
    Vec2 to;
    double sweep = 0; ///< Radians, anticlockwise if positive. 0 for a line.

    /// A line where the three points lie on one.
    static Side through(Vec2 from, Vec2 mid, Vec2 to);

    bool isArc() const { return sweep != 0; }
    Vec2 chord() const { return to - from; }
    double length() const { return isArc() ? radius() * std::abs(sweep) : chord().length(); }
    double radius() const;
    Vec2 centre() const;
    Vec2 at(double share) const;
    /// The unit direction of travel.
    Vec2 heading(double share) const { return chord().unit().rotated(sweep * (share - 0.5)); }
    /// The unit normal that points out of an anticlockwise contour.
    Vec2 outward(double share) const { return -heading(share).left(); }
    /// Of the nearest point on the whole line or circle, so it may lie outside 0 to 1.
    double shareOf(Vec2 point) const;
    Vec2 nearest(Vec2 point) const { return at(std::clamp(shareOf(point), 0.0, 1.0)); }
    Side between(double start, double end) const { return {at(start), at(end), sweep * (end - start)}; }
    Side reversed() const { return {to, from, -sweep}; }
    /// Moved along its outward normals.
    Side offset(double distance) const {
        return {from + outward(0) * distance, to + outward(1) * distance, sweep};
    }
    /// The largest dot product of any of its points with a unit direction.
    double reach(Vec2 direction) const;
};

/// Where the whole lines or circles of two sides meet.
std::vector<Vec2> carrierCrossings(const Side& one, const Side& other);
/// Where the sides themselves meet, to within `slack`.
std::vector<Vec2> crossings(const Side& one, const Side& other, double slack);
double distanceBetween(const Side& one, const Side& other);

} // namespace tessera
