#include "project/storage.h"

#include "formats/project_file.h"

#include <QFileInfo>

template <>
struct nlohmann::adl_serializer<tessera::Span> {
    static void to_json(ordered_json& json, tessera::Span span) { json = {span.begin, span.end}; }
    static void from_json(const ordered_json& json, tessera::Span& span) { span = {json.at(0), json.at(1)}; }
};

template <class Choice>
    requires std::same_as<Choice, tessera::Fact::Aspect> || std::same_as<Choice, tessera::Mention::Kind>
struct nlohmann::adl_serializer<Choice> {
    static void to_json(ordered_json& json, Choice choice) { json = int(choice); }
    static void from_json(const ordered_json& json, Choice& choice) {
        constexpr int last = std::same_as<Choice, tessera::Fact::Aspect> ? int(tessera::Fact::Name)
                                                                         : int(tessera::Mention::Radius);
        if (json < 0 || json > last)
            throw tessera::Error(tessera::tr("“%1” is not known here.")
                                     .arg(QString::fromUtf8(tessera::dumpJson(json).left(40))));
        choice = Choice(json.get<int>());
    }
};

namespace tessera {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Remark, text, span)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fact, span, feature, aspect)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mention, span, kind, value, holes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Question::Answer, label, words)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Question, text, span, answers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Draft, facts, assumptions, notes, unmet, questions, mentions, guessed,
                                   exemplars, confidences)
namespace learn {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Confidence, command, arguments)
}

namespace {

const QStringList sourceNames{u"typing"_s, u"generate"_s, u"code"_s, u"file"_s, u"parameter"_s, u"edit"_s};

int indexIn(const QStringList& names, const QString& name) {
    if (!names.contains(name))
        throw Error(tr("“%1” is not known here.").arg(name.left(40)));
    return static_cast<int>(names.indexOf(name));
}

Json toJson(const Step& step) {
    Json given = Json::object();
    for (const auto& [name, value] : step.givenValues)
        given[name.toStdString()] = value;
    return {{"name", step.name},
            {"source", sourceNames[step.source]},
            {"specification", step.specification},
            {"engine", nameOf(step.engine)},
            {"edited", step.isEdited},
            {"givenValues", given},
            {"checked", step.isChecked},
            {"overruled", step.overruled},
            {"reading", step.draft}};
}

Step stepFrom(const Json& json) {
    std::map<QString, double> given;
    for (const auto& [name, value] : json.at("givenValues").items())
        given[QString::fromStdString(name)] = value;
    return {{Origin::Source(indexIn(sourceNames, json.at("source"))), json.at("name"),
             json.at("specification"), json.at("edited"), given},
            EngineKind(indexIn(engineNames(), json.at("engine"))),
            json.at("reading").get<Draft>(),
            json.at("checked"),
            json.at("overruled").get<std::vector<std::vector<Span>>>()};
}

/// A step mostly repeats the one before it, so a feature that has not changed is stored as its id.
class Repeats {
public:
    Json shortened(Json part) {
        for (Json& feature : part.at("features")) {
            const Id id = feature.at("id");
            if (std::exchange(m_features[id], feature) == feature)
                feature = id;
        }
        return part;
    }

    Json whole(Json part) {
        for (Json& feature : part.at("features")) {
            if (feature.is_number())
                feature = m_features[feature.get<Id>()];
            else
                m_features[feature.at("id").get<Id>()] = feature;
        }
        return part;
    }

private:
    std::map<Id, Json> m_features;
};

Project projectFrom(const Json& json) {
    const ImportedFiles files(json);
    Project project{.specification = json.at("specification"),
                    .code = json.at("code"),
                    .current = json.at("current"),
                    .material = json.at("material")};
    if (const Json& reference = json.at("reference"); !reference.is_null())
        project.reference = std::make_shared<NamedPart>(reference.at("name").get<QString>(),
                                                        files.restore(reference.at("part")));
    Repeats repeats;
    for (const Json& stored : json.at("history")) {
        Step step = stepFrom(stored);
        step.draft.part = files.restore(
            project.steps.size() == project.current ? json.at("part") : repeats.whole(stored.at("part")));
        project.steps.push_back(std::make_shared<Step>(std::move(step)));
    }
    if (json.at("part").is_null() ? !project.steps.empty() || project.current > 0
                                  : project.current >= project.steps.size())
        throw Error(tr("Its current step is not in its history."));
    return project;
}

} // namespace

Project readProject(const QString& path) {
    if (!isProjectPath(path))
        return Project::of({Origin::File, tr("Open %1").arg(QFileInfo(path).fileName())}, readPart(path));
    Project project;
    readingProject(path, [&, json = readProjectJson(path)] { project = projectFrom(json); });
    return project;
}

void writeProject(const QString& path, const Project& project) {
    ImportedFiles files;
    Repeats repeats;
    Json history = Json::array();
    for (size_t i = 0; i < project.steps.size(); ++i) {
        history.push_back(toJson(*project.steps[i]));
        if (i != project.current)
            history.back()["part"] = repeats.shortened(files.store(project.steps[i]->draft.part));
    }
    const NamedPart* reference = project.reference.get();
    writeProjectJson(
        path, {{"specification", project.specification},
               {"code", project.code},
               {"material", project.material},
               {"part", project.steps.empty() ? Json() : files.store(project.part())},
               {"reference",
                reference ? Json{{"name", reference->name}, {"part", files.store(reference->part)}} : Json()},
               {"current", project.current},
               {"history", std::move(history)},
               {"files", files.toJson()}});
}

} // namespace tessera
