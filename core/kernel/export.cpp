#include "kernel/export.h"

#include "formats/cad_vec.h"
#include "formats/cadquery_writer.h"
#include "formats/flexcad.h"
#include "formats/loop_marks.h"
#include "kernel/recovery.h"
#include "support/files.h"

namespace tessera {
namespace {

/// Nothing for programs, which the kernel does not write.
std::optional<FileFormat> kernelFormat(const QString& extension) {
    if (extension == u"py" || extension == u"flexcad" || extension == u"ccs" || extension == u"h5")
        return {};
    return extension == u"stl"           ? FileFormat::Stl
           : extension == u"3mf"         ? FileFormat::ThreeMf
           : extension == u"obj"         ? FileFormat::Obj
           : extension == u"glb"         ? FileFormat::Glb
           : extension.startsWith(u"br") ? FileFormat::Brep
                                         : FileFormat::Step;
}

bool hasSeveralLoops(const Part& part) {
    size_t loops = 0;
    for (const Feature& feature : part.features)
        if (const auto* extrude = std::get_if<Extrude>(&feature.operation))
            for (const Face& face : extrude->sketch.faces)
                loops += face.loops.size();
    return loops > 1;
}

QString embedded(Kernel& kernel, const Part& part, const std::stop_token& stop) {
    const QByteArray brep = kernel.build(part, {.file = FileFormat::Brep}, stop).file;
    return writeCadQuery(partOf(part.features.front().name, Import{Import::Brep, brep}));
}

/// Where loops touch, CadQuery can go wrong without a word, so such a program is run before it is trusted.
bool givesSameSolid(Kernel& kernel, const Part& part, const QString& code, const std::stop_token& stop) {
    const double wanted = kernel.build(part, {}, stop).solid.volume;
    try {
        return std::abs(kernel.build(partOf({}, Script{code}), {}, stop).solid.volume - wanted) <=
               1e-4 * wanted;
    } catch (const BuildError&) {
        return false;
    }
}

} // namespace

const QStringList& solidExtensions() {
    static const QStringList extensions{u"step"_s, u"stp"_s, u"stl"_s, u"3mf"_s,     u"obj"_s, u"glb"_s,
                                        u"brep"_s, u"brp"_s, u"py"_s,  u"flexcad"_s, u"ccs"_s, u"h5"_s};
    return extensions;
}

void requireExtension(const QString& path, const QStringList& extensions) {
    if (!extensions.contains(extensionOf(path)))
        throw Error(tr("Cannot write %1: Tessera writes .%2.").arg(path, extensions.join(u", ."_s)));
}

QString standaloneCadQuery(Kernel& kernel, Part part, const std::stop_token& stop) {
    Feature& base = part.features.front();
    if (!hasProgram(part))
        return embedded(kernel, part, stop);
    if (part.base<Script>())
        base.operation = Script{kernel.runScript(base, stop).standalone};
    const QString code = writeCadQuery(part);
    return !hasSeveralLoops(part) || givesSameSolid(kernel, part, code, stop) ? code
                                                                              : embedded(kernel, part, stop);
}

Solid exportPart(Kernel& kernel, const Part& part, const QString& path, const std::stop_token& stop) {
    requireExtension(path, solidExtensions());
    const std::optional<FileFormat> format = kernelFormat(extensionOf(path));
    const Built built = kernel.build(part, {.file = format}, stop);
    const auto commands = [&] {
        return faithfulCcs(kernel, asExtrusions(kernel, part, u"CCS"_s, stop), built.solid, stop);
    };
    if (extensionOf(path) == u"ccs")
        writeFile(path, writeCcs(commands()).toUtf8());
    else if (extensionOf(path) == u"h5")
        writeFile(path, writeCadVec(commands()));
    else if (extensionOf(path) == u"flexcad")
        writeFile(path, QByteArray(writeFlexCad(part).text.toUtf8() + '\n'));
    else if (!format)
        writeFile(path, withLoopIds(standaloneCadQuery(kernel, part, stop).toUtf8(), Program::CadQuery,
                                    part.loopIds));
    else if (format == FileFormat::Step || format == FileFormat::Brep)
        writeFile(path, withLoopIds(built.file, format == FileFormat::Step ? Program::Step : Program::Brep,
                                    part.loopIds));
    else
        writeFile(path, built.file);
    return built.solid;
}

} // namespace tessera
