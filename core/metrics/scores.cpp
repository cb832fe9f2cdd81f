#include "metrics/scores.h"

namespace tessera {
namespace {

constexpr int surfaceCount = 4096;
constexpr int edgeCount = 2048;
constexpr int text2CadCount = 8192;
constexpr int tieBreakCount = 128;

Moments momentsOf(const Specimen& specimen, bool asSolid) {
    return asSolid ? Moments::ofSolid(specimen.mesh) : Moments::ofSurface(specimen.mesh);
}

Points moved(Points points, const Pose& pose) {
    for (Mesh::Xyz& point : points)
        point = pose(point);
    return points;
}

double meanDistance(const Points& from, const Cloud& to, bool isSquared = false) {
    double sum = 0;
    for (std::uint32_t nearest = 0; const Mesh::Xyz& point : from) {
        const float squared = to.squaredDistanceTo(point, nearest);
        sum += isSquared ? squared : std::sqrt(squared);
    }
    return sum / double(from.size());
}

double chamferDistance(const Points& points, const Cloud& reference) {
    return (meanDistance(points, reference) + meanDistance(reference.points(), Cloud(points))) / 2;
}

/// Each cloud is divided by its greatest coordinate less its least, and is not centred.
Cloud text2CadCloud(const Mesh& mesh, int draw = 0) {
    const auto [min, max] = mesh.bounds();
    const double size = std::max({max.x, max.y, max.z}) - std::min({min.x, min.y, min.z});
    return Cloud(moved(surfaceSamples(mesh, text2CadCount, draw), Pose::normalising({}, size)));
}

double text2CadDistance(const Cloud& one, const Cloud& other) {
    return 1000 * (meanDistance(one.points(), other, true) + meanDistance(other.points(), one, true));
}

double farthest(const Mesh& mesh, const Surface& surface) {
    Points points = mesh.points.size() < 4 * size_t(surfaceCount) ? mesh.points : Points();
    for (const Points& samples : {edgeSamples(mesh, edgeCount), surfaceSamples(mesh, surfaceCount)})
        points.insert(points.end(), samples.begin(), samples.end());
    return surface.farthestOf(points);
}

Vec3 middleOf(const Mesh& mesh) {
    return (mesh.bounds().first + mesh.bounds().second) * 0.5;
}

Vec3 sizeOf(const Mesh& mesh) {
    return mesh.bounds().second - mesh.bounds().first;
}

} // namespace

Reference::Reference(Specimen specimen)
    : m_specimen(std::move(specimen)), m_moments(momentsOf(m_specimen, m_specimen.isClosed)),
      m_points(surfaceSamples(m_specimen.mesh, surfaceCount)),
      m_edgePoints(edgeSamples(m_specimen.mesh, edgeCount)), m_surface(m_specimen.mesh) {
    if (m_specimen.isClosed)
        m_aligner.emplace(m_specimen.mesh, m_moments);
}

Placing Reference::place(const Specimen& part, const std::vector<Pose>& poses) const {
    std::vector<Placing> tied;
    if (part.isClosed && m_aligner)
        tied = m_aligner->best(part.mesh, Moments::ofSolid(part.mesh).mass, poses);
    else
        std::ranges::transform(poses, std::back_inserter(tied),
                               [](const Pose& pose) { return Placing{pose}; });
    if (tied.size() == 1)
        return tied.front();
    const Points own = surfaceSamples(part.mesh, tieBreakCount);
    const Points theirs = surfaceSamples(m_specimen.mesh, tieBreakCount);
    const Surface surface(part.mesh);
    Placing best;
    double least = Box2::far;
    double overlap = 0;
    for (const Placing& placing : tied) {
        const Pose back = placing.pose.inverse();
        const double scale = std::cbrt(placing.pose.determinant());
        double sum = 0;
        for (size_t i = 0; i < own.size() && sum < least; ++i)
            sum += std::abs(m_surface.distanceTo(placing.pose(toVec3(own[i])))) +
                   scale * std::abs(surface.distanceTo(back(toVec3(theirs[i]))));
        overlap = std::max(overlap, placing.overlap);
        if (sum < least - 1e-4 * tieBreakCount * m_moments.gyration()) {
            least = sum;
            best = placing;
        }
    }
    return {best.pose, overlap};
}

DstScores Reference::scoreByDst(const Specimen& part) const {
    const bool areSolids = part.isClosed && m_specimen.isClosed;
    const Moments own = momentsOf(part, areSolids);
    const Moments theirs = areSolids == m_specimen.isClosed ? m_moments : momentsOf(m_specimen, false);
    const double size = theirs.gyration();
    const Pose back = Pose::normalising(theirs.centroid, size).inverse();
    // Where the part's own centre or size is the reference's, half of the poses are the other half again.
    std::vector<Vec3> centres{own.centroid};
    std::vector<double> sizes{own.gyration()};
    if ((own.centroid - theirs.centroid).length() > 1e-6 * size)
        centres.push_back(theirs.centroid);
    if (std::abs(own.gyration() - size) > 1e-6 * size)
        sizes.push_back(size);
    std::vector<Pose> poses;
    for (const Vec3 centre : centres)
        for (const double divisor : sizes)
            for (const Pose& turn : axisTurns())
                poses.push_back(Pose::normalising(centre, divisor).then(turn).then(back));

    Placing best = place(part, poses);
    // Rounding moves a centroid by enough to part the walls of a bent foil from those of its own copy. A box
    // is steadier, and shapes that coincide by their boxes have one centroid and one size.
    if (best.overlap > 0.97 && best.overlap < 1 - 1e-5) {
        const Mesh placed = tessera::moved(part.mesh, best.pose);
        const Pose byBox =
            best.pose.then(Pose::normalising(middleOf(placed), sizeOf(placed).length()))
                .then(
                    Pose::normalising(middleOf(m_specimen.mesh), sizeOf(m_specimen.mesh).length()).inverse());
        if (const Placing same = place(part, {byBox}); same.overlap > std::max(best.overlap, 0.999))
            best = same;
    }
    DstScores scores{
        .cd = chamferDistance(moved(surfaceSamples(part.mesh, surfaceCount), best.pose), m_points) / size,
        .pose = best.pose};
    if (areSolids)
        scores.iou = best.overlap > 1 - 1e-5 ? 1 : best.overlap;
    const Points edges = moved(edgeSamples(part.mesh, edgeCount), best.pose);
    if (!m_edgePoints.points().empty())
        scores.ecd = edges.empty() ? *penalty().ecd : chamferDistance(edges, m_edgePoints) / size;
    return scores;
}

DstScores Reference::penalty() const {
    const Points origin{toXyz(m_moments.centroid)};
    DstScores scores{0.0, chamferDistance(origin, m_points) / m_moments.gyration()};
    if (!m_edgePoints.points().empty())
        scores.ecd = chamferDistance(origin, m_edgePoints) / m_moments.gyration();
    return scores;
}

TrueSizeScores Reference::scoreAtTrueSize(const Specimen& part) const {
    const bool areSolids = part.isClosed && m_specimen.isClosed;
    const Moments own = momentsOf(part, areSolids);
    std::vector<Pose> poses(1);
    for (const auto& [from, to] : {std::pair(middleOf(part.mesh), middleOf(m_specimen.mesh)),
                                   {own.centroid, momentsOf(m_specimen, areSolids).centroid}})
        for (const Pose& turn : axisTurns())
            poses.push_back(Pose{.shift = from * -1}.then(turn).then({.shift = to}));
    // A part that is where it belongs is not moved for a slight gain, which would show errors on every face.
    constexpr double nearlyAll = 0.97;
    const Placing standing = place(part, {Pose()});
    Placing best = standing.overlap >= nearlyAll ? standing : place(part, poses);
    if (areSolids && standing.overlap >= nearlyAll * best.overlap)
        best = standing;

    const Mesh placed = tessera::moved(part.mesh, best.pose);
    TrueSizeScores scores{
        .pose = best.pose,
        .isMoved = best.pose.rows != Pose().rows || best.pose.shift.length() > 1e-5 * m_moments.gyration(),
        .boxError = sizeOf(placed) - sizeOf(m_specimen.mesh),
        .largestDeviation =
            std::max(farthest(placed, m_surface), farthest(m_specimen.mesh, Surface(placed)))};
    if (areSolids) {
        scores.iou = best.overlap > 1 - 1e-5 ? 1 : best.overlap;
        scores.volumeError = part.volume - m_specimen.volume;
        scores.holes = part.holes && m_specimen.holes
                           ? std::pair(*part.holes, *m_specimen.holes)
                           : std::pair(genusOf(part.mesh), genusOf(m_specimen.mesh));
    }
    return scores;
}

Scores Reference::score(const Specimen& part) const {
    std::call_once(m_floorsFound, [this] {
        const Mesh& mesh = m_specimen.mesh;
        m_floors.cd = chamferDistance(surfaceSamples(mesh, surfaceCount, 1), m_points) / m_moments.gyration();
        if (!m_edgePoints.points().empty())
            m_floors.ecd =
                chamferDistance(edgeSamples(mesh, edgeCount, 1), m_edgePoints) / m_moments.gyration();
        m_floors.text2CadCd =
            text2CadDistance(text2CadCloud(mesh, 1), m_text2CadCloud.emplace(text2CadCloud(mesh)));
    });
    return {scoreByDst(part), scoreAtTrueSize(part),
            text2CadDistance(text2CadCloud(part.mesh), *m_text2CadCloud), m_floors,
            !m_specimen.isClosed ? tr("The reference is an open mesh, so it has no volume to overlap.")
            : !part.isClosed     ? tr("The part is an open mesh, so it has no volume to overlap.")
                                 : QString()};
}

Json toJson(const DstScores& scores) {
    return {{"protocol", "dst"}, {"iou", scores.iou}, {"cd", scores.cd}, {"ecd", scores.ecd}};
}

Json toJson(const Scores& scores) {
    const TrueSizeScores& size = scores.trueSize;
    Json json = toJson(scores.dst);
    json.update({{"cd_floor", scores.floors.cd},
                 {"ecd_floor", scores.floors.ecd},
                 {"true_size",
                  {{"iou", size.iou},
                   {"moved", size.isMoved},
                   {"box_error", {size.boxError.x, size.boxError.y, size.boxError.z}},
                   {"volume_error", size.volumeError},
                   {"holes", size.holes ? Json(size.holes->first) : Json()},
                   {"reference_holes", size.holes ? Json(size.holes->second) : Json()},
                   {"largest_deviation", size.largestDeviation}}},
                 {"text2cad", {{"cd", scores.text2CadCd}, {"cd_floor", scores.floors.text2CadCd}}}});
    if (!scores.whyNoIou.isEmpty())
        json["no_iou"] = scores.whyNoIou;
    return json;
}

} // namespace tessera
