#include "support/testing.h"

#include "metrics/overlap.h"
#include "support/files.h"
#include "support/locations.h"

#include <QProcess>

namespace tessera::testing {

Scratch::Scratch() : QTemporaryDir(QDir::temp().filePath(u"tessera tëst XXXXXX"_s)) {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, filePath(QString::fromLatin1(variable)).toUtf8());
    qunsetenv("TESSERA_API_KEY");
}

QString Scratch::write(const QString& name, QByteArrayView bytes) const {
    writeFile(filePath(name), bytes);
    return filePath(name);
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return u"(nothing was thrown)"_s;
}

Finished runProgram(const QString& program, const QStringList& arguments, const QByteArray& input) {
    const QTemporaryDir folder;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Finished runPython(const QString& code, const QString& expression) {
    return runProgram(runtimePath(u"bin/python"_s), {u"-I"_s, u"-"_s},
                      u"%1\nprint(%2)\n"_s.arg(code, expression).toUtf8());
}

Extrude block(const Dim& length, const Dim& width, const Dim& height) {
    return {{{}, {{{rectangleLoop({}, length, width)}}}}, 0, height};
}

Part holedPlate() {
    const Face face{{rectangleLoop({}, 120, 80), circleLoop({-25, 0}, 10), rectangleLoop({25, 0}, 24, 12)}};
    return partOf(u"Plate"_s, Extrude{{{}, {face}}, 0, 10});
}

Part throughStep(Kernel& kernel, const Part& part) {
    return partOf(u"part.step"_s, Import{Import::Step, kernel.build(part, {.file = FileFormat::Step}).file});
}

QByteArray text2CadPlate() {
    return R"({"parts": {"part_1": {
        "coordinate_system": {"Euler Angles": [0, 0, -90], "Translation Vector": [0, 0.1, 0]},
        "sketch": {"face_1": {
            "loop_1": {"line_1": {"Start Point": [0, 0], "End Point": [0.75, 0]},
                       "line_2": {"Start Point": [0.75, 0], "End Point": [0.75, 0.5]},
                       "line_3": {"Start Point": [0.75, 0.5], "End Point": [0, 0.5]},
                       "line_4": {"Start Point": [0, 0.5], "End Point": [0, 0]}},
            "loop_2": {"circle_1": {"Center": [0.3, 0.25], "Radius": 0.1}}}},
        "extrusion": {"extrude_depth_towards_normal": 0.1, "extrude_depth_opposite_normal": 0,
                      "sketch_scale": 0.75, "operation": "NewBodyFeatureOperation"}}}})";
}

double intersectionOverUnion(const Mesh& one, const Mesh& other) {
    if (one.triangles.empty() || other.triangles.empty())
        return 0;
    const Moments moments = Moments::ofSolid(other);
    return overlapOf(RayGrid(other, moments, 256).shareWithin(one, {}), Moments::ofSolid(one).mass,
                     moments.mass);
}

} // namespace tessera::testing
