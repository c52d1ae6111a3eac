"""Reading JSON that nobody vouches for."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from codebreaker.core.compat import to_json

if TYPE_CHECKING:
    from typing import Any

    Fields = dict[str, Any]

VERSION = 1


class UnreadableError(Exception):
    """Data that breaks its format. The one argument names the field at fault."""


class NewerError(Exception):
    """Data from a later version of the game."""


def require(condition: object, field: str) -> None:
    if not condition:
        raise UnreadableError(field)


def is_whole(value: object, most: int) -> bool:
    return type(value) is int and 0 <= value <= most


def flag(fields: Fields, name: str, default: bool = False) -> bool:
    value = fields.get(name)
    require(value is None or isinstance(value, bool), name)
    return default if value is None else bool(value)


def check_version(fields: Fields) -> None:
    version = fields.get("version")
    if type(version) is int and version > VERSION:
        raise NewerError
    require(type(version) is int and version == VERSION, "version")


def parse_object(text: str) -> Fields:
    try:
        fields: Fields = json.loads(text)
    except (ValueError, TypeError, RuntimeError):  # The last is CPython's for deep nesting.
        raise UnreadableError("json") from None
    require(isinstance(fields, dict), "json")
    return fields


def load(text: str) -> Fields:
    """The fields of a stored value. Raises UnreadableError or NewerError."""
    fields = parse_object(text)
    check_version(fields)
    return fields


def dump(fields: Fields) -> str:
    """A stored value, compact and with its version."""
    return to_json(dict(fields, version=VERSION))
