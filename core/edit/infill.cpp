#include "edit/infill.h"

#include "chat/client.h"
#include "edit/vision.h"
#include "formats/flexcad.h"
#include "shapes/caption.h"
#include "support/files.h"

#include <QRegularExpression>
#include <QSet>

namespace tessera {
namespace {

constexpr int samples = 4;
constexpr double paperTemperature = 0.9;
constexpr int replyTokens = 1024;
/// A loop that spans fewer steps of its sketch's grid is shown to the model on its own.
constexpr double leastSteps = 12;

/// The loop as a hole in a plate that it nearly fills, or as the plate if it is an outline.
FlexCadText standIn(const Setting& setting) {
    const Box2 box = setting.loop.bounds();
    const Vec2 half = Vec2{1, 1} * (0.75 * box.longerSide());
    Face face{{Contour::box(-half, half).toLoop(), setting.loop.moved(Motion::by(-box.centre())).toLoop()}};
    if (setting.role == Setting::Outline)
        face.loops.erase(face.loops.begin());
    const Part part = partOf({}, Extrude{{{}, {face}}, 0, half.x / 4});
    FlexCadText text = writeFlexCad(part, part.base<Extrude>()->sketch.faces[0].loops.back().id);
    text.toSketch = text.toSketch.then(Motion::by(box.centre()));
    return text;
}

/// Its motion leads to the setting's coordinates.
FlexCadText maskedModel(const Subject& subject, const Site* site, const Surroundings& around) {
    if (!site || site->source.loop == 0 || site->source.place != 0)
        return standIn(around.setting);
    try {
        FlexCadText text = writeFlexCad(subject.part, site->source.loop);
        const Motion seen = Motion::between(site->source.sketch, around.frame);
        text.toSketch = text.toSketch.then(seen);
        const bool isUpright = seen.x.x > 0.99 && seen.y.y > 0.99;
        return isUpright && around.setting.loop.bounds().longerSide() > leastSteps * text.toSketch.x.length()
                   ? text
                   : standIn(around.setting);
    } catch (const Error&) {
        return standIn(around.setting);
    }
}

QString question(const QString& model, QString instruction) {
    static const QString pattern = readText(u":/prompts/infill.txt"_s).trimmed();
    instruction = instruction.simplified();
    return pattern.arg(model, instruction.endsWith(u'.') ? instruction : instruction + u'.') + u"\n\n"_s;
}

QSet<QString> gramsOf(const QString& text) {
    const QString padded = u' ' + text.toLower().simplified() + u' ';
    QSet<QString> grams;
    for (qsizetype i = 0; i + 4 <= padded.size(); ++i)
        grams << padded.mid(i, 4);
    return grams;
}

/// Each shape of resources/edit/exemplars.txt is drawn by the constructor when it is needed.
QString exemplarFor(const QString& caption) {
    const Setting setting{.loop = Contour::circle({}, 10),
                          .neighbours = {{Contour::box({-14, -14}, {14, 14}), {}, Relation::Inside}}};
    const FlexCadText model = standIn(setting);

    return question(model.text, caption) +
           writeFlexCadLoop(follow(caption, setting).variants.front().moved(model.toGrid())) + u"\n\n"_s;
}

/// Only the first whole loop of the reply counts, whatever else the model wrote.
Contour loopIn(const QString& reply) {
    static const QRegularExpression start(uR"(\b(line|arc|circle)\s*,\s*\d)"_s);
    const qsizetype at = reply.indexOf(start);
    if (at < 0)
        throw Error(tr("It holds no loop."));
    return readFlexCadLoop(reply.mid(at));
}

/// The grammar knows every shape that the captioner can name, so such an answer has ignored the other words.
void requireNovel(const Contour& contour, const Setting& setting) {
    const ShapeClass kind = classOf(contour, 0.02);
    if (kind <= ShapeClass::SteppedRectangle ||
        coincide(contour, setting.loop, 0.02 * std::sqrt(contour.area())))
        throw Error(tr("It is only %1.").arg(nameOf(kind)));
}

std::vector<Contour> ask(const FlexCadText& model, const Setting& setting, const EditRequest& request,
                         const Reply* understood, const std::stop_token& stop) {
    ChatClient client = clientFor(*request.provider, stop);
    Prompt prompt;
    for (int exemplars = request.exemplars; exemplars >= 0; --exemplars) {
        prompt = infillPrompt(model.text, request.instruction, exemplars);
        if (client.countTokens(prompt, stop) + replyTokens <= client.contextTokens(stop))
            break;
    }
    std::vector<Contour> valid;
    QString complaint;
    for (int i = 0; i < samples; ++i) {
        QString reply;
        try {
            reply = client.complete(prompt, replyTokens, stop);
        } catch (const CutOff& error) {
            complaint = error.message();
            continue;
        }
        try {
            const Contour contour = loopIn(reply).moved(model.toSketch);
            requireFit(contour, setting);
            if (!understood)
                requireNovel(contour, setting);
            else if (!understood->admits(contour, model.toSketch.x.length()))
                throw Error(tr("It is %1, which is not what was asked for.").arg(captionOf(contour)));
            if (!understood && request.provider->seesPictures &&
                !looksLike(client, contour, request.instruction, stop))
                throw Error(tr("Shown its own answer, the model does not recognise it."));
            if (std::ranges::none_of(valid, [&](const Contour& other) {
                    return coincide(contour, other, contour.tolerance());
                }))
                valid.push_back(contour);
        } catch (const Error& error) {
            complaint = error.message();
        }
    }
    if (valid.empty())
        throw Error(
            tr("None of the model's %1 answers passed the checks. The last: %2").arg(samples).arg(complaint));
    return valid;
}

} // namespace

Prompt infillPrompt(const QString& maskedModel, const QString& instruction, int exemplars) {
    QStringList captions = readText(u":/edit/exemplars.txt"_s).split(u'\n', Qt::SkipEmptyParts);
    const QSet<QString> wanted = gramsOf(instruction);
    std::ranges::stable_sort(captions, std::greater(), [&](const QString& caption) {
        const QSet<QString> grams = gramsOf(caption);
        return double((grams & wanted).size()) / double((grams | wanted).size());
    });
    QString text = question(maskedModel, instruction);
    for (const QString& caption : captions.mid(0, exemplars))
        text.prepend(exemplarFor(caption));
    Prompt prompt = loopPrompt({});
    prompt.user = text;
    return prompt;
}

Prompt loopPrompt(const QString& caption) {
    return {
        .system =
            u"You complete CAD sequences. Coordinates are whole numbers from 0 to 63. A loop is one "
            "circle,left,bottom,right,top (four points), or curves that each end where the next starts: "
            "line,x,y and "
            "arc,x,y,midx,midy. Each curve is followed by <curve_end>, and the loop by <loop_end>. Answer with the loop alone."_s,
        .user = u"Write a loop that denotes %1.\n\n"_s.arg(caption),
        .temperature = paperTemperature};
}

Reply answer(const Subject& subject, const Site* site, const Surroundings& around, const EditRequest& request,
             std::vector<Contour>& drawn, const std::stop_token& stop) {
    const Setting& setting = around.setting;
    std::optional<Reply> understood;
    try {
        understood = follow(request.instruction, setting);
        if (!request.onlyModel || understood->variants.empty())
            return *understood;
    } catch (const NotUnderstood& error) {
        if (!request.provider || !error.describesShape)
            throw;
    }
    if (!request.provider)
        throw noModelError();
    if (understood && !understood->admits)
        throw Error(tr("A model draws on a coarse grid, so it cannot keep to exact sizes or motions."));
    if (drawn.empty())
        for (const Contour& contour : ask(maskedModel(subject, site, around), setting, request,
                                          understood ? &*understood : nullptr, stop))
            drawn.push_back(contour.moved(Motion::by(-setting.loop.centre())));

    Reply reply = understood.value_or(Reply());
    reply.variants.clear();
    for (const Contour& contour : drawn) {
        reply.variants.push_back(contour.moved(Motion::by(setting.loop.centre())));
        requireFit(reply.variants.back(), setting);
    }
    if (!understood && !request.provider->seesPictures)
        reply.assumptions << tr("A model drew this loop. It is sound, but only you can tell whether it looks "
                                "like what you asked for.");
    return reply;
}

} // namespace tessera
