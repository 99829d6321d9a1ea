"""Starts a Chromium that talks to nothing but the pages it is given."""

import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright


def find_chromium(playwright: Playwright) -> str | None:
    """The system's own, or else the one that `playwright install chromium` fetched."""
    names = ("chromium", "chromium-browser", "google-chrome")
    on_path = next(filter(None, map(shutil.which, names)), None)
    fetched = playwright.chromium.executable_path
    return on_path or (fetched if Path(fetched).exists() else None)


def launch_chromium(playwright: Playwright, path: str) -> Browser:
    return playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
