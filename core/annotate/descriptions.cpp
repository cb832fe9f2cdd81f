#include "annotate/descriptions.h"

#include "annotate/describer.h"
#include "annotate/looks.h"
#include "formats/ccs_coding.h"
#include "formats/text2cad.h"
#include "generate/model_engine.h"
#include "metrics/sequences.h"
#include "reader/reader.h"
#include "support/files.h"
#include "support/numbers.h"

namespace tessera {
namespace {

const QString ownName = u"tessera"_s;
constexpr int firstDigits = 5;

Json objectIn(const QString& reply) {
    const qsizetype first = reply.indexOf(u'{');
    return tryParseJson(reply.mid(first, reply.lastIndexOf(u'}') - first + 1).toUtf8());
}

/// How close a description comes, and what it gave or why it gave nothing.
struct RoundTrip {
    double ratio = 0;
    QString outcome;
};

RoundTrip roundTrip(const Ccs& truth, const Box3& box, const std::function<Part()>& rebuild) {
    try {
        const Part part = rebuild();
        return {lcsRatio(truth, encodeCcs(part, box).rows),
                part.features.empty() ? QString() : describeSteps(part, firstDigits)};
    } catch (const Error& error) {
        return {0, error.message()};
    }
}

} // namespace

QString Annotator::author() const {
    return m_provider ? u"model:"_s + m_provider->model : ownName;
}

QString Annotator::ask(const QString& task, const QStringList& inputs, const std::stop_token& stop,
                       const QByteArray& picture) {
    static const Json prompts = parseJson(readText(u":/prompts/annotation.json"_s));
    try {
        return askModel(*m_provider,
                        {prompts.at(task.toStdString()).get<QString>(), inputs.join(u"\n\n"_s), picture},
                        stop)
            .trimmed();
    } catch (const CutOff&) {
        return {};
    } catch (const ContextOverflow&) {
        return {};
    }
}

Json Annotator::parameters(const Part& part, const Box3& box, const std::stop_token& stop) {
    const Ccs truth = encodeCcs(part, box).rows;
    const QString steps = u"The true steps:\n"_s + describeSteps(part, firstDigits + 1);
    Json best{{"text", ""}, {"by", author()}, {"read_by", author()}, {"lcs_ratio", -1}};
    Json attempts = Json::array();
    QStringList advice;
    for (int rewrites = 0; rewrites <= mostRewrites; ++rewrites) {
        // With no model, all that can be put right is a number that was rounded too coarsely.
        const QString text = m_provider ? ask(u"describe"_s, QStringList{steps} + advice, stop)
                                        : describeSteps(part, firstDigits + 2 * rewrites);
        const QString rebuilt = m_provider && !text.isEmpty() ? ask(u"rebuild"_s, {text}, stop) : QString();
        const RoundTrip trip = roundTrip(truth, box, [&] {
            return m_provider ? toPart({Program::Text2Cad, dumpJson(objectIn(rebuilt))}, {})
                              : readSpecification(text).part;
        });
        attempts.push_back({{"lcs_ratio", trip.ratio}});
        if (trip.ratio > best.at("lcs_ratio"))
            best.update({{"text", text}, {"lcs_ratio", trip.ratio}});
        if (trip.ratio >= acceptedRatio)
            break;
        if (m_provider && rewrites < mostRewrites) {
            const QString earlier = u"The last description:\n"_s + text;
            const QString reflection =
                ask(u"reflect"_s, {steps, earlier, u"What was rebuilt from it:\n"_s + trip.outcome}, stop);
            attempts.back()["reflection"] = reflection;
            advice = {earlier, u"What to put right in it:\n"_s + reflection};
        }
    }
    best.update({{"accepted", best.at("lcs_ratio") >= acceptedRatio}, {"attempts", attempts}});
    return best;
}

Json Annotator::appearance(const Mesh& mesh, const QByteArray& sheet, const std::stop_token& stop) {
    const Look seen = lookOfViews(mesh);
    const Look felt = lookOfCloud(mesh);
    const auto sizeOf = [](const Look& look) {
        return u" It measures about %1 × %2 × %3 mm."_s.arg(look.size.x, 0, 'g', 4)
            .arg(look.size.y, 0, 'g', 4)
            .arg(look.size.z, 0, 'g', 4);
    };
    const QString shown = m_provider && m_provider->seesPictures
                              ? ask(u"views"_s, {u"Describe this part."_s}, stop, sheet)
                              : QString();
    const QString views = shown.isEmpty() ? seen.sentence() : shown;
    const QString cloud = felt.sentence() + sizeOf(felt);
    Json result{{"views", {{"text", views}, {"by", shown.isEmpty() ? ownName : author()}}},
                {"cloud", {{"text", cloud}, {"by", ownName}}},
                {"judged_by", author()}};
    if (!m_provider) {
        const std::optional<QString> conflict = conflictBetween(seen, felt);
        result.update(conflict ? Json{{"conflict", *conflict}}
                               : Json{{"text", views + sizeOf(seen)}, {"by", ownName}});
        return result;
    }
    const Json verdict = objectIn(
        ask(u"merge"_s, {u"From the views:\n"_s + views, u"From the point cloud:\n"_s + cloud}, stop));
    const QString text = textField(verdict, "/text").trimmed();
    if (field(verdict, "/agree") == true && !text.isEmpty())
        result.update({{"text", text}, {"by", author()}});
    else
        result["conflict"] = field(verdict, "/agree") == false && !text.isEmpty()
                                 ? text
                                 : tr("The model gave no verdict that could be read.");
    return result;
}

} // namespace tessera
