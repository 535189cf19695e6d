"""Plays a game of each against a bot in WebKit, the engine of every iPhone browser.

Needs Debian's webkit2gtk-driver and xvfb. From the tests folder:

    xvfb-run -a python -m browser.webkit FOLDER_FOR_SCREENSHOTS
"""

import base64
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from server.helpers import PATIENCE, Server, wait_for
from server.programs import free_port

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
PHONE_WINDOW = {"width": 390, "height": 760}
MOST_TAPS = 1500
# Any sooner, and the page takes it for a second tap.
BETWEEN_TAPS = 0.8
TAPS_A_PICTURE = 15

BUTTONS = """
  const scope = document.querySelector("dialog[open]") ?? document;
  const isDiscarding = document.querySelector("[data-prompt=discard]");
  const nameOf = (button) => {
    if (button.matches("[data-step^=remove]")) return "A middle to blow away";
    if (isDiscarding && button.closest(".lc-hand")) return "A card to discard";
    return (button.ariaLabel ?? button.textContent).trim();
  };
  const buttons = scope.querySelectorAll("button:not([aria-disabled=true], [aria-pressed=true])");
  return [...buttons].map((button) => [nameOf(button), button]);"""
WATCH_FOR_FAULTS = """
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
  console.error = (...words) => faults.push(words.join(" "));"""

# The first of these that names a button is tapped.
PREFERENCES = {
    "cosmic-cows": ["Pulls", "^Roll", "^Pass"],
    "long-cow": [
        *[r"^Draw \d", "^Stop it", "^Oh no", r"^Discard \d", "^Lay ", "^Choose "],
        *["^Play it", "^From ", "^A middle", "^A card", "^End now"],
        *[f"^[^:]+ {part}(, new)?, playable" for part in ("middle", "head", "tail")],
        *[", playable", "^End turn"],
    ],
}


MISSES = (
    "stale element reference",
    "no such element",
    "element click intercepted",
    "element not interactable",
)


class MissedTap(Exception):
    """A button was redrawn or moved between looking and tapping."""


class WebKit:
    def __init__(self, http):
        self.http = http
        wanted = {"webkitgtk:browserOptions": {"binary": _mini_browser(), "args": ["--automation"]}}
        session = self.command("/session", {"capabilities": {"alwaysMatch": wanted}})
        self.version = session["capabilities"]["browserVersion"]
        http.base_url = f"{http.base_url}/session/{session['sessionId']}"

    def command(self, path, body=None):
        response = self.http.get(path) if body is None else self.http.post(path, json=body)
        value = response.json()["value"]
        if response.is_error:
            raise (MissedTap if value["error"] in MISSES else RuntimeError)(value)
        return value

    def run(self, script):
        return self.command("/execute/sync", {"script": script, "args": []})

    def tap(self, *patterns):
        """Taps the button that the earliest pattern names, and returns its name."""
        with suppress(MissedTap):
            buttons = self.run(BUTTONS)
            for pattern in patterns:
                for name, element in buttons:
                    if re.search(pattern, name):
                        self.command(f"/element/{element[ELEMENT]}/click", {})
                        return name
        return None

    def photograph(self, path):
        path.write_bytes(base64.b64decode(self.command("/screenshot")))


def _mini_browser():
    return str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))


@contextmanager
def open_webkit():
    port = free_port()
    driver = subprocess.Popen(["WebKitWebDriver", f"--port={port}"], stderr=subprocess.DEVNULL)
    http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)

    def is_listening():
        with suppress(httpx.TransportError):
            return http.get("/status").is_success

    try:
        wait_for(is_listening, "WebKit's driver")
        yield WebKit(http)
    finally:
        with suppress(httpx.TransportError):
            http.delete(str(http.base_url).rstrip("/"))
        driver.terminate()


def play(webkit, server, game, folder):
    webkit.command("/url", {"url": f"{server.url}/"})
    webkit.run("localStorage['mooove.speed'] = JSON.stringify('fast')")
    webkit.command("/refresh", {})
    wait_for(lambda: webkit.run("return Boolean(document.querySelector('.lobby'))"), "the lobby")
    webkit.run(WATCH_FOR_FAULTS)
    webkit.photograph(folder / "lobby.png")
    webkit.run(f"location.hash = 'new={game}&with=bots'")
    wait_for(lambda: webkit.tap("^House rules"), "the set-up")
    webkit.photograph(folder / f"{game}-house-rules.png")
    time.sleep(BETWEEN_TAPS)
    webkit.tap("^Done")
    time.sleep(BETWEEN_TAPS)
    webkit.photograph(folder / f"{game}-set-up.png")
    wait_for(lambda: webkit.tap("^Start the game"), "the start")
    time.sleep(BETWEEN_TAPS)

    def verdict():
        return webkit.run("return document.querySelector('#verdict')?.innerText")

    for taps in range(MOST_TAPS):
        try:
            wait_for(lambda: verdict() or webkit.tap(*PREFERENCES[game], "^Player 1$"), "a move")
        except AssertionError:
            webkit.photograph(folder / f"{game}-stuck.png")
            raise
        time.sleep(BETWEEN_TAPS)
        if verdict() or taps % TAPS_A_PICTURE == 0:
            webkit.photograph(folder / f"{game}-{taps:03}.png")
        if faults := webkit.run("return faults"):
            sys.exit(f"{game}: {faults}")
        if verdict():
            return print(f"WebKit {webkit.version}, {game}: {verdict()} ({taps} taps)")
    sys.exit(f"{game} did not end.")


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        open_webkit() as webkit,
    ):
        webkit.command("/window/rect", PHONE_WINDOW)
        for game in PREFERENCES:
            play(webkit, server, game, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
