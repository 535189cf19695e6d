"""How closely the Cosmic Cows bots agree with the cases, and how long they take to decide.

python benchmarks/cosmic_cases.py                 the expert and the lower levels, on each board
python benchmarks/cosmic_cases.py --table FILE    a table from `mooove solve`, on its own board
"""

import argparse
import gzip
import json
import statistics
import time
from pathlib import Path

from mooove.bots import load_bot
from mooove.bots.cosmic_cows.expert import analyst_for
from mooove.bots.cosmic_cows.heuristic import RuleOfThumb
from mooove.bots.cosmic_cows.perfect import Perfect
from mooove.games import load
from mooove.solver.analyst import Analyst
from mooove.solver.layout import Layout
from mooove.solver.positions import OneTurnDeeper
from mooove.solver.table import open_table

FILES = {
    Layout(8, 3, 3): "standard",
    Layout(5, 2, 3): "reach5-zone2",
    Layout(4, 2, 3): "reach4-zone2",
}


class Cases:
    def __init__(self, layout):
        self.game = load("cosmic-cows", reach=layout.reach, zone=layout.zone)
        with gzip.open(Path(__file__).parent / "cases" / f"{FILES[layout]}.jsonl.gz") as lines:
            cases = [json.loads(line) for line in lines]
        self.games = len({case["game"] for case in cases})
        self.decisions = []
        for case in cases:
            state = self.game.parse_position(case["position"])
            values = {self.game.parse_action(text): value for text, value in case["values"].items()}
            self.decisions.append((state.view(state.to_act), values))

    def report_choices(self, name, choose):
        choose(self.decisions[-1][0])
        lost, times = 0.0, []
        for view, values in self.decisions:
            started = time.thread_time()
            action = choose(view)
            times.append(1000 * (time.thread_time() - started))
            lost += max(values.values()) - values[action]
        print(
            f"  {name:10} gives away {100 * lost / (2 * self.games):8.4f} points a game; "
            f"ms of CPU a decision: mean {statistics.fmean(times):.2f}, "
            f"99th percentile {statistics.quantiles(times, n=100)[-1]:.2f}, most {max(times):.2f}"
        )

    def report_chances(self, analyst):
        errors = [
            100 * abs(chance - values[action])
            for view, values in self.decisions
            for action, chance in analyst.action_values(view).items()
        ]
        first = analyst.first_player_wins(self.game.new_state().view(None))
        print(
            f"  win chances are off by {statistics.fmean(errors):.4f} points on average and "
            f"{max(errors):.4f} at most; the first player wins {first:.5f}"
        )


def measure_table(path):
    table = open_table(path)
    if table.layout not in FILES:
        raise SystemExit(f"There are no cases for {table.layout}.")
    print(table.layout)
    cases = Cases(table.layout)
    cases.report_choices("perfect", Perfect(path).choose)
    cases.report_chances(Analyst(table))


def measure_levels():
    for layout in FILES:
        cases = Cases(layout)
        print(layout)
        for level in ("random", "gentle", "casual", "expert"):
            cases.report_choices(level, load_bot(level, seed=1).choose)
        cases.report_chances(analyst_for(cases.game))
        without_weights = Analyst(OneTurnDeeper(RuleOfThumb(layout)))
        cases.report_choices("no weights", without_weights.best_action)
        cases.report_chances(without_weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--table", type=Path)
    if table_file := parser.parse_args().table:
        measure_table(table_file)
    else:
        measure_levels()
