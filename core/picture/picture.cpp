#include "picture/picture.h"

#include "support/error.h"

#include <png.h>

namespace tessera {

QByteArray Picture::png() const {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(width),
                    .height = static_cast<png_uint_32>(height),
                    .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr) == 0)
        throw Error(tr("The picture could not be encoded."));
    return bytes.first(static_cast<qsizetype>(size));
}

} // namespace tessera
