#include "shapes/caption.h"

#include "shapes/corners.h"
#include "shapes/reshaping.h"
#include "support/error.h"
#include "support/numbers.h"

#include <QStringList>

namespace tessera {
namespace {

using std::numbers::pi;
using enum ShapeClass;

class Classifier {
public:
    Classifier(const Contour& contour, double slack) : m_contour(contour), m_slack(slack) {}

    ShapeClass classify() const {
        if (m_contour.empty())
            return Other;
        if (m_contour.oval || m_contour.isCircle())
            return m_contour.oval ? ShapeClass::Ellipse : ShapeClass::Circle;
        if (m_contour.arcCount() > 0)
            return curved();
        return count() == 3 ? triangle() : count() == 4 ? quadrilateral() : polygon();
    }

private:
    size_t count() const { return m_contour.sides.size(); }
    const Side& side(size_t i) const { return m_contour.sides[i % count()]; }
    double turn(size_t i) const { return m_contour.turnAt(i % count()); }
    bool same(double a, double b) const { return std::abs(a - b) <= m_slack * std::max(a, b); }
    bool sameAngle(double a, double b) const { return std::abs(a - b) <= 2 * m_slack; }
    bool equal(size_t i, size_t j) const { return same(side(i).length(), side(j).length()); }
    bool opposed(size_t i, size_t j) const { return sameAngle(side(i).chord().angleTo(-side(j).chord()), 0); }
    bool isSmooth(size_t i) const { return std::abs(turn(i)) < 10 * m_slack; }
    bool concentric(const Side& a, const Side& b) const {
        return (a.centre() - b.centre()).length() <= 5 * m_slack * a.radius();
    }

    template <class Test>
    bool anywhere(const Test& test) const {
        for (size_t i = 0; i < count(); ++i)
            if (test(i))
                return true;
        return false;
    }
    template <class Test>
    bool everywhere(const Test& test) const {
        return !anywhere([&](size_t i) { return !test(i); });
    }
    bool repeatsEvery(size_t period) const {
        return count() % period == 0 && everywhere([&](size_t i) {
                   return equal(i, i + period) && sameAngle(turn(i), turn(i + period));
               });
    }

    /// Whether its corners, from some start, are these: L and R square, l and r any other turn.
    bool turns(std::string_view wanted) const {
        std::string found;
        for (size_t i = 0; i < count(); ++i)
            found += sameAngle(std::abs(turn(i)), pi / 2) ? "RL"[turn(i) > 0] : "rl"[turn(i) > 0];
        if (std::ranges::none_of(wanted, [](char c) { return c == 'L' || c == 'R'; }))
            std::ranges::transform(found, found.begin(), [](char c) { return char(std::tolower(c)); });
        return wanted.size() == count() && (found + found).find(wanted) != std::string::npos;
    }

    ShapeClass triangle() const {
        const bool isosceles = anywhere([&](size_t i) { return equal(i, i + 1); });
        const double widest = pi - std::min({turn(0), turn(1), turn(2)});
        if (repeatsEvery(1))
            return EquilateralTriangle;
        if (sameAngle(widest, pi / 2))
            return isosceles ? IsoscelesRightTriangle : RightTriangle;
        if (widest > pi / 2)
            return isosceles ? IsoscelesObtuseTriangle : ObtuseTriangle;
        return isosceles ? IsoscelesAcuteTriangle : AcuteTriangle;
    }

    ShapeClass quadrilateral() const {
        if (turns("LLLL"))
            return equal(0, 1) ? Square : Rectangle;
        if (opposed(0, 2) && opposed(1, 3))
            return equal(0, 1) ? Rhombus : Parallelogram;
        if (opposed(0, 2) || opposed(1, 3)) {
            if (opposed(0, 2) ? equal(1, 3) : equal(0, 2))
                return IsoscelesTrapezoid;
            return anywhere([&](size_t i) { return sameAngle(turn(i), pi / 2); }) ? RightTrapezoid
                                                                                  : Trapezoid;
        }
        return (equal(0, 1) && equal(2, 3)) || (equal(1, 2) && equal(3, 0)) ? Kite : Quadrilateral;
    }

