#include "cli/delivery.h"

#include "formats/project_file.h"
#include "generate/rebuild.h"
#include "project/materials.h"

namespace tessera::cli {

void addChange(Kernel& kernel, Project& project, const Origin& origin, const Part& changed,
               const QString& output) {
    Outcome outcome{.draft = project.now().draft};
    outcome.draft.part = changed;
    if (isProjectPath(output))
        outcome = rebuild(kernel, project.now().outcome(kernel, false), changed, false);
    project.add(Step::of(origin, outcome));
}

Report deliver(Kernel& kernel, const Project& project, const QString& output, const OutputOptions& options,
               Report report) {
    const Solid solid = writeOutput(kernel, project, output, options);
    report.update({{"file", output},
                   {"volume", solid.volume},
                   {"area", solid.area},
                   {"size", {solid.size().x, solid.size().y, solid.size().z}},
                   {"bodies", solid.bodies}});
    if (const Material* material = materialWith(project.material))
        report["mass"] = material->gramsOf(solid.volume);
    return report;
}

} // namespace tessera::cli
