// tessera-kernel LANGUAGE: answers the requests of kernel/protocol.h until its channel closes.

#include "modeller/exact_faces.h"
#include "modeller/flat_views.h"
#include "modeller/gauging.h"
#include "modeller/history.h"
#include "modeller/measure.h"
#include "modeller/meshing.h"
#include "modeller/model_files.h"
#include "modeller/probe.h"
#include "modeller/stl_reading.h"
#include "part/part_json.h"
#include "support/child_process.h"
#include "support/languages.h"
#include "support/memory.h"

#include <Message.hxx>
#include <Message_Messenger.hxx>
#include <Standard_Failure.hxx>

namespace tessera {
namespace {

Json answerTo(const Json& query, const TopoDS_Shape& shape) {
    if (query.contains("gauge"))
        return gauge(shape, query.at("gauge"));
    if (query.contains("profile"))
        return flatProfile(shape, query.at("profile"));
    return query.contains("views") ? projectedViews(shape, query.at("views")) : Json();
}

Json answer(const Json& request, History& history, const Channel& channel) {
    const auto announce = [&](Id feature) { channel.send(encode({{"at", feature}})); };
    try {
        if (request.contains("stl"))
            return {{"solid", toJson(Solid{.mesh = readStlMesh(request.at("stl"))})}, {"file", QByteArray()}};
        const std::optional<FileFormat> format = request.at("file").get<std::optional<FileFormat>>();
        const bool needsFaces = (format && !holdsMeshes(*format)) || request.at("exactFaces").get<bool>() ||
                                !request.at("faceAt").is_null() || !request.at("query").is_null();
        if (const std::optional<Solid> facets =
                needsFaces ? std::nullopt : history.facetsOf(request.at("part")))
            return {{"solid", toJson(*facets)},
                    {"file", format ? writeMeshes({facets->mesh}, *format) : QByteArray()}};
        FeatureResult& stage = history.build(request.at("part"), announce);
        announce(0);
        if (!stage.measures)
            stage.measures = measure(stage.model.body);
        Solid solid = *stage.measures;
        solid.idleCuts = stage.idleCuts;
        solid.idleAdds = stage.idleAdds;
        if (request.at("loops").get<bool>())
            for (const Recognised& loop : stage.recognised())
                solid.loops.push_back(loop);
        if (request.at("exactFaces").get<bool>())
            solid.exactFaces = exactFacesOf(stage.model.body.shape);
        if (const Json& at = request.at("faceAt"); !at.is_null())
            solid.face = faceNear(stage.model.body.shape, {at.at(0), at.at(1), at.at(2)});
        if (request.at("mesh").get<bool>())
            solid.mesh = triangulate(stage.model.body.shape,
                                     request.at("fine").get<bool>() ? Fineness::Measure : Fineness::Screen);
        return {{"solid", toJson(solid)},
                {"file", format ? writeModel(stage.model, *format) : QByteArray()},
                {"answer", answerTo(request.at("query"), stage.model.body.shape)}};
    } catch (const Standard_Failure& failure) {
        return {{"error", tr("The geometry kernel could not build this (%1 %2).")
                              .arg(QString::fromUtf8(failure.DynamicType()->Name()),
                                   QString::fromUtf8(failure.GetMessageString()))}};
    } catch (const std::bad_alloc&) {
        return {{"error", tr("Building ran out of memory.")}};
    } catch (const std::exception& error) {
        return {{"error", QString::fromUtf8(error.what())}};
    }
}

} // namespace
} // namespace tessera

int main(int argc, char** argv) {
    using namespace tessera;
    std::optional<QCoreApplication> application; // Only a translator needs one.
    if (argc > 1 && *argv[1] != 0) {
        application.emplace(argc, argv);
        useLanguage(QLocale(QString::fromLatin1(argv[1])));
    }
    limitOwnMemory(0.75);
    Message::DefaultMessenger()->ChangePrinters().Clear();
    const Channel channel = Channel::toParent();

    History history;
    while (const std::optional<QByteArray> request = channel.receive())
        channel.send(encode(answer(decode(*request), history, channel)));
    std::_Exit(0);
}
