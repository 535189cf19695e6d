from collections import defaultdict

import pytest
from coach.helpers import CoachingServer
from playwright.sync_api import sync_playwright
from server.helpers import Server

from browser.chromium import launch_chromium
from browser.device import PHONE, Device


# Playwright keeps an event loop running, which must not outlast these tests.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser"), TEST_FILES_NEVER_CHANGE=1) as running:
        yield running


@pytest.fixture(scope="package")
def coaching_server(tmp_path_factory):
    with CoachingServer(tmp_path_factory.mktemp("coach"), TEST_FILES_NEVER_CHANGE=1) as running:
        yield running


@pytest.fixture(scope="package")
def wiped_devices(browser):
    """By their settings. With the client in its cache, one opens a page in a third of the time."""
    return defaultdict(list)


@pytest.fixture
def device(browser, server, wiped_devices):
    """Makes devices. A script error, a missing message or a breach of the CSP fails the test."""
    made = []

    def make(root=f"http://127.0.0.1:{server.port}/", size=PHONE, speed="instant", **settings):
        wiped = wiped_devices[frozenset(settings.items())]
        if wiped:
            one = wiped.pop().set_up(root, size, speed)
        else:
            one = Device(browser, root, size, speed, **settings)
        made.append((one, wiped))
        return one

    yield make
    for one, wiped in reversed(made):
        if one.wipe() and not one.faults:
            wiped.append(one)
        else:
            one.context.close()
    assert not [fault for one, _ in made for fault in one.faults]
