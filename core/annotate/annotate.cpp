#include "annotate/annotate.h"

#include "annotate/descriptions.h"
#include "annotate/looks.h"
#include "formats/records.h"
#include "formats/text2cad.h"
#include "kernel/recovery.h"
#include "support/files.h"
#include "support/parallel.h"

#include <QSet>
#include <deque>

namespace tessera {
namespace {

struct Source {
    QString id;
    QString origin; ///< The folder or file that was given, from the annotations' folder.
    std::function<Program()> read;
};

void addFolder(std::vector<Source>& parts, const QString& folder, const QString& origin) {
    for (const QString& path : programsUnder(QDir(folder).absolutePath()))
        if (const QString around = QFileInfo(path).path();
            !Annotations::isAt(around) && !Annotations::isAt(around + u"/.."_s))
            parts.push_back(
                {QDir(folder).relativeFilePath(path), origin, [path] { return readProgram(path); }});
}

QString originOf(const QString& source, const Annotations& annotations) {
    return QDir(annotations.pathOf(u"."_s)).relativeFilePath(QFileInfo(source).absoluteFilePath());
}

std::vector<Source> partsIn(const QStringList& sources, const Annotations& annotations) {
    std::vector<Source> parts;
    for (const QString& source : sources) {
        const QString origin = originOf(source, annotations);
        if (QFileInfo(source) == QFileInfo(annotations.pathOf(u"."_s)))
            throw Error(
                tr("The annotations need a folder of their own, which may lie inside %1.").arg(source));
        if (QFileInfo(source).isDir())
            addFolder(parts, source, origin);
        else if (extensionOf(source) == u"jsonl" || extensionOf(source) == u"ndjson")
            forEachRecord(source, [&](const Record& record) {
                parts.push_back({record.id(), origin, [record] { return record.program(); }});
            });
        else
            parts.push_back(
                {QFileInfo(source).fileName(), origin, [program = readProgram(source)] { return program; }});
    }
    if (parts.empty())
        throw Error(
            tr("The sources hold no parts. Tessera reads .%1.").arg(readableExtensions().join(u", ."_s)));
    return parts;
}

/// A name may pass to another source only once its own has moved or gone.
QSet<QString> uniqueIdsOf(const std::vector<Source>& parts, const Annotations& annotations) {
    QSet<QString> ids;
    for (const Source& part : parts) {
        const QString earlier = textField(annotations.find(part.id), "/source");
        const QFileInfo other(annotations.pathOf(earlier));
        if (ids.contains(part.id) ||
            (!earlier.isEmpty() && other.exists() && other != QFileInfo(annotations.pathOf(part.origin))))
            throw Error(
                tr("Two parts are named “%1”. Give the folder that holds both, or rename one.").arg(part.id));
        ids << part.id;
    }
    return ids;
}

class Worker {
public:
    Worker(const std::optional<Provider>& provider, Annotations& annotations)
        : m_annotator(provider), m_annotations(annotations),
          m_writer(provider ? dumpJson({provider->model, provider->seesPictures}) : QByteArray()) {}

    void annotate(const Source& source) {
        Json record{{"id", source.id}, {"source", source.origin}};
        Solid solid;
        std::optional<Part> extruded;
        try {
            const Program program = source.read();
            record.update({{"part", digestOf(program.bytes)}, {"writer", digestOf(m_writer)}});
            if (reuses(record))
                return;
            const Part part = toPart(program, source.id);
            solid = m_kernel.build(part, {.mesh = true}).solid;
            extruded = addSteps(record, part, solid);
            if (!extruded || program.format == Program::CadQuery)
                record["file"] = m_annotations.store(program.bytes, extensionOf(program.format));
        } catch (const Error& error) {
            record.update({{"state", "failed"}, {"message", error.message()}});
            return keep(record);
        }
        if (extruded)
            record["parameters"] = m_annotator.parameters(*extruded, {solid.min, solid.max}, {});
        const QByteArray sheet = nineViews(solid.mesh).png();
        record["appearance"] = m_annotator.appearance(solid.mesh, sheet, {});
        record["picture"] = m_annotations.store(sheet, u"png"_s);
        record["state"] = record.at("appearance").contains("conflict") ? "review" : "accepted";
        m_annotations.append(record);
    }

private:
    void keep(const Json& record) {
        if (record != m_annotations.find(record.at("id")))
            m_annotations.append(record);
    }

    /// What was written of the same bytes stays, unless another model is asked and no person has settled it.
    bool reuses(const Json& record) {
        Json earlier = m_annotations.findDescribed(record.at("id"), record.at("part"));
        const bool isSettled =
            field(earlier, "/state") == "left out" || field(earlier, "/appearance/judged_by") == "person";
        if (earlier.is_null() ||
            (!isSettled && !m_writer.isEmpty() && field(earlier, "/writer") != record.at("writer")))
            return false;
        earlier["source"] = record.at("source");
        keep(earlier);
        return true;
    }

    std::optional<Part> addSteps(Json& record, const Part& part, const Solid& solid) {
        std::optional<Part> described;
        try {
            const Part extruded = asExtrusions(m_kernel, part, u"CCS"_s);
            const Json steps = writeText2Cad(extruded);
            record["minimal_json"] = steps;
            described = extruded;
            const QString commands = writeCcs(faithfulCcs(m_kernel, extruded, solid));
            record["ccs"] = commands;
        } catch (const Error& error) {
            record["no_ccs"] = error.message();
        }
        return described;
    }

    Kernel m_kernel;
    Annotator m_annotator;
    Annotations& m_annotations;
    QByteArray m_writer;
};

} // namespace

void annotate(const QStringList& sources, const std::optional<Provider>& provider, Annotations& annotations,
              const std::function<void(size_t, size_t)>& progress) {
    const std::vector<Source> parts = partsIn(sources, annotations);
    const QSet<QString> ids = uniqueIdsOf(parts, annotations);
    annotations.prepare();
    for (const Json& record : annotations.records())
        if (const QFileInfo origin(annotations.pathOf(textField(record, "/source")));
            !ids.contains(textField(record, "/id")) &&
            std::ranges::any_of(sources, [&](const QString& source) { return QFileInfo(source) == origin; }))
            annotations.append({{"id", record.at("id")}, {"state", "gone"}});
    std::deque<Worker> workers;
    while (workers.size() < threadsFor(parts.size()))
        workers.emplace_back(provider, annotations);
    std::atomic<size_t> done = 0;
    forEachUntilFailure(parts.size(), [&](size_t i, size_t thread) {
        workers[thread].annotate(parts[i]);
        if (progress)
            progress(++done, parts.size());
    });
}

} // namespace tessera
