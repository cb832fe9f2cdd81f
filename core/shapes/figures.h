#pragma once

#include "shapes/figure.h"

/// Each draws one figure from the values that its comment names.
namespace tessera::figures {

constexpr Vec2 level{1, 0};
constexpr Vec2 upright{0, 1};

Figure triangle(const Values& baseAndItsAngles);
Figure isoscelesTriangle(const Values& baseHeight);
Figure rightTriangle(const Values& legs);
Figure rectangle(const Values& lengthWidth);
Figure rhombus(const Values& diagonals);
Figure parallelogram(const Values& baseSideAngle);
/// `lean` is where the top stands, from 0 over the left end of the base to 1 over its right end.
Figure trapezoid(const Values& baseTopHeight, double lean);
Figure kite(const Values& spanAboveBelow);
Figure quadrilateral(const Values& threeSidesTwoAngles);
Figure regularPolygon(int sides, double radius);
Figure irregularPolygon(int sides, double radius);
Figure star(int points, const Values& outerInner);
Figure arrow(const Values& lengthSpanHeadShaft, bool bothWays);
Figure chevron(const Values& widthHeightStroke);
Figure house(const Values& widthWallRoof);
Figure stairs(int steps, const Values& runRise);
Figure lightning(const Values& widthHeight);
Figure hourglass(const Values& widthHeightWaist);

Figure circle(const Values& radius);
Figure ellipse(const Values& lengthWidth);
Figure slot(const Values& lengthWidth);
Figure curvedSlot(const Values& radiusWidthSweep);
Figure sector(double radius, double sweep);
Figure segment(double radius, double sweep);
Figure annularSector(const Values& outerInnerSweep);
Figure keyhole(const Values& headEndCentres);
Figure crescent(const Values& outerInnerShift);
Figure figureEight(const Values& radiusCentres);
Figure dumbbell(const Values& radiusCentresBar);
Figure reuleaux(const Values& width);
Figure taperedSlot(const Values& radiiCentres);
Figure lens(const Values& lengthWidth);
Figure teardrop(const Values& radiusTip);
Figure arch(const Values& widthHeight);
Figure heart(const Values& widthHeight);
Figure gear(int teeth, const Values& tipRootTooth);

/// From width, height and one stroke, or an upright and a level stroke. '+' is a cross.
Figure letter(char name, const Values& values);

/// The figure with its datum at the middle of its box.
Figure boxed(Figure figure);

} // namespace tessera::figures
