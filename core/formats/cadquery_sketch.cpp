#include "formats/cadquery_sketch.h"

#include "part/loops.h"
#include "support/error.h"
#include "support/overloaded.h"

namespace tessera::cadquery {
namespace {

constexpr int lineWidth = 88;

bool isOrigin(const Point& point) {
    return point.x.is(0) && point.y.is(0);
}

bool same(const Dim& a, const Dim& b) {
    return a.text() == b.text();
}

/// The call for a loop that rectangleLoop made about the origin, or an empty string.
QString centredRectangle(const Loop& loop) {
    const auto isLine = [](const Curve& curve) { return std::holds_alternative<Line>(curve.shape); };
    if (loop.curves.size() != 4 || !std::ranges::all_of(loop.curves, isLine))
        return {};
    const Point& corner = startOf(loop.curves[2]);
    const Loop centred =
        polygonLoop({{-corner.x, -corner.y}, {corner.x, -corner.y}, corner, {-corner.x, corner.y}});
    const bool matches = std::ranges::equal(loop.curves, centred.curves, [](const Curve& a, const Curve& b) {
        return same(startOf(a).x, startOf(b).x) && same(startOf(a).y, startOf(b).y);
    });
    return matches ? u".rect(%1, %2)"_s.arg((corner.x * 2).text(), (corner.y * 2).text()) : QString();
}

Chain draw(const Loop& loop, bool first) {
    const auto centred = [first](const Point& centre, const QString& call) {
        return Chain{first && isOrigin(centre) ? call : u".moveTo"_s + tuple(centre) + call};
    };
    const auto& shape = loop.curves.front().shape;
    if (const auto* circle = std::get_if<Circle>(&shape))
        return centred(circle->centre, u".circle(%1)"_s.arg(circle->radius.text()));
    if (const auto* ellipse = std::get_if<Ellipse>(&shape))
        return centred(ellipse->centre,
                       u".ellipse(%1, %2, %3)"_s.arg(ellipse->radiusX.text(), ellipse->radiusY.text(),
                                                     ellipse->angle.text()));
    if (const QString rectangle = centredRectangle(loop); !rectangle.isEmpty())
        return centred({}, rectangle);

    Chain chain = cadquery::draw(loop.curves);
    if (chain.back().startsWith(u".lineTo"))
        chain.removeLast();
    return chain << u".close()"_s;
}

} // namespace

QString tuple(const Point& point) {
    return u"(%1, %2)"_s.arg(point.x.text(), point.y.text());
}

QString tuple(const Point3& point) {
    return u"(%1, %2, %3)"_s.arg(point.x.text(), point.y.text(), point.z.text());
}

QString tuple(Vec3 vector) {
    return tuple(Point3::at(vector));
}

QString workplane(const Plane& plane) {
    const QString origin = tuple(plane.origin);
    for (const auto& [name, xAxis, normal] : {std::tuple(u"XY", Vec3{1, 0, 0}, Vec3{0, 0, 1}),
                                              {u"XZ", {1, 0, 0}, {0, -1, 0}},
                                              {u"YZ", {0, 1, 0}, {1, 0, 0}}}) {
        if (plane.xAxis == xAxis && plane.normal == normal)
            return origin == tuple(Vec3{}) ? uR"(cq.Workplane("%1"))"_s.arg(name)
                                           : uR"(cq.Workplane("%1", origin=%2))"_s.arg(name, origin);
    }
    return u"cq.Workplane(cq.Plane(origin=%1, xDir=%2, normal=%3))"_s.arg(origin, tuple(plane.xAxis),
                                                                          tuple(plane.normal));
}

Chain draw(const std::vector<Curve>& path) {
    Chain chain{u".moveTo"_s + tuple(startOf(path.front()))};
    for (const Curve& curve : path) {
        const auto* arc = std::get_if<Arc>(&curve.shape);
        chain << (arc && centreOf(*arc) ? u".threePointArc(%1, %2)"_s.arg(tuple(arc->mid), tuple(arc->end))
                                        : u".lineTo"_s + tuple(endOf(curve)));
    }
    return chain;
}

Chain draw(const Face& face) {
    Chain chain;
    for (const Loop& loop : face.loops)
        chain << draw(loop, chain.isEmpty());
    return chain;
}

Chain push(const Layout& layout) {
    const auto about = [](const Point& centre, const QString& call) {
        return isOrigin(centre) ? Chain{call} : Chain{u".center"_s + tuple(centre), call};
    };
    return std::visit(
        Overloaded{[](const Places& places) {
                       if (places.points.size() == 1 && isOrigin(places.points.front()))
                           return Chain{};
                       QStringList points;
                       for (const Point& point : places.points)
                           points << tuple(point);
                       return Chain{u".pushPoints([%1])"_s.arg(points.join(u", "_s))};
                   },
                   [&](const Grid& grid) {
                       const auto pitch = [](int count, const Dim& step) {
                           return count > 1 ? step.text() : u"1"_s;
                       };
                       return about(grid.centre,
                                    u".rarray(%1, %2, %3, %4)"_s
                                        .arg(pitch(grid.countX, grid.pitchX), pitch(grid.countY, grid.pitchY))
                                        .arg(grid.countX)
                                        .arg(grid.countY));
                   },
                   [&](const Ring& ring) {
                       return about(ring.centre, u".polarArray(%1, %2, 360, %3)"_s
                                                     .arg((ring.diameter / 2).text(), ring.startAngle.text())
                                                     .arg(ring.count));
                   }},
        layout);
}

QString assign(const QString& variable, const Chain& chain) {
    const QString line = variable + u" = "_s + chain.join(QString());
    if (line.size() <= lineWidth || chain.size() == 1)
        return line + u'\n';
    return u"%1 = (\n    %2\n)\n"_s.arg(variable, chain.join(u"\n    "_s));
}

} // namespace tessera::cadquery
