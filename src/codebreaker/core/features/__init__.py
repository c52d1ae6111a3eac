"""The table of features. Each is the folder of its name, and none imports another.

Menus list them in this order, and idle time fetches them in it.
"""

from __future__ import annotations

from codebreaker.core.registry import Listing, MenuItem

FEATURES = (
    Listing(name="share"),
    Listing(name="hint"),
    Listing(name="review", address="review=", has_screen=True),
    Listing(name="clue"),
    Listing(
        name="calendar",
        address="calendar",
        has_screen=True,
        menu_item=MenuItem(
            menu="header",
            action="screen calendar",
            test_id="open-more",
            icon="calendar",
            label=lambda t: t("Past dailies and challenges"),
        ),
    ),
    Listing(
        name="history",
        address="history",
        has_screen=True,
        menu_item=MenuItem(
            menu="header",
            action="screen history",
            test_id="open-history",
            icon="history",
            label=lambda t: t("History"),
        ),
    ),
    Listing(
        name="guide",
        address="guide",
        has_screen=True,
        menu_item=MenuItem(
            menu="header",
            action="screen guide",
            test_id="open-guide",
            icon="guide",
            label=lambda t: t("Guide"),
        ),
    ),
    Listing(
        name="settings",
        address="settings",
        has_screen=True,
        menu_item=MenuItem(
            menu="header",
            action="screen settings",
            test_id="open-settings",
            icon="settings",
            label=lambda t: t("Settings"),
        ),
    ),
    Listing(name="boards", address="boards", has_screen=True),
    Listing(
        name="puzzle",
        address="puzzle=",
        has_kind=True,
        has_stored_value=True,
        menu_item=MenuItem(
            menu="more games",
            action="play puzzle",
            test_id="open-puzzle",
            icon="clue",
            label=lambda t: t("Puzzles"),
            purpose=lambda t: t(
                "The rows are given, and one code fits. Work it out by logic alone."
            ),
        ),
    ),
    Listing(
        name="solver",
        address="solver=",
        has_kind=True,
        menu_item=MenuItem(
            menu="more games",
            action="play solver",
            test_id="open-solver",
            icon="hint",
            label=lambda t: t("Solver"),
            purpose=lambda t: t(
                "Playing on a real board? Get the next guess, and find a miscounted row."
            ),
        ),
    ),
    Listing(
        name="setter",
        has_kind=True,
        menu_item=MenuItem(
            menu="more games",
            action="play setter",
            test_id="open-setter",
            icon="locked",
            label=lambda t: t("Set a code"),
            purpose=lambda t: t("Choose a secret, then send a link or hand the phone over."),
        ),
    ),
    Listing(name="progress", address="progress", has_screen=True),
    Listing(name="retry", has_kind=True),
    Listing(name="backup"),
)