    ShapeClass polygon() const {
        if (repeatsEvery(1))
            return RegularPolygon;
        for (const auto& [corners, kind] : {std::pair("LLLLLR", SteppedRectangle),
                                            {"LLRLLRLLRLLR", Cross},
                                            {"LLRLLLLR", LetterT},
                                            {"LLLLLLRR", LetterU},
                                            {"LLLLRRLLLLRR", LetterH},
                                            {"LLLLRRLLRRLL", LetterE},
                                            {"LLLRLLLR", LetterZ},
                                            {"llrlllr", Arrow}})
            if (turns(corners))
                return kind;
        if (count() == 5 && (turns("LLLll") && !anywhere([&](size_t i) { return turn(i) < 0; })) &&
            anywhere([&](size_t i) { return opposed(i, i + 2) && opposed(i + 1, i + 3); }))
            return CutRectangle;
        if (count() == 8 && repeatsEvery(4) && turns("llllllll") && anywhere([&](size_t i) {
                return sameAngle(turn(i + 1) + turn(i + 2), pi / 2) && equal(i + 1, i + 3);
            }))
            return ChamferedRectangle;
        if (repeatsEvery(2) && equal(0, 1) && std::min(turn(0), turn(1)) < 0)
            return Star;
        return count() >= 20 && repeatsEvery(4) ? Gear : Other;
    }

    ShapeClass sector(const Side& arc) const {
        if (sameAngle(arc.sweep, pi / 2) || sameAngle(arc.sweep, 1.5 * pi))
            return arc.sweep < pi ? QuarterCircle : ThreeQuarterCircle;
        return arc.sweep < pi ? MinorSector : MajorSector;
    }

    /// Judged from its longest arc, at `i`.
    ShapeClass fewSides(size_t i) const {
        const Side& arc = side(i);
        const int lines = m_contour.lineCount();
        if (count() == 2 && lines == 1)
            return sameAngle(arc.sweep, pi) ? Semicircle : arc.sweep < pi ? MinorSegment : MajorSegment;
        if (count() == 2)
            return side(i + 1).sweep < 0 ? Crescent : Lens;
        if (count() == 3 && lines == 2 &&
            (side(i + 1).to - arc.centre()).length() <= 5 * m_slack * arc.radius())
            return sector(arc);
        if (count() == 3)
            return lines == 2 && isSmooth(i) && isSmooth(i + 1) ? Teardrop : Other;
        const Side& far = side(i + 2);
        const bool smooth = everywhere([&](size_t j) { return isSmooth(j); });
        if (lines == 0)
            return smooth && far.sweep < 0 && concentric(arc, far) ? CurvedSlot : Other;
        if (side(i + 1).isArc() || side(i + 3).isArc())
            return Other;
        if (far.sweep < 0)
            return concentric(arc, far) ? AnnularSector : Other;
        if (!opposed(i + 1, i + 3))
            return Other;
        if (turn(i) < -10 * m_slack && turn(i + 1) < -10 * m_slack)
            return far.isArc() ? Keyhole : KeyedBore;
        if (!far.isArc())
            return equal(i + 1, i + 3) ? Arch : Other;
        return smooth ? Slot : concentric(arc, far) ? DoubleD : Other;
    }

    ShapeClass curved() const {
        const auto longest = std::ranges::max_element(
            m_contour.sides, {}, [](const Side& side) { return side.sweep > 0 ? side.length() : 0; });
        if (longest->sweep <= 0)
            return Other;
        if (count() <= 4)
            return fewSides(longest - m_contour.sides.begin());
        if (count() >= 20 && repeatsEvery(4))
            return Gear;
        const Contour sharp = unfilleted(m_contour);
        if (sharp.arcCount() > 0 || !sharpCorners(m_contour).empty())
            return Other;
        return isKindOf(classOf(sharp, m_slack), Rectangle) ? RoundedRectangle : RoundedPolygon;
    }

