"""Reads a clue's words, in either language, and holds every claim in them to brute force.

It sees the text and the rows alone, and fails on a sentence that it does not understand.
"""

import re
from collections import Counter

import numpy as np

from tests.coach.brute import implies, table_of

_NAMES = {
    "1": "circles?|круг(?:а|ов)?",
    "2": "triangles?|треугольник(?:а|ов)?",
    "3": "squares?|квадрат(?:а|ов)?",
    "4": "diamonds?|ромб(?:а|ов)?",
    "5": "stars?|звезд[аы]|звёзд",
    "6": "cross(?:es)?|крест(?:а|ов)?",
    "7": "hexagons?|шестиугольник(?:а|ов)?",
    "8": "crescents?|месяц(?:а|ев)?",
    "9": "hearts?|сердц[еа]|сердец",
    "0": "drops?|капл[яи]|капель",
}
# Symbols become <5>. Solid pegs, hollow pegs and pegs of either sort become s2, h2 and p2.
_SHORTHAND = [
    (r"\b(?:no pegs at all|no bulls or cows|ни одной фишки|ни быков, ни коров)", "p0"),
    (r"\b(?:no solid pegs|no bulls|ни одной сплошной фишки|ни одного быка)", "s0"),
    (r"(\d) (?:pegs?|bulls? or cows?|фиш(?:ка|ки|ек)|бык\w* или коров\w*)", r"p\1"),
    (r"(\d) (?:solid pegs?|bulls?|сплошн\w+ фиш\w+|бык\w*)", r"s\1"),
    (r"(\d) (?:hollow pegs?|cows?|пол\w+ фиш\w+|коров\w*)", r"h\1"),
    (r"\b(?:none|ноль)\b", "0"),
    (r"\b(?:the |cop(?:y|ies) of )(\d)\b", r"<\1>"),
    (r"\b(\d)s\b", r"<\1>"),
    (r"(?:цифр[аы]? )?«(\d)»", r"<\1>"),
    *((rf"\b(?:the )?(?:{names})\b", f"<{symbol}>") for symbol, names in _NAMES.items()),
]
_SHORTHAND = [(re.compile(pattern), short) for pattern, short in _SHORTHAND]
_PARTS = {
    "row": r"\d+",
    "other": r"\d+",
    "n": r"\d[\d,\s]*",
    "actual": r"[sh]?\d",
    "pegs": r"[shp]\d",
    "total": r"p\d",
    "bound": "at least|at most|exactly|минимум|максимум|ровно",
    "places": r"\d+(?:(?:, | and | и )\d+)*",
    "either": r"<\d>(?:(?:, | or | или )<\d>)*",
    "denied": r"<\d>(?:(?:, | or | и )<\d>)*",
    "came": r"(?:\d )?<\d>(?:(?:, | and | и )(?:\d )?<\d>)*",
    "went": r"(?:\d )?<\d>(?:(?:, | and | и )(?:\d )?<\d>)*",
    "facts": ".+",
}
CLAUSES, SENTENCES = [], []


def reads(known, *templates):
    """Registers a meaning. `{row}` stands for a part, and `{=row}` for the same again."""

    def register(meaning):
        for template in templates:
            pattern = re.sub(r"\{(\w+)\}", lambda m: f"(?P<{m[1]}>{_PARTS[m[1]]})", template)
            pattern = re.sub(r"\{=(\w+)\}", r"(?P=\1)", pattern)
            known.append((re.compile(pattern), meaning))
        return meaning

    return register


def understand(known, subject, text):
    for pattern, meaning in known:
        if match := pattern.fullmatch(text):
            return meaning(subject, **match.groupdict())
    raise AssertionError(f"Not understood: {text}")


def shorthand(text):
    for pattern, short in _SHORTHAND:
        text = pattern.sub(short, text)
    return text


def symbols_in(text):
    return "".join(s * int(n or 1) for n, s in re.findall(r"(?:(\d) )?<(\d)>", text))


