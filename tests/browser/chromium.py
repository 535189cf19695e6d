"""Finds an installed Chromium, or gets the system's or Playwright's where that is allowed."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import Error
from server.home_network import COMPUTER, THROUGH_THE_PHONE
from server.programs import IS_ROOT

# The headless shell opens a page in a third of the time that the whole browser takes.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
INSTALL_SECONDS = 600
HOW_TO_GET_IT = "No Chromium: `python -m playwright install --with-deps chromium` gets one."
# A name that is not localhost makes the page an insecure context, as it is on a phone over Wi-Fi.
HOME_NETWORK_NAME = "farm.test"


def launch_chromium(playwright, *flags):
    for install in (None, _install_from_system, _install_from_playwright):
        if install:
            install()
        if browser := _launch_any(playwright, flags):
            return browser
    if os.environ.get("CI"):
        pytest.fail(HOW_TO_GET_IT)
    pytest.skip(HOW_TO_GET_IT)


def _launch_any(playwright, more_flags):
    places = [{"executable_path": path} for path in map(shutil.which, PROGRAMS) if path]
    rules = f"MAP {HOME_NETWORK_NAME} 127.0.0.1, MAP {COMPUTER} {THROUGH_THE_PHONE}"
    flags = [f"--host-resolver-rules={rules}", "--no-proxy-server", *more_flags]
    for place in [*places, {}, {"channel": "chrome"}, {"channel": "msedge"}]:
        with suppress(Error):
            return playwright.chromium.launch(args=flags, **place)
    return None


def _install_from_system():
    if IS_ROOT and shutil.which("apt-get"):
        apt = ["apt-get", "-y", "-o", "DPkg::Lock::Timeout=300"]
        _run([*apt, "update"])
        _run([*apt, "install", "--no-install-recommends", "chromium-headless-shell"])


def _install_from_playwright():
    libraries = ["--with-deps"] if IS_ROOT else []
    _run([sys.executable, "-m", "playwright", "install", *libraries, "--only-shell", "chromium"])


def _run(command):
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(command, env=quiet, capture_output=True, timeout=INSTALL_SECONDS)
