"""Inputs for players who act at random."""

import re
from html import unescape

KEYS = [*"1234567890psxz", "Enter", "Enter", "Backspace", "Escape", "ArrowLeft", "ArrowUp"]


def offered_actions(tab):
    """What the enabled buttons on the page would do."""
    buttons = re.findall(r"<button[^>]*>", tab.page)
    actions = [re.search('data-do="(.*?)"', tag) for tag in buttons if " disabled" not in tag]
    return [unescape(action[1]) for action in actions if action]
