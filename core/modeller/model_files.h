#pragma once

#include "kernel/protocol.h"
#include "modeller/measure.h"

#include <TDocStd_Document.hxx>

namespace tessera {

struct Model {
    Body body;
    /// The assembly, names and colours of a STEP file, for as long as the body is that file's.
    Handle(TDocStd_Document) document;
};

/// In millimetres, whatever unit a STEP file declares.
Model readModel(const Import& import);

QByteArray writeModel(const Model& model, FileFormat format);

} // namespace tessera
