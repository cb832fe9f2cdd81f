#include "kernel/queries.h"

namespace tessera {

Gauging gaugeAt(Kernel& kernel, const Part& part, const std::vector<Probe>& probes,
                const std::stop_token& stop) {
    const Json answer = kernel.build(part, {.query = {{"gauge", pack(probes)}}}, stop).answer;
    Gauging gauging;
    unpack(answer.at("elements"), gauging.elements);
    for (const Json& outline : answer.at("outlines"))
        unpack(outline, gauging.outlines.emplace_back());
    std::vector<Spacing> spacings;
    unpack(answer.at("spacing"), spacings);
    if (!spacings.empty())
        gauging.spacing = spacings.front();
    return gauging;
}

Profile profileOf(Kernel& kernel, const Part& part, std::optional<Vec3> point, const std::stop_token& stop) {
    const Json query{{"profile", pack(point ? std::vector{*point} : std::vector<Vec3>())}};
    Profile profile;
    for (const Built built = kernel.build(part, {.query = query}, stop); const Json& loop : built.answer)
        unpack(loop, profile.emplace_back());
    return profile;
}

std::vector<Projection> projectionsOf(Kernel& kernel, const Part& part, const std::vector<Plane>& planes,
                                      const std::stop_token& stop) {
    std::vector<std::array<Vec3, 2>> axes;
    for (const Plane& plane : planes)
        axes.push_back({plane.normal, plane.xAxis});
    std::vector<Projection> projections;
    for (const Built built = kernel.build(part, {.query = {{"views", pack(axes)}}}, stop);
         const Json& view : built.answer) {
        Projection& projection = projections.emplace_back();
        unpack(view.at(0), projection.visible);
        unpack(view.at(1), projection.tangent);
        unpack(view.at(2), projection.hidden);
    }
    return projections;
}

} // namespace tessera
