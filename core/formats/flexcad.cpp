#include "formats/flexcad.h"

#include "formats/extrusions.h"
#include "part/loops.h"
#include "support/error.h"

#include <QRegularExpression>

namespace tessera {
namespace {

constexpr double mostScale = 1.4;
constexpr double mostOffset = 0.9;
constexpr double mostSketchCoordinate = 0.98;
const QStringList combineNames{u"add"_s, u"cut"_s, u"intersect"_s};

double valueOf(int step, double low = -1, double high = 1) {
    return low + step * (high - low) / flexCadTopStep;
}

int stepOf(double value, double low = -1, double high = 1) {
    return static_cast<int>(
        std::clamp(flexCadTopStep * (value - low) / (high - low) + 1e-9, 0.0, double(flexCadTopStep)));
}

/// From grid steps to a sketch with this scale and offset.
Motion gridMotion(double scale, Vec2 offset) {
    return Motion::scaling(2 * scale / flexCadTopStep).then(Motion::by(offset - Vec2{scale, scale}));
}

class Reader {
public:
    explicit Reader(const QString& text) {
        static const QRegularExpression spaceAtComma(uR"(\s*,\s*)"_s);
        m_tokens = text.toLower()
                       .replace(spaceAtComma, u","_s)
                       .replace(u'<', u" <"_s)
                       .replace(u'>', u"> "_s)
                       .simplified()
                       .split(u' ', Qt::SkipEmptyParts);
    }

    Part part() {
        Part part;
        do {
            std::vector<std::vector<Contour>> faces;
            while (faces.empty() || !accept(u"<sketch_end>")) {
                faces.emplace_back();
                while (faces.back().empty() || !accept(u"<face_end>"))
                    faces.back().push_back(loop());
            }
            part.add(u"Extrusion %1"_s.arg(part.features.size() + 1), extrusion(faces));
        } while (m_at < m_tokens.size());
        return part;
    }

    Contour loop() {
        std::vector<std::vector<Vec2>> curves;
        while (curves.empty() || !accept(u"<loop_end>")) {
            const QString kind = peek().section(u',', 0, 0);
            const std::vector<int> numbers = fields(kind == u"line"     ? 2
                                                    : kind == u"arc"    ? 4
                                                    : kind == u"circle" ? 8
                                                                        : -1,
                                                    tr("a line, an arc or a circle"));
            curves.emplace_back();
            for (size_t i = 0; i < numbers.size(); i += 2)
                curves.back().push_back({double(numbers[i]), double(numbers[i + 1])});
            expect(u"<curve_end>");
        }
        std::vector<Side> sides;
        for (size_t i = 0; i < curves.size(); ++i) {
            const std::vector<Vec2>& points = curves[i];
            const Vec2 end = curves[(i + 1) % curves.size()].front();
            if (points.size() == 4 && curves.size() == 1 && points[0] != points[2])
                return Contour::circle({(points[1].x + points[3].x) / 2, (points[0].y + points[2].y) / 2},
                                       ((points[0] - points[2]).length() + (points[1] - points[3]).length()) /
                                           4);
            sides.push_back(points.size() == 2 ? Side::through(points[0], points[1], end)
                                               : Side{points[0], end});
            if (points.size() == 4 || points[0] == end || sides.back().isArc() != (points.size() == 2) ||
                std::abs(sides.back().sweep) > 6.28)
                throw Error(tr("The FlexCAD loop that ends at token %1 has a curve with no length or no "
                               "bend, or a circle among other curves.")
                                .arg(m_at));
        }
        Contour contour = Contour::of(sides);
        if (contour.empty())
            throw Error(tr("The FlexCAD loop that ends at token %1 encloses nothing.").arg(m_at));
        return contour;
    }

private:
    QString peek() const { return m_tokens.value(m_at); }

    bool accept(QStringView token) {
        const bool found = peek() == token;
        m_at += int(found);
        return found;
    }

