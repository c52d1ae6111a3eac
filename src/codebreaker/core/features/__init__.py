"""The table of features. Each is the folder of its name, and none imports another.

Menus list them in this order, and idle time fetches them in it.
"""

from __future__ import annotations

from codebreaker.core.registry import Listing, MenuItem

FEATURES = (
    Listing(name="grade"),
    Listing(name="share"),
    Listing(name="hint"),
    Listing(name="review", address="review=", has_screen=True),
    Listing(name="clue"),
    Listing(
        name="learn",
        address="learn",
        has_screen=True,
        has_kind=True,
        kind_address="lesson=",
        has_stored_value=True,
        active_buttons=("open-learn",),
        menu_items=(
            MenuItem(
                menu="sections",
                action="screen learn",
                test_id="open-learn",
                icon="learn",
                label=lambda t: t("Learn"),
            ),
        ),
    ),
    Listing(
        name="friends",
        address="friends",
        has_screen=True,
        active_buttons=("open-friends",),
        menu_items=(
            MenuItem(
                menu="sections",
                action="screen friends",
                test_id="open-friends",
                icon="friends",
                label=lambda t: t("Friends"),
            ),
        ),
    ),
    Listing(
        name="history",
        address="history",
        has_screen=True,
        active_buttons=("open-history",),
        menu_items=(
            MenuItem(
                menu="sections",
                action="screen history",
                test_id="open-history",
                icon="history",
                label=lambda t: t("Stats"),
            ),
        ),
    ),
    Listing(
        name="settings",
        address="settings",
        has_screen=True,
        active_buttons=("open-settings",),
        menu_items=(
            MenuItem(
                menu="sections",
                action="screen settings",
                test_id="open-settings",
                icon="settings",
                label=lambda t: t("Settings"),
            ),
        ),
    ),
    Listing(
        name="guide",
        address="guide",
        has_screen=True,
        active_buttons=("open-learn",),
        menu_items=(
            MenuItem(
                menu="learn",
                action="screen guide",
                test_id="open-guide",
                icon="guide",
                label=lambda t: t("Guide"),
                purpose=lambda t: t("A worked example, the rules and strategy."),
            ),
        ),
    ),
    Listing(
        name="calendar",
        address="calendar",
        has_screen=True,
        active_buttons=("open-play", "mode-daily"),
        menu_items=(
            MenuItem(
                menu="more games",
                action="screen calendar",
                test_id="open-more",
                icon="calendar",
                label=lambda t: t("Calendar"),
                purpose=lambda t: t("Past dailies"),
            ),
        ),
    ),
    Listing(
        name="puzzle",
        address="puzzle=",
        has_kind=True,
        has_stored_value=True,
        menu_items=(
            MenuItem(
                menu="modes",
                action="mode puzzle",
                test_id="mode-puzzle",
                label=lambda t: t("Puzzles"),
            ),
            MenuItem(
                menu="daily",
                action="play puzzle:daily",
                test_id="daily-puzzle",
                icon="clue",
                label=lambda t: t("Puzzle of the day"),
                purpose=lambda t: t("The same for everyone, and harder through the week."),
            ),
            MenuItem(
                menu="learn",
                action="play puzzle",
                test_id="open-puzzle",
                icon="clue",
                label=lambda t: t("Puzzles"),
                purpose=lambda t: t("The rows are given. Find the one code that fits."),
            ),
        ),
    ),
    Listing(
        name="boards",
        address="boards",
        has_screen=True,
        active_buttons=(
            "open-play",
            "open-boards",
        ),
        menu_items=(
            MenuItem(
                menu="modes",
                action="screen boards",
                test_id="open-boards",
                label=lambda t: t("More"),
            ),
        ),
    ),
    Listing(
        name="dodger",
        address="dodger",
        has_kind=True,
        menu_items=(
            MenuItem(
                menu="more games",
                action="play dodger",
                test_id="open-dodger",
                icon="swap",
                label=lambda t: t("Dodging code"),
                purpose=lambda t: t("No luck: every answer is the worst one."),
            ),
        ),
    ),
    Listing(
        name="solver",
        address="solver=",
        has_kind=True,
        menu_items=(
            MenuItem(
                menu="more games",
                action="play solver",
                test_id="open-solver",
                icon="hint",
                label=lambda t: t("Solver"),
                purpose=lambda t: t("Advice for a game on a real board."),
            ),
        ),
    ),
    Listing(
        name="match",
        address="match",
        has_kind=True,
        menu_items=(
            MenuItem(
                menu="friends",
                action="play match",
                test_id="open-match",
                icon="friends",
                label=lambda t: t("A match for two"),
                purpose=lambda t: t("Take turns on this device."),
            ),
        ),
    ),
    Listing(
        name="setter",
        has_kind=True,
        menu_items=(
            MenuItem(
                menu="friends",
                action="play setter",
                test_id="set-code",
                icon="locked",
                label=lambda t: t("Set a code"),
                purpose=lambda t: t("Send it as a link, or hand the phone over."),
            ),
        ),
    ),
    Listing(name="retry", has_kind=True, has_stored_value=True),
    Listing(name="backup"),
)
