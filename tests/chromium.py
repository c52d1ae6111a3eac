"""Finds and starts Chromium. Run as a module, it says by its exit status whether there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HEADLESS_SHELL = "chromium-headless-shell"  # the same engine, with a quicker start for each page
QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # The first three are the address bar's own pages, which each new window would load.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,MediaRouter,OptimizationHints,Translate,PaintHolding",
)


def executable(playwright, names=NAMES):
    on_path = next(filter(None, map(shutil.which, names)), None)
    return os.environ.get("CHROMIUM") or on_path or playwright.chromium.executable_path


def launch(playwright, names=NAMES):
    return playwright.chromium.launch(executable_path=executable(playwright, names), args=QUIET)


if __name__ == "__main__":
    with sync_playwright() as started:
        found = Path(executable(started)).exists()
    sys.exit(not found)
