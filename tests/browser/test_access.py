"""Screen readers, the keyboard alone, forced colours and reduced motion."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screens import SECRET, TODAY, walk

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ rules, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`));
}"""
LISTEN = """() => {
  window.heard = [];
  for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]")) {
    new MutationObserver(() => heard.push(region.textContent))
      .observe(region, { childList: true, characterData: true, subtree: true });
  }
}"""

# An observer runs as the task that drew ends, before the next key can arrive.
WATCH_FOCUS = """() => {
  new MutationObserver(() => { window.hasLostFocus ||= document.activeElement === document.body; })
    .observe(document.getElementById("app"), { childList: true, attributes: true, subtree: true });
}"""


def tab_to(player, control):
    for _ in range(80):
        player.press("Tab")
        if control.evaluate("(element) => element === document.activeElement"):
            expect(control).to_have_css("outline-style", "solid")
            return
    pytest.fail(f"Tab never reaches {control}")


@pytest.mark.parametrize(
    ("locale", "scheme", "width"),
    [("en", "light", 1366), ("ru", "dark", 390)],
)
def test_axe_finds_nothing_on_any_screen(visit, locale, scheme, width):
    size = {"width": width, "height": 800}
    player = visit(SECRET, at=TODAY, locale=locale, color_scheme=scheme, viewport=size)
    player.page.evaluate(AXE.read_text("utf-8"))
    found = {screen: player.page.evaluate(VIOLATIONS) for screen in walk(player)}
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("locale", "words"),
    [
        ("en", "circle, circle, triangle, triangle. Pegs: 1 solid, 1 hollow. 208 codes left."),
        ("ru", "треугольник, треугольник. Фишки: 1 сплошная, 1 полая. Осталось 208 кодов."),
    ],
)
def test_a_row_is_announced_once_and_the_clock_is_silent(visit, locale, words):
    player = visit("1234", locale=locale)
    player.page.evaluate(LISTEN)
    player.guess("1122")
    player.page.wait_for_selector("[data-testid=clock]:not([data-value='0'])")
    (heard,) = player.page.evaluate("heard")
    assert heard.endswith(words)
    expect(player.page.locator("html")).to_have_attribute("lang", locale)


def test_a_game_the_history_and_the_guide_by_tab_and_names_alone(visit):
    player = visit("2211")
    page = player.page
    page.evaluate(WATCH_FOCUS)

    def work(name, times=1):
        tab_to(player, page.get_by_role("button", name=re.compile(f"^{name}")).first)
        page.evaluate("window.hasLostFocus = false")  # Tab passes the body as it wraps round.
        player.press(*["Enter"] * times)
        assert not page.evaluate("hasLostFocus"), name

    for name, times in [("circle", 2), ("triangle", 2), ("Check", 1), ("Pause", 1), ("Go on", 1)]:
        work(name, times)
    tree = player["board"].aria_snapshot()
    assert "triangle, triangle. Pegs: 0 solid, 4 hollow" in tree
    assert 'button "Cell 4: empty"' in tree
    for name, times in [("triangle", 2), ("circle", 2), ("Check", 1)]:
        work(name, times)
    expect(page.get_by_role("heading", name="Cracked in 2 guesses")).to_be_focused()
    expect(page.get_by_role("img", name="The secret: triangle, triangle, circle")).to_be_visible()
    for panel, inside in [("Review", "Perfect play"), ("Stats", "2 guesses"), ("Learn", "How to")]:
        if panel == "Stats":
            work("Home")
        work(panel)
        expect(page.get_by_role("heading", name=panel, exact=True)).to_be_focused()
        expect(page.get_by_text(inside).locator("visible=true").first).to_be_visible()
        work("Close" if panel == "Review" else "Home")
        expect(page.get_by_role("button", name=re.compile(f"^{panel}"))).to_be_focused()
    work("Classic")
    work("New code")
    expect(player["board"]).to_be_focused()


@pytest.mark.parametrize("width", [390, 1366])
def test_the_notes_are_one_tab_stop_and_are_made_by_keys(visit, width):
    player = visit("1234", viewport={"width": width, "height": 800})
    player.guess("1122")
    player.click("symbol-1")
    player.press("n", "ArrowRight", "ArrowDown", "Space", "5", "5", "n", "6")
    player.sees("note-2-2", state="out") if width > 400 else player.click("notes")
    player.sees("note-2-5", state="sure")
    player.sees("draft", code="16..")
    tab_to(player, player["note-2-5"])
    player.press("Tab")
    assert not player.page.evaluate("document.activeElement.matches('.note')")
    player.click("note-3")
    player.guess("44")
    player.counts("row", 2)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_forced_colours_keep_pegs_shapes_and_focus_apart(visit, scheme):
    player = visit("12345", forced_colors="active", color_scheme=scheme)
    player.guess("11277")
    page = player.page

    def look(element):
        """The element's picture, drawn in one fixed place so that only its own look counts."""
        element.evaluate(
            "(e) => { document.body.append(e); e.style.position = 'fixed'; e.style.inset = 0; }"
        )
        picture = page.screenshot(clip={"x": 0, "y": 0, "width": 14, "height": 14})
        element.evaluate("(e) => { e.style.display = 'none'; }")
        return picture

    blank = page.screenshot(clip={"x": 0, "y": 0, "width": 14, "height": 14})
    kinds = ("solid", "hollow", "none")
    pegs = [player["row"].locator(f".peg.{kind}").first.element_handle() for kind in kinds]
    assert len({blank, *map(look, pegs)}) == 4
    ink = page.locator("h1").evaluate("(title) => getComputedStyle(title).color")
    for digit in range(1, 9):
        expect(player[f"symbol-{digit}"].locator("svg")).to_have_css("stroke", ink)
    unfocused = player["symbol-1"].locator("..").screenshot()
    tab_to(player, player["symbol-2"])
    assert player["symbol-1"].locator("..").screenshot() != unfocused


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_is_only_for_those_who_want_it(visit, motion, moves):
    player = visit("1234", reduced_motion=motion)
    player.guess("1234")
    player.counts("score", 1)
    names = player.page.evaluate(  # in one call, or a redraw could take elements away meanwhile
        "[...document.querySelectorAll('#app *')].map((one) => getComputedStyle(one).animationName)"
    )
    assert (set(names) != {"none"}) == moves
