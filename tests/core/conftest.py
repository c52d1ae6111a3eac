import pytest

from tests.core.tab import World


@pytest.fixture
def world():
    return World()


@pytest.fixture
def tab(world):
    """A new Classic game whose secret is 1234."""
    return world.open(secret="1234")
