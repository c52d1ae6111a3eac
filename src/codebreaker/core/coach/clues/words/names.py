"""The names of the techniques, the same wherever they are spoken of."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from codebreaker.core.translator import Translator


def technique_name(t: Translator, technique: str, as_digits: bool = False) -> str:
    return {
        "no-pegs": t("All misses") if as_digits else t("No pegs"),
        "all-pegs": t("Full set"),
        "one-symbol": t("One symbol"),
        "no-solid": t("Only cows") if as_digits else t("Only hollow"),
        "last-symbol": t("Last symbol"),
        "solid-left": t("Last places"),
        "pegs-left": t("Must score"),
        "pegs-spent": t("Score used up") if as_digits else t("Pegs used up"),
        "solid-spent": t("Bulls used up") if as_digits else t("Solids used up"),
        "elimination": t("No other way"),
        "add-up": t("Add up"),
        "changed-cells": t("Spot the change"),
        "changed-symbols": t("The trade"),
        "suppose": t("What if"),
        "chain": t("What if, twice"),
        "cases": t("Try each"),
    }[technique]
