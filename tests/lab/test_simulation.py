"""The figures, against a count made from each game's events."""

import functools
import itertools
import pickle
from collections import Counter

import numpy as np
import pytest

import mooove
from mooove.bots.factories import bot_maker
from mooove.core.rng import new_rng
from mooove.games.cosmic_cows.pulls import BEAM_NAMES
from mooove.games.long_cow.cards import CARD_NAMES
from mooove.games.long_cow.table import RIBBON_NAMES
from mooove.lab.executor import InProcess
from mooove.lab.runner import seed_of
from mooove.lab.simulation import playing
from mooove.lab.simulation.findings import Findings
from mooove.lab.simulation.rule_sets import rule_sets
from mooove.lab.simulation.study import Study

GAMES = 12
TURNS = ("turn", "extra-turn", "last-turn")


def simulate(game, games, seed=1, bot="casual", **flags):
    study = Study.plan(rule_sets(game, **flags), bot, seed, games)
    study.run(InProcess())
    return Findings(study)


def figures(findings, column=0):
    return findings.to_json()["rule_sets"][column]["figures"]


def compiled_records(game):
    """The games of the first compiled batch, played step by step with the same generators."""
    seeds = np.random.default_rng(seed_of(1, 0))
    dice, bot = new_rng(seeds), mooove.load_bot("casual").for_game(game.name)
    bot._rng = new_rng(seeds)
    for _ in range(GAMES):
        state, actions = game.new_state(), []
        while state.to_act != mooove.OVER:
            if state.to_act == mooove.CHANCE:
                action = game.ruleset.engine.rules.random_outcome(state.struct, dice)
            else:
                action = bot.choose(state.view(state.to_act))
            state.apply(int(action))
            actions.append(game.action_text(action))
        yield mooove.Record(game, ["casual"] * game.players, actions)


def python_records(game):
    return (mooove.play(game, ["casual"] * game.players, seed_of(1, n)) for n in range(GAMES))


def count_pull(pull, ends_the_game):
    """On the quick board."""
    beam, towards = BEAM_NAMES[pull["beam"]].lower(), 1 - 2 * pull["seat"]
    enters = pull["from"] * towards < (1 if beam == "super" else 4) <= pull["to"] * towards
    return {f"pulls.{beam}": 1, f"decides.{beam}": ends_the_game and enters}


