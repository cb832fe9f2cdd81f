#include "part/loops.h"
#include "reader/prose/features.h"
#include "support/error.h"
#include "support/numbers.h"

namespace tessera::prose {
namespace {

using Length = std::optional<double>;

class BodyBuilder {
public:
    BodyBuilder(Subject& subject, Reading& reading)
        : m_subject(subject), m_reading(reading), m_part(reading.part), m_noun(subject.head.meaning) {}

    std::optional<Blank> build() {
        if (std::ranges::none_of(m_subject.phrases,
                                 [](const Phrase& p) { return p.is(u"measure") && p.measure.value > 0; }))
            return {};
        const bool isSection = m_noun == u"section";
        if (isSection)
            m_noun = u"tube"_s;
        m_blank.hollow = m_noun == u"tube" || m_noun == u"ring";
        for (const QStringView sides : {u"3", u"5", u"6", u"8"})
            if (m_noun != u"sphere" && m_subject.takeAll(u"shape", {sides}))
                return polygon(sides.toInt());
        if (m_noun == u"sphere")
            return sphere();
        const bool hasDiameter =
            std::ranges::any_of(std::array{u"diameter", u"radius", u"outer", u"outer radius"},
                                [&](QStringView role) { return m_subject.countSizes(role) > 0; });
        const bool isSquared = m_subject.has(u"shape", u"square") ||
                               m_subject.has(u"shape", u"rectangular") || m_subject.countSizes(u"side") > 0;
        const bool isRound = m_noun == u"cylinder" || m_noun == u"disc" || m_blank.hollow ||
                             m_subject.has(u"shape", u"round") ||
                             (hasDiameter && (m_noun == u"plate" || m_noun == u"stock"));
        return isRound && !isSquared && !isSection ? round() : box();
    }

private:
    Length takeAlong(QStringView axis) {
        for (Phrase& phrase : m_subject.phrases) {
            if (!phrase.used && phrase.is(u"measure") && phrase.measure.axis == axis &&
                phrase.measure.value > 0 &&
                QStringList{{}, u"length"_s, u"width"_s, u"height"_s, u"thickness"_s, u"depth"_s}.contains(
                    phrase.measure.role)) {
                phrase.used = true;
                return phrase.measure.value;
            }
        }
        return {};
    }

    void fill(Length& slot, std::initializer_list<QStringView> roles) {
        if (!slot)
            slot = m_subject.takeLength(roles);
    }

    /// A size that is missing gets a stand-in, so that there is something to look at.
    Dim define(const QString& name, Length value, double standIn) {
        if (!value)
            m_reading.unmet.push_back({tr("The %1 is not given; %2 mm stands in for it.")
                                           .arg(QString(name).replace(u'_', u' '), shortNumber(standIn)),
                                       m_subject.head.span});
        return m_part.define(name, value.value_or(standIn));
    }

    std::optional<Blank> extrude(const QString& name, const std::vector<Loop>& loops, const Dim& height) {
        const bool isGrounded = m_subject.takeAll(u"place", {u"ground"});
        m_blank.datumAtCorner = m_blank.form == Blank::Box && m_subject.takeAll(u"place", {u"datum"});
        m_blank.datumAtCentre =
            m_subject.takeAll(u"place", {u"origin", u"from centre"}) && !m_blank.datumAtCorner;
        if (m_blank.datumAtCentre)
            m_subject.takeAll(u"place", {u"centre"});
        const bool isCentred = m_blank.datumAtCentre && !isGrounded;
        m_subject.takeAll(u"axis", {u"z"});
        m_blank.bottom = isCentred ? -height / 2 : Dim(0);
        m_blank.top = isCentred ? height / 2 : height;
        m_blank.outline = outlineOf(loops.front());
        m_blank.feature = m_part.add(name, Extrude{{{{0, 0, m_blank.bottom}}, {{loops}}}, 0, height});
        return m_blank;
    }

