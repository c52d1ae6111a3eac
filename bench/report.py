"""Prints figures beside their budgets, and remembers the ones that were missed."""


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def heading(self, title: str) -> None:
        print(f"\n{title}", flush=True)

    def figure(self, name: str, value: float, unit: str) -> None:
        self._line(name, _show(value, unit), "")

    def at_most(self, name: str, value: float, budget: float, unit: str) -> None:
        self.check(name, value <= budget, _show(value, unit), f"at most {budget:,} {unit}")

    def against(self, name: str, time: float, baseline: float, budget: float) -> None:
        """Two times in milliseconds, and a budget for their ratio."""
        shown = f"{time:,.0f} / {baseline:,.0f} ms = {time / baseline:.2f}×"
        self.check(name, time / baseline <= budget, shown, f"at most {budget}×")

    def check(self, name: str, holds: bool, shown: str, budget: str) -> None:
        if not holds:
            self.missed.append(name)
        self._line(name, shown, f"{'ok' if holds else 'MISSED':6}  {budget}")

    def _line(self, name: str, shown: str, verdict: str) -> None:
        print(f"  {name:50}{shown:>26}  {verdict}".rstrip(), flush=True)


def _show(value: float, unit: str) -> str:
    return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f} {unit}"
