#include "modeller/model_files.h"

#include "modeller/assembly.h"
#include "modeller/mesh_files.h"
#include "modeller/meshing.h"
#include "modeller/stl_reading.h"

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

Workpiece readStep(const QByteArray& bytes, bool heals) {
    // Starting at the format's first word skips a byte-order mark.
    const qsizetype start = bytes.indexOf("ISO-10303-21");
    if (start < 0 && bytes.contains(QByteArrayView("I\0S\0O\0", 6)))
        throw Error(tr("%1 is not UTF-8 text. Save it as UTF-8.").arg(u"STEP"_s));
    if (start < 0 || bytes.lastIndexOf("END-ISO-10303-21") < start)
        throw Error(start < 0 ? tr("This is not a STEP file.") : tr("The STEP file is cut short."));
    std::istringstream stream(
        bytes.mid(start).replace('\t', ' ').toStdString()); // Its parser stumbles on tabs.
    STEPCAFControl_Reader reader;
    const Handle(TDocStd_Document) document = emptyDocument();
    const bool isRead = reader.ReadStream("part", stream) == IFSelect_RetDone;
    // The reader would go on without what it cannot parse, and so lose a body without a word.
    if (const Handle(Interface_Check) faults =
            isRead ? reader.ChangeReader().StepModel()->GlobalCheck() : nullptr;
        faults && faults->HasFailed())
        throw Error(tr("The STEP file is damaged: %1").arg(QString::fromUtf8(faults->CFail(1)).left(200)));
    if (!heals)
        reader.SetShapeProcessFlags({});
    if (!isRead || !reader.Transfer(document))
        throw Error(tr("The STEP file is damaged or holds no shape."));
    const Handle(XCAFDoc_ShapeTool) shapes = XCAFDoc_DocumentTool::ShapeTool(document->Main());
    Workpiece model{solidsOf(shapes->GetOneShape()), document};
    shapes->GetFreeShapes(model.roots);
    model.originals = subShapes(model.body.shape, TopAbs_SOLID);
    return model;
}

/// Healing takes a third of the time, and grows with the square of a face's holes. What OpenCASCADE wrote
/// itself seldom needs it.
Workpiece readStep(const QByteArray& bytes) {
    try {
        if (bytes.left(2000).contains("Open CASCADE STEP processor"))
            return readStep(bytes, false);
    } catch (const std::exception&) {
        return readStep(bytes, true);
    } catch (const Standard_Failure&) {
        return readStep(bytes, true);
    }
    return readStep(bytes, true);
}

bool hasTouchingLoops(const TopoDS_Shape& face) {
    size_t corners = 0;
    for (const TopoDS_Shape& wire : subShapes(face, TopAbs_WIRE))
        corners += subShapes(wire, TopAbs_VERTEX).size();
    return corners > subShapes(face, TopAbs_VERTEX).size();
}

QByteArray writeStep(const Workpiece& model) {
    const Handle(TDocStd_Document) plain = emptyDocument();
    TDF_LabelSequence roots = model.document.IsNull() ? TDF_LabelSequence() : currentRoots(model);
    if (roots.IsEmpty()) {
        roots.Append(XCAFDoc_DocumentTool::ShapeTool(plain->Main())->AddShape(model.body.shape, false));
        TDataStd_Name::Set(roots.First(), "Part");
    }
    DESTEP_Parameters parameters;
    parameters.WriteUnit = UnitsMethods_LengthUnit_Millimeter;
    STEPCAFControl_Writer writer;
    // The writer's own search for touching loops tries every pair.
    writer.SetShapeProcessFlags(
        ShapeProcess::OperationsFlags()
            .set(ShapeProcess::DirectFaces)
            .set(ShapeProcess::SplitCommonVertex,
                 std::ranges::any_of(subShapes(model.body.shape, TopAbs_FACE), hasTouchingLoops)));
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
    std::istringstream stream(QByteArray(bytes).replace("\r\n", "\n").replace('\r', '\n').toStdString());
    stream.exceptions(std::ios::failbit); // The reader would loop forever at an early end.
    TopoDS_Shape shape;
    try {
        BRepTools::Read(shape, stream, BRep_Builder());
    } catch (const std::ios::failure&) {
        shape.Nullify();
    } catch (const Standard_Failure&) {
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

Workpiece readModel(const Import& import) {
    if (import.bytes.isEmpty())
        throw Error(tr("The file is empty."));
    if (import.format == Import::Step)
        return readStep(import.bytes);
    return {import.format == Import::Stl ? readStl(import.bytes) : readBrep(import.bytes), {}};
}

QByteArray writeMeshes(const std::vector<Mesh>& bodies, FileFormat format) {
    return format == FileFormat::Stl       ? writeStl(bodies.front())
           : format == FileFormat::ThreeMf ? write3mf(bodies)
           : format == FileFormat::Obj     ? writeObj(bodies)
                                           : writeGlb(bodies);
}

QByteArray writeModel(const Workpiece& model, FileFormat format) {
    const TopoDS_Shape& shape = model.body.shape;
    if (!holdsMeshes(format))
        return format == FileFormat::Step ? writeStep(model) : writeBrep(shape);
    std::vector<Mesh> bodies;
    for (const TopoDS_Shape& body :
         format == FileFormat::Stl ? std::vector{shape} : subShapes(shape, TopAbs_SOLID))
        bodies.push_back(triangulate(body, Fineness::File));
    return writeMeshes(bodies, format);
}

} // namespace tessera
