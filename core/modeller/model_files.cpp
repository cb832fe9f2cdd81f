#include "modeller/model_files.h"

#include "modeller/assembly.h"
#include "modeller/mesh_files.h"

#include <APIHeaderSection_MakeHeader.hxx>
#include <BRepTools.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <DESTEP_Parameters.hxx>
#include <Interface_CheckIterator.hxx>
#include <STEPCAFControl_Reader.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <ShapeFix_Solid.hxx>
#include <StepData_StepModel.hxx>
#include <TDataStd_Name.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include <sstream>

namespace tessera {
namespace {

Handle(TDocStd_Document) emptyDocument() {
    Handle(TDocStd_Document) document = new TDocStd_Document("BinXCAF");
    XCAFDoc_DocumentTool::Set(document->Main(), false);
    XCAFDoc_DocumentTool::SetLengthUnit(document, 1, UnitsMethods_LengthUnit_Millimeter);
    return document;
}

/// The solids of a shape. A closed skin counts as one, since some programs write no solids.
Body solidsOf(const TopoDS_Shape& shape) {
    std::vector<TopoDS_Shape> solids = subShapes(shape, TopAbs_SOLID);
    for (TopExp_Explorer shells(shape, TopAbs_SHELL, TopAbs_SOLID); shells.More(); shells.Next())
        if (BRep_Tool::IsClosed(shells.Current()))
            solids.push_back(ShapeFix_Solid().SolidFromShell(TopoDS::Shell(shells.Current())));
    if (solids.empty())
        throw Error(tr("It holds no solid, only open surfaces or curves."));
    return checked(compoundOf(solids),
                   tr("Its solid is not valid: it has no volume, or faces that cross or do not meet."));
}

Model readStep(const QByteArray& bytes) {
    // Starting at the format's first word skips a byte-order mark.
    const qsizetype start = bytes.indexOf("ISO-10303-21");
    if (start < 0 || bytes.lastIndexOf("END-ISO-10303-21") < start)
        throw Error(start < 0 ? tr("This is not a STEP file.") : tr("The STEP file is cut short."));
    std::istringstream stream(bytes.mid(start).toStdString());
    STEPCAFControl_Reader reader;
    const Handle(TDocStd_Document) document = emptyDocument();
    if (reader.ReadStream("part", stream) != IFSelect_RetDone || !reader.Transfer(document))
        throw Error(tr("The STEP file is damaged or holds no shape."));
    const Handle(XCAFDoc_ShapeTool) shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    Model model{solidsOf(shapes->GetOneShape()), document};
    shapes->GetFreeShapes(model.roots);
    model.originals = subShapes(model.body.shape, TopAbs_SOLID);
    return model;
}

QByteArray writeStep(const Model& model) {
    const Handle(TDocStd_Document) plain = emptyDocument();
    TDF_LabelSequence roots = model.document.IsNull() ? TDF_LabelSequence() : currentRoots(model);
    if (roots.IsEmpty()) {
        roots.Append(XCAFDoc_DocumentTool::ShapeTool(plain->Main())->AddShape(model.body.shape, false));
        TDataStd_Name::Set(roots.First(), "Part");
    }
    DESTEP_Parameters parameters;
    parameters.WriteUnit = UnitsMethods_LengthUnit_Millimeter;
    STEPCAFControl_Writer writer;
    std::ostringstream stream;
    if (!writer.Transfer(roots, parameters))
        throw Error(tr("The solid could not be converted to STEP."));
    APIHeaderSection_MakeHeader(writer.ChangeWriter().Model())
        .SetOriginatingSystem(new TCollection_HAsciiString("Tessera"));
    if (writer.WriteStream(stream) != IFSelect_RetDone)
        throw Error(tr("The solid could not be written as STEP."));
    return QByteArray::fromStdString(stream.str());
}

Body readBrep(const QByteArray& bytes) {
    std::istringstream stream(bytes.toStdString());
    stream.exceptions(std::ios::failbit); // The reader would loop forever at an early end.
    TopoDS_Shape shape;
    try {
        BRepTools::Read(shape, stream, BRep_Builder());
    } catch (const std::ios::failure&) {
        shape.Nullify();
    }
    if (shape.IsNull())
        throw Error(tr("This is not a whole BREP file in text form."));
    return solidsOf(shape);
}

QByteArray writeBrep(const TopoDS_Shape& shape) {
    std::ostringstream stream;
    BRepTools::Write(shape, stream, false, false, TopTools_FormatVersion_VERSION_1);
    return QByteArray::fromStdString(stream.str());
}

} // namespace

Model readModel(const Import& import) {
    if (import.bytes.isEmpty())
        throw Error(tr("The file is empty."));
    if (import.format == Import::Step)
        return readStep(import.bytes);
    return {import.format == Import::Stl ? readStl(import.bytes) : readBrep(import.bytes), {}};
}

QByteArray writeModel(const Model& model, FileFormat format) {
    switch (format) {
    case FileFormat::Step:
        return writeStep(model);
    case FileFormat::Stl:
        return writeStl(model.body.shape);
    case FileFormat::ThreeMf:
        return write3mf(model.body.shape);
    case FileFormat::Obj:
        return writeObj(model.body.shape);
    case FileFormat::Glb:
        return writeGlb(model.body.shape);
    case FileFormat::Brep:
        break;
    }
    return writeBrep(model.body.shape);
}

} // namespace tessera
