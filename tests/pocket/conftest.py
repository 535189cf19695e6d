import pytest
from browser.chromium import launch_chromium
from browser.device import Device
from playwright.sync_api import sync_playwright

from pocket.hosting import StaticHost, seeded_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return seeded_site(tmp_path_factory.mktemp("site"))


# Playwright keeps an event loop running, which must not outlast these tests.
@pytest.fixture(scope="package")
def browser(site):
    with sync_playwright() as playwright:
        # Optimising Python's WebAssembly doubles the work of a start, and no test lasts to gain.
        yield launch_chromium(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def host(site, tmp_path):
    with StaticHost(site, tmp_path / "host") as running:
        yield running


@pytest.fixture
def phone(browser, host):
    """Makes phones. A script error, or a request beyond the site, fails the test."""
    made, asked = [], []

    def make(**settings):
        made.append(Device(browser, host.root, **settings))
        made[-1].context.on("request", lambda request: asked.append(request.url))
        return made[-1]

    yield make
    for each in made:
        each.context.close()
    assert not [fault for each in made for fault in each.faults]
    assert not [url for url in asked if not url.startswith((host.root, "blob:", "data:"))]