def places_in(text):
    return [int(number) - 1 for number in re.findall(r"\d+", text)]


def bounded(counts, bound, n):
    if bound in ("at least", "минимум"):
        return counts >= int(n)
    return counts <= int(n) if bound in ("at most", "максимум") else counts == int(n)


@reads(CLAUSES, "{either} is in cells? {places}", "в ячейк(?:е|ах) {places} стоит {either}")
def _in_cells(table, places, either):
    wanted = symbols_in(either)
    return np.logical_and.reduce([table.holding(cell, wanted) for cell in places_in(places)])


@reads(CLAUSES, "{denied} is not in cell {places}", "в ячейке {places} не {denied}")
@reads(CLAUSES, "there are no {denied} in cells? {places}", "в ячейк(?:е|ах) {places} нет {denied}")
def _not_in_cells(table, places, denied):
    return ~np.logical_or.reduce([table.holding(n, symbols_in(denied)) for n in places_in(places)])


@reads(CLAUSES, "the code has no {denied}", "в коде нет {denied}")
def _absent(table, denied):
    return table.count(symbols_in(denied)) == 0


@reads(CLAUSES, "{either} is in the code", "в коде есть {either}")
def _any_present(table, either):
    return table.count(symbols_in(either)) > 0


@reads(CLAUSES, "{came} are in the code", "в коде есть {came}")
def _all_present(table, came):
    return np.logical_and.reduce([table.count(symbol) > 0 for symbol in symbols_in(came)])


@reads(CLAUSES, "the code has {bound} {n} {either}", "в коде {bound} {n} {either}")
@reads(CLAUSES, "{bound} {n} cells? holds? {either}", "{bound} в {n} ячейк(?:е|ах) — {either}")
def _counted(table, bound, n, either):
    return bounded(table.count(symbols_in(either)), bound, n)


@reads(CLAUSES, "the code has at least {actual} and at most {n} {either}")
@reads(CLAUSES, "в коде минимум {actual} и максимум {n} {either}")
def _between(table, actual, n, either):
    counts = table.count(symbols_in(either))
    return (counts >= int(actual)) & (counts <= int(n))


class Reading:
    """What a reader has been given so far, sentence by sentence."""

    def __init__(self, board, rows, proof):
        self.table, self.rows, self.proof = table_of(board), rows, proof
        self.proved = self.table.fitting([rows[row] for row in proof])
        self.known = self.table.everything  # By the premises that it was reminded of.
        self.looked_at = set()
        self.supposed = self.refuted = self.concluded = self.changed = self.last_cells = None

    def facts(self, text):
        clauses = [understand(CLAUSES, self.table, clause) for clause in text.split("; ")]
        return np.logical_and.reduce(clauses)

    def row(self, number, pegs=None):
        """The guess of a row that the clue may cite, and which has those pegs."""
        assert int(number) - 1 in self.proof
        self.looked_at.add(int(number) - 1)
        guess, (solid, hollow) = self.rows[int(number) - 1]
        assert pegs in (None, f"s{solid}", f"h{hollow}", f"p{solid + hollow}")
        return guess

    def seen(self):
        return self.known & self.table.fitting([self.rows[row] for row in self.looked_at])

    def would_have(self, guess, sort):
        solid, total = self.table.pegs(guess)
        return {"s": solid, "h": total - solid, "p": total}[sort]

    def scoring(self, guess):
        """For each symbol of the guess, the pegs that it earns from each code that is left."""
        seen = self.seen()
        return {s: np.minimum(self.table.copies[s][seen], guess.count(s)) for s in set(guess)}


@reads(SENTENCES, "Known so far: {facts}", "Уже известно: {facts}")
def _premises(reading, facts):
    reading.known = reading.facts(facts)
    assert implies(reading.proved, reading.known)


