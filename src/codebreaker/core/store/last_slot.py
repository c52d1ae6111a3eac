"""The slot that the player left off at, which a new visit opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.game.kinds import parse_slot
from codebreaker.core.game.slots import NoSuchGameError
from codebreaker.core.store.fields import Format, NewerError, UnreadableError, require, text_of

if TYPE_CHECKING:
    from codebreaker.core.game.slots import Slot
    from codebreaker.core.store.fields import Fields


def _name_dailies_by_date(fields: Fields) -> Fields:
    return {"slot": text_of(fields, "slot").replace("past:", "daily:")}


LAST_SLOT = Format(_name_dailies_by_date)


def dump_last_slot(slot: Slot) -> str:
    return LAST_SLOT.dump({"slot": slot.text})


def parse_last_slot(text: str) -> Slot:
    name = text_of(LAST_SLOT.load(text), "slot")
    require(name, "slot")
    try:
        return parse_slot(name)
    except NoSuchGameError as error:
        cause = error.args[0]
        raise (
            UnreadableError("slot") if cause in ("challenge", "length") else NewerError(cause)
        ) from None