def count_by_events(record):
    """What one game adds to each figure that is an average over all games."""
    count, standings, movers = Counter(), [], []
    for state in record.replay():
        count["mean_decisions"] += state.to_act >= 0
        for event in state.events(None):
            if event.code in TURNS:
                movers.append(event.fields["seat"])
                standings.append(state.view(None).to_json()["scores"])
            if event.code == "pulled":
                count.update(count_pull(event.fields, state.to_act == mooove.OVER))
    winners, scores = state.outcome().winners, state.outcome().scores
    standings.append(scores)
    leaders = [s.index(max(s)) for s in standings if s.count(max(s)) == 1]
    halfway = standings[len(movers) // 2]
    count.update({f"seat_wins.p{seat + 1}": 1 / len(winners) for seat in winners})
    count.update(
        first_player_wins=(movers[0] in winners) / len(winners),
        ties=len(winners) > 1,
        mean_turns=len(movers),
        mean_score=np.mean(scores),
        winning_score=max(scores),
        winning_margin=max(scores) - sorted(scores)[-2],
        lead_changes=sum(a != b for a, b in itertools.pairwise(leaders)),
        comebacks=len(winners) == 1 and halfway[winners[0]] < max(halfway),
    )
    return count


@pytest.fixture(params=["compiled", "python"])
def records(request, monkeypatch):
    if request.param == "compiled":
        return compiled_records
    monkeypatch.setattr(playing, "compiled_policy", lambda game, make: None)
    return python_records


@pytest.mark.parametrize(
    ("name", "setting"), [("cosmic-cows", "preset=quick"), ("long-cow", "players=3")]
)
def test_the_figures_agree_with_the_events(records, name, setting):
    findings = simulate(name, GAMES, settings=[setting])
    expected = Counter()
    for record in records(findings.study.rule_sets[0].game):
        expected.update(count_by_events(record))
    found = {key: figures(findings)[key]["value"] * GAMES for key in expected}
    assert found == pytest.approx(dict(expected))


def test_cards_and_ribbons_are_noted_for_the_right_seats(records):
    game = mooove.load("long-cow", players=3)
    notes = playing.play_batch(game, "casual", bot_maker("casual", [game]), 1, range(GAMES)).notes
    for record, noted in zip(records(game), notes, strict=True):
        drawn = np.zeros((3, len(CARD_NAMES)))
        for state, seat in ((s, seat) for s in record.replay() for seat in range(3)):
            for event in state.events(seat):
                if event.code in ("dealt", "drew") and event.fields["seat"] == seat:
                    drawn[seat, CARD_NAMES.index(event.fields["card"])] += 1
        assert np.array_equal(noted["draws"]["counts"][:3], drawn)
        ribbons = state.view(None).to_json()["ribbons"]
        holders = [ribbons[name]["holder"] for name in RIBBON_NAMES]
        assert [None if seat < 0 else seat for seat in noted["holders"]] == holders


def test_a_cards_effect_is_the_one_worked_out_by_hand():
    """Four cards: p1 wins on getting the head and the tail, and any other game is a tie.

    Being dealt the head is worth 1/9 to p1, with weight 3/16, and 1/12 to p2, with weight 1/6.
    """
    deck = dict.fromkeys(CARD_NAMES, 0) | {"wild-head": 1, "holstein-tail": 1, "cattle-dog": 2}
    settings = ["starting_hand=1", *(f"deck.{name}={count}" for name, count in deck.items())]
    found = figures(simulate("long-cow", 20_000, settings=settings))
    assert found["card_effect.wild-head"]["value"] == pytest.approx(5 / 51, abs=0.008)
    assert "card_effect.tornado" not in found


def test_a_ribbons_points_are_worth_nothing_when_it_has_none():
    findings = simulate("long-cow", 1000, sweeps=["longest_cow_points=0,100"])
    assert figures(findings, 0)["ribbon_effect.longest-cow"]["value"] == 0
    assert figures(findings, 1)["ribbon_holder_wins.longest-cow"]["value"] == 1
    assert 0.3 < figures(findings, 1)["ribbon_effect.longest-cow"]["value"] < 0.7


def test_a_real_difference_is_beyond_noise_and_another_seed_is_not():
    differences = simulate("cosmic-cows", 500, presets=["standard", "quick"]).to_json()[
        "differences"
    ]
    verdicts = {entry["figure"]: entry["beyond_noise"] for entry in differences}
    assert (verdicts["mean_turns"], verdicts["ties"]) == (True, False)

    false_alarms = 0
    for seed in range(40):
        study = simulate("cosmic-cows", 500, seed, presets=["quick", "quick"]).study
        study.totals[1] = simulate("cosmic-cows", 500, 100 + seed, presets=["quick"]).study.totals[
            0
        ]
        false_alarms += any(d["beyond_noise"] for d in Findings(study).to_json()["differences"])
    assert false_alarms <= 4


def test_the_totals_do_not_grow_with_the_games():
    few, many = (simulate("cosmic-cows", n, presets=["quick"]).study.totals for n in (3000, 30_000))
    assert len(pickle.dumps(many)) < 1.1 * len(pickle.dumps(few))


def test_games_that_reach_the_step_limit_are_counted_apart():
    answer = simulate("cosmic-cows", 3, settings=["reach=50", "zone=1", "cows_to_win=9"]).to_json()
    assert (answer["rule_sets"][0]["unfinished"], answer["mean_turns"]) == (3, None)


def test_a_game_with_no_probe_gets_the_common_figures(monkeypatch):
    run = functools.partial(simulate, "cosmic-cows", GAMES, presets=["quick"])
    monkeypatch.setattr(playing, "compiled_policy", lambda game, make: None)
    with_probe = figures(run())
    monkeypatch.setattr(playing, "find_probe", lambda name: None)
    without = figures(run())
    assert {"first_player_wins", "mean_turns", "lead_changes"} <= set(without) < set(with_probe)
    assert without == {key: with_probe[key] for key in without}