    std::optional<Blank> box() {
        const bool isSquare = m_subject.takeAll(u"shape", {u"square"});
        m_subject.takeAll(u"shape", {u"rectangular"});
        const bool isTube = m_noun == u"tube";
        const bool isLong =
            isTube || (isSquare && m_noun != u"plate" &&
                       m_subject.countSizes(u"height") + m_subject.countSizes(u"thickness") == 0);
        Length x = takeAlong(u"x");
        Length y = takeAlong(u"y");
        Length z = takeAlong(u"z");
        if (const Length side = x || y ? std::nullopt : m_subject.takeLength({u"side"})) {
            x = y = side;
            fill(z, {u"length"});
        }
        if (isLong)
            fill(z, {u"length"});
        if (!isTube)
            fill(z, {u"thickness", u"height", u"depth"});
        const bool isOrderOpen = !z && m_subject.countSizes(u"") == 3;
        fill(x, {u"length"});
        if (x || m_subject.countSizes(u"") > 0)
            fill(y, {u"width", u"depth", u"height"});
        for (Length* slot : {&x, &y})
            fill(*slot, {u"width", u"depth", u"height", u"", isTube ? u"outer" : u""});
        fill(z, {u"", u"height"});
        if (!x && !y && !z)
            return {};

        if (m_noun == u"cube" && int(x.has_value()) + int(y.has_value()) + int(z.has_value()) < 3)
            x = y = z = x ? x : y ? y : z;
        else if (isSquare && (!x || !y))
            x = y = x ? x : y;
        else if (isSquare && !z && x != y)
            z = std::exchange(y, x);
        if (x && y && z && isOrderOpen && m_noun == u"plate" && *x < *y && *x < *z) {
            std::tie(x, y, z) = std::tuple(*y, *z, *x);
            m_reading.assume(tr("The smallest size is the thickness."), m_subject.head.span);
        }
        if (((isSquare || m_noun == u"cube") && x != y && y != z) || (m_noun == u"cube" && x != z))
            m_reading.unmet.push_back({tr("These sides are not equal."), m_subject.span()});

        const double known = x.value_or(y.value_or(z.value_or(0) * 10));
        m_blank.sizeX = define(isTube ? u"width"_s : u"length"_s, x, known);
        m_blank.sizeY = define(isTube ? u"depth"_s : u"width"_s, y, known);
        const bool isFlat = m_noun == u"plate" || m_noun == u"ring";
        const Dim height = define(isTube   ? u"length"_s
                                  : isFlat ? u"thickness"_s
                                           : u"height"_s,
                                  z, isFlat ? known / 10 : known);
        std::vector<Loop> loops{rectangleLoop({}, m_blank.sizeX, m_blank.sizeY)};
        const Length wall = isTube ? m_subject.takeLength({u"wall", u"thickness", u""}) : std::nullopt;
        if (wall && fitsInside(*wall * 2, std::min(m_blank.sizeX.value(), m_blank.sizeY.value()))) {
            const Dim thickness = m_part.define(u"wall"_s, *wall);
            loops.push_back(rectangleLoop({}, m_blank.sizeX - thickness * 2, m_blank.sizeY - thickness * 2));
            m_subject.takeAll(u"shape", {u"hollow"});
            m_blank.openings.push_back({{}, std::hypot(m_blank.sizeX.value(), m_blank.sizeY.value()) / 2});
        }
        m_blank.needsBore = m_blank.hollow && !wall;
        return extrude(isTube ? tr("Tube") : isFlat ? tr("Plate") : tr("Block"), loops, height);
    }

    bool fitsInside(double inner, double outer) {
        if (inner <= 0 || inner >= outer)
            m_reading.unmet.push_back({tr("The inside does not fit within the outside."), m_subject.span()});
        return inner > 0 && inner < outer;
    }

    /// Settles "30 x 20 x 50" and the like, where no word says which number is which.
    void readUnnamed(Length& outer, Length& inner, Length& wall, Length& height) {
        const int unnamed = m_subject.countSizes(u"");
        if (!outer && !(inner && wall))
            fill(outer, {u""});
        if (m_blank.hollow && !inner && !wall && m_subject.countSizes(u"") > int(!height)) {
            fill(inner, {u""});
            const double second = inner.value_or(0);
            if (m_noun == u"ring" && outer && second > *outer) {
                inner = std::exchange(outer, second);
            } else if (m_noun == u"tube" && inner && second < outer.value_or(0) / 4) {
                wall = second;
                inner.reset();
            }
            m_reading.assume(wall ? tr("%1 mm is the wall.").arg(shortNumber(*wall))
                                  : tr("%1 mm is the inside diameter.").arg(shortNumber(inner.value_or(0))),
                             m_subject.span());
        }
        fill(height, {u""});
        if (unnamed == 2 && m_subject.countSizes(u"") == 0 && !m_blank.hollow && outer && height) {
            if (m_noun == u"disc" && *height > *outer)
                std::swap(outer, height);
            m_reading.assume(tr("%1 mm is the diameter.").arg(shortNumber(outer.value_or(0))),
                             m_subject.span());
        }
    }

    Length takeHeight() {
        Length height = takeAlong(u"z");
        fill(height, {u"length", u"height", u"thickness", u"width", u"depth"});
        return height;
    }

