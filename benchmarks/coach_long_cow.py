"""Whether the coach's Long Cow win chances come true, and how often it marks the expert.

python benchmarks/coach_long_cow.py --games 500 --keep FOLDER

Each game is expert against expert. The folder keeps the records, so a second run plays none.
"""

import argparse
import random
import statistics
import time
from pathlib import Path

from mooove.bots import play
from mooove.bots.long_cow.expert import EFFORT, Expert
from mooove.coach.advising import adviser_for, hint
from mooove.coach.review import Review
from mooove.coach.timeline import first_gesture
from mooove.games import load
from mooove.match import Record

DECISIONS_A_GAME = 10
FIFTHS = 5
TIMED_GAMES = 3


def expert_game(number, effort, folder):
    path = folder and folder / f"effort{effort}-{number}.json"
    if path and path.exists():
        return Record.load(path)
    experts = [Expert(seed=2 * number + seat, effort=effort) for seat in range(2)]
    record = play(load("long-cow"), experts, seed=number)
    if path:
        record.save(path)
    return record


def unforced_decisions(record):
    state = record.game.new_state()
    actions = map(record.game.parse_action, record.actions)
    while state.outcome() is None:
        before = state.copy()
        if state.to_act < 0:
            state.apply(next(actions))
            continue
        steps = first_gesture(state, actions)
        if len(before.legal_actions()) > 1:
            yield before, steps


class Tally:
    def __init__(self):
        self.games = self.marked = 0
        self.by_view, self.open_handed = [], []

    def add(self, number, record):
        adviser, winners = adviser_for(record.game, number), record.outcome().winners
        decisions = list(unforced_decisions(record))
        for state, steps in random.Random(number).sample(decisions, DECISIONS_A_GAME):
            seat = state.to_act
            won = (seat in winners) / len(winners)
            verdict = adviser.judge(state.view(seat), steps)
            self.marked += verdict.mark is not None
            self.by_view.append((verdict.played.win_chance, won))
            self.open_handed.append((adviser.win_chances(state)[seat].value, won))
        self.games += 1

    def report(self):
        positions = len(self.by_view)
        print(f"{positions} positions from {self.games} games")
        print(f"  the expert's moves that are marked: {self.marked / positions:.2%}")
        report_fifths("from the mover's view (hints and verdicts)", self.by_view)
        report_fifths("with the hands open (the graph and luck)", self.open_handed)


def report_fifths(title, predictions):
    print(f"  {title}")
    for fifth in range(FIFTHS):
        own = [pair for pair in predictions if min(int(pair[0] * FIFTHS), FIFTHS - 1) == fifth]
        if own:
            said, won = (100 * statistics.fmean(column) for column in zip(*own, strict=True))
            print(
                f"    {20 * fifth:2}-{20 * fifth + 20:3}%: {len(own):5} positions, "
                f"predicted {said:4.1f}, came true {won:4.1f} ({won - said:+.1f})",
                flush=True,
            )


def cpu_seconds(function, *arguments):
    started = time.process_time()
    function(*arguments)
    return time.process_time() - started


def report_speed(records):
    views = [state.view(state.to_act) for state, _ in unforced_decisions(records[0])][::8]
    hint(views[0])
    hints = [cpu_seconds(hint, view) for view in views]
    reviews = [cpu_seconds(lambda one: Review(one).story(), record) for record in records]
    print(f"s of CPU for a hint: mean {statistics.fmean(hints):.2f}, most {max(hints):.2f}")
    print(f"s of CPU for a review: mean {statistics.fmean(reviews):.1f}, most {max(reviews):.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--effort", type=int, default=EFFORT, help="the players'")
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    given = parser.parse_args()
    if given.keep:
        given.keep.mkdir(parents=True, exist_ok=True)
    tally, records = Tally(), []
    for number in range(given.first, given.first + given.games):
        records.append(expert_game(number, given.effort, given.keep))
        tally.add(number, records[-1])
        if tally.games % 50 == 0 or tally.games == given.games:
            tally.report()
    report_speed(records[:TIMED_GAMES])


if __name__ == "__main__":
    main()
