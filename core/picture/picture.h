#pragma once

#include "part/mesh.h"

#include <QByteArray>

namespace tessera {

/// Pixels that are drawn with no display and no Qt GUI, in rows from the top.
struct Picture {

    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;

    Picture(int columns, int rows, Rgba fill = {})
        : width(columns), height(rows), pixels(size_t(columns) * rows, fill) {}
    Rgba& at(int x, int y) { return pixels[size_t(y) * width + x]; }
    QByteArray png() const;
};

} // namespace tessera
