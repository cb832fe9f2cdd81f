#include "modeller/assembly.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepBuilderAPI_Transform.hxx>
#include <BRepGProp.hxx>
#include <GProp_GProps.hxx>
#include <TopTools_DataMapOfShapeShape.hxx>
#include <TopoDS.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_Editor.hxx>
#include <XCAFDoc_ShapeTool.hxx>

namespace tessera {
namespace {

/// Enough to know a face again after its solid was cut and its faces merged.
struct FaceMark {
    TopoDS_Shape face;
    BRepAdaptor_Surface surface;
    gp_Pnt centre;

    explicit FaceMark(const TopoDS_Shape& shape) : face(shape), surface(TopoDS::Face(shape)) {
        GProp_GProps properties;
        BRepGProp::SurfaceProperties(face, properties);
        centre = properties.CentreOfMass();
    }

    bool sharesSurface(const FaceMark& other) const {
        constexpr double slack = 1e-4;
        if (surface.GetType() != other.surface.GetType())
            return false;
        if (surface.GetType() == GeomAbs_Plane)
            return surface.Plane().Position().IsCoplanar(other.surface.Plane().Position(), slack, slack);
        if (surface.GetType() == GeomAbs_Cylinder)
            return gp_Lin(surface.Cylinder().Axis()).Distance(other.surface.Cylinder().Location()) < slack &&
                   std::abs(surface.Cylinder().Radius() - other.surface.Cylinder().Radius()) < slack;
        return centre.Distance(other.centre) < slack;
    }
};

/// Copies what lies on the way to a reshaped solid, since other instances may share it.
class Rebuilder {
public:
    explicit Rebuilder(const Workpiece& model)
        : m_shapes(XCAFDoc_DocumentTool::ShapeTool(model.document->Main())) {
        const std::vector<TopoDS_Shape> solids = subShapes(model.body.shape, TopAbs_SOLID);
        for (size_t i = 0; i < solids.size(); ++i)
            if (!solids[i].IsSame(model.originals[i]))
                m_pending.Bind(model.originals[i], solids[i]);
    }

    bool isDone() const { return m_pending.IsEmpty(); }

    TDF_Label rebuilt(const TDF_Label& label, const TopLoc_Location& placement) {
        const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(label);
        if (std::ranges::none_of(subShapes(shape.Moved(placement), TopAbs_SOLID),
                                 [&](const TopoDS_Shape& solid) { return m_pending.IsBound(solid); }))
            return label;
        TDF_LabelSequence components;
        if (XCAFDoc_ShapeTool::IsReference(label))
            components.Append(label);
        else if (!XCAFDoc_ShapeTool::GetComponents(label, components))
            return rebuiltPart(label, shape, placement);
        const TDF_Label copy = m_shapes->NewShape();
        for (const TDF_Label& component : components) {
            TDF_Label part;
            XCAFDoc_ShapeTool::GetReferredShape(component, part);
            const TopLoc_Location location = XCAFDoc_ShapeTool::GetLocation(component);
            describeAs(component,
                       m_shapes->AddComponent(copy, rebuilt(part, placement * location), location));
        }
        describeAs(label, copy);
        return copy;
    }

private:
    static void describeAs(const TDF_Label& source, const TDF_Label& target) {
        if (!target.IsNull())
            XCAFDoc_Editor::CloneMetaData(source, target, nullptr);
    }

    TDF_Label rebuiltPart(const TDF_Label& label, const TopoDS_Shape& shape,
                          const TopLoc_Location& placement) {
        TopTools_DataMapOfShapeShape successors;
        std::vector<TopoDS_Shape> solids = subShapes(shape, TopAbs_SOLID);
        std::vector<FaceMark> newFaces;
        for (TopoDS_Shape& solid : solids) {
            const TopoDS_Shape placed = solid.Moved(placement);
            if (!m_pending.IsBound(placed))
                continue;
            const TopoDS_Shape original = solid;
            solid = BRepBuilderAPI_Transform(m_pending(placed), placement.Transformation().Inverted(), true);
            successors.Bind(original, solid);
            m_pending.UnBind(placed);
            for (const TopoDS_Shape& face : subShapes(solid, TopAbs_FACE))
                newFaces.emplace_back(face);
        }
        const TDF_Label copy = m_shapes->AddShape(compoundOf(solids), false);
        describeAs(label, copy);
        TDF_LabelSequence details;
        XCAFDoc_ShapeTool::GetSubShapes(label, details);
        for (const TDF_Label& detail : details) {
            const TopoDS_Shape old = XCAFDoc_ShapeTool::GetShape(detail);
            const TopoDS_Shape same = successors.IsBound(old) ? successors(old) : old;
            TDF_Label target = solids.size() == 1 && same.IsSame(solids[0]) ? copy : TDF_Label();
            if (!target.IsNull() || m_shapes->AddSubShape(copy, same, target) ||
                old.ShapeType() != TopAbs_FACE) {
                describeAs(detail, target);
                continue;
            }
            const FaceMark mark(old);
            for (const FaceMark& face : newFaces)
                if (face.sharesSurface(mark) && m_shapes->AddSubShape(copy, face.face, target))
                    describeAs(detail, target);
        }
        return copy;
    }

    Handle(XCAFDoc_ShapeTool) m_shapes;
    TopTools_DataMapOfShapeShape m_pending;
};

} // namespace

TDF_LabelSequence currentRoots(const Workpiece& model) {
    Rebuilder rebuilder(model);
    if (rebuilder.isDone())
        return model.roots;
    TDF_LabelSequence roots;
    for (const TDF_Label& root : model.roots)
        roots.Append(rebuilder.rebuilt(root, {}));
    XCAFDoc_DocumentTool::ShapeTool(model.document->Main())->UpdateAssemblies();
    return rebuilder.isDone() ? roots : TDF_LabelSequence();
}

} // namespace tessera
