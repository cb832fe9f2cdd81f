"""Finds the solid that a script means, however it hands it over."""

import ast
import errno
import itertools
import math
import sys
import types
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cadquery as cq

SCRIPT = "script.py"
VIEWER_MODULES = ("ocp_vscode", "jupyter_cadquery", "cadquery.vis")
SHOW_CALLS = ("show_object", "show", "display")
IDLE_CALLS = ("debug", "log", "show_all", "set_port", "set_defaults")
FORGOTTEN_IMPORTS = {
    "cq": (cq, "import cadquery as cq"),
    "cadquery": (cq, "import cadquery"),
    "math": (math, "import math"),
}
EXPORT_CALLS: list[tuple[Any, tuple[str, ...]]] = [
    (cq.exporters, ("export",)),
    (cq.Workplane, ("export",)),
    (cq.Assembly, ("export", "save")),
    (cq.Shape, ("export", "exportStep", "exportStl")),
]
KEEP = """def keep(shape):
    handed_over.add(shape.toCompound() if isinstance(shape, cq.Assembly) else shape)
    return shape
"""


class NoSolidError(Exception):
    pass


@dataclass
class Given:
    """A value that the script showed or exported, and the call that did it."""

    value: Any
    call: tuple[int | None, ...]


class Namespace(dict[str, Any]):
    """Globals in the order of their last assignment."""

    def __setitem__(self, name: str, value: Any) -> None:
        self.pop(name, None)
        super().__setitem__(name, value)


def solids_of(value: Any) -> list[cq.Shape]:
    if isinstance(value, cq.Assembly):
        return solids_of(value.toCompound())
    if isinstance(value, cq.Shape):
        return [value] if value.Solids() else []
    if isinstance(value, list | tuple):
        return [shape for item in value if not isinstance(item, list | tuple) for shape in solids_of(item)]
    if isinstance(value, cq.Workplane):
        # A chain that ends on a selection still means its solid.
        return next(filter(None, (solids_of(step.objects) for step in lineage(value))), [])
    return []


def lineage(value: Any) -> Iterator[Any]:
    while value is not None:
        yield value
        value = value.parent if isinstance(value, cq.Workplane) else None


def same(one: list[cq.Shape], other: list[cq.Shape]) -> bool:
    return len(one) == len(other) and all(a.isSame(b) for a, b in zip(one, other, strict=True))


def is_stage_of(early: Any, late: Any) -> bool:
    return any(step is early for step in lineage(late)) or same(solids_of(early), solids_of(late))


def ignore(*_arguments: Any, **_options: Any) -> None:
    pass


