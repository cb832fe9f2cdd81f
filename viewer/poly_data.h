#pragma once

#include "part/mesh.h"

#include <vtkSmartPointer.h>

class vtkActor;
class vtkPolyData;
class QColor;

namespace tessera {

vtkSmartPointer<vtkPolyData> facesOf(const Mesh& mesh);
vtkSmartPointer<vtkPolyData> edgesOf(const Mesh& mesh);

/// Gives the actor a mapper if it has none.
void setData(vtkActor* actor, vtkPolyData* data);
void setColour(vtkActor* actor, const QColor& colour);

} // namespace tessera
