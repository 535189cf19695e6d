"""How long a player waits through a bot's turn at Normal speed, beside an earlier client.

    python benchmarks/waiting_time.py --turns 12 --beside 2c6de75

Chromium shows each table in real time. A turn lasts from the top bar naming the bot until it says
"Your turn", less any time that the player takes to answer an attack. An extra turn from Deja Moo
counts with the one before. It needs the test dependencies, and a machine that is otherwise idle.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

PROJECT = Path(__file__).parents[1]
sys.path.insert(0, str(PROJECT / "tests"))

from browser.chromium import launch_chromium  # noqa: E402
from browser.device import TALL_PHONE, Device  # noqa: E402
from coach.helpers import CoachingServer  # noqa: E402

WEB = "src/mooove/web"
GAMES = ["cosmic-cows", "long-cow"]
POLL_MS = 200
PREFERRED = ["pull", "draw", "lay", "play", "target"]

TIME_TURNS = """() => {
  window.waits = [];
  let [waited, since] = [0, undefined];
  new MutationObserver(() => {
    const status = document.querySelector(".table-bar h1").textContent.trim();
    const isBots = !/^You|wins|share/.test(status);
    if (isBots) since ??= performance.now();
    else if (since) [waited, since] = [waited + performance.now() - since, undefined];
    if (status === "Your turn" && waited) waits.push(waited / 1000);
    if (status === "Your turn") waited = 0;
  }).observe(document.body, { subtree: true, characterData: true, childList: true });
}"""
MAY_MOVE = ".ending, .cc-live, .our-turn ~ main .lc-prompt:not([data-prompt=waiting])"


class Sitting:
    """One player against one bot, game after game. Her moves go by HTTP, as any client's could."""

    def __init__(self, browser, server, game, bot, web):
        self.server, self.game, self.bot = server, game, bot
        # With reduced motion the waits are the same, and the pages do not starve each other.
        self.device = Device(browser, f"{server.url}/", TALL_PHONE, "normal")
        self.page = self.device.page
        self.page.route(
            "**/static/**",
            lambda route: route.fulfill(path=web / route.request.url.split("/static/")[1]),
        )
        self.waits = []
        self._sit()

    def _sit(self):
        self.table = self.server.table(self.game, ["human", self.bot])
        self.device.sit(self.table, 0).page.evaluate(TIME_TURNS)

    def summary(self):
        waits = self.waits
        return (
            f"{self.game}, {self.bot}: mean {statistics.mean(waits):.1f} s, "
            f"longest {max(waits):.1f} s, {sum(wait >= 4 for wait in waits)} of {len(waits)} "
            "turns took 4 s or more"
        )

    def move(self):
        self.waits += self.page.evaluate("waits.splice(0)")
        if not self.page.locator(MAY_MOVE).count():
            return
        now = self.table.look(0)
        if now["status"] == "over":
            self._sit()
        elif legal := now["legal"]:
            liked = (step for verb in PREFERRED for step in legal if step.startswith(verb))
            self.table.act(0, now["step"], next(liked, legal[-1]))


def client_at(commit, folder):
    git = ["git", "archive", commit, WEB]
    archive = subprocess.run(git, cwd=PROJECT, capture_output=True, check=True).stdout
    subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
    return folder / WEB


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=12)
    parser.add_argument("--bots", nargs="+", default=["gentle", "expert"])
    parser.add_argument("--beside", metavar="COMMIT", help="whose client to time as well")
    flags = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        CoachingServer(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        clients = {"this client": PROJECT / WEB}
        if flags.beside:
            clients[flags.beside] = client_at(flags.beside, Path(folder))
        for name, web in clients.items():
            sittings = [
                Sitting(browser, server, game, bot, web) for game in GAMES for bot in flags.bots
            ]
            while busy := [one for one in sittings if len(one.waits) < flags.turns]:
                for sitting in busy:
                    sitting.move()
                busy[0].page.wait_for_timeout(POLL_MS)
            for sitting in sittings:
                print(f"{name}, {sitting.summary()}", flush=True)
                sitting.device.context.close()


if __name__ == "__main__":
    main()
