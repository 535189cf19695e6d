"""Mines a year of daily puzzles from experts' games: python scripts/daily_puzzles.py GAME

A puzzle's level is how often the gentle and casual bots find its answer. Within a level, the
wider the answer's lead over the next best move, the earlier in the week it comes.
"""

import argparse
import itertools
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import mooove
from mooove.coach import puzzles
from mooove.coach.adviser import Adviser
from mooove.coach.advising import adviser_for
from mooove.coach.long_cow.adviser import SearchlessAdviser
from mooove.coach.timeline import first_gesture

FOLDER = Path(mooove.__file__).parent / "web/coach/practice/daily"
WEEKS = 53
DAYS_A_WEEK = {"easy": 2, "medium": 3, "hard": 2}
EXPERTS = {"cosmic-cows": "expert", "long-cow": "expert:effort=1000"}
FIRST_LOOKS = {"long-cow": (SearchlessAdviser, 0.025)}
"""Where the coach is slow: a quick adviser, and the lead that it must see first."""
LEAST_LEAD = {"cosmic-cows": 0.015, "long-cow": 0.01}
OPEN_GAME = 0.1, 0.97
"""The win chances between which a move still matters."""
MOST_FROM_A_GAME = 10
MOST_OF_A_KIND = 0.35
REASONS_IN_A_KIND = {"cosmic-cows": 1, "long-cow": 0}
"""Where moves are few, the reason for one tells puzzles apart too."""
ALWAYS_EASY = ("defend",)
"""The gentle bot hardly ever does these, but a beginner would."""
TRIES = 5


class Found(NamedTuple):
    position: str
    best: list[str]
    lead: float
    kind: str


def choices(record: mooove.Record) -> Iterator[tuple[mooove.State, list[int]]]:
    """Each unforced decision, with the gesture that was played."""
    actions = [record.game.parse_action(text) for text in record.actions]
    for step, state in enumerate(record.replay()):
        if state.to_act >= 0 and not state.view(None).mid_gesture and state.legal_actions()[1:]:
            yield state, first_gesture(state.copy(), actions[step:])


def looks_clear(state: mooove.State, played: list[int]) -> bool:
    if state.game.name not in FIRST_LOOKS:
        return True
    adviser, lead = FIRST_LOOKS[state.game.name]
    best, second, *_ = adviser(state.game, 0).advise(state.view(state.to_act))
    is_open = OPEN_GAME[0] < best.win_chance < OPEN_GAME[1]
    return is_open and best.action == played[0] and best.win_chance - second.win_chance > lead


def level_of(state: mooove.State, best: list[int], bots: list[mooove.Bot]) -> str:
    def finds_it(bot: mooove.Bot) -> bool:
        after = state.copy()
        own = (int(bot.choose(after.view(after.to_act))) for _ in itertools.count())
        return puzzles.is_same_move(first_gesture(after, own), best)

    share = sum(finds_it(bot) for bot in bots * TRIES) / (len(bots) * TRIES)
    return "easy" if share >= 0.7 else "medium" if share > 0.1 else "hard"


def confirmed(adviser: Adviser, state: mooove.State, played: list[int], kind: str) -> Found | None:
    """If the coach agrees with the expert, and clearly."""
    view = state.view(state.to_act)
    ranked = adviser.advise(view)
    is_open = OPEN_GAME[0] < ranked[0].win_chance < OPEN_GAME[1]
    if not is_open or not puzzles.is_same_move(ranked[0].steps, played):
        return None
    puzzle = puzzles.among(adviser, view, ranked)
    if puzzle is None or puzzle.lead < LEAST_LEAD[state.game.name]:
        return None
    best = [state.game.action_text(step) for step in puzzle.best]
    return Found(state.position(), best, puzzle.lead, kind)


def mine(game: mooove.Game, weeks: int, rng: random.Random) -> dict[str, list[Found]]:
    wanted = {level: days * weeks for level, days in DAYS_A_WEEK.items()}
    found: dict[str, list[Found]] = {level: [] for level in wanted}
    adviser = adviser_for(game, rng.getrandbits(32))
    bots = [mooove.load_bot(level, rng.getrandbits(32)) for level in ("gentle", "casual")]
    while any(len(found[level]) < wanted[level] for level in wanted):
        decisions = list(choices(mooove.play(game, [EXPERTS[game.name]] * 2, rng.getrandbits(32))))
        taken: set[tuple[int, str]] = set()
        for state, played in rng.sample(decisions, len(decisions)):
            if not looks_clear(state, played):
                continue
            move, reasons = adviser.explain(state.view(state.to_act), played)
            level = "easy" if move.code in ALWAYS_EASY else level_of(state, played, bots)
            kind = " ".join(fact.code for fact in [move, *reasons[: REASONS_IN_A_KIND[game.name]]])
            alike = Counter(one.kind for one in found[level])[kind]
            is_wanted = len(found[level]) < wanted[level] and alike < MOST_OF_A_KIND * wanted[level]
            is_new = (state.to_act, kind) not in taken
            if is_wanted and is_new and (one := confirmed(adviser, state, played, kind)):
                found[level].append(one)
                taken.add((state.to_act, kind))
            if len(taken) == MOST_FROM_A_GAME:
                break
        print({level: len(some) for level, some in found.items()}, flush=True)
    return found


def calendar(found: dict[str, list[Found]], weeks: int, rng: random.Random) -> list[Found]:
    """Week after week, from a Monday."""
    ordered = [one for some in found.values() for one in sorted(some, key=lambda one: -one.lead)]
    days = [rng.sample(ordered[at : at + weeks], weeks) for at in range(0, len(ordered), weeks)]
    return [one for week in zip(*days, strict=True) for one in week]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weeks", type=int, default=WEEKS)
    parser.add_argument("--folder", type=Path, default=FOLDER)
    given = parser.parse_args()
    game, rng = mooove.load(given.game), random.Random(given.seed)
    year = calendar(mine(game, given.weeks, rng), given.weeks, rng)
    lines = (json.dumps({"position": one.position, "best": one.best}) for one in year)
    given.folder.mkdir(exist_ok=True)
    (given.folder / f"{game.name}.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")
    print(Counter(one.kind for one in year).most_common())


if __name__ == "__main__":
    main()
