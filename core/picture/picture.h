#pragma once

#include <QByteArray>
#include <array>
#include <cstdint>
#include <vector>

namespace tessera {

/// Pixels that are drawn with no display and no Qt GUI, in rows from the top.
struct Picture {
    using Rgba = std::array<std::uint8_t, 4>;
    int width = 0;
    int height = 0;
    std::vector<Rgba> pixels;

    Picture(int columns, int rows, Rgba fill = {})
        : width(columns), height(rows), pixels(size_t(columns) * rows, fill) {}
    Rgba& at(int x, int y) { return pixels[size_t(y) * width + x]; }
    QByteArray png() const;
};

} // namespace tessera
