import tomllib

import pytest

import mooove
from mooove.bots import weakness
from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.training import trial, tuning
from mooove.bots.long_cow.weights import SHIPPED, find_layers, weights_for
from mooove.coach.advising import adviser_for

STANDARD, HOUSE = mooove.load("long-cow"), mooove.load("long-cow", hand_limit=9)


@pytest.fixture(autouse=True)
def own_data_folder_and_short_trials(monkeypatch, tmp_path):
    monkeypatch.setenv("MOOOVE_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(trial, "EFFORT", 1)
    monkeypatch.setattr(trial, "MOST_GAMES", 16)


def test_weaker_weights_are_kept_but_leave_the_expert_as_it_was(terminal):
    shipped = weights_for(STANDARD).read(SHIPPED / "duel.npz")
    answer = terminal.answer("train", "Long Cow", "--turns", 1)
    assert (answer["used"], answer["trial"]["win_rate"] < 0.45) == (False, True)
    assert weights_for(STANDARD).read(SHIPPED / answer["weights"])
    assert (find_layers(STANDARD)[0] == shipped[0]).all()


def test_weights_that_pass_serve_their_own_rules_and_no_others():
    assert weakness("expert", HOUSE) == "untrained"
    path, measured = weights_for(HOUSE).offer(find_layers(STANDARD))
    assert (path, measured.is_passed) == (weights_for(HOUSE).own_file, True)
    assert (weakness("expert", HOUSE), adviser_for(HOUSE).is_rough) == (None, False)
    other = mooove.load("long-cow", hand_limit=8)
    weights_for(other).own_file.write_bytes(path.read_bytes())
    assert find_layers(other) is None


def test_a_seed_gives_the_same_file_and_the_other_game_spares_it(terminal, tmp_path):
    def trained(seed):
        terminal.answer(
            "train", "long-cow", "--turns", 1, "--seed", seed, "--out", tmp_path / "out"
        )
        return (tmp_path / "out").read_bytes()

    assert trained(1) == trained(1) != trained(-1)
    assert "is not this game's weights" in terminal.complaint("train", "--out", tmp_path / "out")


def test_tuning_prints_a_table_of_parameters(terminal, monkeypatch):
    for name, few in {"LEAP_TESTS": [(4, 2)], "GAMES_A_COPY": 4, "FINAL_GAMES": 20}.items():
        monkeypatch.setattr(tuning, name, few)
    status, out, _ = terminal.run("train", "long-cow", "--heuristic", "--turns", 1)
    tuned = tomllib.loads(out)["duel"]
    assert (status, tuned.keys()) == (0, tuned_weights(2).keys())
    assert tuned != tuned_weights(2)
    assert "no heuristic" in terminal.complaint("train", "--heuristic")
