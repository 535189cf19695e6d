import json
import tomllib

import numpy as np
import pytest

import mooove
from mooove.bots import weakness
from mooove.bots.long_cow.beliefs import weights as belief_weights
from mooove.bots.long_cow.expert import Expert
from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.heuristic.policy import Heuristic
from mooove.bots.long_cow.house_rules import are_familiar
from mooove.bots.long_cow.training import belief_fit, league, learning, run, trial, tuning
from mooove.bots.long_cow.training.bench import Role
from mooove.bots.long_cow.training.comparisons import MOST_COMPARED
from mooove.bots.long_cow.training.field import Field
from mooove.bots.long_cow.training.gradients import gradients
from mooove.bots.long_cow.value.features import POINTS_A_UNIT
from mooove.bots.long_cow.value.shapes import DEPTH, GAIN, SHAPES
from mooove.bots.long_cow.weights import (
    SHIPPED,
    find_layers,
    for_weak_duels,
    shipped_layers,
    weights_for,
)
from mooove.bots.weight_files import drop_search_layers
from mooove.bots.weights import Trial
from mooove.coach.advising import adviser_for
from mooove.core.engine import NOBODY
from mooove.core.errors import InputError
from mooove.core.rng import new_rng

STANDARD, HOUSE = mooove.load("long-cow"), mooove.load("long-cow", hand_limit=3)


@pytest.fixture(autouse=True)
def own_data_folder_and_short_trials(monkeypatch, tmp_path):
    monkeypatch.setenv("MOOOVE_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(trial, "MOST_GAMES", 16)
    monkeypatch.setattr(run, "BATCH", 200)


def same(layers, others):
    return len(layers) == len(others) and all(map(np.array_equal, layers, others))


def stopped_at(share):
    def stop(done):
        if done >= share:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        learning.train_for(STANDARD, 10, 1, stop)


def spoilt():
    """Valuing its prospects backwards."""
    return [
        -layer if at % DEPTH == DEPTH - 1 else layer for at, layer in enumerate(shipped_layers())
    ]


def test_self_play_mends_a_spoilt_network():
    training = run.Run(run.Settings(lambda _: STANDARD, learning.FIRST_RATE), 150, 1, spoilt())
    list(training.turns())
    assert Field().win_rate(STANDARD, training.layers, spoilt(), 100) > 0.65


@pytest.fixture(scope="module")
def comparisons():
    """The inputs and lessons of those before the ending."""
    field = Field()
    field.seat([0], field.role_for(shipped_layers(), Role.LEARNER), ())
    field.seat([1], Role.RULE_OF_THUMB, tuned_weights(2))
    field.bench.deals, field.bench.scratch.rng = new_rng(1), new_rng(2)
    field.bench.is_learning, field.bench.compared_share = True, 1.0
    field.bench.draws_ahead, field.bench.reach = 2, 1.0
    field.play(STANDARD.ruleset.new_state(), 20)
    inputs, lessons = field.lessons(0)
    compared = lessons["seat"] == NOBODY
    return inputs[compared], lessons[compared]


def surprises(layers, inputs, lessons):
    """In the lead, for each comparison."""
    for layer in layers[: DEPTH - 1]:
        inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0)
    gains = POINTS_A_UNIT * (inputs @ layers[DEPTH - 1][:-1] + layers[DEPTH - 1][-1])[:, GAIN]
    firsts = np.flatnonzero(lessons["group"])
    return np.split(lessons["lead"] - lessons["lead_now"] - gains, firsts[1:])


def test_compared_gestures_share_most_of_their_luck(comparisons):
    groups = surprises(shipped_layers(), *comparisons)
    assert {len(group) for group in groups} == {2, MOST_COMPARED}
    first, second = np.array([group[:2] for group in groups]).T
    assert np.corrcoef(first, second)[0, 1] > 0.5


def test_a_small_step_brings_the_gaps_that_it_foretells_nearer_to_those_that_came(comparisons):
    def error(layers):
        return sum(group.var() for group in surprises(layers, *comparisons))

    layers = shipped_layers()[:DEPTH]
    found = gradients(layers, *comparisons)
    moved = [layer - 1e-4 * gradient for layer, gradient in zip(layers, found, strict=True)]
    assert error(moved) < error(layers)


