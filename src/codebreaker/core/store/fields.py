"""Reading JSON that nobody vouches for, in any version of its format."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from codebreaker.core.compat import to_json

Fields: TypeAlias = dict[str, Any]


class UnreadableError(Exception):
    """Data that breaks its format. The one argument names the field at fault."""


class NewerError(Exception):
    """Data from a later version of the game. The first argument names the field that shows it."""


class Format:
    """A stored format. Its first migration leads from version 1 to 2, the next to 3, and so on."""

    def __init__(self, *migrations: Callable[[Fields], Fields]) -> None:
        self._migrations = migrations
        self.version = len(migrations) + 1

    def upgrade(self, fields: Fields) -> Fields:
        """The fields as today's version has them. Raises UnreadableError or NewerError."""
        version: Any = fields.get("version")
        require(type(version) is int and version >= 1, "version")
        if version > self.version:
            raise NewerError("version")
        for migrate in self._migrations[version - 1 :]:
            fields = migrate(fields)
        return fields

    def load(self, text: str) -> Fields:
        return self.upgrade(parse_object(text))

    def dump(self, fields: Fields) -> str:
        fields["version"] = self.version
        return to_json(fields)


def unchanged(fields: Fields) -> Fields:
    """The migration to a version that only adds what earlier ones would take for damage."""
    return fields


def require(condition: object, field: str) -> None:
    if not condition:
        raise UnreadableError(field)


def is_whole(value: object, most: int) -> bool:
    return type(value) is int and 0 <= value <= most


def flag(fields: Fields, name: str, default: bool = False) -> bool:
    value = fields.get(name)
    require(value is None or isinstance(value, bool), name)
    return default if value is None else bool(value)


def text_of(fields: Fields, name: str) -> str:
    value = fields.get(name)
    require(value is None or isinstance(value, str), name)
    return value or ""


def list_of(fields: Fields, name: str, is_item: Callable[[Any], object]) -> tuple[Any, ...]:
    items = fields.get(name)
    require(items is None or (isinstance(items, list) and all(map(is_item, items))), name)
    return tuple(items or ())


def parse_object(text: str) -> Fields:
    try:
        fields: Fields = json.loads(text)
    except (ValueError, TypeError, RuntimeError):  # The last is CPython's for deep nesting.
        raise UnreadableError("json") from None
    require(isinstance(fields, dict), "json")
    return fields
