"""The least total of a position, by depth-first branch and bound."""

from codebreaker.solver.answers import Candidates, Codes
from codebreaker.solver.options import Options
from codebreaker.solver.progress import Meter

_UNBOUNDED = 2**30


class DeepSearch:
    def __init__(self, codes: Codes, width: int | None, meter: Meter) -> None:
        self._codes = codes
        self._meter = meter
        self._options = Options(codes, width)
        self._floors: dict[Candidates, int] = {}
        self._solved: set[Candidates] = set()

    def best(self, candidates: Candidates, until: float = 0) -> int:
        if (perfect := self._codes.perfect_candidate(candidates)) is not None:
            return perfect
        least = self.least(candidates, until=until)
        guesses = [guess for _, guess in self._options.under(candidates, [least + 1])]
        possible = set(candidates)
        guesses.sort(key=lambda guess: (guess not in possible, guess))
        return next(g for g in guesses if self.total(g, candidates, least + 1) == least)

    def least(self, candidates: Candidates, bound: int = _UNBOUNDED, until: float = 0) -> int:
        if len(candidates) <= 2:
            return 2 * len(candidates) - 1
        floor = self._floors.get(candidates) or self._first_floor(candidates)
        if floor >= bound or floor <= 2 * len(candidates) or candidates in self._solved:
            return floor
        best = [bound]
        for guess_floor, guess in self._options.under(candidates, best):
            if guess_floor < best[0]:
                best[0] = min(best[0], self.total(guess, candidates, best[0]))
                if best[0] == floor:
                    break
        self._floors[candidates] = best[0]
        if best[0] < bound:
            self._solved.add(candidates)
        return best[0]

    def total(
        self, guess: int, candidates: Candidates, bound: int = _UNBOUNDED, until: float = 0
    ) -> int:
        known, by_size = self._floors, self._options.floors
        total = len(candidates)
        classes = []
        for members in self._codes.split(guess, candidates).values():
            if len(members) > 2:
                classes.append(members)
            total += known.get(members) or by_size[len(members)]
        classes.sort(key=len)
        for members in reversed(classes):
            if total >= bound:
                return total
            if members not in known:
                total += self._first_floor(members) - by_size[len(members)]
        floors = [known[members] for members in classes]
        for members, floor in zip(classes, floors, strict=True):
            if total >= bound:
                break
            total += self.least(members, bound - total + floor) - floor
        return total

    def _first_floor(self, candidates: Candidates) -> int:
        floor = self._floors[candidates] = self._options.floor(candidates)
        return floor
