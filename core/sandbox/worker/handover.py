"""Finds the solid that a script means, however it hands it over."""

import errno
import itertools
import sys
import types
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cadquery as cq
from OCP.TopoDS import TopoDS_Shape

from standalone import FORGOTTEN_IMPORTS, IDLE_CALLS, SHOW_CALLS, VIEWER_MODULES, Call, make_standalone

SCRIPT = "script.py"
EXPORT_CALLS: list[tuple[Any, tuple[str, ...]]] = [
    (cq.exporters, ("export",)),
    (cq.Workplane, ("export",)),
    (cq.Assembly, ("export", "save")),
    (cq.Shape, ("export", "exportStep", "exportStl")),
]


class NoSolidError(Exception):
    pass


@dataclass
class Given:
    """A value that the script showed or exported, and the call that did it."""

    value: Any
    call: Call


class Namespace(dict[str, Any]):
    """Globals in the order of their last assignment."""

    def __setitem__(self, name: str, value: Any) -> None:
        self.pop(name, None)
        super().__setitem__(name, value)


def solids_of(value: Any) -> list[cq.Shape]:
    if isinstance(value, cq.Assembly):
        return solids_of(value.toCompound())
    if isinstance(value, TopoDS_Shape):
        return [] if value.IsNull() else solids_of(cq.Shape.cast(value))
    if isinstance(value, cq.Shape):
        return [value] if value.Solids() else []
    if isinstance(value, list | tuple | dict):
        items = value.values() if isinstance(value, dict) else value
        return [shape for item in items if not isinstance(item, list | tuple | dict) for shape in solids_of(item)]
    if isinstance(value, cq.Workplane):
        # A chain that ends on a selection still means its solid. One that cut everything away has none.
        built = (step for step in lineage(value) if any(isinstance(o, cq.Solid | cq.Compound) for o in step.objects))
        return next((solids_of(step.objects) for step in built), [])
    return []


def holds(container: Any, value: Any) -> bool:
    return isinstance(container, list | tuple | dict) and any(
        shape.isSame(solids_of(value)[0]) for shape in solids_of(container)
    )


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
        self.exited = False
        self.given: list[Given] = []
        self.provided: dict[str, Any] = dict.fromkeys(IDLE_CALLS, ignore) | dict.fromkeys(SHOW_CALLS, self.show)
        self.provided |= {name: __import__(module) for name, module in FORGOTTEN_IMPORTS.items()}
        self.names = Namespace(self.provided, __name__="__main__", __file__=SCRIPT)

    def run(self) -> None:
        for owner, calls in EXPORT_CALLS:
            for call in calls:
                setattr(owner, call, self.recording(getattr(owner, call), owner is not cq.exporters))
        for name in VIEWER_MODULES:
            sys.modules[name] = types.ModuleType(name)
            vars(sys.modules[name]).update(self.provided)
        try:
            exec(compile(self.source, SCRIPT, "exec", dont_inherit=True), self.names)
        except SystemExit as ending:
            if ending.code:
                raise
            self.exited = True

    def forget(self) -> None:
        self.names.clear()

    def finish(self) -> tuple[cq.Shape, str]:
        """The solid, and the script as plain Python that leaves it in `result`."""
        variables = {name: value for name, value in self.names.items() if solids_of(value)}
        chosen = self.final_given()
        if "result" in self.names:
            chosen = self.given_after_result(chosen, variables)
        shapes = [shape for given in chosen for shape in solids_of(given.value)]
        shapes = shapes or solids_of(self.names["result"] if "result" in self.names else self.last_made(variables))
        if not shapes:
            raise NoSolidError

        solid = shapes[0] if len(shapes) == 1 else cq.Compound.makeCompound(shapes)
        holders = [name for name, value in variables.items() if same(solids_of(value), shapes)]
        holder = "result" if "result" in holders else holders[-1] if holders else None
        return solid, make_standalone(self.source, holder, {given.call for given in chosen}, self.exited)

    def given_after_result(self, chosen: list[Given], variables: dict[str, Any]) -> list[Given]:
        """`result` wins, unless the script went on from it and handed that over."""
        result = self.names["result"]
        if "result" not in variables:
            return [] if isinstance(result, cq.Workplane | cq.Shape) else chosen
        if any(same(solids_of(result), solids_of(given.value)) for given in chosen):
            return []
        earlier = list(variables.values())[: list(variables).index("result")]
        return [
            given
            for given in chosen
            if not is_stage_of(given.value, result) and not any(given.value is value for value in earlier)
        ]

    def last_made(self, variables: dict[str, Any]) -> Any:
        """The solid that was assigned last, or the assembly or list that it went into."""
        last = next(reversed(variables.values()), None)
        assemblies = [value for value in variables.values() if isinstance(value, cq.Assembly)]
        if assemblies:
            return max(assemblies, key=lambda assembly: len(assembly.toCompound().Solids()))
        return next((value for value in variables.values() if value is not last and holds(value, last)), last)

    def final_given(self) -> list[Given]:
        """What was shown or exported, less repeats and earlier stages of the same solid."""
        kept: list[Given] = []
        for given in self.given:
            if solids_of(given.value) and not any(is_stage_of(given.value, other.value) for other in kept):
                kept = [other for other in kept if not is_stage_of(other.value, given.value)] + [given]
        return kept

    def note(self, value: Any, is_method: bool = False) -> None:
        caller = sys._getframe(2)
        if caller.f_code.co_filename == SCRIPT:
            _, line, _, column = next(itertools.islice(caller.f_code.co_positions(), caller.f_lasti // 2, None))
            self.given.append(Given(value, Call(line, column, is_method)))

    def show(self, *shown: Any, **options: Any) -> None:
        for value in (*shown, options.get("obj")):
            self.note(value)

    def recording(self, export: Callable[..., Any], is_method: bool) -> Callable[..., Any]:
        """An export only hands its solid over. The file is written only if the script may read it back."""

        def record(*arguments: Any, **options: Any) -> Any:
            if sys._getframe(1).f_code.co_filename != SCRIPT:
                return export(*arguments, **options)
            for path in (*arguments[1:2], *(options.get(name) for name in ("fname", "path", "fileName"))):
                if isinstance(path, str | Path) and not Path(path).resolve().is_relative_to(self.folder):
                    raise PermissionError(errno.EACCES, "Permission denied", str(path))
            value = arguments[0] if arguments else options.get("w")
            self.note(value, is_method)
            return export(*arguments, **options) if "importers" in self.source else value

        return record