@reads(SENTENCES, "So {facts}", "Значит, {facts}")
def _conclusion(reading, facts):
    reading.concluded = reading.facts(facts)
    assert implies(reading.seen(), reading.concluded)
    if reading.refuted is not None:
        assert (reading.refuted == ~reading.concluded).all()
    reading.last_cells = places_in(re.sub(r"<\d>", "", facts))


@reads(SENTENCES, "Only {either} is left there", "Там остаётся только {either}")
def _last_symbol(reading, either):
    (cell,) = reading.last_cells
    reading.concluded = reading.table.holding(cell, symbols_in(either))


@reads(SENTENCES, "Row {row} has p0: every symbol in it is wrong")
@reads(SENTENCES, "У ряда {row} — p0: все его символы мимо")
def _no_pegs(reading, row):
    reading.row(row, "p0")


@reads(SENTENCES, "Row {row} has s0: nothing in it is in its place")
@reads(SENTENCES, "У ряда {row} — s0: ни один его символ не стоит на своём месте")
def _no_solid(reading, row):
    reading.row(row, "s0")


@reads(SENTENCES, "Row {row} has {total}, one for every cell: the code is its symbols in another.*")
@reads(SENTENCES, "У ряда {row} — {total}, по числу ячеек: код состоит из тех же символов в друг.*")
def _all_pegs(reading, row, total):
    assert len(reading.row(row, total)) == int(total[1])


@reads(SENTENCES, "Row {row} tries {came} in every cell, and has {total}")
@reads(SENTENCES, "В ряду {row} во всех ячейках {came}, и у него {total}")
def _one_symbol(reading, row, came, total):
    assert set(reading.row(row, total)) == {symbols_in(came)}


@reads(SENTENCES, "Row {row} has {pegs}, and can now be right only in cells? {places}")
@reads(
    SENTENCES, r"У ряда {row} — {pegs}, а совпасть с кодом он теперь может только в \w+ {places}"
)
def _solid_left(reading, row, pegs, places):
    assert pegs == f"s{len(places_in(places))}"
    for cell, symbol in enumerate(reading.row(row, pegs)):
        if cell not in places_in(places):
            assert implies(reading.known, ~reading.table.holding(cell, symbol))


@reads(
    SENTENCES, "Row {row} has just {pegs}, earned in cells? {places}: nothing else in it is in.*"
)
@reads(
    SENTENCES, r"У ряда {row} всего {pegs} — за угаданное в \w+ {places}: остальное в нём не на.*"
)
def _solid_spent(reading, row, pegs, places):
    assert pegs == f"s{len(places_in(places))}"
    for cell in places_in(places):
        assert implies(reading.known, reading.table.holding(cell, reading.row(row, pegs)[cell]))


@reads(SENTENCES, "Row {row} has {total}, which can now come only from {came}")
@reads(SENTENCES, "У ряда {row} — {total}, и объяснение остаётся одно: {came}")
def _pegs_left(reading, row, total, came):
    for symbol, earned in reading.scoring(reading.row(row, total)).items():
        assert (earned == symbols_in(came).count(symbol)).all()


@reads(SENTENCES, "Row {row} has just {total}, earned by {came}: the rest of it earns nothing")
@reads(
    SENTENCES, "У ряда {row} всего {total}, и объяснение уже есть — {came}: остальное в нём мимо"
)
def _pegs_spent(reading, row, total, came):
    _pegs_left(reading, row, total, came)
    for symbol, copies in Counter(symbols_in(came)).items():
        assert implies(reading.known, reading.table.copies[symbol] >= copies)


@reads(SENTENCES, "That leaves no (?:room|other choice)", "Места больше не остаётся")
@reads(SENTENCES, "Другого выбора нет")
def _elimination(reading):
    assert not reading.known.all()


@reads(SENTENCES, "No symbol can be used twice", "Символы не повторяются")
def _no_repeats(reading):
    assert not reading.table.board.repeats


