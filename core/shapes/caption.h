#pragma once

#include "shapes/contour.h"

#include <QString>

namespace tessera {

/// GeoCAD's simple classes, then common complex shapes.
enum class ShapeClass {
    EquilateralTriangle,
    IsoscelesRightTriangle,
    IsoscelesAcuteTriangle,
    IsoscelesObtuseTriangle,
    RightTriangle,
    AcuteTriangle,
    ObtuseTriangle,
    Square,
    Rectangle,
    Rhombus,
    Parallelogram,
    IsoscelesTrapezoid,
    RightTrapezoid,
    Trapezoid,
    Kite,
    Quadrilateral,
    Circle,
    Semicircle,
    QuarterCircle,
    ThreeQuarterCircle,
    MinorSector,
    MajorSector,
    MinorSegment,
    MajorSegment,
    CutRectangle,
    SteppedRectangle,
    Ellipse,
    RegularPolygon,
    Slot,
    CurvedSlot,
    RoundedRectangle,
    RoundedPolygon,
    ChamferedRectangle,
    Arch,
    DoubleD,
    KeyedBore,
    Keyhole,
    AnnularSector,
    Crescent,
    Lens,
    Teardrop,
    Star,
    Gear,
    Cross,
    Arrow,
    LetterT,
    LetterU,
    LetterH,
    LetterE,
    LetterZ,
    Other,
};

/// Exact geometry differs by less than this share, or this many radians, where it is meant to be equal.
constexpr double exactSlack = 1e-3;

/// From the vertices alone, so it holds in any position and at any size.
ShapeClass classOf(const Contour& contour, double slack = exactSlack);

/// True also for a special case: a square is a kind of rectangle, and of kite.
bool isKindOf(ShapeClass found, ShapeClass wanted);

/// Such as "an isosceles trapezoid". For the simple classes these are the paper's words.
const char* englishNameOf(ShapeClass kind);

/// The same in the language that is shown.
QString nameOf(ShapeClass kind);

/// The name with the sizes in millimetres, such as "a slot 30 × 8".
QString captionOf(const Contour& contour);

} // namespace tessera
