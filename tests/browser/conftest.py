import pytest
from coach.helpers import CoachingServer
from playwright.sync_api import sync_playwright
from server.helpers import Server

from browser.chromium import launch_chromium
from browser.device import Device


# Playwright keeps an event loop running, which must not outlast these tests.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture(scope="package")
def coaching_server(tmp_path_factory):
    with CoachingServer(tmp_path_factory.mktemp("coach")) as running:
        yield running


@pytest.fixture
def device(browser, server):
    """Makes devices. A script error, a missing message or a breach of the CSP fails the test."""
    made = []

    def make(root=f"http://127.0.0.1:{server.port}/", **settings):
        made.append(Device(browser, root, **settings))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert not [fault for each in made for fault in each.faults]
