"""Rewrites a script so that it runs in plain Python and leaves its solid in `result`."""

import ast
from typing import NamedTuple

VIEWER_MODULES = ("ocp_vscode", "jupyter_cadquery", "cadquery.vis")
SHOW_CALLS = ("show_object", "show", "display")
IDLE_CALLS = ("debug", "log", "show_all", "set_port", "set_defaults")
FORGOTTEN_IMPORTS = {"cq": "cadquery", "cadquery": "cadquery", "math": "math"}
KEEP = """import cadquery as cq
handed_over = cq.Workplane()
def keep(shape):
    if isinstance(shape, cq.Assembly | cq.Shape | cq.Workplane):
        handed_over.add(shape.toCompound() if isinstance(shape, cq.Assembly) else shape)
    return shape
"""


class Call(NamedTuple):
    """Where a call that handed a solid over ends, and whether the solid was its object."""

    line: int | None
    column: int | None
    is_method: bool


class Rewriter(ast.NodeTransformer):
    """Drops the imports of viewers, and passes the solids of some calls through keep()."""

    def __init__(self, calls: set[Call]) -> None:
        self.calls = calls
        self.changed = False

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        self.changed |= node.module in VIEWER_MODULES
        return ast.Pass() if node.module in VIEWER_MODULES else node

    def visit_Import(self, node: ast.Import) -> ast.AST | list[ast.stmt]:
        viewers = [a for a in node.names if a.name in VIEWER_MODULES and (a.asname or a.name).isidentifier()]
        if not viewers:
            return node
        self.changed = True
        node.names = [alias for alias in node.names if alias not in viewers]
        stubs = "".join(f"; {alias.asname or alias.name} = Mock()" for alias in viewers)
        return [*([node] if node.names else []), *ast.parse("from unittest.mock import Mock" + stubs).body]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if Call(node.end_lineno, node.end_col_offset, True) in self.calls and isinstance(node.func, ast.Attribute):
            node.func.value = self.kept(node.func.value)
        elif Call(node.end_lineno, node.end_col_offset, False) in self.calls:
            node.args = [self.kept(argument) for argument in node.args]
            for keyword in node.keywords:
                keyword.value = self.kept(keyword.value) if keyword.arg in ("obj", "w") else keyword.value
        return node

    def kept(self, node: ast.expr) -> ast.expr:
        self.changed = True
        if isinstance(node, ast.Starred):
            return ast.Starred(ast.Call(ast.Name("map"), [ast.Name("keep"), node.value], []))
        return ast.Call(ast.Name("keep"), [node], [])


def bound_names(tree: ast.AST) -> set[str]:
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.alias):
            names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(getattr(node, "ctx", None), ast.Store):
            names.add(node.id)
    return names


def make_standalone(source: str, holder: str | None, calls: set[Call], exits: bool) -> str:
    """`holder` is the variable that has the solid. Where there is none, `calls` handed it over."""
    rewriter = Rewriter(set() if holder else calls)
    tree = rewriter.visit(ast.parse(source))
    missing = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} - bound_names(tree)
    prelude = [f"import {module} as {name}\n" for name, module in FORGOTTEN_IMPORTS.items() if name in missing]
    prelude += [f"def {name}(*args, **kwargs): pass\n" for name in SHOW_CALLS + IDLE_CALLS if name in missing]
    if not holder:
        prelude.append(KEEP)
    if exits:
        future = [node for node in tree.body if getattr(node, "module", "") == "__future__"]
        rest = [node for node in tree.body if node not in future]
        tree.body = [*future, ast.Try(rest, [ast.ExceptHandler(ast.Name("SystemExit"), None, [ast.Pass()])], [], [])]

    # The script's own comments and layout stay, unless it had to be changed.
    lines = ((ast.unparse(tree) if rewriter.changed or exits else source).rstrip() + "\n").splitlines(keepends=True)
    start = max((n + 1 for n, line in enumerate(lines) if line.startswith("from __future__")), default=0)
    ending = "" if holder == "result" else f"\nresult = {holder or 'handed_over'}\n"
    return "".join(lines[:start] + prelude + lines[start:]) + ending
