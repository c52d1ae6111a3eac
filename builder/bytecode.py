"""The core as bytecode, in images of MicroPython's read-only file system.

A first visit can be played with the first image alone, so it does not wait for the second.
"""

import ast
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross
from mpremote.romfs import VfsRomWriter

from builder import CORE, PACKAGE

IMAGES = ("core", "features")
_IN_SECOND_IMAGE = ("features", "coach")
_ONLY_TYPES = ("__future__", "typing", "collections.abc", "codebreaker.core.protocol")


def image_of(path: Path) -> str:
    """The one that a file of the core belongs to, by its folder."""
    return IMAGES[path.relative_to(CORE).parts[0] in _IN_SECOND_IMAGE]


@cache
def sources(image: str) -> dict[str, str]:
    """By path, from `codebreaker/`."""
    paths = [p for p in sorted(CORE.rglob("*.py")) if image_of(p) == image and p.stem != "protocol"]
    return {p.relative_to(PACKAGE.parent).as_posix(): p.read_text("utf-8") for p in paths}


def compiled_image(modules: dict[str, str], keeps_lines: bool = False) -> bytes:
    """Line numbers and assertions cost a tenth more, so only the copy for `?debug` keeps them."""
    level = "-O0" if keeps_lines else "-O3"
    stripped = {path: without_types(source) for path, source in modules.items()}
    with ThreadPoolExecutor() as pool:
        codes = pool.map(lambda path: _compiled(path, stripped[path], level), modules)
    image = VfsRomWriter()
    _write_folder(image, dict(zip(modules, codes, strict=True)))
    return bytes(image.finalise()) + b"END"  # by which the shell knows that it is whole


def _write_folder(image: VfsRomWriter, files: dict[str, bytes]) -> None:
    for name in dict.fromkeys(path.partition("/")[0] for path in files):
        if name in files:
            image.mkfile(name.removesuffix(".py") + ".mpy", files[name])
            continue
        image.opendir(name)
        inside = [path for path in files if path.startswith(name + "/")]
        _write_folder(image, {path.partition("/")[2]: files[path] for path in inside})
        image.closedir()


def _compiled(path: str, source: str, level: str) -> bytes:
    """Through files, since on Windows the compiler's standard streams are in text mode."""
    with TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        given.write_bytes(source.encode())
        name = path.removeprefix("codebreaker/core/")
        if mpy_cross.run(level, "-s", name, "-o", made.name, given.name, cwd=folder).wait():
            raise SystemExit(f"mpy-cross could not compile {path}.")
        return made.read_bytes()


def without_types(source: str) -> str:
    """MicroPython has no `typing`, and never evaluates an annotation.

    So type aliases, overloads, and imports that only annotations use can all go. Every other line
    keeps its number, for tracebacks.
    """
    tree, lines = ast.parse(source), source.split("\n")

    def replace(first: int, node: ast.stmt | ast.expr, text: str = "") -> None:
        assert node.end_lineno
        lines[first - 1 : node.end_lineno] = [text] + [""] * (node.end_lineno - first)

    used, waiting = set[str](), list[ast.AST]([tree])
    for node in waiting:
        if isinstance(node, ast.Name):
            used.add(node.id)
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            for decorator in list(node.decorator_list):
                if ast.unparse(decorator).startswith("dataclass_transform"):
                    replace(decorator.lineno, decorator)
                    node.decorator_list.remove(decorator)
        if isinstance(node, ast.stmt) and _is_only_a_type(node):
            replace(
                min([node.lineno, *(d.lineno for d in getattr(node, "decorator_list", ()))]), node
            )
        else:
            types = (getattr(node, "annotation", None), getattr(node, "returns", None))
            waiting += [child for child in ast.iter_child_nodes(node) if child not in types]

    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            node.names = [name for name in node.names if (name.asname or name.name) in used]
            is_needed = node.names and node.module not in _ONLY_TYPES
            replace(node.lineno, node, ast.unparse(node) if is_needed else "")
    return "\n".join(lines)


def _is_only_a_type(node: ast.stmt) -> bool:
    if isinstance(node, ast.AnnAssign):
        return ast.unparse(node.annotation) == "TypeAlias"
    if isinstance(node, ast.Assign):
        return ast.unparse(node.value).startswith("TypeVar(")
    return isinstance(node, ast.FunctionDef) and "overload" in map(ast.unparse, node.decorator_list)
