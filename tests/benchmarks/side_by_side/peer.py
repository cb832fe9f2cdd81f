"""The same work in CadQuery, SciPy and VTK."""

import contextlib
import itertools
from typing import Any

import cadquery as cq
import numpy as np
from OCP.gp import gp_Trsf
from scipy.spatial import KDTree
from vtkmodules.util import numpy_support
from vtkmodules.vtkCommonCore import vtkPoints
from vtkmodules.vtkCommonDataModel import vtkCellArray, vtkPolyData
from vtkmodules.vtkImagingStencil import vtkImageStencilToImage, vtkPolyDataToImageStencil

GRID = 64
PLATE = """import cadquery as cq
result = cq.Workplane().box(80, 50, 6).faces(">Z").workplane().rect(64, 34, forConstruction=True).vertices().hole(5)
"""
TURNS = [
    turn
    for order in itertools.permutations(range(3))
    for signs in itertools.product((1, -1), repeat=3)
    if np.linalg.det(turn := np.eye(3)[list(order)] * signs) > 0
]


def run(script: str) -> Any:
    names: dict[str, Any] = {}
    exec(script, names)
    result = names["result"]
    return result.findSolid() if isinstance(result, cq.Workplane) else result


def build_to_step(script: str, path: str) -> None:
    with contextlib.suppress(Exception):  # A batch goes on after a bad record.
        if (solid := run(script)).isValid():
            solid.exportStep(path)


def check_and_mesh(solid: Any) -> None:
    """As finely as Tessera's view, and with the triangles left inside OpenCASCADE."""
    assert solid.isValid() and solid.Volume() > 0
    solid.mesh(5e-4 * solid.BoundingBox().DiagonalLength, 0.3)


def perforated_plate(columns: int, rows: int) -> Any:
    """One face with all its holes, extruded, which needs no boolean."""
    places = itertools.product(np.arange(columns) * 10 - (columns - 1) * 5, np.arange(rows) * 10 - (rows - 1) * 5)
    holes = [cq.Wire.makeCircle(2, (x, y, 0), (0, 0, -1)) for x, y in places]
    outline = cq.Workplane().rect(columns * 10 + 10, rows * 10 + 10).val()
    return cq.Solid.extrudeLinear(cq.Face.makeFromWires(outline, holes), cq.Vector(0, 0, 5))


def load(path: str) -> Any:
    return cq.importers.importStep(path).findSolid()


def triangles_of(solid: Any) -> tuple[Any, Any]:
    points, triangles = solid.tessellate(1e-3 * solid.BoundingBox().DiagonalLength, 0.3)
    return np.array([point.toTuple() for point in points]), np.array(triangles)


def voxels_of(solid: Any) -> Any:
    points, triangles = triangles_of(solid)
    low, high = points.min(0), points.max(0)
    mesh = vtkPolyData(points=vtkPoints(), polys=vtkCellArray())
    mesh.GetPoints().SetData(numpy_support.numpy_to_vtk((points - (low + high) / 2) / (high - low).max(), deep=True))
    mesh.GetPolys().SetData(3, numpy_support.numpy_to_vtkIdTypeArray(triangles.ravel(), deep=True))
    stencil = vtkPolyDataToImageStencil(
        input_data=mesh,
        output_origin=[0.5 / GRID - 0.5] * 3,
        output_spacing=[1 / GRID] * 3,
        output_whole_extent=[0, GRID - 1] * 3,
    )
    image = vtkImageStencilToImage(input_connection=stencil.output_port)
    image.Update()
    return numpy_support.vtk_to_numpy(image.output.point_data.GetScalars()) > 0


def sampled_iou(file: str, reference: str) -> float:
    one, other = voxels_of(load(file)), voxels_of(load(reference))
    return float((one & other).sum() / max(1, (one | other).sum()))


def moments_of(solid: Any) -> tuple[Any, float]:
    """The centroid and the radius of gyration."""
    return np.array(solid.Center().toTuple()), (np.trace(cq.Shape.matrixOfInertia(solid)) / 2 / solid.Volume()) ** 0.5


def placed(solid: Any, centre: Any, size: float, turn: Any) -> Any:
    motion = gp_Trsf()
    motion.SetValues(*(np.column_stack([turn, -turn @ centre]) / size).ravel())
    return solid._apply_transform(motion)


def clouds_of(solid: Any) -> tuple[Any, Any]:
    """Points on the faces and on the edges."""
    dice = np.random.default_rng(1)
    points, triangles = triangles_of(solid)
    corners = points[triangles]
    areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1)
    chosen = corners[dice.choice(len(areas), 4096, p=areas / areas.sum())]
    length = sum(edge.Length() for edge in solid.Edges())
    shares = ((edge, np.linspace(0, 1, max(2, round(2048 * edge.Length() / length)))) for edge in solid.Edges())
    on_edges = [point.toTuple() for edge, along in shares for point in edge.positions(along, mode="parameter")]
    return np.einsum("nc,ncx->nx", dice.dirichlet([1] * 3, len(chosen)), chosen), np.array(on_edges)


def exact_scores(solid: Any, truth: Any) -> list[float]:
    """IoU, CD and ECD by DST's protocol."""
    (own_centre, own_size), (centre, size) = moments_of(solid), moments_of(truth)
    truth = placed(truth, centre, size, np.eye(3))
    volume = truth.Volume()

    def iou_of(part: Any) -> float:
        common = part.intersect(truth).Volume()
        return float(common / (part.Volume() + volume - common))

    poses = itertools.product((own_centre, centre), (own_size, size), TURNS)
    iou, best = max(((iou_of(part := placed(solid, *pose)), part) for pose in poses), key=lambda scored: scored[0])
    pairs = zip(clouds_of(best), clouds_of(truth), strict=True)
    return [iou, *((KDTree(a).query(b)[0].mean() + KDTree(b).query(a)[0].mean()) / 2 for a, b in pairs)]