def test_what_the_learner_is_told_of_its_opponents_is_as_often_right_as_it_says():
    rng = np.random.default_rng(1)
    told = [
        [league.strong_share(other, rng) for _ in range(20_000)]
        for other in (None, tuned_weights(2))
    ]
    of_strong, of_weak = (np.histogram(each, bins=5, range=(0, 1))[0] for each in told)
    assert of_strong / (of_strong + of_weak) == pytest.approx([0.02, 0.3, 0.5, 0.7, 0.98], abs=0.04)


def test_stronger_weights_pass_a_trial_and_weaker_ones_fail():
    assert trial.run_trial(HOUSE, shipped_layers(), spoilt()).is_passed
    assert not trial.run_trial(HOUSE, spoilt(), shipped_layers()).is_passed


@pytest.mark.parametrize("stop", [0.15, 0.8], ids=["in the league", "in the weak duels"])
def test_a_stopped_run_goes_on_to_the_very_same_weights(monkeypatch, stop):
    monkeypatch.setattr(learning, "TURNS_BETWEEN_SAVES", 2)
    monkeypatch.setattr(run, "TURNS_BETWEEN_SELVES", 1)
    monkeypatch.setattr(league, "PAST_SELF_SHARE", 0.6)
    whole = learning.train_for(STANDARD, 10, 1, lambda _: None)
    for saved in whole.saves:
        saved.unlink()
    stopped_at(stop)
    shares = []
    assert same(learning.train_for(STANDARD, 10, 1, shares.append).layers, whole.layers)
    assert shares[0] == stop


def test_a_damaged_run_is_named_and_left_alone(monkeypatch, terminal, tmp_path):
    monkeypatch.setattr(learning, "TURNS_BETWEEN_SAVES", 1)
    stopped_at(0)
    (saved,) = (tmp_path / "data" / learning.FOLDER).iterdir()
    saved.write_bytes(saved.read_bytes()[:1000])
    complaint = terminal.complaint("train", "long-cow", "--turns", 10)
    assert (saved.name in complaint, "damaged" in complaint, saved.exists()) == (True,) * 3


def test_the_league_has_every_size_of_table_and_only_rules_that_are_called_familiar():
    pick, rng = league.every_table(1), np.random.default_rng(1)
    games = [pick(rng) for _ in range(300)]
    assert all(are_familiar(game.options) for game in games)
    assert {game.players for game in games} == {2, 3, 4, 5}
    assert any(any(game.options.bonus_points) for game in games)


def test_weaker_weights_are_kept_but_leave_the_expert_as_it_was(terminal):
    answer = terminal.answer("train", "Long Cow", "--turns", 1)
    assert (answer["used"], answer["trial"]["win_rate"] < 0.45) == (False, True)
    assert weights_for(STANDARD).read(SHIPPED / answer["weights"])
    assert same(find_layers(STANDARD), shipped_layers())


def test_weights_that_pass_serve_their_own_rules_and_no_others(monkeypatch):
    monkeypatch.setattr(trial, "run_trial", lambda *_: Trial(games=9, finished=9, win_rate=0.6))
    assert weakness("expert", HOUSE) == "untrained"
    own = [layer.copy() for layer in shipped_layers()]
    own[-1][-1, -1] += 1
    path, measured = weights_for(HOUSE).offer(own)
    assert (path, measured.is_passed) == (weights_for(HOUSE).own_file, True)
    assert (weakness("expert", HOUSE), adviser_for(HOUSE).is_rough) == (None, False)
    other = mooove.load("long-cow", hand_limit=2)
    weights_for(other).own_file.write_bytes(path.read_bytes())
    assert same(find_layers(HOUSE), own)
    assert same(find_layers(other), shipped_layers())


def test_a_seed_gives_the_same_file_and_the_other_game_spares_it(terminal, tmp_path):
    def trained(seed):
        terminal.answer(
            "train", "long-cow", "--turns", 1, "--seed", seed, "--out", tmp_path / "out"
        )
        return (tmp_path / "out").read_bytes()

    assert trained(1) == trained(1) != trained(-1)
    assert "is not this game's weights" in terminal.complaint("train", "--out", tmp_path / "out")


def test_an_expert_plays_by_the_weights_file_that_it_is_given(tmp_path):
    def actions(weights):
        return mooove.play(STANDARD, [Expert(1, 0, weights=weights), "casual"], 1).actions

    weights_for(STANDARD).write(tmp_path / "other.npz", [-layer for layer in shipped_layers()])
    assert actions(SHIPPED) == actions(None) != actions(tmp_path / "other.npz")
    with pytest.raises(InputError, match=r"missing\.npz"):
        actions(tmp_path / "missing.npz")