    std::optional<Blank> round() {
        m_subject.takeAll(u"shape", {u"round"});
        m_blank.hollow = m_subject.takeAll(u"shape", {u"hollow"}) || m_blank.hollow;
        m_blank.form = Blank::Round;
        Length outer = m_subject.takeDiameter(u"outer", u"outer radius");
        outer = outer ? outer : m_subject.takeDiameter();
        Length inner = m_subject.takeDiameter(u"inner", u"inner radius");
        Length wall = m_subject.takeLength({u"wall"});
        Length height = takeHeight();
        if (m_noun == u"tube" && !inner)
            fill(wall, {u"thickness"});
        if (!m_blank.hollow && m_subject.countSizes(u"") == 0)
            fill(outer, {u"width", m_noun == u"cylinder" ? u"thickness" : u"width"});
        readUnnamed(outer, inner, wall, height);
        if (!outer && inner && wall)
            outer = *inner + 2 * *wall;
        if (!outer && !height)
            return {};
        if (outer && inner && wall && std::abs(*outer - *inner - 2 * *wall) > 1e-6)
            m_reading.unmet.push_back({tr("The two diameters and the wall do not agree."), m_subject.span()});

        const bool isFlat = m_noun == u"disc" || m_noun == u"ring" || m_noun == u"plate";
        const Dim diameter =
            define(inner || wall ? u"outer_diameter"_s : u"diameter"_s, outer, height.value_or(0));
        const Dim length =
            define(isFlat ? u"thickness"_s : u"length"_s, height, diameter.value() / (isFlat ? 10 : 1));
        m_blank.sizeX = m_blank.sizeY = diameter;
        std::vector<Loop> loops{circleLoop({}, diameter / 2)};
        addInside(loops, inner, wall, diameter);
        return extrude(loops.size() > 1 ? (isFlat ? tr("Ring") : tr("Tube"))
                                        : (isFlat ? tr("Disc") : tr("Cylinder")),
                       loops, length);
    }

    void addInside(std::vector<Loop>& loops, Length inner, Length wall, const Dim& across) {
        m_blank.needsBore = m_blank.hollow && !inner && !wall;
        if ((!inner && !wall) ||
            !fitsInside(inner.value_or(across.value() - 2 * wall.value_or(0)), across.value()))
            return;
        const Dim radius = inner ? m_part.define(u"inner_diameter"_s, *inner) / 2
                                 : across / 2 - m_part.define(u"wall"_s, wall.value_or(0));
        loops.push_back(circleLoop({}, radius));
        m_blank.hollow = true;
        m_blank.openings.push_back({{}, radius.value()});
    }

    std::optional<Blank> polygon(int sides) {
        m_blank.form = Blank::Polygon;
        const double half = std::numbers::pi / sides;
        const Phrase* size = m_subject.takeSize(
            {sides % 2 == 0 ? u"flats" : u"side", u"points", u"side", u"radius", u"diameter", u""});
        if (!size)
            return {};
        const QString& role = size->measure.role;
        const bool isFlats = role == u"flats" || (role.isEmpty() && sides % 2 == 0);
        if (role.isEmpty() || role == u"diameter" || role == u"radius")
            m_reading.assume(isFlats ? tr("The size is across flats.")
                                     : tr("The size is that of the circle through the corners."),
                             size->span);
        const Dim given = m_part.define(isFlats                                ? u"across_flats"_s
                                        : role == u"side" || role == u"radius" ? role
                                                                               : u"across_corners"_s,
                                        size->measure.value);
        const Dim radius = given / (isFlats             ? 2 * std::cos(half)
                                    : role == u"side"   ? 2 * std::sin(half)
                                    : role == u"radius" ? 1
                                                        : 2);
        m_blank.sizeX = m_blank.sizeY = radius * 2 * std::cos(half);
        Length height = takeHeight();
        fill(height, {u""});
        std::vector<Loop> loops{regularPolygonLoop(sides, radius)};
        addInside(loops, m_subject.takeDiameter(u"inner", u"inner radius"), {}, m_blank.sizeX);
        return extrude(tr("Prism"), loops, define(u"height"_s, height, given.value()));
    }

    std::optional<Blank> sphere() {
        Length size = m_subject.takeDiameter();
        fill(size, {u""});
        if (!size)
            return {};
        m_subject.takeAll(u"place", {u"origin"});
        const Dim diameter = m_part.define(u"diameter"_s, *size);
        const Point south{0, -diameter / 2};
        const Point north{0, diameter / 2};
        const Loop half{{{Arc{south, {diameter / 2, 0}, north}}, {Line{north, south}}}};
        const Id feature = m_part.add(tr("Sphere"), Revolve{{{{}, {1, 0, 0}, {0, -1, 0}}, {{{half}}}}});
        return Blank{Blank::Sphere,
                     feature,
                     diameter,
                     diameter,
                     south.y,
                     north.y,
                     outlineOf(circleLoop({}, diameter / 2))};
    }

    Subject& m_subject;
    Reading& m_reading;
    Part& m_part;
    QString m_noun;
    Blank m_blank;
};

} // namespace

std::optional<Blank> addBody(Subject& subject, Reading& reading) {
    return BodyBuilder(subject, reading).build();
}

} // namespace tessera::prose
