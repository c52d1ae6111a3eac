"""Compiles chunks with `mpy-cross`, whose version is pinned to the runtime's."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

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
    options = [level, "-s", path, "-o", "-", "-"]
    process = mpy_cross.run(*options, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    code: bytes = process.communicate(with_flat_imports(source).encode())[0]
    if process.returncode:
        raise SystemExit(f"mpy-cross could not compile core/{path}.")
    return code
