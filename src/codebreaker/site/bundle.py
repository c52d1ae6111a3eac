"""The core's source as the page gets it: without comments, docstrings and typing."""

import ast
from functools import cache
from graphlib import TopologicalSorter

from codebreaker.site import PACKAGE
from codebreaker.site.catalogues import catalogues_for

_CORE = PACKAGE / "core"
_TYPING_ONLY = ("__future__", "typing")


def stripped_sources() -> dict[str, str]:
    """Every module of the core, by its path within it."""
    return {
        path.relative_to(_CORE).as_posix(): _strip(path.read_text("utf-8"))
        for path in sorted(_CORE.rglob("*.py"))
        if path != _CORE / "__init__.py"
    }


@cache
def core_bundle() -> dict[str, object]:
    """Sources by path, each after those that it imports, and the catalogues that they need."""
    sources = stripped_sources()
    imports = {path: [n for n in _imported(text) if n in sources] for path, text in sources.items()}
    ordered = {path: sources[path] for path in TopologicalSorter(imports).static_order()}
    return {"sources": ordered, "languages": catalogues_for(sources.values())}


def _imported(source: str) -> list[str]:
    """Every path that the source's imports could stand for."""
    paths = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom):
            module = str(node.module).replace(".", "/")
            paths += [f"{module}.py", *(f"{module}/{alias.name}.py" for alias in node.names)]
    return paths


def _strip(source: str) -> str:
    tree = _Stripper().visit(ast.parse(source))
    for node in ast.walk(tree):
        if not isinstance(node, ast.Module) and getattr(node, "body", None) == []:
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
    lines = ast.unparse(ast.fix_missing_locations(tree)).splitlines()
    # With docstrings gone, no string spans lines, so all leading space is indentation.
    return "\n".join(
        " " * ((len(line) - len(line.lstrip())) // 4) + line.lstrip() for line in lines if line
    )


class _Stripper(ast.NodeTransformer):
    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        # In the page the core is the root, and each level less makes every import cheaper.
        node.module = str(node.module).removeprefix("codebreaker.core.")
        return None if node.module in _TYPING_ONLY else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        is_typing = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        return node.orelse if is_typing else node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return ast.Assign([node.target], self.visit(node.value)) if node.value else None

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node
