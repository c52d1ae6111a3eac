"""Writes the shell's types from `core/protocol.py`. A test fails while the two differ."""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from builder import WEB
from codebreaker.core import protocol

TARGET = WEB / "shell/protocol.d.ts"
_PLAIN = {
    str: "string",
    int: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
    object: "unknown",
}


def _spelt(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(f'"{part}"' for part in parts)
    if origin in (Union, UnionType):
        return " | ".join(map(_spelt, parts))
    if origin is list:
        return f"Array<{_spelt(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(_spelt, parts))}]"
    if origin is dict:
        return f"Record<string, {_spelt(parts[1])}>"
    return kind.__name__ if is_typeddict(kind) else _PLAIN[kind]


def declarations() -> str:
    lines = ["// Made from core/protocol.py by `python -m scripts.write_protocol`.", ""]
    lines.append("declare namespace Protocol {")
    for name, kind in vars(protocol).items():
        if is_typeddict(kind):
            fields = [
                f"{field}{'?' * (field in kind.__optional_keys__)}: {_spelt(value)};"
                for field, value in get_type_hints(kind).items()
            ]
            lines.append(f"  type {name} = {{ {' '.join(fields)} }};")
        elif get_origin(kind):
            lines.append(f"  type {name} = {_spelt(kind)};")
    return "\n".join([*lines, "}", ""])


if __name__ == "__main__":
    TARGET.write_text(declarations(), "utf-8")
