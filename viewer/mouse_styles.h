#pragma once

#include <QString>
#include <span>
#include <vector>

namespace tessera {

/// How a CAD program's users move the view.
struct MouseStyle {
    enum Motion { None, Turn, Pan, Zoom };
    struct Drag {
        Qt::MouseButtons buttons;
        Qt::KeyboardModifiers keys;
        Motion motion;
    };

    const char* name;
    std::vector<Drag> drags;
    int wheel = 1; ///< -1 where rolling forward zooms out.

    Motion motionOf(Qt::MouseButtons buttons, Qt::KeyboardModifiers keys) const;

    /// Tessera's own is first.
    static std::span<const MouseStyle> all();
    /// For every view.
    static const MouseStyle& current();
    /// An unknown name gives Tessera's own.
    static void use(const QString& name);
};

} // namespace tessera
