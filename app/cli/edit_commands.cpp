#include "cli/edit_commands.h"

#include "cli/delivery.h"
#include "edit/edit.h"
#include "edit/vision.h"
#include "formats/part_reader.h"
#include "generate/settings.h"
#include "project/storage.h"
#include "support/numbers.h"

namespace tessera::cli {
namespace {

Json describe(const Site& site) {
    const Vec3 at = site.pointOnWall();
    const auto rounded = [](double value) { return shortNumber(std::round(value * 1e6) / 1e6); };
    Json json{{"id", site.id},
              {"caption", site.caption},
              {"editable", site.obstacle.isEmpty()},
              {"outer", site.isOuter},
              {"kind", site.kind()},
              {"at", u"%1,%2,%3"_s.arg(rounded(at.x), rounded(at.y), rounded(at.z))},
              {"area", site.contour.area()},
              {"depth", site.prism.depth}};
    if (!site.obstacle.isEmpty())
        json["reason"] = site.obstacle;
    return json;
}

std::optional<Provider> providerOf(const Arguments& arguments) {
    return arguments.provider ? arguments.provider : Settings::load().provider;
}

} // namespace

Report runLoops(const Arguments& arguments, Kernel& kernel) {
    kernel.warmUp();
    Subject subject = subjectOf(kernel, readPart(arguments.input));
    if (arguments.describes)
        captionByVision(subject.sites, providerOf(arguments));
    Report report = reportOf(Status::Ok);
    Json& loops = report["loops"] = Json::array();
    for (const Site& site : subject.sites)
        loops.push_back(describe(site));
    return report;
}

Report runEdit(const Arguments& arguments, Kernel& kernel) {
    kernel.warmUp();
    Project project = readProject(arguments.input);
    const Subject subject = subjectOf(kernel, project.part());
    EditRequest request{
        .loops = arguments.at ? QStringList{nearestSite(subject.sites, *arguments.at).id} : arguments.loops,
        .instruction = arguments.instruction,
        .together = arguments.together,
        .provider = arguments.engine == EngineKind::Reader ? std::nullopt : providerOf(arguments),
        .onlyModel = arguments.engine == EngineKind::Model,
        .exemplars = arguments.count.value_or(5)};
    if (arguments.face)
        request.face = faceAt(kernel, subject.part, *arguments.face);
    Proposal proposal = propose(subject, request);
    const auto variants = static_cast<int>(proposal.variants.size());
    if (arguments.variant > variants)
        throw Error(tr("There are only %1 variants.").arg(variants));
    if (arguments.variant)
        proposal.variants = {proposal.variants[*arguments.variant - 1]};
    const Edited edited = applyEdit(kernel, subject, proposal);

    addChange(kernel, project, project.now().changedBy(arguments.instruction.simplified()), edited.part,
              arguments.output);
    Report report = deliver(kernel, project, arguments.output);
    Json& changed = report["changed"] = Json::array();
    for (const Site& site : edited.sites)
        if (edited.changed.contains(site.id))
            changed.push_back(describe(site));
    report["engine"] = nameOf(proposal.isByModel ? EngineKind::Model : EngineKind::Reader);
    report["variants"] = variants;
    report["assumptions"] = proposal.assumptions;
    return report;
}

} // namespace tessera::cli
