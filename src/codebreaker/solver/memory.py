"""Caches that go when their owner does."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar
from weakref import WeakMethod

Result = TypeVar("Result")


def remembering(method: Callable[..., Result], size: int) -> Callable[..., Result]:
    """A bound method with a cache of its latest results, for its own object to keep.

    A plain `lru_cache` would make a cycle, and leave hundreds of megabytes to the next collection.
    """
    weak: Callable[[], Any] = WeakMethod(method)

    @lru_cache(size)
    def call(*arguments: Hashable) -> Result:
        result: Result = weak()(*arguments)
        return result

    return call
