#include "annotate/describer.h"

#include "formats/extrusions.h"
#include "learn/strokes.h"
#include "support/error.h"
#include "support/numbers.h"

#include <QRegularExpression>

namespace tessera {
namespace {

using learn::Stroke;
using learn::Strokes;

/// It writes English whatever the user's language, since the text is for the reader and for training.
class Describer {
public:
    explicit Describer(double steps) : m_steps(steps) {}

    QString sketch(Strokes strokes, size_t number) const {
        const auto& first = strokes.front().values;
        QStringList lines{
            u"Part %1. Create a coordinate system with Euler angles (%2, %3, %4) and translation vector (%5, %6, %7)."_s
                .arg(QString::number(number), exactNumber(first[Stroke::TurnZ]),
                     exactNumber(first[Stroke::TurnY]), exactNumber(first[Stroke::TurnX]),
                     length(first[Stroke::OriginX]), length(first[Stroke::OriginY]),
                     length(first[Stroke::OriginZ]))};
        for (int face = 0; const Strokes loops : splitAt(strokes, Stroke::NewFace)) {
            ++face;
            for (int count = 0; const Strokes loop : splitAt(loops, Stroke::NewHole)) {
                QStringList curves{count == 0 ? u"Face %1, loop 1:"_s.arg(face)
                                              : u"Loop %1:"_s.arg(count + 1)};
                for (size_t i = 0; i < loop.size(); ++i)
                    curves << curve(loop[i], loop[(i + 1) % loop.size()].point());
                lines << curves.join(u' ');
                ++count;
            }
        }
        lines << extrusion(strokes.back(), number == 1);
        return lines.join(u'\n');
    }

private:
    QString length(double value) const {
        static const QRegularExpression idleZeros(uR"(\.?0*$)"_s);
        const QString digits = QString::number(std::round(value * m_steps) / m_steps + 0.0, 'f',
                                               int(std::lround(std::log10(m_steps))));
        return digits.contains(u'.') ? QString(digits).remove(idleZeros) : digits;
    }

    QString point(Vec2 place) const { return u"(%1, %2)"_s.arg(length(place.x), length(place.y)); }

    QString curve(const Stroke& stroke, Vec2 end) const {
        if (stroke.kind == Stroke::Round)
            return u"Draw a circle with centre %1 and radius %2."_s.arg(
                point(stroke.point()), length(stroke.values[Stroke::Radius]));
        return stroke.kind == Stroke::Bent
                   ? u"Draw an arc from %1 through %2 to %3."_s.arg(point(stroke.point()),
                                                                    point(stroke.mid()), point(end))
                   : u"Draw a line from %1 to %2."_s.arg(point(stroke.point()), point(end));
    }

    QString extrusion(const Stroke& last, bool isFirst) const {
        QStringList ways;
        if (last.values[Stroke::Toward] != 0)
            ways << length(last.values[Stroke::Toward]) + u" mm along the normal"_s;
        if (last.values[Stroke::Away] != 0)
            ways << length(last.values[Stroke::Away]) + u" mm in the opposite direction"_s;
        const QStringList operations{u"Join it to the existing body."_s, u"Cut it from the existing body."_s,
                                     u"Intersect it with the existing body."_s};
        return u"Extrude the sketch %1. %2"_s.arg(
            ways.join(u" and "_s), isFirst ? u"This creates a new body."_s : operations[int(last.combine)]);
    }

    double m_steps; ///< In a millimetre.
};

} // namespace

QString describeSteps(const Part& part, int digits) {
    const std::vector<Stroke> strokes = learn::strokesOf(part);
    const double size = boundsOf(extrusionsOf(part, {})).size().length();
    const Describer describer(std::pow(10, std::max(0.0, digits - std::ceil(std::log10(size)))));
    QStringList sketches;
    for (const Strokes sketch : splitAt(strokes, Stroke::NewSketch))
        sketches << describer.sketch(sketch, sketches.size() + 1);
    return sketches.join(u'\n');
}

} // namespace tessera