@reads(
    SENTENCES,
    "Rows {places} share no symbol, and have {total} between them: their symbols fill {n} cells?",
    r"Ряды {places} не имеют общих символов, а в сумме у них {total}: их символы занимают {n} \w+",
)
def _add_up(reading, places, total, n):
    symbols = [s for row in places_in(places) for s in set(reading.row(row + 1))]
    assert len(symbols) == len(set(symbols))
    assert sum(sum(reading.rows[row][1]) for row in places_in(places)) == int(total[1])
    assert implies(reading.seen(), reading.table.count(symbols) == int(n))


@reads(SENTENCES, "Rows {row} and {other} differ only in cells? {places}")
@reads(SENTENCES, r"Ряды {row} и {other} различаются только в \w+ {places}")
def _differ(reading, row, other, places):
    pairs = enumerate(zip(reading.row(row), reading.row(other), strict=True))
    reading.changed = places_in(places)
    assert [cell for cell, (one, two) in pairs if one != two] == reading.changed


def _check_changed_cells(reading, guess, is_right):
    for cell in reading.changed:
        assert implies(reading.seen(), reading.table.holding(cell, guess[cell]) == is_right)


@reads(SENTENCES, "Each has {pegs}: neither is correct there")
@reads(SENTENCES, "У каждого — {pegs}: ни один там не угадал")
def _neither(reading, pegs):
    for row in list(reading.looked_at):
        _check_changed_cells(reading, reading.row(row + 1, pegs), False)


@reads(SENTENCES, "Row {row} has {pegs}, and row {other} has {actual}: row {=row} is correct there")
@reads(SENTENCES, "У ряда {row} — {pegs}, а у ряда {other} — {actual}: там угадал ряд {=row}")
def _gained(reading, row, pegs, other, actual):
    reading.row(other, pegs[0] + actual)
    _check_changed_cells(reading, reading.row(row, pegs), True)


@reads(
    SENTENCES,
    "Row {row} has {pegs}, and row {other} has {actual}: "
    "were row {=other} right in any of those cells, row {=row} could not be so far ahead",
    "У ряда {row} — {pegs}, а у ряда {other} — {actual}: "
    "если бы ряд {=other} совпал с кодом хоть в одной из этих ячеек, "
    "такого перевеса у ряда {=row} не было бы",
)
def _lost(reading, row, pegs, other, actual):
    better, worse = reading.row(row, pegs), reading.row(other, pegs[0] + actual)
    gain = reading.would_have(better, "s") - reading.would_have(worse, "s")
    for cell in reading.changed:
        assert implies(reading.table.holding(cell, worse[cell]), gain < int(pegs[1]) - int(actual))


@reads(
    SENTENCES,
    "Order aside, row {row} is row {other} with {came} in place of {went}",
    "Ряды {other} и {row} по составу различаются лишь заменой: было — {went}, стало — {came}",
)
def _exchanged(reading, row, other, came, went):
    new, old = reading.row(row), reading.row(other)
    assert sorted(new + symbols_in(went)) == sorted(old + symbols_in(came))
    reading.changed = row, other, symbols_in(came), symbols_in(went)


@reads(
    SENTENCES,
    "It has {total}, up from {actual}: "
    "the new (?:symbol|digit)"
    "(?:(?P<one> scores, and the old one)|s score, and the old ones) did not",
    "Теперь {total}, а было {actual}: "
    "(?:(?P<one>новый символ дал фишку, а прежний не давал)"
    "|новые символы дали фишки, а прежние не давали)",
    "Теперь {total}, а было {actual}: "
    "(?:(?P<one>новая цифра засчитана, а прежняя)|новые цифры засчитаны, а прежние) — нет",
)
def _exchange_paid(reading, total, actual, one):
    row, other, came, went = reading.changed
    assert bool(one) == (len(came) == 1)
    new, old = reading.row(row, total), reading.row(other, "p" + actual)
    assert all((reading.scoring(new)[s] == new.count(s)).all() for s in came)
    assert all((reading.scoring(old)[s] <= new.count(s)).all() for s in went)


