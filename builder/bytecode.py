"""Compiles chunks with `mpy-cross`, whose version is pinned to the runtime's."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross
from mpremote.romfs import VfsRomWriter

from builder.modules import flat_name, with_flat_imports


def compiled_chunk(sources: dict[str, str], keeps_lines: bool = False) -> bytes:
    """An image for MicroPython's read-only file system, which runs bytecode where it lies.

    Line numbers and assertions cost a tenth more, so only the copy for `?debug` keeps them.
    """
    level = "-O0" if keeps_lines else "-O3"
    with ThreadPoolExecutor() as pool:
        modules = list(pool.map(lambda path: _compiled(path, sources[path], level), sources))
    image = VfsRomWriter()
    for path, code in zip(sources, modules, strict=True):
        image.mkfile(flat_name(path) + ".mpy", code)
    return bytes(image.finalise()) + b"END"  # by which the shell knows that it is whole


def _compiled(path: str, source: str, level: str) -> bytes:
    """Through files, since on Windows the compiler's standard streams are in text mode."""
    with TemporaryDirectory() as folder:
        given, made = Path(folder, "module.py"), Path(folder, "module.mpy")
        given.write_bytes(with_flat_imports(source).encode())
        if mpy_cross.run(level, "-s", path, "-o", made.name, given.name, cwd=folder).wait():
            raise SystemExit(f"mpy-cross could not compile core/{path}.")
        return made.read_bytes()
