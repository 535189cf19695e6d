from collections import Counter

import pytest

import mooove
from mooove.bots.long_cow.heuristic.policy import Heuristic
from mooove.lab.arena.entrants import Entrant, enter
from mooove.lab.arena.tournament import Tournament
from mooove.lab.executor import InProcess

GAME = mooove.load("long-cow")


def win_rate(bot, opponent, games):
    bot = enter(bot, GAME) if isinstance(bot, str) else bot
    return (
        Tournament(GAME, [bot, enter(opponent, GAME)], 1).run(InProcess(), games).bots[0].win_rate
    )


@pytest.mark.parametrize(
    ("better", "worse", "least"), [("gentle", "random", 0.65), ("casual", "gentle", 0.7)]
)
def test_gentle_stands_between_random_and_casual(better, worse, least):
    assert win_rate(better, worse, 200).low > least


def test_the_rollout_policy_beats_casual():
    assert win_rate(Entrant("heuristic", Heuristic), "casual", 400).low > 0.5


def test_the_lobbys_expert_is_the_searching_one():
    assert mooove.play(GAME, ["expert", "gentle"], seed=1).outcome().winners == [0]


def test_gentle_seldom_attacks_or_defends():
    deeds = Counter()
    for seed in range(60):
        record = mooove.play(GAME, ["gentle", "casual"][:: 1 if seed % 2 else -1], seed)
        for state in record.replay():
            for event in state.events(None):
                if event.code in ("attacked", "defended"):
                    deeds[record.players[event.fields["seat"]], event.code] += 1
    assert 0 < deeds["gentle", "attacked"] < deeds["casual", "attacked"] / 4
    assert deeds["gentle", "defended"] < deeds["casual", "attacked"] / 8
