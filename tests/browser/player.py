"""One page of the built site, driven through its test ids."""

import json

from playwright.sync_api import expect

from tests.samples import backup_of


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

    def another_tab(self):
        page = self.page.context.new_page()
        page.goto(self.page.url)
        return Player(page).wait_until_ready()

    def click(self, *test_ids):
        for test_id in test_ids:
            self[test_id].first.click()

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
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        self["import"].set_input_files(file)

    def import_games(self, entries):
        self.import_bytes(json.dumps(backup_of(entries)).encode())
        self.is_told("")

    def export_games(self):
        with self.page.expect_download() as download:
            self.click("export")
        return json.loads(download.value.path().read_text("utf-8"))["games"]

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