    Error misplaced(const QString& wanted) const {
        return Error(m_at >= m_tokens.size() ? tr("The FlexCAD text ends where %1 should be.").arg(wanted)
                                             : tr("Token %1 of the FlexCAD text is “%2”, where %3 should be.")
                                                   .arg(QString::number(m_at + 1), peek().left(60), wanted));
    }

    void expect(QStringView token) {
        if (!accept(token))
            throw misplaced(token.toString());
    }

    std::vector<int> fields(int count, const QString& wanted) {
        const QStringList parts = peek().split(u',');
        std::vector<int> numbers;
        bool isWhole = parts.size() == count + 1;
        for (qsizetype i = 1; i < parts.size() && isWhole; ++i) {
            numbers.push_back(parts[i].toInt(&isWhole));
            isWhole = isWhole && numbers.back() >= (count > 8 ? -1 : 0) && numbers.back() <= flexCadTopStep;
        }
        if (!isWhole)
            throw misplaced(wanted);
        ++m_at;
        return numbers;
    }

    Extrude extrusion(const std::vector<std::vector<Contour>>& faces) {
        const qsizetype combine = combineNames.indexOf(peek().section(u',', 0, 0));
        const std::vector<int> n = fields(combine < 0 ? -1 : 17, tr("an extrusion of 18 fields"));
        const auto axis = [&](size_t first) {
            return Vec3{double(n[first]), double(n[first + 1]), double(n[first + 2])};
        };
        const Vec3 normal = axis(11).unit();
        const Vec3 x = axis(5) - normal * axis(5).dot(normal);
        if (n[0] >= n[1] || !(x.length() > 0.1) || n[14] <= 0)
            throw Error(tr("The FlexCAD extrusion at token %1 has no depth, no plane or no size.").arg(m_at));
        if (!accept(u"<extrude_end>"))
            expect(u"<extrusion_end>");
        const Motion toSketch =
            gridMotion(valueOf(n[14], 0, mostScale),
                       {valueOf(n[15], -mostOffset, mostOffset), valueOf(n[16], -mostOffset, mostOffset)});
        Sketch sketch{{{valueOf(n[2]), valueOf(n[3]), valueOf(n[4])}, x.unit(), normal}};
        for (const std::vector<Contour>& contours : faces) {
            sketch.faces.emplace_back();
            for (const Contour& contour : contours)
                sketch.faces.back().loops.push_back(contour.moved(toSketch).toLoop());
        }
        return {sketch, valueOf(n[0]), valueOf(n[1]), static_cast<Combine>(combine)};
    }

