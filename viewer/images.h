#pragma once

#include "picture/picture.h"

#include <QColor>
#include <QImage>

namespace tessera {

inline QImage imageOf(const Picture& picture) {
    return QImage(picture.pixels.data()->data(), picture.width, picture.height, QImage::Format_RGBA8888)
        .copy();
}

inline QColor colourOf(Rgba colour) {
    return {colour[0], colour[1], colour[2], colour[3]};
}

} // namespace tessera
