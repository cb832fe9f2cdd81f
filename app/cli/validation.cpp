#include "cli/validation.h"

#include "formats/project_file.h"
#include "kernel/export.h"
#include "support/files.h"

#include <QFileInfo>

namespace tessera::cli {

void validate(Arguments& arguments, const QString& stray) {
    const Arguments::Command kind = arguments.command;
    if (kind == Arguments::Window) {
        arguments.input = stray;
        if (!stray.isEmpty() && !QFileInfo::exists(stray))
            throw Error(tr("“%1” is neither a command nor a file.").arg(stray));
        return;
    }
    if (!stray.isEmpty())
        throw Error(tr("“%1” was not expected. Put a specification in quotation marks.").arg(stray));
    if (arguments.provider)
        arguments.provider->url();
    if (kind == Arguments::Bench && arguments.input.isEmpty() && arguments.bench.merged.isEmpty())
        throw Error(tr("Give either a file of cases or --merge."));
    if (kind == Arguments::Train && arguments.sources.isEmpty() && !arguments.training.generated)
        throw Error(tr("Give a source to learn from, or --generated."));
    if (kind == Arguments::LibraryAdd || kind == Arguments::Loops || kind == Arguments::Check ||
        kind >= Arguments::Bench)
        return;
    const bool isBatch = !arguments.batch.isEmpty();
    if (kind == Arguments::Generate && isProjectPath(arguments.input))
        arguments.project = arguments.input;
    if (kind == Arguments::Compare) {
        if (isBatch ? !arguments.input.isNull() || arguments.output.isEmpty()
                    : arguments.reference.isEmpty() && !isProjectPath(arguments.input))
            throw Error(tr("Give either a file and its reference, or --batch and --out."));
        if (!isBatch && !arguments.output.isEmpty())
            requireExtension(arguments.output, {u"tessera"_s});
        if (!arguments.picture.isEmpty() && extensionOf(arguments.picture) != u"png")
            throw Error(tr("The picture is written as .png."));
        return;
    }
    if (isBatch == !arguments.input.isNull())
        throw Error(kind == Arguments::Build ? tr("Give either a file or --batch.")
                                             : tr("Give either a specification or --batch."));
    if (arguments.output.isEmpty() && (isBatch || kind != Arguments::Select))
        throw Error(isBatch ? tr("--batch needs --out DIR.") : tr("Say where to write the part with -o."));
    if (!isBatch && kind == Arguments::Select && !arguments.output.isEmpty())
        throw Error(tr("select takes --out only with --batch."));
    if (!isBatch && kind != Arguments::Select)
        requireExtension(arguments.output, writableExtensions());
    if (arguments.options.face && !QStringList{u"dxf"_s, u"svg"_s}.contains(extensionOf(arguments.output)))
        throw Error(tr("--face chooses the face for a .dxf or .svg file."));
}

} // namespace tessera::cli
