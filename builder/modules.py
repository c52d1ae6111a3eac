"""The core's modules as the page gets them, and what each imports."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter

from builder import CORE
from codebreaker.core.app.loading import RESULT_MODULES

# Each edit stays within its line, so that a traceback's line numbers are those of the source.
_EDITS = {
    r"^from (__future__|typing) import .*": "",
    r"if TYPE_CHECKING:": "if False:",  # which the compiler leaves out
    r"from codebreaker\.core\.": "from ",  # In the page the core is the root.
}


def without_types(source: str) -> str:
    """MicroPython has no `typing`. Annotations may stay, since it never evaluates them."""
    for pattern, replacement in _EDITS.items():
        source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
    return source


@cache
def sources() -> dict[str, str]:
    """By path within the core. A folder needs no `__init__.py` that holds only a docstring."""
    found = {
        p.relative_to(CORE).as_posix(): p.read_text("utf-8") for p in sorted(CORE.rglob("*.py"))
    }
    return {
        path: without_types(source)
        for path, source in found.items()
        if not re.fullmatch(r'"""((?!""").)*"""\n', source, re.DOTALL)
    }


@cache
def _nodes(path: str) -> list[ast.AST]:
    """All of a module's code that can run."""
    found: list[ast.AST] = [ast.parse(sources()[path])]
    for node in found:
        is_for_types = isinstance(node, ast.If) and isinstance(node.test, ast.Constant)
        found += node.orelse if is_for_types else ast.iter_child_nodes(node)  # type: ignore[attr-defined]
    return found


def texts_in(path: str) -> set[object]:
    return {node.value for node in _nodes(path) if isinstance(node, ast.Constant)}


@cache
def imports_of(path: str) -> dict[str, bool]:
    """The modules that it imports, and for each whether it does so as it is itself imported."""
    found: dict[str, bool] = {}
    for node in _nodes(path):
        if isinstance(node, ast.ImportFrom):
            package = str(node.module).replace(".", "/")
            for name in [package, *(f"{package}/{alias.name}" for alias in node.names)]:
                if f"{name}.py" in sources():
                    found[f"{name}.py"] = found.get(f"{name}.py") or node.col_offset == 0
    return found


def with_imports(roots: list[str], only_at_once: bool = False) -> set[str]:
    """Some modules and all that they may import, short of the result, which loads on demand."""
    found, waiting = set(), list(roots)
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            for one, at_once in imports_of(path).items():
                if at_once or not (only_at_once or one in RESULT_MODULES):
                    waiting.append(one)
    return found


@cache
def in_import_order() -> list[str]:
    """Every module, after those that it imports at once."""
    needs = {p: [one for one, at_once in imports_of(p).items() if at_once] for p in sources()}
    return list(TopologicalSorter(needs).static_order())


def flat_name(path: str) -> str:
    """`app/step.py` is the module `app_step`: a package cannot lie in several chunks."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", "_")


def with_flat_imports(source: str) -> str:
    def flatten(found: re.Match[str]) -> str:
        package = found[1].replace(".", "/")
        if package + ".py" in sources():
            return f"from {flat_name(package)} import {found[2]}"
        names = re.findall(r"(\w+)(?: as (\w+))?", found[2])
        if f"{package}/{names[0][0]}.py" not in sources():
            return found[0]
        modules = [f"{flat_name(f'{package}/{name}')} as {alias or name}" for name, alias in names]
        return "import " + ", ".join(modules) + "\n" * found[2].count("\n")

    return re.sub(r"from ([\w.]+) import (\([^)]*\)|.*)", flatten, source)
