"""Plays a few moves, and saves a desktop and two phones side by side for each language."""

import base64
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from builder.assemble import assemble
from tests import chromium
from tests.hosting import hosted
from tests.samples import daily_entry, saved_game
from tests.stand_in.tab import World

IMAGES = Path(__file__).parents[1] / "docs/images"
SITE_PICTURES = Path(__file__).parents[1] / "src/codebreaker/web/pictures"
THURSDAY = "2026-12-31T10:00:00+00:00"
Scene = tuple[int, int, str, str, str, str, str]
# (width, height, theme, secret, keys, the controls to press, what to wait for)
SCENES = [
    (1100, 720, "light", "3516", "1122\n1344\n2536\n35", "help clue", "clue-fact"),
    (360, 720, "dark", "3516", "1122\n1344\n2536\n3516\n", "", "praise"),
    (360, 720, "light", "3516", "1122\n", "open-home", "par"),
]
SHEET = """<!doctype html>
<body style="margin:0;display:flex;gap:20px;padding:20px;width:max-content">
<style>img {{height:720px;border-radius:16px;outline:1px solid #8886}}</style>{}"""


def a_week() -> dict[str, str]:
    """Storage with the daily codes of Monday to Wednesday."""
    world = World(THURSDAY)
    for day, misses in ((28, 3), (29, 5), (30, 2)):
        game = daily_entry(f"2026-12-{day}", guesses=["1122"] * misses + ["1123"])
        world.open().import_games([game])
    return world.disk


def picture(browser: Browser, url: str, language: str, scene: Scene) -> bytes:
    width, height, theme, secret, keys, controls, awaited = scene
    with browser.new_context(
        viewport={"width": width, "height": height},
        locale=language,
        color_scheme="dark" if theme == "dark" else "light",
        reduced_motion="reduce",
    ) as context:
        context.add_init_script(f"Object.assign(localStorage, {a_week() | saved_game(secret)})")
        context.clock.install(time=THURSDAY)
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("html[data-ready]")
        for key in keys:
            page.clock.run_for(3000)
            page.keyboard.type(key)
        for control in controls.split():
            page.keyboard.press("Shift")  # which says that this is no double tap
            page.get_by_test_id(control).click()
        page.get_by_test_id(awaited).first.wait_for()
        page.mouse.move(0, 0)
        page.wait_for_timeout(1000)
        return page.screenshot()


def take(browser: Browser, url: str, language: str) -> None:
    shots = [base64.b64encode(picture(browser, url, language, scene)) for scene in SCENES]
    pictures = "".join(f'<img src="data:image/png;base64,{shot.decode()}">' for shot in shots)
    if language.startswith("en"):
        for name, size in (("preview", (1200, 630)), ("phone", (390, 780))):
            shot = picture(browser, url, language, (*size, *SCENES[0][2:]))
            (SITE_PICTURES / f"{name}.png").write_bytes(shot)
    sheet = browser.new_page(viewport={"width": 2000, "height": 800})
    sheet.set_content(SHEET.format(pictures))
    sheet.locator("body").screenshot(path=IMAGES / f"game-{language}.png", omit_background=True)


with hosted(assemble()) as address, sync_playwright() as playwright:
    started = chromium.launch(playwright)
    for tag in ("en", "ru"):
        take(started, address, tag)
