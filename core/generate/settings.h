#pragma once

#include "chat/provider.h"

namespace tessera {

/// What the user has chosen, kept in settings.json. It holds no key.
struct Settings {
    enum class Theme { System, Light, Dark };

    std::optional<Provider> provider; ///< Until there is one, nothing leaves the machine.
    QString library;                  ///< Empty for the default library.
    int exemplarCount = 5;
    Theme theme = Theme::System;
    QString weights; ///< TCADGen's. Empty for the shipped ones.

    QString libraryPath() const;
    /// Where exemplars are added: never the starter library.
    QString writableLibraryPath() const;

    /// The defaults if there is no file. Throws an Error for a damaged file or a newer format.
    static Settings load();
    /// Throws an Error, and leaves the file alone, if load() could not read it.
    void save() const;
};

} // namespace tessera
