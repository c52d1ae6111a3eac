"""What the build does to the core's source changes nothing that it does."""

import ast

from codebreaker.site import PACKAGE
from codebreaker.site.bundle import stripped_sources
from codebreaker.site.names import keywords_in, shorten_locals

SAMPLE = """
total = 10
def outer(given, by_name=1, *rest):
    import math as maths
    seen = [total + item for item in given]
    def inner(a, flag=False):
        nonlocal seen
        seen = seen + [a * flag]
    try:
        inner(by_name, flag=True)
        max([])
    except ValueError as error:
        return seen, rest, type(error), maths.floor(2.5), sorted(given, key=lambda one: -one)
class _Thing:
    def __init__(self, size):
        self.size = size
result = outer([1, 2], by_name=3), _Thing(size=4).size
"""


def test_short_names_mean_the_same():
    tree, before, after = ast.parse(SAMPLE), {}, {}
    shorten_locals(tree, keywords_in([tree]))
    exec(SAMPLE, before)
    exec(ast.unparse(tree), after)
    assert after["result"] == before["result"]
    assert not {"given", "item", "rest", "one", "self"} & set(ast.unparse(tree).split())


def texts(tree):
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    return {node.value for node in nodes if isinstance(node.value, str | bytes)}


def test_no_text_loses_a_space():
    for path, source in stripped_sources().items():
        original = ast.parse((PACKAGE / "core" / path).read_text("utf-8"))
        assert texts(ast.parse(source)) <= texts(original), path
