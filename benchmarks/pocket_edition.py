"""The pocket edition in Chromium: its download, its start beside the server's, and its thinking.

    python benchmarks/pocket_edition.py [--visits N]

It needs the `test` extra and npm. Strength without Numba is measured by another script here.
"""

import argparse
import gzip
import re
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

import mooove
from mooove.pocket.site import build

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browser.chromium import launch_chromium
from browser.device import Device
from browser.lobby import choose
from pocket.hosting import PATH, StaticHost
from pocket.playing import IN_THE_CLIENT, call, wait_until_kept
from server.helpers import Server

DECISIONS = 12
LOBBY_AFTER_ITS_FILES = """() => new Promise((done) => {
  const look = () => {
    if (!document.querySelector(".game-card")) return requestAnimationFrame(look);
    const files = performance.getEntriesByType("resource");
    done(performance.now() - Math.max(...files.map((file) => file.responseEnd)));
  };
  look();
})"""
UNTIL_THE_DICE_ARE_OURS = """async () => {
  while (!document.querySelector(".cc-live")) await new Promise((next) => setTimeout(next, 20));
}"""
WATCH_FOR_FREEZES = """window.longestTask = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => {
  longestTask = Math.max(longestTask, duration);
})).observe({ type: "longtask" })"""
REVIEW = f"""async (record) => {{
  const file = new Blob([JSON.stringify(record)]);
  await ({IN_THE_CLIENT})(["coach/records.js", "fetchReview", "reviews", file, () => true]);
}}"""


def seconds_to_the_first_roll(phone: Device) -> float:
    phone.page.goto("about:blank")
    began = time.monotonic()
    choose(phone.visit(), "cosmic-cows", "Play a bot")
    phone.button(re.compile("^Clover")).dispatch_event("click")
    phone.page.evaluate(UNTIL_THE_DICE_ARE_OURS)
    return time.monotonic() - began


def megabytes() -> float:
    """The resident memory of the largest page, with its workers."""
    pages = [one for one in psutil.Process().children(True) if "renderer" in str(one.cmdline())]
    return max(page.memory_info().rss for page in pages) / 1e6


def seconds_a_hint(phone: Device, record: mooove.Record) -> list[float]:
    """A hint is an expert's decision, with its reasons."""
    open_choices = (s for s in record.replay() if s.to_act >= 0 and len(s.legal_actions()) > 1)
    states = [state for state in open_choices if not state.view(None).mid_gesture]
    seconds = []
    for state in states[:: max(1, len(states) // DECISIONS)]:
        began = time.monotonic()
        asked = f"games/{record.game.name}/hint", {"position": state.position()}
        call(phone.page, "api.js", "api", *asked)
        seconds.append(time.monotonic() - began)
    return seconds


def think(phone: Device, game: str) -> None:
    record = mooove.play(mooove.load(game), ["casual"] * 2, seed=1)
    first, *later = seconds_a_hint(phone, record)
    print(f"{game}: the first hint {first:.2f} s, then {median(later):.2f}, most {max(later):.2f}")
    began, most = time.monotonic(), 0.0
    phone.page.evaluate(
        f"(record) => {{ ({REVIEW})(record).then(() => {{ window.done = 1 }}) }}", record.to_json()
    )
    while not phone.page.evaluate("window.done && delete window.done"):
        most = max(most, megabytes())
        time.sleep(0.2)
    seconds, steps = time.monotonic() - began, len(record.actions)
    print(f"{game}: a review of {steps} steps in {seconds:.1f} s, with the tab at {most:.0f} MB")


def main(visits: int, scratch: Path) -> None:
    build(scratch / "site")
    with (
        sync_playwright() as playwright,
        StaticHost(scratch / "site", scratch / "host") as host,
        Server(scratch, seed=None) as server,
    ):
        browser = launch_chromium(playwright)
        phone, peer = Device(browser, host.root), Device(browser, f"{server.url}/")
        phone.page.goto(host.root, wait_until="commit")
        print(
            f"The lobby, after its last file: {phone.page.evaluate(LOBBY_AFTER_ITS_FILES):.0f} ms"
        )
        wait_until_kept(phone)
        playable = host.asked[: host.asked.index(f"/{PATH}service-worker.js")]
        for when, paths in (("before a game can start", playable), ("in all", host.asked)):
            files = {scratch / "host" / path.lstrip("/") for path in paths}
            size = sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file())
            print(f"The first visit, {when}: {size / 1e6:.1f} MB gzipped")

        phone.page.evaluate(WATCH_FOR_FREEZES)
        for game in ("cosmic-cows", "long-cow"):
            think(phone, game)
        print(f"The page's longest freeze meanwhile: {phone.page.evaluate('longestTask'):.0f} ms")

        rounds = [list(map(seconds_to_the_first_roll, (phone, peer))) for _ in range(visits)]
        for name, seconds in zip(("pocket", "server"), zip(*rounds, strict=True), strict=True):
            span = f"{min(seconds):.1f} to {max(seconds):.1f}"
            print(f"A later visit to the first roll, {name}: {median(seconds):.1f} s ({span})")
        print(f"The tab after those visits: {megabytes():.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    with tempfile.TemporaryDirectory() as folder:
        main(parser.parse_args().visits, Path(folder))
