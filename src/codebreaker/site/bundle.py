"""The core's source as the page gets it: without comments, docstrings, typing and long names."""

import ast
import re
from collections.abc import Iterable
from functools import cache
from graphlib import TopologicalSorter

from codebreaker.site import PACKAGE
from codebreaker.site.names import keywords_in, shorten_locals

Sources = dict[str, str]

_CORE = PACKAGE / "core"
_TYPING_ONLY = ("__future__", "typing")
# A string, to keep; or a space that does not stand between two words, or a word and a string.
_STRING_OR_SPACE = re.compile(
    r"""('''.*?'''|\"\"\".*?\"\"\"|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|(?<![\w'"]) | (?![\w'"])"""
)


@cache
def stripped_sources() -> Sources:
    """Every module that has anything left, by its path within the core."""
    trees = {
        path.relative_to(_CORE).as_posix(): _Stripper().visit(ast.parse(path.read_text("utf-8")))
        for path in sorted(_CORE.rglob("*.py"))
        if path != _CORE / "protocol.py" and not path.match("guide/text/*")
    }
    keywords = keywords_in(trees.values())
    for tree in trees.values():
        shorten_locals(tree, keywords)
    return {path: _written(tree) for path, tree in trees.items() if tree.body}


@cache
def imported_by(path: str, at_once: bool = False) -> list[str]:
    """The modules that one imports: with `at_once`, only as it is itself imported."""
    tree, names = ast.parse(stripped_sources()[path]), []
    for node in tree.body if at_once else ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            steps = str(node.module).split(".")
            names += ["/".join(steps[:depth]) for depth in range(1, len(steps) + 1)]
            names += ["/".join([*steps, alias.name]) for alias in node.names]
    paths = [name + ending for name in names for ending in (".py", "/__init__.py")]
    # A package is imported before its modules, whatever it takes from them.
    own_package = path.rpartition("/")[0] + "/__init__.py"
    return [
        one for one in paths if one in stripped_sources() and (one != own_package or not at_once)
    ]


def with_imports(roots: Iterable[str]) -> Sources:
    """Some modules and all that they need, each after those that it imports."""
    found, waiting = set(), list(roots)
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            waiting += imported_by(path)
    order = TopologicalSorter({path: imported_by(path, True) for path in sorted(found)})
    return {path: stripped_sources()[path] for path in order.static_order()}


def _written(tree: ast.Module) -> str:
    for node in ast.walk(tree):
        if not isinstance(node, ast.Module) and getattr(node, "body", None) == []:
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
    lines = ast.unparse(ast.fix_missing_locations(tree)).split("\n")
    return "\n".join(_squeezed(line) for line in lines if line)


def _squeezed(line: str) -> str:
    """With docstrings gone, no string spans lines, so all leading space is indentation."""
    code = line.lstrip()
    return " " * ((len(line) - len(code)) // 4) + _STRING_OR_SPACE.sub(r"\1", code)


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
