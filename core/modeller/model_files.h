#pragma once

#include "kernel/protocol.h"
#include "modeller/measure.h"

#include <TDF_LabelSequence.hxx>
#include <TDocStd_Document.hxx>

namespace tessera {

struct Model {
    Body body;
    /// The assembly, names and colours of a STEP file, for as long as the body is that file's or a reshaping
    /// of it.
    Handle(TDocStd_Document) document;
    TDF_LabelSequence roots;
    /// The file's solids, in the order of the body's, which may have taken their places since.
    std::vector<TopoDS_Shape> originals;
};

/// In millimetres, whatever unit a STEP file declares.
Model readModel(const Import& import);

QByteArray writeModel(const Model& model, FileFormat format);

} // namespace tessera