    const Contour& m_contour;
    double m_slack;
};

QString mm(double length) {
    const double grain = std::pow(10, std::min(-3.0, std::floor(std::log10(length)) - 3));
    return shortNumber(std::round(length / grain) * grain);
}

QString sideLengths(const Contour& contour) {
    QStringList lengths;
    for (const Side& side : contour.sides)
        lengths << mm(side.length());
    return tr("with sides %1").arg(lengths.join(u", "_s));
}

QString sizesOf(const Contour& contour, ShapeClass kind) {
    const Side& first = contour.sides.front();
    const Side arc =
        std::ranges::max(contour.sides, {}, [](const Side& s) { return s.isArc() ? s.length() : 0; });
    const Vec2 axis = longAxis(contour);
    const Vec2 level = std::abs(axis.x) >= std::abs(axis.y) ? axis : axis.left();
    QString box = u"%1 × %2"_s.arg(mm(contour.extent(level)), mm(contour.extent(level.left())));
    switch (kind) {
    case ShapeClass::Circle:
        return u'Ø' + mm(2 * arc.radius());
    case Square:
    case EquilateralTriangle:
    case Rhombus:
        return tr("with side %1").arg(mm(first.length()));
    case RegularPolygon:
        return contour.sides.size() % 2 == 0 ? tr("%1 across flats").arg(mm(contour.extent(first.outward(0))))
                                             : tr("with side %1").arg(mm(first.length()));
    case Semicircle:
    case QuarterCircle:
    case ThreeQuarterCircle:
        return u'R' + mm(arc.radius());
    case MinorSector:
    case MajorSector:
    case MinorSegment:
    case MajorSegment:
    case AnnularSector:
        return u"R%1, %2°"_s.arg(mm(arc.radius()), mm(degrees(arc.sweep)));
    case RoundedRectangle:
        return u"%1, R%2"_s.arg(box, mm(arc.radius()));
    case KeyedBore:
    case DoubleD:
    case Keyhole:
        return u"Ø%1, %2"_s.arg(mm(2 * arc.radius()), box);
    default:
        return kind != Rectangle && kind <= Quadrilateral ? sideLengths(contour) : box;
    }
}

} // namespace

ShapeClass classOf(const Contour& contour, double slack) {
    return Classifier(contour, slack).classify();
}

bool isKindOf(ShapeClass found, ShapeClass wanted) {
    static const std::vector<std::pair<ShapeClass, ShapeClass>> specialCases{
        {EquilateralTriangle, IsoscelesAcuteTriangle},
        {EquilateralTriangle, RegularPolygon},
        {IsoscelesAcuteTriangle, AcuteTriangle},
        {IsoscelesRightTriangle, RightTriangle},
        {IsoscelesObtuseTriangle, ObtuseTriangle},
        {Square, Rectangle},
        {Square, Rhombus},
        {Square, RegularPolygon},
        {Rectangle, Parallelogram},
        {Rhombus, Parallelogram},
        {Rhombus, Kite},
        {Parallelogram, Quadrilateral},
        {IsoscelesTrapezoid, Trapezoid},
        {RightTrapezoid, Trapezoid},
        {Trapezoid, Quadrilateral},
        {Kite, Quadrilateral},
        {QuarterCircle, MinorSector},
        {ThreeQuarterCircle, MajorSector},
        {ShapeClass::Circle, ShapeClass::Ellipse}};
    return found == wanted || std::ranges::any_of(specialCases, [&](const auto& link) {
               return link.first == found && isKindOf(link.second, wanted);
           });
}

const char* englishNameOf(ShapeClass kind) {
    static const std::array<const char*, size_t(Other) + 1> names{
        QT_TR_NOOP("an equilateral triangle"),
        QT_TR_NOOP("an isosceles right triangle"),
        QT_TR_NOOP("an isosceles acute triangle"),
        QT_TR_NOOP("an isosceles obtuse triangle"),
        QT_TR_NOOP("a right triangle"),
        QT_TR_NOOP("an acute triangle"),
        QT_TR_NOOP("an obtuse triangle"),
        QT_TR_NOOP("a square"),
        QT_TR_NOOP("a rectangle"),
        QT_TR_NOOP("a rhombus"),
        QT_TR_NOOP("a parallelogram"),
        QT_TR_NOOP("an isosceles trapezoid"),
        QT_TR_NOOP("a right trapezoid"),
        QT_TR_NOOP("an ordinary trapezoid"),
        QT_TR_NOOP("a kite quadrilateral"),
        QT_TR_NOOP("an irregular quadrilateral"),
        QT_TR_NOOP("a circle"),
        QT_TR_NOOP("a semicircle"),
        QT_TR_NOOP("a quarter-circle"),
        QT_TR_NOOP("a three-quarter circle"),
        QT_TR_NOOP("a minor-arc sector of a circle"),
        QT_TR_NOOP("a major-arc sector of a circle"),
        QT_TR_NOOP("a minor-arc loop resembling a bow"),
        QT_TR_NOOP("a major-arc loop"),
        QT_TR_NOOP("a shape that looks like a rectangle with one corner cut off"),
        QT_TR_NOOP("a shape that looks like a rectangle with a smaller rectangle cut off"),
        QT_TR_NOOP("an ellipse"),
        QT_TR_NOOP("a regular polygon"),
        QT_TR_NOOP("a slot"),
        QT_TR_NOOP("a curved slot"),
        QT_TR_NOOP("a rounded rectangle"),
        QT_TR_NOOP("a polygon with rounded corners"),
        QT_TR_NOOP("a rectangle with chamfered corners"),
        QT_TR_NOOP("an arch"),
        QT_TR_NOOP("a double-D"),
        QT_TR_NOOP("a bore with a keyway"),
        QT_TR_NOOP("a keyhole"),
        QT_TR_NOOP("an annular sector"),
        QT_TR_NOOP("a crescent"),
        QT_TR_NOOP("a lens"),
        QT_TR_NOOP("a teardrop"),
        QT_TR_NOOP("a star"),
        QT_TR_NOOP("a gear outline"),
        QT_TR_NOOP("a cross"),
        QT_TR_NOOP("an arrow"),
        QT_TR_NOOP("a letter T or tabbed rectangle"),
        QT_TR_NOOP("a letter U or notched rectangle"),
        QT_TR_NOOP("a letter H"),
        QT_TR_NOOP("a letter E"),
        QT_TR_NOOP("a letter Z"),
        QT_TR_NOOP("an outline")};
    return names[size_t(kind)];
}

QString nameOf(ShapeClass kind) {
    return tr(englishNameOf(kind));
}

QString captionOf(const Contour& contour) {
    if (contour.empty())
        return tr("a loop with no area");
    const ShapeClass kind = classOf(contour);
    const auto count = static_cast<int>(contour.sides.size());
    QString name = nameOf(kind);
    if (kind == RegularPolygon)
        name = count == 5   ? tr("a regular pentagon")
               : count == 6 ? tr("a regular hexagon")
               : count == 8 ? tr("a regular octagon")
                            : tr("a regular %1-gon").arg(count);
    else if (kind == Star)
        name = tr("a star of %1 points,").arg(count / 2);
    else if (kind == Gear)
        name = tr("a gear outline of %1 teeth,").arg(count / 4);
    else if (kind == Other)
        name = contour.arcCount() == 0    ? tr("a polygon of %1 sides,").arg(count)
               : contour.lineCount() == 0 ? tr("an outline of %1 arcs,").arg(count)
                                          : tr("an outline of %1 lines and arcs,").arg(count);
    return name + u' ' + sizesOf(contour, kind);
}

} // namespace tessera
