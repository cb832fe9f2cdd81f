#pragma once

#include "kernel/protocol.h"
#include "modeller/measure.h"

#include <TDF_LabelSequence.hxx>
#include <TDocStd_Document.hxx>

namespace tessera {

struct Workpiece {
    Body body;
    /// The assembly, names and colours of a STEP file, for as long as the body is that file's or a reshaping
    /// of it.
    Handle(TDocStd_Document) document;
    TDF_LabelSequence roots;
    /// The file's solids, in the order of the body's, which may have taken their places since.
    std::vector<TopoDS_Shape> originals;
};

/// In millimetres, whatever unit a STEP file declares.
Workpiece readModel(const Import& import);

inline bool holdsMeshes(FileFormat format) {
    return format != FileFormat::Step && format != FileFormat::Brep;
}

/// STL takes all of its bodies as one.
QByteArray writeMeshes(const std::vector<Mesh>& bodies, FileFormat format);
QByteArray writeModel(const Workpiece& model, FileFormat format);

} // namespace tessera