@pytest.mark.parametrize(
    ("players", "effort", "uses_them"), [(2, 1, True), (2, 0, False), (3, 1, False)]
)
def test_only_a_search_in_a_duel_uses_the_layers_for_weak_duels(players, effort, uses_them):
    game, usual = mooove.load("long-cow", players=players), shipped_layers()[: len(SHAPES)]

    def actions(layers):
        seats = [Expert(1, effort, {game: layers}), *[Heuristic()] * (players - 1)]
        return mooove.play(game, seats, 1).actions

    assert (actions((*usual, *spoilt()[: len(SHAPES)])) != actions(usual)) == uses_them


def test_a_file_without_search_layers_has_the_usual_ones_for_every_duel(tmp_path):
    (tmp_path / "less.npz").write_bytes(SHIPPED.read_bytes())
    drop_search_layers(tmp_path / "less.npz")
    layers = weights_for(STANDARD).read(tmp_path / "less.npz")
    assert same(for_weak_duels(layers), shipped_layers()[: len(SHAPES)])
    assert not same(layers, for_weak_duels(shipped_layers()))


def test_a_game_can_teach_its_ending_alone():
    field = Field()
    field.seat([0, 1], field.role_for(shipped_layers(), Role.LEARNER), ())
    field.bench.deals, field.bench.scratch.rng = new_rng(1), new_rng(2)
    field.bench.is_learning = field.bench.learns_only_ending = True
    field.play(STANDARD.ruleset.new_state(), 3)
    assert [len(field.lessons(stage)[1]) > 0 for stage in (0, 1)] == [False, True]


def test_weights_for_a_network_of_another_size_are_refused_as_that(tmp_path):
    weights_for(STANDARD).write(tmp_path / "small.npz", [layer[1:] for layer in shipped_layers()])
    with pytest.raises(InputError, match="another network"):
        weights_for(STANDARD).read(tmp_path / "small.npz")


def test_tuning_prints_a_table_of_parameters(terminal, monkeypatch):
    for name, few in {"LEAP_TESTS": [(4, 2)], "GAMES_A_COPY": 4, "FINAL_GAMES": 20}.items():
        monkeypatch.setattr(tuning, name, few)
    status, out, _ = terminal.run("train", "long-cow", "--heuristic", "--turns", 1)
    tuned = tomllib.loads(out)["duel"]
    assert (status, tuned.keys()) == (0, tuned_weights(2).keys())
    assert tuned != tuned_weights(2)
    assert "no heuristic" in terminal.complaint("train", "--heuristic")


def test_a_short_fit_of_the_beliefs_beats_a_coin_and_can_be_shipped(
    terminal, monkeypatch, tmp_path
):
    monkeypatch.setattr(belief_fit, "MOST_GAMES", 1000)
    out = tmp_path / "beliefs.npz"
    command = "train", "long-cow", "--beliefs", "--turns", 1200, "--out", out, "--json"
    status, printed, _ = terminal.run(*command)
    figures = json.loads(printed)
    assert (status, figures["weights"]) == (0, str(out))
    assert figures["opponents_right"] > 0.7
    assert figures["turns_right"] > 0.65
    assert figures["hands_right"] > 0.58
    monkeypatch.setattr(belief_weights, "SHIPPED", out)
    assert all(layer.any() for own in belief_weights.shipped_scorers.__wrapped__() for layer in own)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["long-cow"], "needs --out"),
        (["long-cow", "--out", "new.npz", "--preset", "german"], "any rules"),
        (["long-cow", "--out", "new.npz", "--heuristic"], "--heuristic"),
        (["long-cow", "--out", "network.npz"], "is not beliefs"),
        (["cosmic-cows", "--out", "new.npz"], "no hidden hands"),
    ],
)
def test_fitting_the_beliefs_refuses_at_once(terminal, monkeypatch, tmp_path, flags, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "network.npz").write_bytes(SHIPPED.read_bytes())
    assert cause in terminal.complaint("train", *flags, "--beliefs")
    assert (tmp_path / "network.npz").read_bytes() == SHIPPED.read_bytes()
    assert not (tmp_path / "new.npz").exists()
