"""Joins the shell's modules into one script, since on a slow network each request costs.

A real bundler would need Node wherever the site is built. This one knows only the forms that the
shell uses, and refuses any other.
"""

import re
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (?:\* as (\w+)|(\{[\w, ]+\})) from "(?:\./)?(\w+)(?:\.js)?";$', re.M)
_EXPORT = re.compile(r"^export (?:(?=(?:async )?function (\w+))|\{ ?(\w+) ?\};)", re.M)


def link(modules: dict[str, str], external: dict[str, str]) -> str:
    """One module from sources by name. `external` gives the paths of those that stay outside."""
    needs = {name: [found[2] for found in _IMPORT.findall(text)] for name, text in modules.items()}
    parts = [f'import * as ${name} from "{path}";' for name, path in external.items()]
    for name in TopologicalSorter(needs).static_order():
        if name not in external:
            exported = ",".join(map("".join, _EXPORT.findall(modules[name])))
            body = _EXPORT.sub("", _IMPORT.sub(r"const \1\2 = $\3;", modules[name]))
            if unknown := re.search(r"^(import|export) .*", body, re.M):
                raise ValueError(f"{name}.js: cannot link {unknown[0]!r}")
            parts.append(f"const ${name} = (() => {{\n{body}\nreturn {{{exported}}};\n}})();")
    return "\n".join(parts)
