#include "kernel/export.h"

#include "formats/cadquery_writer.h"
#include "support/files.h"

namespace tessera {
namespace {

/// Nothing for CadQuery, which the kernel does not write.
std::optional<FileFormat> kernelFormat(const QString& extension) {
    if (extension == u"py")
        return {};
    return extension == u"stl"           ? FileFormat::Stl
           : extension == u"3mf"         ? FileFormat::ThreeMf
           : extension.startsWith(u"br") ? FileFormat::Brep
                                         : FileFormat::Step;
}

} // namespace

const QStringList& writableExtensions() {
    static const QStringList extensions{u"step"_s, u"stp"_s, u"stl"_s, u"3mf"_s,
                                        u"brep"_s, u"brp"_s, u"py"_s};
    return extensions;
}

void requireWritableFormat(const QString& path) {
    if (!writableExtensions().contains(extensionOf(path)))
        throw Error(
            tr("Cannot write %1: Tessera writes .%2.").arg(path, writableExtensions().join(u", ."_s)));
}

QString standaloneCadQuery(Kernel& kernel, Part part, const std::stop_token& stop) {
    Feature& base = part.features.front();
    if (part.base<Script>())
        base.operation = Script{kernel.runScript(base, stop).standalone};
    else if (part.base<Import>())
        base.operation =
            Import{Import::Brep,
                   kernel.build(partOf(base.name, base.operation), {.file = FileFormat::Brep}, stop).file};
    return writeCadQuery(part);
}

Solid exportPart(Kernel& kernel, const Part& part, const QString& path, const std::stop_token& stop) {
    requireWritableFormat(path);
    const std::optional<FileFormat> format = kernelFormat(extensionOf(path));
    const Built built = kernel.build(part, {.file = format}, stop);
    writeFile(path, format ? built.file : standaloneCadQuery(kernel, part, stop).toUtf8());
    return built.solid;
}

} // namespace tessera
