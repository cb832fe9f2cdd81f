#include "outputs/outlines.h"

#include "shapes/contour.h"
#include "support/numbers.h"

namespace tessera {
namespace {

constexpr double strokeWidth = 0.1;

QString digits(double value) {
    return exactNumber(std::round(value * 1e9) / 1e9);
}

} // namespace

QByteArray writeDxf(const Profile& profile) {
    QString text;
    const auto put = [&](int code, const QString& value) { text += u"%1\n%2\n"_s.arg(code, 3).arg(value); };
    const auto entity = [&](const QString& kind, Vec2 point) {
        put(0, kind);
        put(8, u"0"_s);
        put(10, digits(point.x));
        put(20, digits(point.y));
        put(30, u"0"_s);
    };
    text += u"  0\nSECTION\n  2\nHEADER\n  9\n$ACADVER\n  1\nAC1009\n  9\n$INSUNITS\n 70\n4\n  0\nENDSEC\n"
            "  0\nSECTION\n  2\nENTITIES\n"_s;
    for (const std::vector<Side>& loop : profile) {
        if (Contour{loop}.isCircle()) {
            entity(u"CIRCLE"_s, loop.front().centre());
            put(40, digits(loop.front().radius()));
            continue;
        }
        entity(u"POLYLINE"_s, {});
        put(66, u"1"_s);
        put(70, u"1"_s);
        for (const Side& side : loop) {
            entity(u"VERTEX"_s, side.from);
            if (side.isArc())
                put(42, exactNumber(std::tan(side.sweep / 4)));
        }
        put(0, u"SEQEND"_s);
        put(8, u"0"_s);
    }
    return text.append(u"  0\nENDSEC\n  0\nEOF\n"_s).toLatin1();
}

QByteArray writeSvg(const Profile& profile) {
    Box2 box;
    for (const std::vector<Side>& loop : profile) {
        box.add(Contour{loop}.bounds().min - Vec2{strokeWidth, strokeWidth});
        box.add(Contour{loop}.bounds().max + Vec2{strokeWidth, strokeWidth});
    }
    const auto x = [&](Vec2 point) { return digits(point.x - box.min.x); };
    const auto y = [&](Vec2 point) { return digits(box.max.y - point.y); };
    QString text = uR"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%1mm" height="%2mm" viewBox="0 0 %1 %2">
<g fill="none" stroke="black" stroke-width="%3">
)"_s.arg(digits(box.size().x), digits(box.size().y), digits(strokeWidth));
    for (const std::vector<Side>& loop : profile) {
        const Side& first = loop.front();
        if (Contour{loop}.isCircle()) {
            text += uR"(<circle cx="%1" cy="%2" r="%3"/>)"_s.arg(x(first.centre()), y(first.centre()),
                                                                 digits(first.radius())) +
                    u'\n';
            continue;
        }
        text += uR"(<path d="M%1 %2)"_s.arg(x(first.from), y(first.from));
        for (const Side& side : loop) {
            // Y runs down here, so an anticlockwise arc has no sweep flag.
            text += side.isArc() ? u" A%1 %1 0 %2 %3 "_s.arg(digits(side.radius()))
                                       .arg(int(std::abs(side.sweep) > std::numbers::pi))
                                       .arg(int(side.sweep < 0))
                                 : u" L"_s;
            text += x(side.to) + u' ' + y(side.to);
        }
        text += u" Z\"/>\n"_s;
    }
    return text.append(u"</g>\n</svg>\n"_s).toLatin1();
}

} // namespace tessera
