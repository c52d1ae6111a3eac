"""Pegs as people write them: `1,2`, `12`, `1A2B`, `1 bull 2 cows`, `BWW`, `+--` or `●○○·`."""

import re

from codebreaker.core.translator import Translator
from codebreaker.solver.inputs import InvalidInputError, Pegs

# Each custom's marks for a solid peg and a hollow one. B is solid in some, and hollow in others.
_CUSTOMS = [
    ("s|solids?", "h|hollows?"),
    ("b|blacks?", "w|whites?"),
    ("r|reds?", "w|whites?"),
    ("b|bulls?", "c|cows?"),
    ("[●•⚫]", "[○◦⚪]"),
    (r"с|сплошн\w+", r"п|пол(ая|ые|ых)"),
    (r"ч|ч[её]рн\w+", r"б|бел\w+"),
    (r"б|бык\w*", r"к|коров\w*"),
]
# These always come with numbers, so a run such as BB cannot be one of them.
_COUNTED_CUSTOMS = [*_CUSTOMS, ("a", "b"), ("а", "в")]
# And this one never does: in X0, the zero is likelier a letter O than a count.
_RUN_CUSTOMS = [*_CUSTOMS, ("x|х", "o|о")]
_MARK = r"[^\W\d_]+|[●•⚫○◦⚪]"
_GAP = r"[\s,;/+]*"
_TWO_NUMBERS = re.compile(r"([0-9]{1,3})(?:\s*[,;/.+|-]\s*|\s+)([0-9]{1,3})|([0-9])([0-9])")
_NUMBER_FIRST = re.compile(rf"(?P<count>[0-9]{{1,3}})\s*(?P<mark>{_MARK}){_GAP}")
_MARK_FIRST = re.compile(rf"(?P<mark>{_MARK})\s*(?:[:=]\s*)?(?P<count>[0-9]{{1,3}}){_GAP}")
_AND = re.compile(r"\s(and|и|&)\s|\bpegs?\b|\bфиш\w+")
_EMPTY_HOLES = re.compile(r"[-–—\s,·._\N{VARIATION SELECTOR-16}]")
REPLY_LABEL = r"\b(?:reply|answer|response|result|feedback|pegs|ответ|результат|фишки)\s*:\s*"
# Dots after a dash or a plus are empty holes, and no full stop.
_AROUND = re.compile(rf"^{REPLY_LABEL}|(?<=[^\W_]|[)\]●○])\s*[.!]+$")
_NOTHING = ("0", "none", "nothing", "нет", "ничего")
_LONGEST = 80


def parse_pegs(t: Translator, text: str, cells: int) -> Pegs:
    """Raises InvalidInputError for what has no reading, or more than one, or too many pegs."""
    readings = _readings(text, cells)
    if not readings:
        raise InvalidInputError(
            t("Cannot read {text} as pegs. Give solid, then hollow: 1,0", text=repr(text))
        )
    if len(readings) > 1:
        one, other = (f"{solid},{hollow}" for solid, hollow in sorted(readings, reverse=True))
        raise InvalidInputError(
            t(
                "{text} is unclear: as solid and hollow pegs, it could be {one} or {other}. "
                "Give both numbers.",
                text=repr(text),
                one=one,
                other=other,
            )
        )
    (pegs,) = readings
    if sum(pegs) > cells:
        raise InvalidInputError(
            t.plural(
                "{text} is too many: a guess gets at most {n} peg in all.",
                "{text} is too many: a guess gets at most {n} pegs in all.",
                cells,
                text=repr(text),
            )
        )
    return pegs


def may_be_pegs(text: str, cells: int) -> bool:
    return bool(_readings(text, cells))


def _readings(text: str, cells: int) -> set[Pegs]:
    if len(text) > _LONGEST:
        return set()
    text = _AROUND.sub("", text.casefold().strip())
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1].strip()
    text = _AND.sub(" ", text).strip()
    if text and not text.strip("+-−– "):
        # With no plus beside them, dashes may as well be empty holes.
        solid, hollow = text.count("+"), len(text.replace("+", "").replace(" ", ""))
        return {(solid, hollow)} if solid or hollow > cells else {(0, hollow), (0, 0)}
    if text in _NOTHING:
        return {(0, 0)}
    if text == "10" and cells == 10:
        return {(1, 0), (10, 0)}
    if found := _TWO_NUMBERS.fullmatch(text):
        return {(int(found[1] or found[3]), int(found[2] or found[4]))}
    for form in (_NUMBER_FIRST, _MARK_FIRST):
        if text and not form.sub("", text):
            counts = [(found["mark"], int(found["count"])) for found in form.finditer(text)]
            return _by_custom(counts, _COUNTED_CUSTOMS)
    run = _EMPTY_HOLES.sub("", text)
    if not text.strip(", "):
        return set()
    return _by_custom([(mark, run.count(mark)) for mark in set(run)], _RUN_CUSTOMS)


def _by_custom(counts: list[tuple[str, int]], customs: list[tuple[str, str]]) -> set[Pegs]:
    """A reading for each custom that knows all the marks, and finds neither kind given twice."""
    readings = set()
    for custom in customs:
        solid, hollow = ([n for mark, n in counts if re.fullmatch(kind, mark)] for kind in custom)
        if len(solid) + len(hollow) == len(counts) and max(len(solid), len(hollow)) <= 1:
            readings.add((sum(solid), sum(hollow)))
    return readings
