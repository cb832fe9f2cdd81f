#include "formats/part_reader.h"

#include "formats/cad_vec.h"
#include "formats/ccs_coding.h"
#include "formats/deepcad.h"
#include "formats/flexcad.h"
#include "formats/loop_marks.h"
#include "formats/project_file.h"
#include "formats/text2cad.h"
#include "support/files.h"

#include <QDir>
#include <filesystem>
#include <set>

namespace tessera {

const QStringList& readableExtensions() {
    static const QStringList extensions{u"tessera"_s, u"py"_s,  u"json"_s,    u"step"_s, u"stp"_s, u"stl"_s,
                                        u"brep"_s,    u"brp"_s, u"flexcad"_s, u"ccs"_s,  u"h5"_s};
    return extensions;
}

QString extensionOf(Program::Format format) {
    return u"py json json step stl brep flexcad ccs tessera"_s.section(u' ', format, format);
}

Program readProgram(const QString& path) {
    const QString extension = extensionOf(path);
    if (extension == u"py")
        return {Program::CadQuery, readText(path).toUtf8()};
    if (isProjectPath(path)) {
        Json project = readProjectJson(path);
        for (const char* key : {"history", "reference"})
            project.erase(key);
        return {Program::Project, dumpJson(project)};
    }
    if (extension == u"flexcad")
        return {Program::FlexCad, readText(path).toUtf8()};
    if (extension == u"ccs")
        return {Program::Commands, readText(path).toUtf8()};
    if (extension == u"h5")
        return {Program::Commands, writeCcs(readCadVec(readFile(path))).toUtf8()};
    if (extension == u"step" || extension == u"stp")
        return {Program::Step, readFile(path)};
    if (extension == u"stl")
        return {Program::Stl, readFile(path)};
    if (extension == u"brep" || extension == u"brp")
        return {Program::Brep, readFile(path)};
    if (extension != u"json")
        throw Error(tr("Cannot read %1: Tessera reads .%2.").arg(path, readableExtensions().join(u", ."_s)));

    const Json json = parseJson(readText(path));
    if (json.contains("parts"))
        return {Program::Text2Cad, dumpJson(json)};
    if (json.contains("entities"))
        return {Program::DeepCad, dumpJson(json)};
    throw Error(
        tr("%1 is neither Text2CAD JSON (with “parts”) nor DeepCAD JSON (with “entities”).").arg(path));
}

Part toPart(const Program& program, const QString& name) {
    const auto opaque = [&](const Operation& base) {
        Part part = partOf(name, base);
        part.loopIds = loopIdsIn(program.bytes);
        return part;
    };
    switch (program.format) {
    case Program::CadQuery:
        return opaque(Script{QString::fromUtf8(program.bytes)});
    case Program::FlexCad:
        return readFlexCad(QString::fromUtf8(program.bytes));
    case Program::Commands:
        return decodeCcs(readCcs(QString::fromUtf8(program.bytes)));
    case Program::Step:
        return opaque(Import{Import::Step, program.bytes});
    case Program::Stl:
        return partOf(name, Import{Import::Stl, program.bytes});
    case Program::Brep:
        return opaque(Import{Import::Brep, program.bytes});
    case Program::Project:
        return currentPartOf(parseJson(QString::fromUtf8(program.bytes)), name);
    case Program::Text2Cad:
    case Program::DeepCad:
        break;
    }
    const bool isText2Cad = program.format == Program::Text2Cad;
    try {
        const Json json = parseJson(QString::fromUtf8(program.bytes));
        return isText2Cad ? readText2Cad(json) : readDeepCad(json);
    } catch (const Json::exception& error) {
        throw Error(
            tr("This is not valid %1 JSON: %2.").arg(isText2Cad ? u"Text2CAD" : u"DeepCAD", describe(error)));
    }
}

Part readPart(const QString& path) {
    return toPart(readProgram(path), QFileInfo(path).fileName());
}

QStringList programsUnder(const QString& folder) {
    // Qt's own listing passes over a name that is not UTF-8, and nobody would be told.
    namespace fs = std::filesystem;
    QStringList paths;
    std::set<fs::path> visited;
    std::error_code unreadable;
    for (std::vector<fs::path> open{QDir(folder).filesystemPath()}; !open.empty();) {
        const fs::path next = open.back();
        open.pop_back();
        if (!visited.insert(fs::canonical(next, unreadable)).second)
            continue;
        for (const fs::directory_entry& entry : fs::directory_iterator(next, unreadable)) {
            const QString path = QString::fromStdString(entry.path().native());
            if (entry.path().filename().native().starts_with('.'))
                continue;
            if (entry.is_directory(unreadable))
                open.push_back(entry.path());
            else if (entry.is_regular_file(unreadable) && readableExtensions().contains(extensionOf(path)))
                paths << path;
        }
    }
    paths.sort();
    return paths;
}

} // namespace tessera
