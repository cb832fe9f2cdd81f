#pragma once

#include "reader/reading.h"
#include "reader/steps/statements.h"

namespace tessera::steps {

/// The statements about one sketch and its extrusion.
using Block = std::span<const Statement>;

/// The last stage: blocks become features.
class Extruder {
public:
    /// With `hasFrames`, the text places its sketches by Euler angles, and "Z" means a sketch's normal.
    Extruder(bool hasFrames, Reading& reading) : m_hasFrames(hasFrames), m_reading(reading) {}

    /// A new part does not inherit the last one's placement.
    void beginPart() { m_sharesPlane = false; }
    void add(Block block);
    /// For a text with no usable curves: a box or a cylinder of the sizes that it mentions, marked unmet.
    void addStandIn(Block all, bool round);

private:
    struct Reach {
        double from = 0;
        double to = 0;
    };

    void place(Block block);
    void applyScale(Block block, std::vector<Face>& faces);
    std::optional<Reach> reachOf(Block block, std::optional<Combine> combine);
    Reach guessReach(Block block, double sketchSize);
    Combine guessCombine(const Extrude& extrude);
    /// The least and greatest height of what is built so far, along a direction.
    Reach builtReach(Vec3 direction) const;
    bool isMaterial(Vec3 point) const;

    bool m_hasFrames;
    Reading& m_reading;
    Plane m_plane;
    bool m_sharesPlane = false;
    bool m_onFace = false;
    double m_outward = 1; ///< -1 on a bottom face, whose plane keeps X and Y as they are.
    Vec2 m_lastCentre;
};

} // namespace tessera::steps
