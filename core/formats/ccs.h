#pragma once

#include "part/sketch.h"

#include <QStringList>
#include <array>
#include <span>

namespace tessera {

/// One row of DeepCAD's vectors, and one line of the CAD command sequence (CCS) that writes them as text.
struct CcsRow {
    enum Command { ToPoint, ToArc, ToCircle, End, StartLoop, Extrusion, Commands };
    enum Column {
        X,
        Y,
        Sweep,
        Anticlockwise,
        Radius,
        Theta,
        Phi,
        Gamma,
        Px,
        Py,
        Pz,
        Size,
        One,
        Two,
        Boolean,
        Extent,
        Columns
    };
    enum ExtentType { OneSide, Symmetric, TwoSides };

    Command command = End;
    std::array<int, Columns> cells{}; ///< 0 where the command has no such argument.
    Id source = 0;                    ///< The curve, loop or feature that it was made from.

    bool operator==(const CcsRow& other) const { return command == other.command && cells == other.cells; }
};

/// Without the last `<EOS>`.
using Ccs = std::vector<CcsRow>;

std::span<const CcsRow::Column> columnsOf(CcsRow::Command command);
/// Such as "Line".
QString nameOf(CcsRow::Command command);

/// Throws an Error unless each value is in its range and the rows are loops of curves, then an extrusion,
/// once or more.
void requireWellFormed(const Ccs& ccs);

/// Reads up to `<EOS>`. Throws an Error that names the line at fault.
Ccs readCcs(const QString& text);
QString writeCcs(const Ccs& ccs);
QString lineOf(const CcsRow& row);
/// The command, then each key=value.
QStringList tokensOf(const CcsRow& row);

} // namespace tessera
