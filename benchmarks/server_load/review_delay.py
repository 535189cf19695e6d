"""How long a hint, which is an expert's decision, takes alone and beside a long review."""

import asyncio
import time
from statistics import median

from players import in_background
from running import Server, serving

import mooove

HINTS = 25
PAUSE_SECONDS = 0.15
POSITIONS = {
    "cosmic-cows": "0,0,0,0,0,0,0,0,0 p1 12346 1",
    "long-cow": "turn p1 play; p1 hand calf corn wild-head wild-tail lasso; p2 hand 6*unknown",
}


async def review_delay(database: str | None) -> None:
    async with serving(database) as server:
        for hinted in POSITIONS:
            await _seconds_a_hint(server, hinted)
            print(f"A {hinted} hint alone: {await _seconds_a_hint(server, hinted)}")
            for reviewed in POSITIONS:
                async with in_background(_keep_reviewing(server, reviewed)):
                    seconds = await _seconds_a_hint(server, hinted)
                print(f"  beside reviews of {reviewed}: {seconds}")


async def _seconds_a_hint(server: Server, game: str) -> str:
    seconds = []
    for _ in range(HINTS):
        began = time.monotonic()
        await server.post(f"/api/games/{game}/hint", {"position": POSITIONS[game]})
        seconds.append(time.monotonic() - began)
        await asyncio.sleep(PAUSE_SECONDS)
    return f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"


async def _keep_reviewing(server: Server, game: str) -> None:
    while True:
        record = mooove.play(mooove.load(game), ["casual", "gentle"]).to_json()
        while "progress" in await server.post("/api/reviews", record):
            pass
