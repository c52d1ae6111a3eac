import signal

import pytest
from hypothesis import HealthCheck, settings

from builder.archive import refresh
from codebreaker.site import built_files
from tests.stand_in.tab import World

pytest_plugins = ["tests.browser.fixtures"]

# A background job ignores Ctrl+C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Every test that opens a browser is slow."""
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker("slow")


@pytest.fixture(scope="session")
def site_files():
    refresh()
    return built_files()


@pytest.fixture
def world():
    return World()


@pytest.fixture
def tab(world):
    """A new Classic game whose secret is 1234."""
    return world.open(secret="1234")
