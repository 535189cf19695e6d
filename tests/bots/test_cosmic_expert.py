import gzip
import json
from pathlib import Path

import numpy as np
import pytest
from solver.helpers import game_on, ignore, solved, unfinished_positions, view_of

from mooove.bots import load_bot, play, weakness
from mooove.bots.cosmic_cows import network as network_module
from mooove.bots.cosmic_cows import trial, weights
from mooove.bots.cosmic_cows.expert import analyst_for
from mooove.bots.cosmic_cows.heuristic import RuleOfThumb
from mooove.bots.cosmic_cows.training import random_network, train
from mooove.bots.long_cow.value import network as long_cow_network
from mooove.bots.long_cow.weights import find_layers
from mooove.bots.weights import _passes
from mooove.coach.advising import adviser_for
from mooove.core.errors import InputError
from mooove.games import load
from mooove.solver.layout import Layout

CASES = Path(__file__).parents[2] / "benchmarks" / "cases"
HOUSE = Layout(2, 1, 3)
HOUSE_WEIGHTS = weights.weights_for(game_on(HOUSE))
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
    assert weakness("expert", game) == "untrained"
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
    network, positions = analyst_for(game_on(layout)).judge.judge, unfinished_positions(layout, 3)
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
    assert Path(answer["weights"]) == HOUSE_WEIGHTS.own_file
    assert answer["first_player_wins"] == pytest.approx(0.7726, abs=0.01)
    assert error() < 0.015 < by_rule_of_thumb


def first_player_wins(game):
    return analyst_for(game).first_player_wins(game.new_state().view(None))


def test_weaker_weights_are_kept_but_leave_the_expert_as_it_was(terminal):
    answer = terminal.answer("train", "--turns", 10, "--set", "reach=4", "--set", "zone=2")
    assert not answer["used"]
    assert answer["trial"]["win_rate"] < 0.45
    assert Path(answer["weights"]).exists()
    assert first_player_wins(game_on(Layout(4, 2, 3))) == pytest.approx(0.7161, abs=0.002)


def put_in_the_data_folder(network):
    path = HOUSE_WEIGHTS.own_file
    path.parent.mkdir(parents=True, exist_ok=True)
    HOUSE_WEIGHTS.write(path, network.layers)
    return path


def test_weights_that_were_put_there_are_used_only_after_a_trial(monkeypatch, caplog):
    game = game_on(HOUSE)
    untrained = first_player_wins(game)
    path = put_in_the_data_folder(train(HOUSE, 10, 1, ignore))
    weak = path.read_bytes()
    assert first_player_wins(game) == untrained
    assert adviser_for(game).is_rough
    assert (path.read_bytes(), caplog.text.count("stronger without")) == (weak, 1)

    put_in_the_data_folder(train(HOUSE, 300, 1, ignore))
    assert weakness("expert", game) == "untrained"
    assert not adviser_for(game).is_rough
    assert weakness("expert", game) is None

    _passes.cache_clear()
    monkeypatch.setattr(trial, "run_trial", None)
    assert first_player_wins(game) == pytest.approx(0.7726, abs=0.01)


def test_new_weights_must_beat_the_users_own_and_never_destroy_them(terminal):
    weak = put_in_the_data_folder(busy_network()).read_bytes()
    assert terminal.answer(*TRAIN_HOUSE, "--turns", 400)["used"]
    good = HOUSE_WEIGHTS.own_file.read_bytes()
    status, out, _ = terminal.run(*TRAIN_HOUSE, "--turns", 250)
    assert (status, "stays as it was" in out) == (0, True)
    assert HOUSE_WEIGHTS.own_file.read_bytes() == good
    kept = list(HOUSE_WEIGHTS.own_file.parent.glob("*.npz"))
    assert (len(kept), weak in [file.read_bytes() for file in kept]) == (3, True)
    assert {file.stat().st_mode & 0o077 for file in kept} == {0}


def test_a_trial_in_which_no_game_ends_passes_nothing(monkeypatch):
    monkeypatch.setattr(trial, "MOST_STEPS_A_GAME", 4)
    same = RuleOfThumb(Layout(8, 3, 9))
    assert not trial.run_trial(same, same).is_passed


def test_a_changed_byte_in_a_weights_file_is_refused_or_changes_no_weight():
    network, rng = busy_network(), np.random.default_rng(1)
    path = put_in_the_data_folder(network)
    sound, refused = path.read_bytes(), 0
    for place in [*range(200), *range(-400, 0, 2), *rng.integers(len(sound), size=100)]:
        damaged = bytearray(sound)
        damaged[place] ^= 1 << rng.integers(8)
        path.write_bytes(damaged)
        try:
            assert all(map(np.array_equal, HOUSE_WEIGHTS.read(path), network.layers))
        except InputError:
            refused += 1
    assert refused > 200


def test_layers_that_the_inner_loops_could_overrun_are_refused():
    layers = busy_network().layers
    with pytest.raises(ValueError, match="do not fit"):
        network_module.Network(HOUSE, (layers[0], layers[1][:-1], *layers[2:]))
    *hidden, last = find_layers(load("long-cow"))[:6]
    with pytest.raises(ValueError, match="could not broadcast"):
        long_cow_network.Network.of((*hidden, last[:-1]))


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
        (resaved(arr_1=np.zeros((3, 3), np.float32)), "another network"),
        (resaved(arr_3=np.full((33, 1), np.inf, np.float32)), "damaged"),
    ],
)
def test_spoilt_weights_are_named_and_play_goes_on(spoil, warning, caplog):
    path = put_in_the_data_folder(busy_network())
    spoil(path)
    assert play(game_on(HOUSE), ["expert", "expert"], seed=1).outcome().winners
    assert caplog.text.count(warning) == caplog.text.count(str(path)) == 1
