#pragma once

#include <QColor>
#include <array>

namespace tessera {

/// Red, green and blue for X, Y and Z.
inline QColor axisColour(int axis) {
    constexpr std::array<QRgb, 3> colours{0xd9534f, 0x4c9f50, 0x3f7fd9};
    return colours[axis];
}

struct SceneColours {
    QColor top;
    QColor bottom;
    QColor face;
    QColor edge;
    QColor grid;
    QColor cap = 0xd9a05b;

    static SceneColours forTheme(bool dark) {
        return dark ? SceneColours{0x3b4049, 0x7d848e, 0xd3d9e0, 0x15181c, 0xdfe4ea}
                    : SceneColours{0xcfd6df, 0xf7f8fa, 0xb4c2d2, 0x1f2833, 0x4a5562};
    }
};

} // namespace tessera