    QStringList m_tokens;
    qsizetype m_at = 0;
};

double scaleFor(const std::vector<Extrude>& extrusions) {
    double largest = 0;
    for (const Extrude& extrude : extrusions) {
        const Vec3 origin = extrude.sketch.plane.origin.value();
        const Box2 box = boundsOf(extrude.sketch.faces);
        for (const double value : {origin.x, origin.y, origin.z, extrude.from.value(), extrude.to.value(),
                                   box.centre().x / mostOffset, box.centre().y / mostOffset})
            largest = std::max(largest, std::abs(value));
        largest = std::max(largest,
                           std::max({-box.min.x, -box.min.y, box.max.x, box.max.y}) / mostSketchCoordinate);
    }
    return 1 / largest;
}

QString axisFields(Vec3 axis) {
    if (std::max({std::abs(axis.x), std::abs(axis.y), std::abs(axis.z)}) < 1 - 1e-6)
        throw Error(tr("FlexCAD holds no sketch on a slanted plane."));
    return u"%1,%2,%3"_s.arg(std::lround(axis.x)).arg(std::lround(axis.y)).arg(std::lround(axis.z));
}

void append(const Extrude& extrude, double factor, Id masked, FlexCadText& written) {
    const auto corner = [](const Loop& loop) {
        const Vec2 min = Contour::of(loop).bounds().min;
        return std::pair(min.x, min.y);
    };
    const Box2 box = boundsOf(extrude.sketch.faces);
    const double scale = box.size().length() / 2;
    const Motion toGrid =
        Motion::by(Vec2{scale, scale} - box.centre()).then(Motion::scaling(flexCadTopStep / (2 * scale)));
    std::vector<Face> faces = extrude.sketch.faces;
    std::ranges::stable_sort(faces, {}, [&](const Face& face) { return corner(face.loops.front()); });
    QStringList tokens;
    for (Face& face : faces) {
        std::ranges::stable_sort(face.loops.begin() + 1, face.loops.end(), {}, corner);
        for (const Loop& loop : face.loops) {
            const bool isMasked = masked != 0 && loop.id == masked;
            tokens << (isMasked ? u"[loop mask]"_s : writeFlexCadLoop(Contour::of(loop).moved(toGrid)));
            written.toSketch = isMasked ? gridMotion(scale, box.centre()) : written.toSketch;
        }
        tokens << u"<face_end>"_s;
    }
    const Plane& plane = extrude.sketch.plane;
    const Vec3 origin = plane.origin.value() * factor;
    const auto [low, high] =
        std::minmax({stepOf(extrude.from.value() * factor), stepOf(extrude.to.value() * factor)});
    if (low == high || stepOf(scale * factor, 0, mostScale) == 0)
        throw Error(tr("An extrusion is too thin or too small for FlexCAD's grid of 64 steps."));
    QStringList fields{combineNames[static_cast<int>(extrude.combine)]};
    for (const int step : {low, high, stepOf(origin.x), stepOf(origin.y), stepOf(origin.z)})
        fields << QString::number(step);
    fields << axisFields(plane.xAxis) << axisFields(plane.yAxis()) << axisFields(plane.normal)
           << QString::number(stepOf(scale * factor, 0, mostScale));
    for (const double offset : {box.centre().x, box.centre().y})
        fields << QString::number(stepOf(offset * factor, -mostOffset, mostOffset));
    tokens << u"<sketch_end>"_s << fields.join(u',') << u"<extrusion_end>"_s;
    written.text += (written.text.isEmpty() ? u""_s : u" "_s) + tokens.join(u' ');
}

} // namespace

Part readFlexCad(const QString& text) {
    return Reader(text).part();
}

Contour readFlexCadLoop(const QString& text) {
    return Reader(text).loop();
}

QString writeFlexCadLoop(const Contour& contour) {
    if (contour.oval)
        throw Error(tr("FlexCAD holds no ellipse."));
    const auto at = [](Vec2 point) {
        return u",%1,%2"_s.arg(stepOf(point.x, 0, flexCadTopStep)).arg(stepOf(point.y, 0, flexCadTopStep));
    };
    QStringList curves;
    if (contour.isCircle()) {
        const Vec2 centre = contour.sides[0].centre();
        const double r = contour.sides[0].radius();
        curves << u"circle"_s + at(centre - Vec2{r, 0}) + at(centre - Vec2{0, r}) + at(centre + Vec2{r, 0}) +
                      at(centre + Vec2{0, r});
    } else {
        std::vector<Side> sides = contour.sides;
        std::ranges::rotate(sides, std::ranges::min_element(sides, {}, [](const Side& side) {
                                return std::pair(-side.reach({-1, 0}), -side.reach({0, -1}));
                            }));
        for (const Side& side : sides)
            curves << (side.isArc() ? u"arc"_s + at(side.from) + at(side.at(0.5))
                                    : u"line"_s + at(side.from));
    }
    QString text = curves.join(u" <curve_end> "_s) + u" <curve_end> <loop_end>"_s;
    try {
        readFlexCadLoop(text);
    } catch (const Error&) {
        throw Error(tr("A loop has details too small for FlexCAD's grid of 64 steps."));
    }
    return text;
}

FlexCadText writeFlexCad(const Part& part, Id masked) {
    const std::vector<Extrude> extrusions = extrusionsOf(part, u"FlexCAD"_s);
    FlexCadText written;
    for (const double factor = scaleFor(extrusions); const Extrude& extrude : extrusions)
        append(extrude, factor, masked, written);
    return written;
}

} // namespace tessera
