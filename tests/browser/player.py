"""One page of the built site, driven through its test ids."""

import json
import re

from playwright.sync_api import expect

from tests.samples import backup_of, way_to


class Player:
    def __init__(self, page):
        self.page = page

    def __getitem__(self, test_id):
        return self.page.get_by_test_id(test_id)

    def wait_until_ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached")
        return self

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def reload_until(self, has_changed):
        """On a slow machine the cached build opens first, as it would on a slow network."""
        for _ in range(8):
            self.reload()
            if has_changed():
                return
        raise AssertionError("The new build never opened.")

    def another_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url.partition("#")[0])
        return Player(page).wait_until_ready()

    def click(self, *test_ids):
        """Each on purpose: a key between two clicks says that they are no double tap."""
        for test_id in test_ids:
            if way_to(test_id) and not self._has(test_id):
                self.click(way_to(test_id))
            self.press("Shift")
            self[test_id].first.click()

    def _has(self, test_id):
        """Once the page has come to rest on a screen."""
        self.page.wait_for_selector("[data-testid=screen] > *", state="attached")
        return self[test_id].count() > 0

    def to_board(self):
        while self["screen"].get_attribute("data-name") != "board":
            self.press("Escape")

    def listed(self, test_id, name):
        """What Stats lists under all of its choices, sorted."""
        self.click("open-history")
        found = []
        for choice in self.page.locator(".chips button").all():
            self.press("Shift")
            choice.click()
            if (
                choice.get_attribute("id") != "stats-puzzles"
                and self.text("stats-played")[0] != "0"
            ):
                self["history-item"].first.wait_for()
            found += self.values(test_id, name)
        return sorted(found)

    def tap_row(self, number):
        self["row"].nth(number - 1).click()

    def flip(self, switch):
        self.page.click(f"#set-{switch}")

    def enter_challenge(self, text):
        self["challenge-text"].fill(text)
        self.click("open-challenge")

    def hold(self, key):
        for _ in range(4):
            self.page.keyboard.down(key)
        self.page.keyboard.up(key)

    def back(self):
        self.page.go_back()

    def forward(self):
        self.page.go_forward()

    def follow(self, link):
        self.page.evaluate("(link) => { location.hash = link; }", link)

    def wait(self, seconds):
        self.page.clock.run_for(round(seconds * 1000))

    def set_time(self, moment):
        self.page.clock.set_system_time(moment)
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def type(self, keys):
        self.page.keyboard.type(keys)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def guess(self, *guesses):
        self.type("".join(guess + "\n" for guess in guesses))

    def peek(self):
        """The secret, from the saved game. It is saved once a symbol has been placed."""
        self.press("1", "Delete")
        prefix = "codebreaker:game:" + self["board"].get_attribute("data-mode")
        saves = {key: text for key, text in self.stored().items() if key.startswith(prefix)}
        return json.loads(saves[max(saves)])["secret"]

    def win(self):
        self.guess(self.peek())
        self.sees("board", status="won")

    def import_bytes(self, content):
        if not self._has("import"):
            self.click("open-settings")
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        self["import"].set_input_files(file)

    def import_file(self, backup):
        self.import_bytes(json.dumps(backup).encode())
        self.is_told("")

    def import_games(self, entries):
        self.import_file(backup_of(entries))

    def export_file(self):
        with self.page.expect_download() as download:
            self.click("export")
        return json.loads(download.value.path().read_text("utf-8"))

    def export_games(self):
        return self.export_file()["games"]

    def text(self, test_id):
        return self[test_id].text_content()

    def values(self, test_id, name):
        return self[test_id].evaluate_all(f"(all) => all.map(({{ dataset }}) => dataset.{name})")

    def reads(self, test_id, words):
        expect(self[test_id].first).to_have_accessible_name(re.compile(re.escape(words)))

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def sees(self, test_id, **data):
        for name, value in data.items():
            expect(self[test_id].last).to_have_attribute(f"data-{name}", str(value))

    def counts(self, test_id, count):
        expect(self[test_id]).to_have_count(count)

    def is_told(self, words):
        expect(self["notice"]).to_be_visible()
        expect(self["notice"]).to_contain_text(words)
