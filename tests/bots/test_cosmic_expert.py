import gzip
import json
from pathlib import Path

import numpy as np
import pytest
from solver.helpers import game_on, ignore, solved, unfinished_positions, view_of

from mooove.bots import load_bot, play
from mooove.bots.cosmic_cows import network as network_module
from mooove.bots.cosmic_cows import weights
from mooove.bots.cosmic_cows.expert import analyst_for, has_weights
from mooove.bots.cosmic_cows.training import random_network, train
from mooove.games import load
from mooove.solver.positions import Layout

CASES = Path(__file__).parents[2] / "benchmarks" / "cases"
HOUSE = Layout(2, 1, 3)
TRAIN_HOUSE = ("train", "--set", "reach=2", "--set", "zone=1")


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("MOOOVE_DATA", str(tmp_path / "data"))


@pytest.mark.parametrize(("name", "preset"), [("standard", "standard"), ("reach5-zone2", "quick")])
def test_it_agrees_with_the_first_games_of_the_cases(name, preset):
    games, game = 25, load("cosmic-cows", preset=preset)
    expert, analyst = load_bot("expert"), analyst_for(game)
    with gzip.open(CASES / f"{name}.jsonl.gz") as lines:
        cases = [case for case in map(json.loads, lines) if case["game"] < games]
    lost, errors = 0.0, []
    for case in cases:
        view, truth = view_of(game, case["position"]), case["values"]
        found = {game.action_text(a): value for a, value in analyst.action_values(view).items()}
        assert found.keys() == truth.keys()
        errors += [abs(found[action] - truth[action]) for action in truth]
        lost += max(truth.values()) - truth[game.action_text(expert.choose(view))]
    assert 100 * lost / (2 * games) <= 0.05
    assert 100 * np.mean(errors) <= 0.15


def test_the_shipped_weights_are_small():
    assert 0 < sum(file.stat().st_size for file in weights.SHIPPED.iterdir()) < 1_000_000


@pytest.mark.parametrize("options", [{"reach": 6, "zone": 2}, {"reach": 5, "cows_to_win": 5}])
def test_without_weights_it_still_beats_casual(options):
    game = load("cosmic-cows", **options)
    assert not has_weights(game)
    seatings = (["expert", "casual"], ["casual", "expert"])
    wins = sum(
        seat in play(game, players, seed).outcome().winners
        for seed in range(20)
        for seat, players in enumerate(seatings)
    )
    assert wins >= 27


def test_one_bot_plays_on_the_smallest_board_and_the_largest():
    expert = load_bot("expert")
    for layout in (Layout(1, 1, 1), Layout(50, 50, 3), Layout(50, 1, 1)):
        assert play(game_on(layout), [expert, "casual"], seed=1).outcome().winners


def busy_network():
    rng = np.random.default_rng(1)
    network = random_network(HOUSE, rng)
    for layer in network.layers:
        layer += rng.normal(0, 0.05, layer.shape)
    return network


def test_a_position_has_one_value_whatever_it_is_judged_with():
    network, positions = busy_network(), unfinished_positions(HOUSE, 11)
    alone = [network.win_chances(position[np.newaxis])[0] for position in positions]
    assert network.win_chances(positions) == pytest.approx(alone, abs=1e-6)


def test_the_network_gives_the_same_values_as_plain_python(monkeypatch):
    layout = Layout(8, 3, 3)
    network, positions = weights.find_network(layout), unfinished_positions(layout, 3)
    by_numba = network.win_chances(positions)
    monkeypatch.setattr(network_module, "_log_odds", network_module._log_odds.__wrapped__)
    assert network.win_chances(positions) == pytest.approx(by_numba, abs=1e-5)


def test_gradients_are_the_slopes_of_the_loss():
    network, positions = busy_network(), unfinished_positions(HOUSE, 20)
    targets = np.linspace(0, 1, len(positions), dtype=np.float32)

    def loss():
        chances = network.win_chances(positions).astype(float)
        return -np.mean(targets * np.log(chances) + (1 - targets) * np.log(1 - chances))

    for layer, gradient in zip(network.layers, network.gradients(positions, targets), strict=True):
        slope = np.linalg.norm(gradient)
        nudge = 0.01 * gradient / slope
        layer += nudge
        above = loss()
        layer -= 2 * nudge
        below = loss()
        layer += nudge
        assert (above - below) / 0.02 == pytest.approx(slope, rel=0.01)


def test_a_seed_gives_the_same_weights_and_another_seed_others():
    first, again, other = (train(HOUSE, 3, seed, ignore).layers[1] for seed in (7, 7, -7))
    assert (first == again).all()
    assert (first != other).any()


def test_after_training_the_expert_knows_a_house_board(terminal):
    game, positions = game_on(HOUSE), unfinished_positions(HOUSE, 300)

    def error():
        found = analyst_for(game).judge.win_chances(positions)
        return np.abs(found - solved(HOUSE).win_chances(positions)).mean()

    by_rule_of_thumb = error()
    answer = terminal.answer(*TRAIN_HOUSE, "--turns", 300)
    assert Path(answer["weights"]) == weights.own_weights(HOUSE)
    assert answer["first_player_wins"] == pytest.approx(0.7726, abs=0.01)
    assert error() < 0.015 < by_rule_of_thumb


def test_a_users_weights_come_before_the_shipped_ones_until_deleted(terminal):
    game = load("cosmic-cows")

    def first_player_wins():
        return analyst_for(game).first_player_wins(game.new_state().view(None))

    own = terminal.answer("train", "--turns", 1)
    assert first_player_wins() == own["first_player_wins"] < 0.58
    Path(own["weights"]).unlink()
    assert first_player_wins() == pytest.approx(0.610, abs=0.002)


def test_training_that_could_not_be_saved_is_refused_before_it_starts(terminal, tmp_path):
    (tmp_path / "file").touch()
    for place in (tmp_path, tmp_path / "file" / "weights.npz"):
        assert str(place) in terminal.complaint(*TRAIN_HOUSE, "--out", place)


def resaved(**changes):
    def spoil(path):
        with np.load(path) as saved:
            arrays = {**saved, **changes}
        np.savez(path, **arrays)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "warning"),
    [
        (lambda path: path.write_bytes(b""), "not weights"),
        (lambda path: path.write_text("moo"), "not weights"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "not weights"),
        (resaved(format=2), "newer release"),
        (resaved(board=(2, 2, 3)), "another board"),
        (resaved(arr_1=np.zeros((3, 3), np.float32)), "damaged"),
        (resaved(arr_3=np.full((33, 1), np.inf, np.float32)), "damaged"),
    ],
)
def test_spoilt_weights_are_named_and_play_goes_on(spoil, warning, caplog):
    path = weights.own_weights(HOUSE)
    weights.make_room(path)
    weights.write_network(path, busy_network())
    spoil(path)
    assert play(game_on(HOUSE), ["expert", "expert"], seed=1).outcome().winners
    assert caplog.text.count(warning) == caplog.text.count(str(path)) == 1
