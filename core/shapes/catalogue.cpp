#include "shapes/figures.h"
#include "support/error.h"

#include <QHash>

namespace tessera {
namespace {

using namespace figures;
using enum ShapeClass;
using Families = std::vector<Family>;

constexpr int mostRepeats = 200;

Family regular(int sides) {
    return {[sides](const Values& v) { return regularPolygon(sides, v[0]); }, {1}};
}

Family turned(Family family, double degrees) {
    family.draw = [draw = family.draw, turn = Motion::turning(degrees)](const Values& v) {
        Figure figure = draw(v);
        figure.contour = figure.contour.moved(turn);
        for (Figure::Mark& mark : figure.marks)
            mark.facing = turn.ofDirection(mark.facing);
        for (Figure::Size& size : figure.sizes)
            size.along = turn.ofDirection(size.along);
        return figure;
    };
    return family;
}

/// Takes the traits that it knows out of the list.
Families triangles(QStringList& traits) {
    const auto has = [&](QStringView trait) { return traits.removeAll(trait) > 0; };
    const bool isIsosceles = has(u"isosceles") + has(u"symmetric") > 0;
    if (has(u"equilateral") + has(u"regular") > 0) {
        has(u"acute");
        return {regular(3)};
    }
    const bool isScalene = has(u"irregular");
    const Family halfSquare{[](const Values& v) { return rightTriangle({v[0], v[0]}); }, {1}};
    if (has(u"right"))
        return {isIsosceles ? halfSquare : Family{rightTriangle, {4, 3}}};
    const bool isObtuse = has(u"obtuse");
    const bool isAcute = !isObtuse && has(u"acute");
    Families families;
    if (!isObtuse && !isAcute && !isIsosceles && !isScalene)
        families.push_back(regular(3));
    if (isIsosceles || (!isObtuse && !isAcute && !isScalene))
        families.push_back({isoscelesTriangle, {1, isObtuse ? 0.33 : 1.15}});
    if (!isIsosceles)
        families.push_back({triangle, {1}, isObtuse ? Values{44, 29} : Values{72, 48}});
    if (!isIsosceles && !isObtuse && !isAcute)
        families.push_back({rightTriangle, {4, 3}});
    for (Family& family : families)
        if (isObtuse || isAcute)
            family.mustBe = isObtuse ? ObtuseTriangle : AcuteTriangle;
    return families;
}

Families trapezoids(QStringList& traits) {
    const auto leaning = [](double lean) {
        return Family{[lean](const Values& v) { return trapezoid(v, lean); }, {1, 0.55, 0.6}, {}, Trapezoid};
    };
    const Family any{
        [](const Values& v) { return trapezoid(v, v[3] / 50 - 1); }, {1, 0.5, 0.6}, {62}, Trapezoid};
    if (traits.removeAll(u"right") > 0)
        return {leaning(0)};
    if (traits.removeAll(u"isosceles") + traits.removeAll(u"symmetric") + traits.removeAll(u"regular") > 0)
        return {leaning(0.5)};
    return traits.removeAll(u"irregular") + traits.removeAll(u"ordinary") > 0 ? Families{any}
                                                                              : Families{leaning(0.5), any};
}

Families arcs(const QString& name, QStringList& traits) {
    const bool isMajor = traits.removeAll(u"major") > 0;
    const bool isMinor = !isMajor && traits.removeAll(u"minor") > 0;
    const bool isSector = name == u"sector";
    Family family{[isSector](const Values& v) { return isSector ? sector(v[0], v[1]) : segment(v[0], v[1]); },
                  {1},
                  {isMajor    ? 240.0
                   : isSector ? 70.0
                              : 130.0}};
    if (isMajor || isMinor)
        family.mustBe =
            isSector ? (isMajor ? MajorSector : MinorSector) : (isMajor ? MajorSegment : MinorSegment);
    return {family};
}

Families letters(char name) {
    const auto draw = [name](const Values& v) { return letter(name, v); };
    if (name != '+')
        return {{draw, {0.8, 1, 0.22}}, {draw, {0.8, 1, 0.22, 0.22}}};
    return {{[](const Values& v) { return letter('+', {v[0], v[0], v[1]}); }, {1, 0.34}},
            {draw, {1, 1, 0.34}},
            {draw, {1, 1, 0.34, 0.34}}};
}

const QHash<QString, Families>& plainShapes() {
    const auto fixed = [](auto draw, double sweep) {
        return Family{[=](const Values& v) { return draw(v[0], sweep); }, {1}};
    };
    const auto arrows = [](bool bothWays) {
        return Family{.draw = [=](const Values& v) { return arrow(v, bothWays); },
                      .lengths = {1, 0.62, bothWays ? 0.3 : 0.4, 0.26},
                      .isSlender = true};
    };
    const Family lopsided{quadrilateral, {1, 0.8, 0.55}, {100, 66}};
    const Family vee{chevron, {1, 0.9, 0.28}};
    static const QHash<QString, Families> shapes{
        {u"square"_s, {regular(4)}},
        {u"rectangle"_s, {{.draw = rectangle, .lengths = {1.6, 1}, .fillsBox = true}}},
        {u"rhombus"_s, {{rhombus, {1.5, 1}}}},
        {u"parallelogram"_s, {{parallelogram, {1.5, 1}, {62}}}},
        {u"kite"_s, {{kite, {1, 0.45, 1}}}},
        {u"quadrilateral"_s, {lopsided}},
        {u"circle"_s, {{circle, {1}}}},
        {u"ellipse"_s, {{.draw = ellipse, .lengths = {1.6, 1}, .fillsBox = true}}},
        {u"slot"_s, {{.draw = slot, .lengths = {2.4, 1}, .fillsBox = true, .isSlender = true}}},
        {u"curvedslot"_s, {{.draw = curvedSlot, .lengths = {1, 0.5}, .angles = {90}, .isSlender = true}}},
        {u"semicircle"_s, {fixed(segment, 180)}},
        {u"quarter"_s, {fixed(sector, 90)}},
        {u"threequarter"_s, {fixed(sector, 270)}},
        {u"pacman"_s, {{[](const Values& v) { return sector(v[0], v[1]); }, {1}, {270}, MajorSector}}},
        {u"annular"_s, {{.draw = annularSector, .lengths = {1, 0.5}, .angles = {110}, .isSlender = true}}},
        {u"keyhole"_s, {{.draw = keyhole, .lengths = {1, 0.5, 2}, .isSlender = true}}},
        {u"crescent"_s, {{crescent, {1, 0.9, 0.55}}}},
        {u"figureeight"_s, {{figureEight, {1, 1.5}}}},
        {u"dumbbell"_s, {{dumbbell, {1, 4, 0.8}}}},
        {u"reuleaux"_s, {{reuleaux, {1}}}},
        {u"lightning"_s, {{lightning, {0.6, 1}}}},
        {u"taperedslot"_s, {{taperedSlot, {1, 0.6, 1.2}}}},
        {u"lens"_s, {{lens, {1.8, 1}}}},
        {u"teardrop"_s, {{teardrop, {1}, {90}}}},
        {u"arch"_s, {{arch, {1, 1.2}}}},
        {u"heart"_s, {{heart, {1, 0.92}}}},
        {u"house"_s, {{house, {1, 0.65, 0.45}}}},
        {u"hourglass"_s, {{hourglass, {1, 1.2, 0.3}}}},
        {u"bowtie"_s, {turned({hourglass, {1, 1.2, 0.3}}, 90)}},
        {u"arrow"_s, {arrows(false)}},
        {u"doublearrow"_s, {arrows(true)}},
        {u"chevron"_s, {vee}},
        {u"cross"_s, letters('+')},
        {u"saltire"_s, {turned(letters('+').front(), 45)}}};
    return shapes;
}

/// How many sides the name itself implies, or 0.
int sidesOf(const QString& name) {
    static const QStringList four{u"square"_s, u"rectangle"_s, u"rhombus"_s,      u"parallelogram"_s,
                                  u"kite"_s,   u"trapezoid"_s, u"quadrilateral"_s};
    return name == u"triangle" ? 3 : four.contains(name) ? 4 : name == u"cross" ? 4 : name.toInt();
}

Families countedShape(const QString& name, QStringList& traits, int count) {
    if (name == u"star" || (name == u"gear" && traits.removeAll(u"pointed") > 0)) {
        const int points = count > 0 ? count : 5;
        const double inner = std::cos(2 * std::numbers::pi / points) / std::cos(std::numbers::pi / points);
        return {{[points](const Values& v) { return star(points, v); }, {1, std::clamp(inner, 0.3, 0.62)}}};
    }
    if (name == u"stairs")
        return {{[steps = count > 0 ? count : 3](const Values& v) { return stairs(steps, v); }, {1, 1}}};
    if (name == u"gear") {
        const int teeth = count > 0 ? count : 12;
        return {{[teeth](const Values& v) { return gear(teeth, v); },
                 {1, std::max(0.55, (teeth - 2.5) / (teeth + 2))},
                 {(traits.removeAll(u"radial") > 0 ? 180.0 : 110.0) / teeth}}};
    }
    if (count == 0)
        throw Error(tr("Say how many sides the polygon has."));
    if (traits.removeAll(u"irregular") == 0)
        return {regular(count)};
    return {{[count](const Values& v) { return irregularPolygon(count, v[0]); }, {1}}};
}

Families lookUp(const QString& name, QStringList& traits, int count) {
    if (name == u"triangle")
        return triangles(traits);
    if (name == u"trapezoid")
        return trapezoids(traits);
    if (name == u"star" || name == u"gear" || name == u"stairs" || name == u"polygon" || name.toInt() > 0)
        return countedShape(name, traits, std::max(count, name.toInt()));
    if (name == u"sector" || name == u"segment")
        return arcs(name, traits);
    if (name == u"quadrilateral" && traits.removeAll(u"regular") > 0)
        return {regular(4)};
    if (name == u"quadrilateral")
        traits.removeAll(u"irregular");
    if (name == u"rectangle" && traits.removeAll(u"equilateral") > 0)
        return {regular(4)};
    if (name == u"W")
        return {turned(letters('M').front(), 180)};
    return name.size() == 1 ? letters(name[0].toLatin1()) : plainShapes().value(name);
}

} // namespace

Families familiesOf(const QString& name, const QStringList& traits, int count) {
    const bool isCounted = name == u"star" || name == u"gear" || name == u"stairs" || name == u"polygon";
    if (count != 0 && !isCounted && count != sidesOf(name))
        throw Error(tr("That shape cannot have %1 sides or corners.").arg(count));
    if (count != 0 && (count < (name == u"stairs" ? 2 : 3) || count > mostRepeats))
        throw Error(
            tr("A shape has from 3 to %1 sides, points or teeth, not %2.").arg(mostRepeats).arg(count));
    QStringList left = traits;
    const bool isNarrow = left.removeAll(u"narrow") > 0;
    Families families = lookUp(name == u"polygon" && count == 3 ? u"triangle"_s : name, left, count);
    static const QStringList evenSided{u"square"_s, u"rhombus"_s, u"polygon"_s, u"cross"_s, u"star"_s};
    if (name.toInt() > 0 || evenSided.contains(name))
        left.removeAll(u"equilateral");
    if (name == u"square" || name == u"rectangle")
        left.removeAll(u"right");
    for (const QStringView idle : {u"regular", u"symmetric", u"ordinary"})
        left.removeAll(idle);
    if (!left.isEmpty() || families.empty())
        throw Error(tr("That shape cannot be %1 as well.").arg(left.join(u", "_s)));
    for (Family& family : families) {
        if (isNarrow && family.lengths.size() < 2)
            throw Error(tr("That shape cannot be narrow as well."));
        if (isNarrow)
            family.lengths[name == u"triangle" || name == u"kite" ? 0 : 1] *= 0.45;
        family.fillsBox = family.fillsBox && !isNarrow;
    }
    return families;
}

} // namespace tessera
