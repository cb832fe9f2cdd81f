#include "edit/vision.h"

#include "picture/picture.h"
#include "shapes/caption.h"

#include <QHash>

namespace tessera {
namespace {

constexpr int pictureSide = 256;
constexpr int captionTokens = 1024;
constexpr int longestCaption = 120;

QString ask(ChatClient& client, const Contour& contour, const QString& question,
            const std::stop_token& stop) {
    return client
        .complete({u"The picture shows one closed loop of a CAD sketch."_s, question, pictureOf(contour)},
                  captionTokens, stop)
        .simplified();
}

} // namespace

QByteArray pictureOf(const Contour& contour) {
    const Box2 box = contour.bounds();
    const Contour fitted =
        contour.moved(Motion::by(-box.centre()).then(Motion::scaling(0.85 * pictureSide / box.longerSide())));
    Picture picture(pictureSide, pictureSide, {255, 255, 255, 255});
    for (const Side& side : fitted.sides) {
        const int steps = 1 + static_cast<int>(2 * side.length());
        for (int i = 0; i <= steps; ++i) {
            const Vec2 point = side.at(double(i) / steps);
            for (int dot = 0; dot < 9; ++dot)
                picture.at(pictureSide / 2 + int(std::lround(point.x)) + dot % 3 - 1,
                           pictureSide / 2 - int(std::lround(point.y)) + dot / 3 - 1) = {0, 0, 0, 255};
        }
    }
    return picture.png();
}

void captionByVision(std::vector<Site>& sites, const std::optional<Provider>& provider,
                     const std::stop_token& stop) {
    if (!provider || !provider->seesPictures)
        throw Error(
            tr("No vision model is set up. Tick “takes pictures” in the model settings, or give --vision."));
    ChatClient client = clientFor(*provider, stop);
    QHash<QByteArray, QString> answers;
    for (Site& site : sites) {
        if (classOf(site.contour) != ShapeClass::Other)
            continue;
        QString& name = answers[pictureOf(site.contour)];
        if (name.isEmpty())
            name =
                ask(client, site.contour,
                    u"Name its shape in one short phrase that starts with \"a\" or \"an\". Say nothing else."_s,
                    stop)
                    .left(longestCaption);
        if (!name.isEmpty())
            site.caption = tr("%1 (model-written; %2)")
                               .arg(name.endsWith(u'.') ? name.chopped(1) : name, captionOf(site.contour));
    }
}

bool looksLike(ChatClient& client, const Contour& contour, const QString& description,
               const std::stop_token& stop) {
    return ask(client, contour,
               u"Does its shape fit this description?\n%1\nAnswer yes or no."_s.arg(description), stop)
        .remove(u'*')
        .startsWith(u"yes", Qt::CaseInsensitive);
}

} // namespace tessera
