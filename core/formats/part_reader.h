#pragma once

#include "part/part.h"

#include <QStringList>

namespace tessera {

/// What builds a part, as a library or a record holds it.
struct Program {
    /// Libraries store these numbers.
    enum Format {
        CadQuery = 0,
        Text2Cad = 1,
        DeepCad = 2,
        Step = 3,
        Stl = 4,
        Brep = 5,
        FlexCad = 6,
        Commands = 7,
        Project = 8
    };
    Format format = CadQuery;
    QByteArray bytes; ///< UTF-8 for CadQuery, FlexCAD, CCS and JSON.

    bool operator==(const Program&) const = default;
};

/// Lower case, without the dot.
const QStringList& readableExtensions();

/// The files with those extensions in a folder and its subfolders, in order.
QStringList programsUnder(const QString& folder);

/// One under which readProgram gives that format.
QString extensionOf(Program::Format format);

/// Chooses the format by extension, and between the two kinds of JSON by content.
Program readProgram(const QString& path);

/// `name` becomes the name of an opaque base.
Part toPart(const Program& program, const QString& name);

Part readPart(const QString& path);

} // namespace tessera
