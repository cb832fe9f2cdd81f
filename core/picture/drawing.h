#pragma once

#include "picture/orbit.h"
#include "picture/picture.h"

namespace tessera {

/// How much of a picture's side the mesh spans.
constexpr double drawnShare = 0.92;

/// A square picture of the mesh on nothing, in its own colours if it has any. It needs no display and no
/// OpenGL, so any thread may draw it.
Picture drawMesh(const Mesh& mesh, int side, const Orbit& orbit = {});

/// Writes digits, signs, points and "m" with their top left corner at a pixel, 10 pixels to a character.
void drawFigure(Picture& picture, int x, int y, const QByteArray& text, Rgba ink);

} // namespace tessera
