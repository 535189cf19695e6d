"""The Cosmic Cows coach against the cases, its books, and its speed.

python benchmarks/coach_cosmic_cows.py
"""

import statistics
import time

from cosmic_cases import FILES, Cases

from mooove.bots import play
from mooove.coach.advising import adviser_for, hint
from mooove.coach.review import Review

GAMES = 20
HINTS = 300


def report_cases(cases):
    adviser = adviser_for(cases.game)
    errors, marked = [], 0
    for view, values in cases.decisions:
        errors += [abs(one.win_chance - values[one.action]) for one in adviser.advise(view)]
        perfect = [action for action, value in values.items() if value == max(values.values())]
        marked += sum(adviser.judge(view, [action]).mark is not None for action in perfect)
    print(
        f"  {len(cases.decisions)} decisions: win chances are off by "
        f"{100 * statistics.fmean(errors):.3f} points on average; {marked} perfect moves marked"
    )


def report_hints(cases):
    times = []
    for view, _ in cases.decisions[:HINTS]:
        started = time.process_time()
        hint(view)
        times.append(1000 * (time.process_time() - started))
    print(f"  ms of CPU for a hint: mean {statistics.fmean(times):.1f}, most {max(times):.1f}")


def report_reviews(game):
    times, gaps = [], []
    for seed in range(GAMES):
        record = play(game, ["casual", "gentle"], seed=seed)
        started = time.process_time()
        story = Review(record).story()
        times.append(time.process_time() - started)
        luck, lost = story["luck"], story["lost"]
        books = 0.5 + luck[0] - luck[1] - lost[0] + lost[1]
        gaps.append(100 * abs(books - (story["outcome"]["winners"] == [0])))
    print(f"  s of CPU for a review: mean {statistics.fmean(times):.2f}, most {max(times):.2f}")
    print(f"  the books of {GAMES} games miss the result by {max(gaps):.2f} points at most")


if __name__ == "__main__":
    for layout in FILES:
        print(layout)
        cases = Cases(layout)
        hint(cases.decisions[0][0])
        report_cases(cases)
        report_hints(cases)
        report_reviews(cases.game)
