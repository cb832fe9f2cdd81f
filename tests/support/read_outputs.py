"""Reads part.* in a folder with libraries that share no code with Tessera, and prints what they find as JSON."""

import json
import math
import sys
from pathlib import Path

import ezdxf
import ezdxf.bbox
import pypdf
import svgelements
import trimesh
from PIL import Image


def mesh(path):
    scene = trimesh.load_scene(path, split_objects=True)
    whole = scene.to_mesh()
    whole.merge_vertices(merge_norm=True)
    return {"volume": whole.volume, "size": list(whole.extents), "closed": whole.is_watertight}


def dxf(path):
    document = ezdxf.readfile(path)
    shapes = []
    for entity in document.modelspace():
        shapes += entity.virtual_entities() if entity.dxftype() == "POLYLINE" else [entity]
    return {
        "faults": len(document.audit().errors),
        "units": document.units,
        "size": list(ezdxf.bbox.extents(shapes).size)[:2],
        "lines": sum(shape.dxftype() == "LINE" for shape in shapes),
        "arcs": sorted(rounded(*s.dxf.center.vec2, s.dxf.radius) for s in shapes if s.dxftype() == "ARC"),
        "circles": sorted(rounded(*s.dxf.center.vec2, s.dxf.radius) for s in shapes if s.dxftype() == "CIRCLE"),
    }


def svg(path):
    shapes = [each for each in svgelements.SVG.parse(path, ppi=25.4).elements() if isinstance(each, svgelements.Shape)]
    left, top, right, bottom = svgelements.Group.union_bbox(shapes)

    def about_middle(x, y, radius):
        return rounded(x - (left + right) / 2, (top + bottom) / 2 - y, radius)

    pieces = [piece for shape in shapes if isinstance(shape, svgelements.Path) for piece in shape]
    return {
        "size": rounded(right - left, bottom - top),
        "arcs": sorted(about_middle(*p.center, p.rx) for p in pieces if isinstance(p, svgelements.Arc)),
        "circles": sorted(about_middle(s.cx, s.cy, s.rx) for s in shapes if isinstance(s, svgelements.Circle)),
    }


def pdf(path):
    pages = pypdf.PdfReader(path, strict=True).pages
    operations = pages[0].get_contents().operations
    return {
        "pages": len(pages),
        "size": [round(side * 25.4 / 72) for side in (pages[0].mediabox.width, pages[0].mediabox.height)],
        "text": "".join("".join(page.extract_text() for page in pages).split()),
        "dashes": sum(name == b"d" and len(operands[0]) == 2 for operands, name in operations),
    }


def png(path):
    picture = Image.open(path).convert("L")
    left, top, right, bottom = picture.point(lambda shade: shade < 250).getbbox()
    return {"aspect": (right - left) / (bottom - top), "corner": picture.getpixel((0, 0))}


def rounded(*values):
    return [math.floor(value * 100 + 0.5) / 100 for value in values]


readers = {".obj": mesh, ".glb": mesh, ".dxf": dxf, ".svg": svg, ".pdf": pdf, ".png": png}
print(json.dumps({path.name: readers[path.suffix](str(path)) for path in Path(sys.argv[1]).iterdir()}))
