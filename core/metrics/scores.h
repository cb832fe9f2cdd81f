#pragma once

#include "metrics/alignment.h"
#include "metrics/cloud.h"
#include "metrics/specimen.h"
#include "metrics/surface.h"

#include <mutex>

namespace tessera {

/// DST's protocol: the reference is centred and scaled to a radius of gyration of 1, and the part takes the
/// best of 96 poses. Size counts for nothing.
struct DstScores {
    std::optional<double> iou; ///< None unless both are closed.
    double cd = 0;
    std::optional<double> ecd; ///< None if the reference has no edges.
    Pose pose;                 ///< From the part's space to the reference's.
};

/// In millimetres, with the part where it stands or, if that overlaps more, shifted and turned onto the
/// reference.
struct TrueSizeScores {
    std::optional<double> iou;
    Pose pose;
    bool isMoved = false;
    Vec3 boxError;                            ///< The part's extents less the reference's.
    std::optional<double> volumeError;        ///< Likewise, in mm³.
    std::optional<std::pair<int, int>> holes; ///< The part's and the reference's.
    double largestDeviation = 0;
};

struct Scores {
    DstScores dst;
    TrueSizeScores trueSize;
    double text2CadCd = 0; ///< × 1000.
    /// What two samplings of the reference itself score.
    struct Floors {
        double cd = 0;
        std::optional<double> ecd;
        double text2CadCd = 0;
    } floors;
    QString whyNoIou;
};

/// Ground truth, made ready so that each comparison is quick. Results are the same on every run, and any
/// number of threads may ask at once.
class Reference {
public:
    explicit Reference(Specimen specimen);

    const Specimen& specimen() const { return m_specimen; }
    const Surface& surface() const { return m_surface; }

    Scores score(const Specimen& part) const;
    DstScores scoreByDst(const Specimen& part) const;
    /// For a part that failed: one point at the origin.
    DstScores penalty() const;

private:
    TrueSizeScores scoreAtTrueSize(const Specimen& part) const;
    /// The best by overlap, with ties and open meshes settled by distance.
    Placing place(const Specimen& part, const std::vector<Pose>& poses) const;

    Specimen m_specimen;
    Moments m_moments;
    std::optional<Aligner> m_aligner;
    Cloud m_points;
    Cloud m_edgePoints;
    Surface m_surface;
    // Only score() needs these.
    mutable std::once_flag m_floorsFound;
    mutable Scores::Floors m_floors;
    mutable std::optional<Cloud> m_text2CadCloud;
};

/// Each figure under the name of its protocol, as `compare --json` prints them.
Json toJson(const Scores& scores);
Json toJson(const DstScores& scores);

} // namespace tessera
