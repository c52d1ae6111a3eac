"""Short names for variables that nothing outside their function can see.

They save bytes, and time: MicroPython searches every name that it knows for each new string.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count

Keywords = dict[str, set[str]]  # by the name of what is called


def keywords_in(trees: Iterable[ast.AST]) -> Keywords:
    found: Keywords = defaultdict(set)
    for call in (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)):
        callee = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        names = {keyword.arg for keyword in call.keywords if keyword.arg}
        found[callee] |= names
        if callee.lstrip("_")[:1].isupper() or callee in ("cls", ""):
            found["__init__"] |= names
    return found


def shorten_locals(module: ast.Module, keywords: Keywords) -> None:
    """Within each outermost function, a name is renamed everywhere or nowhere."""
    functions = list(_outermost(module))
    inside = {id(node) for function in functions for node in ast.walk(function)}
    outside = {name for node in ast.walk(module) if id(node) not in inside for name in _bound(node)}
    outside |= {function.name for function in functions} | set(dir(builtins))
    for function in functions:
        nodes = list(ast.walk(function))
        kept = set(outside)
        for node in nodes:
            if isinstance(node, ast.FunctionDef):
                kept |= keywords[node.name] | {node.name}
            elif not isinstance(node, ast.Name | ast.arg):
                kept |= set(_bound(node))
        used = {node.id for node in nodes if isinstance(node, ast.Name)}
        short = (name for name in _short_names() if name not in kept | used)
        bound = [name for node in nodes for name in _bound(node) if name not in kept]
        new = dict(zip(dict.fromkeys(bound), short, strict=False))
        for node in nodes:
            if isinstance(node, ast.Name):
                node.id = new.get(node.id, node.id)
            elif isinstance(node, ast.arg):
                node.arg = new.get(node.arg, node.arg)


def _outermost(node: ast.AST) -> Iterator[ast.FunctionDef]:
    for child in ast.iter_child_nodes(node):
        yield from [child] if isinstance(child, ast.FunctionDef) else _outermost(child)


def _bound(node: ast.AST) -> list[str]:
    """The names that a node gives a meaning to."""
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name) | ast.ClassDef(name=name):
            return [name]
        case ast.ExceptHandler(name=str(name)):
            return [name]
        case ast.alias():
            return [node.asname or node.name]
        case ast.Global() | ast.Nonlocal():
            return node.names
    return []


def _short_names() -> Iterator[str]:
    yield from "abcdefghijklmnopqrstuvwxyz"
    yield from (f"v{number}" for number in count())
