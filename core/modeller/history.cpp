#include "modeller/history.h"

#include "modeller/booleans.h"
#include "modeller/finishing.h"
#include "modeller/reshaping.h"
#include "modeller/stl_reading.h"
#include "modeller/tools.h"
#include "part/part_json.h"
#include "support/overloaded.h"

namespace tessera {

const std::vector<Recognised>& FeatureResult::recognised() {
    if (!loops)
        loops = recognise(model.body.shape);
    return *loops;
}

FeatureResult& History::build(const Json& json, const std::function<void(Id)>& announce) {
    const Part part = partFromJson(json);
    const Json& features = json.at("features");
    size_t kept = 0;
    while (kept < m_stages.size() && kept < features.size() && m_stages[kept].feature == features[kept])
        ++kept;
    m_stages.resize(kept);
    for (size_t i = kept; i < features.size(); ++i) {
        announce(part.features[i].id);
        m_stages.push_back(apply(part.features[i]));
        m_stages.back().feature = features[i];
    }
    return m_stages.back();
}

const std::optional<Solid>& History::facetsOf(const Json& json) {
    const Part part = json.at("features").size() == 1 ? partFromJson(json) : Part();
    const auto* file = part.base<Import>();
    const QByteArray bytes = file && file->format == Import::Stl ? file->bytes : QByteArray();
    if (bytes != m_facets.first)
        m_facets = {bytes, readFacets(bytes)};
    return m_facets.second;
}

FeatureResult History::apply(const Feature& feature) {
    FeatureResult stage{.id = feature.id};
    if (!m_stages.empty()) {
        stage.idleCuts = m_stages.back().idleCuts;
        stage.idleAdds = m_stages.back().idleAdds;
    }
    const auto before = [this]() -> const Body& {
        if (m_stages.empty())
            throw Error(tr("There is no solid before it to work on."));
        return m_stages.back().model.body;
    };
    const auto use = [&](const std::vector<Body>& tools, Combine how) {
        stage.tools = tools;
        stage.combine = how;
        if (m_stages.empty() && how == Combine::Add)
            stage.model.body = unite(tools);
        else
            stage.model.body = tools.empty() ? before() : combine(before(), tools, how);
        if (how == Combine::Cut && stage.model.body.volume > before().volume * (1 - 1e-10))
            stage.idleCuts.push_back(feature.id);
        if (how == Combine::Add && !m_stages.empty() &&
            stage.model.body.volume < before().volume * (1 + 1e-10))
            stage.idleAdds.push_back(feature.id);
    };
    std::visit(
        Overloaded{[&](const Hole& hole) { use(toolsOf(hole, before()), Combine::Cut); },
                   [&](const Pattern& pattern) {
                       const auto source = std::ranges::find(m_stages, pattern.source, &FeatureResult::id);
                       if (source == m_stages.end() || source->tools.empty())
                           throw Error(tr("The feature that it repeats is not among the earlier ones."));
                       use(toolsOf(pattern, source->tools), source->combine);
                   },
                   [&](const Import& import) {
                       if (!m_stages.empty())
                           throw Error(tr("An imported file can only be the first feature."));
                       stage.model = readModel(import);
                   },
                   [&](const Reshape& reshape) {
                       before();
                       stage.model = reshaped(m_stages.back().model, m_stages.back().recognised(), reshape);
                   },
                   [](const Script&) { throw Error(tr("A script can only be the first feature.")); },
                   [&](const auto& operation) {
                       if constexpr (requires { operation.combine; })
                           use(toolsOf(operation), operation.combine);
                       else
                           stage.model.body = finish(before(), operation);
                   }},
        feature.operation);
    return stage;
}

} // namespace tessera
