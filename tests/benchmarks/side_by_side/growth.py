"""Whole commands at a usual size and at ten times that."""

from collections.abc import Callable, Iterator

import numpy as np
import trimesh

from harness import Inputs, Row, tessera
from solids import perforated

Command = list[object]


def tenfold(inputs: Inputs) -> Iterator[Row]:
    folder = inputs.folder

    def long_text(holes: int) -> Command:
        places = (f"A {3 + i % 4} mm hole at x = {i % 20 * 10 - 95}, y = {i // 20 * 10 - 95}." for i in range(holes))
        return ["generate", " ".join(["A 220 x 220 x 5 mm plate.", *places]), "-o", folder / "text.step"]

    def holes(extension: str) -> Callable[[int], Command]:
        return lambda count: ["generate", perforated(count // 20, 20), "-o", folder / f"holes-{count}.{extension}"]

    def edit(count: int) -> Command:
        return ["edit", folder / f"holes-{count}.step", "--at", "5,5,5", "hex 6 A/F", "-o", folder / "edited.step"]

    def mesh(triangles: int) -> Command:
        sections = round(np.sqrt(triangles / 2))
        trimesh.creation.torus(30, 10, sections, sections).export(folder / f"ring-{triangles}.stl")
        return ["build", folder / f"ring-{triangles}.stl", "-o", folder / "ring.png"]

    def comparison(triangles: int) -> Command:
        return ["compare", *[folder / f"ring-{triangles}.stl"] * 2]

    for work, command, usual in (
        ("A text of {} sentences, each a feature, to STEP", long_text, 28),
        ("A grid of {} holes to STEP", holes("step"), 200),
        ("One loop edited in that file of {} holes", edit, 200),
        ("The drawing of {} holes", holes("pdf"), 200),
        ("An STL file of {} triangles to a picture", mesh, 10_000),
        ("Two files of {} triangles compared", comparison, 10_000),
    ):
        for size in (usual, 10 * usual):
            yield Row(work.format(f"{size:,}"), tessera(*command(size)))