class Handover:
    """Runs one script. It patches CadQuery, so it is for a process that ends afterwards."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.folder = Path.cwd()
        self.given: list[Given] = []
        self.provided: dict[str, Any] = dict.fromkeys(IDLE_CALLS, ignore) | dict.fromkeys(SHOW_CALLS, self.show)
        self.provided |= {name: module for name, (module, _) in FORGOTTEN_IMPORTS.items()}
        self.names = Namespace(self.provided, __name__="__main__", __file__=SCRIPT)

    def run(self) -> None:
        for owner, calls in EXPORT_CALLS:
            for call in calls:
                setattr(owner, call, self.recording(getattr(owner, call)))
        for name in VIEWER_MODULES:
            sys.modules[name] = types.ModuleType(name)
            vars(sys.modules[name]).update(self.provided)
        try:
            exec(compile(self.source, SCRIPT, "exec", dont_inherit=True), self.names)
        except SystemExit as ending:
            if ending.code:
                raise

    def forget(self) -> None:
        self.names.clear()

    def finish(self) -> tuple[cq.Shape, str]:
        """The solid, and the script as plain Python that leaves it in `result`."""
        variables = {name: value for name, value in self.names.items() if solids_of(value)}
        chosen = self.final_given()
        if "result" in variables and any(is_stage_of(variables["result"], given.value) for given in chosen):
            chosen = [given for given in chosen if is_stage_of(variables["result"], given.value)][-1:]
        values = [given.value for given in chosen]
        if not values:
            if "result" not in variables and (not variables or isinstance(self.names.get("result"), cq.Workplane)):
                raise NoSolidError
            values = [variables["result"] if "result" in variables else list(variables.values())[-1]]

        shapes = [shape for value in values for shape in solids_of(value)]
        solid = shapes[0] if len(shapes) == 1 else cq.Compound.makeCompound(shapes)
        holders = [name for name, value in variables.items() if same(solids_of(value), shapes)]
        if not holders:
            return solid, self.standalone(chosen, "")
        return solid, self.standalone([], "" if "result" in holders else f"\nresult = {holders[-1]}\n")

    def final_given(self) -> list[Given]:
        """What was shown or exported, less repeats and earlier stages of the same solid."""
        kept: list[Given] = []
        for given in self.given:
            if solids_of(given.value) and not any(is_stage_of(given.value, other.value) for other in kept):
                kept = [other for other in kept if not is_stage_of(other.value, given.value)] + [given]
        return kept

    def note(self, value: Any) -> None:
        caller = sys._getframe(2)
        if caller.f_code.co_filename == SCRIPT:
            position = next(itertools.islice(caller.f_code.co_positions(), caller.f_lasti // 2, None))
            self.given.append(Given(value, position))

    def show(self, *shown: Any, **_options: Any) -> None:
        for value in shown:
            self.note(value)

    def recording(self, export: Callable[..., Any]) -> Callable[..., Any]:
        """An export only hands its solid over. Nothing reads the file, so none is written."""

        def record(*arguments: Any, **options: Any) -> Any:
            if sys._getframe(1).f_code.co_filename != SCRIPT:
                return export(*arguments, **options)
            for path in (*arguments[1:2], *(options.get(name) for name in ("fname", "path", "fileName"))):
                if isinstance(path, str | Path) and not Path(path).resolve().is_relative_to(self.folder):
                    raise PermissionError(errno.EACCES, "Permission denied", str(path))
            value = arguments[0] if arguments else options.get("w")
            self.note(value)
            return value

        return record

    def standalone(self, nameless: list[Given], ending: str) -> str:
        tree = ast.parse(self.source)
        source = self.source
        viewer_imports = [node for node in tree.body if imported_module(node) in VIEWER_MODULES]
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        tree.body = [node for node in tree.body if node not in viewer_imports]
        missing = (used | ({"cq"} if nameless else set())) & set(self.provided) - bound_names(tree)

        prelude = [FORGOTTEN_IMPORTS[name][1] + "\n" for name in sorted(missing) if name in FORGOTTEN_IMPORTS]
        prelude += [f"def {name}(*args, **kwargs): pass\n" for name in sorted(missing) if name not in FORGOTTEN_IMPORTS]
        if nameless:
            keep_arguments(tree, {given.call for given in nameless})
            prelude += ["import cadquery as cq\nhanded_over = cq.Workplane()\n", KEEP]
            ending = "\nresult = handed_over\n"
        if nameless or viewer_imports:
            source = ast.unparse(tree)
        lines = (source.rstrip() + "\n").splitlines(keepends=True)
        after_future = max((n + 1 for n, line in enumerate(lines) if line.startswith("from __future__")), default=0)
        return "".join(lines[:after_future] + prelude + lines[after_future:]) + ending


def imported_module(node: ast.stmt) -> str | None:
    return node.module if isinstance(node, ast.ImportFrom) else None


def bound_names(tree: ast.AST) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.alias):
            names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names


def keep_arguments(tree: ast.AST, calls: set[tuple[int | None, ...]]) -> None:
    """Passes the solid of each of these calls through keep()."""

    def kept(node: ast.expr) -> ast.expr:
        return ast.Call(ast.Name("keep"), [node], [])

    ends = {(call[1], call[3]) for call in calls}
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Call) and (getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0)) in ends:
            if isinstance(node.func, ast.Attribute) and not ast.unparse(node.func.value).endswith("exporters"):
                node.func.value = kept(node.func.value)
            else:
                node.args = [kept(argument) for argument in node.args[:1]] + node.args[1:]