@reads(SENTENCES, "Suppose {facts}", "Допустим, {facts}")
def _suppose(reading, facts):
    reading.refuted = reading.facts(facts)
    reading.supposed = reading.known & reading.refuted
    assert reading.supposed.any()


@reads(SENTENCES, "Row {row} would then mean: {facts}", "По ряду {row} получается: {facts}")
def _forced(reading, row, facts):
    reading.row(row)
    assert implies(reading.supposed & reading.seen(), reading.facts(facts))
    reading.supposed = reading.supposed & reading.facts(facts)


@reads(
    SENTENCES,
    "Then row {row} would have (?:{bound} )?{pegs}, but it has {actual}",
    "Тогда у ряда {row} выходит {bound} {pegs}, а на деле — {actual}",
    "Тогда ряд {row} не получил бы (?=[sp]0){pegs}, а на деле — {actual}",
    "Then the {total} of row {row} would include (?:{bound} )?{pegs}, but it has {actual}",
    "Тогда у ряда {row}, где всего {total}, выходит (?:{bound} )?{pegs}, а на деле — {actual}",
)
def _verdict(reading, row, pegs, actual, bound=None, total=None):
    guess, supposed = reading.row(row, pegs[0] + actual), reading.supposed
    if total:
        supposed = supposed & (reading.would_have(reading.row(row, total), "p") == int(total[1]))
    assert implies(supposed, bounded(reading.would_have(guess, pegs[0]), bound, pegs[1]))
    assert not bounded(int(actual), bound, pegs[1])


@reads(
    SENTENCES,
    "Then the one right symbol in row {row} would earn {pegs}, but it earned {actual}",
    "Тогда за единственный верный символ в ряду {row} выходит {pegs}, а на деле — {actual}",
)
def _one_hit(reading, row, pegs, actual):
    reading.row(row, actual)
    _verdict(reading, row, pegs, "0", "exactly", "p1")


@reads(
    SENTENCES,
    "This one takes trial and error: only one code fits rows? {places}",
    "Здесь нужен перебор: под ряды? {places} подходит только один код",
    "This one takes trial and error: {n} codes fit rows? {places}, and all agree on one thing",
    r"Здесь нужен перебор: под ряды? {places} подход[ия]т {n} код\w*, и у всех есть общее",
)
def _search(reading, places, n="1"):
    for row in places_in(places):
        reading.row(row + 1)
    assert reading.seen().sum() == int(re.sub(r"\D", "", n))


def check_words(board, rows, proof, fact, text):
    """The text is true of the rows numbered in `proof`, and ends by stating the fact."""
    reading = Reading(board, rows, proof)
    assert text.endswith(".")
    for sentence in shorthand(text[:-1]).split(". "):
        understand(SENTENCES, reading, sentence)
    assert (reading.concluded == reading.table.fact(fact)).all()


OUTLOOKS = []


@reads(OUTLOOKS, "Only one code is left: .*", "Остался только один код: .*")
def _one_left(position):
    assert position[1].sum() == 1


@reads(
    OUTLOOKS,
    "Nothing more .* whether {came} is in the code",
    "Пока больше .* есть ли в коде {came}",
)
def _open_symbol(position, came):
    table, left = position
    assert set(table.count(symbols_in(came))[left] > 0) == {True, False}


@reads(
    OUTLOOKS, "Nothing more .* is in cell {n}: {either}", "Пока больше .* в ячейке {n}: {either}"
)
def _open_cell(position, n, either):
    table, left = position
    options = sorted(map(int, symbols_in(either)))
    assert len(options) > 1
    assert options == sorted(set(table.cells[int(n) - 1][left]))


def check_outlook(board, rows, text):
    table = table_of(board)
    understand(OUTLOOKS, (table, table.fitting(rows)), shorthand(text[:-1]))
