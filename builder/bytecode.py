"""Compiles chunks with `mpy-cross`, whose version is pinned to the runtime's."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

import mpy_cross


def compiled_chunk(sources: dict[str, str], keeps_lines: bool = False) -> bytes:
    """A line of JSON with each module's path and size, and then their bytecode in that order.

    Line numbers and assertions cost a tenth more, so only the copy for `?debug` keeps them.
    """
    level = "-O0" if keeps_lines else "-O3"
    with ThreadPoolExecutor() as pool:
        modules = list(pool.map(lambda path: _compiled(path, sources[path], level), sources))
    sizes = [
        (path.removesuffix(".py"), len(code)) for path, code in zip(sources, modules, strict=True)
    ]
    return json.dumps(sizes, separators=(",", ":")).encode() + b"\n" + b"".join(modules)


def _compiled(path: str, source: str, level: str) -> bytes:
    options = [level, "-s", path, "-o", "-", "-"]
    process = mpy_cross.run(*options, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    code: bytes = process.communicate(source.encode())[0]
    if process.returncode:
        raise SystemExit(f"mpy-cross could not compile core/{path}.")
    return code
