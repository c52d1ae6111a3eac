from datetime import timedelta

import pytest


def test_it_starts_with_the_first_symbol(world, tab):
    world.wait(5)
    tab.type("1")
    tab.key("Backspace")
    world.wait(3)
    assert tab.value("clock") == 3


@pytest.mark.parametrize(
    ("away", "back"),
    [("pause", "resume"), ("mode hard", "mode classic"), ("screen guide", "back")],
)
def test_it_stops_while_the_rows_are_out_of_sight(world, tab, away, back):
    tab.type("1")
    world.wait(2)
    tab.press(away)
    world.wait(30)
    tab.press(back)
    world.wait(1)
    assert tab.value("clock") == 3


def test_it_goes_on_by_itself_when_a_hidden_tab_returns(world, tab):
    tab.type("1")
    tab.set_visible(False)
    world.wait(30)
    tab.set_visible(True)
    world.wait(2)
    assert tab.value("clock") == 2


def test_reloads_give_back_no_time_however_often(world, tab):
    tab.type("1")
    for _ in range(10):
        world.monotonic += 700
        tab = tab.reload()
    assert tab.value("clock") == 7


def test_a_killed_tab_keeps_its_seconds(world, tab):
    tab.type("1")
    world.wait(9)
    tab.kill()
    assert world.open().value("clock") == 9


def test_sleep_and_clock_changes_neither_add_nor_take(world, tab):
    tab.type("1")
    world.wait(2)
    world.sleep(3600)
    tab.send("tick")
    world.wall -= timedelta(days=3)
    world.wait(1)
    assert tab.value("clock") == 3


def test_two_visible_tabs_do_not_count_time_twice(world, tab):
    other = world.open()
    tab.type("1")
    other.send("tick")
    world.wait(10)
    assert (tab.value("clock"), other.value("clock")) == (10, 10)
