#include "outputs/outputs.h"

#include "kernel/export.h"
#include "outputs/drawing.h"
#include "outputs/outlines.h"
#include "picture/drawing.h"
#include "project/storage.h"
#include "support/files.h"

namespace tessera {
namespace {

constexpr int pictureSide = 1200;

} // namespace

const QStringList& writableExtensions() {
    static const QStringList extensions =
        QStringList{u"tessera"_s} + solidExtensions() + QStringList{u"dxf"_s, u"svg"_s, u"png"_s, u"pdf"_s};
    return extensions;
}

QByteArray pngOf(const Mesh& mesh, int side, const Orbit& view) {
    Picture picture = drawMesh(mesh, side, view);
    for (Rgba& pixel : picture.pixels) {
        const auto onWhite = [&](size_t c) {
            return static_cast<std::uint8_t>(255 - (255 - pixel[c]) * pixel[3] / 255);
        };
        pixel = {onWhite(0), onWhite(1), onWhite(2), 255};
    }
    return picture.png();
}

Solid writeOutput(Kernel& kernel, const Project& project, const QString& path, const OutputOptions& options,
                  const std::stop_token& stop) {
    requireExtension(path, writableExtensions());
    const QString extension = extensionOf(path);
    if (solidExtensions().contains(extension))
        return exportPart(kernel, project.part(), path, stop);

    Solid solid = kernel
                      .build(project.part(),
                             {.mesh = extension == u"png" || extension == u"pdf",
                              .fine = extension == u"png",
                              .loops = extension == u"pdf"},
                             stop)
                      .solid;
    if (extension == u"tessera")
        writeProject(path, project);
    else if (extension == u"png")
        writeFile(path, pngOf(solid.mesh, pictureSide, options.view));
    else if (extension == u"pdf")
        writeFile(path,
                  pdfDrawing(kernel, project, solid,
                             options.title.isEmpty() ? QFileInfo(path).completeBaseName() : options.title,
                             options.units, stop));
    else
        writeFile(path, (extension == u"dxf" ? writeDxf : writeSvg)(
                            profileOf(kernel, project.part(), options.face, stop)));
    return solid;
}

} // namespace tessera
