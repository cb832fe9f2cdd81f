#include "viewer/mouse_styles.h"

namespace tessera {
namespace {

size_t chosenStyle = 0;

} // namespace

MouseStyle::Motion MouseStyle::motionOf(Qt::MouseButtons buttons, Qt::KeyboardModifiers keys) const {
    Motion motion = None;
    // The later drags, which hold a key, outrank the plain ones.
    for (const Drag& drag : drags)
        if (drag.buttons == buttons && (keys & drag.keys) == drag.keys)
            motion = drag.motion;
    return motion;
}

std::span<const MouseStyle> MouseStyle::all() {
    constexpr Qt::MouseButton left = Qt::LeftButton;
    constexpr Qt::MouseButton middle = Qt::MiddleButton;
    constexpr Qt::MouseButton right = Qt::RightButton;
    constexpr Qt::KeyboardModifier shift = Qt::ShiftModifier;
    constexpr Qt::KeyboardModifier control = Qt::ControlModifier;
    static const std::vector<MouseStyle> styles{
        {"Tessera", {{left, {}, Turn}, {middle, {}, Pan}, {right, {}, Pan}, {left, shift, Pan}}},
        {"Blender", {{middle, {}, Turn}, {middle, shift, Pan}, {middle, control, Zoom}}},
        {"FreeCAD",
         {{middle, {}, Pan},
          {middle | left, {}, Turn},
          {middle | right, {}, Turn},
          {right, shift, Turn},
          {right, control, Pan}}},
        {"Fusion", {{middle, {}, Pan}, {middle, shift, Turn}}, -1},
        {"Onshape", {{right, {}, Turn}, {middle, {}, Pan}, {right, control, Pan}}},
        {"SolidWorks", {{middle, {}, Turn}, {middle, control, Pan}, {middle, shift, Zoom}}, -1}};
    return styles;
}

const MouseStyle& MouseStyle::current() {
    return all()[chosenStyle];
}

void MouseStyle::use(const QString& name) {
    chosenStyle = 0;
    for (size_t i = 0; i < all().size(); ++i)
        if (name == QLatin1StringView(all()[i].name))
            chosenStyle = i;
}

} // namespace tessera
