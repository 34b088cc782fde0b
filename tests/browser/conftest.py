import os

import pytest

from tests.browser.lab import chromium, chromium_path, jupyterlab


@pytest.fixture(scope="session")
def browser():
    if not chromium_path():
        reason = "no Chromium on PATH; install it, or name one in COLLIDE_CHROMIUM"
        (pytest.fail if os.environ.get("COLLIDE_NO_SKIPS") else pytest.skip)(reason)
    pytest.importorskip("playwright.sync_api").expect.set_options(timeout=30_000)
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def lab(browser):
    with jupyterlab(browser) as running:
        yield running
