import random

import numpy as np
import pytest

import mooove
from mooove.match import BotError

GAMES = ["cosmic-cows", "long-cow"]
FIRST = """
class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return view.legal_actions()[0]
"""


class Stubborn:
    def choose(self, view):
        return view.legal_actions()[-1]


class Fidget(Stubborn):
    def choose(self, view):
        random.random()
        return super().choose(view)


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_settles_the_game(name):
    one, same, other = (mooove.play(mooove.load(name), ["casual", "random"], s) for s in (1, 1, 2))
    assert one == same != other


def test_a_bots_thinking_does_not_move_the_dice():
    game = mooove.load("cosmic-cows")
    calm, busy = (mooove.play(game, [bot(), bot()], seed=1) for bot in (Stubborn, Fidget))
    assert calm.actions == busy.actions


@pytest.mark.parametrize("name", GAMES)
def test_casual_wins_95_percent_against_random(name):
    game, wins = mooove.load(name), 0
    for seed in range(200):
        players = ["casual", "random"] if seed % 2 else ["random", "casual"]
        wins += mooove.play(game, players, seed).outcome().winners == [players.index("casual")]
    assert wins >= 190


def test_a_game_stops_unfinished_at_the_step_limit():
    game = mooove.load("cosmic-cows", reach=50, zone=1, cows_to_win=9)
    record = mooove.play(game, ["random", "random"], seed=1)
    assert (len(record.actions), record.outcome()) == (100_000, None)


def test_a_bot_comes_from_a_file_with_its_seed(tmp_path):
    (tmp_path / "mine.py").write_text(FIRST)
    bot = mooove.load_bot(f"{tmp_path / 'mine.py'}:First", seed=7)
    assert bot.seed == 7
    assert mooove.play(mooove.load("long-cow"), [bot, "random"]).players == ["First", "random"]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("casul", "Unknown bot 'casul'. Did you mean 'casual'.*random, gentle, casual, expert"),
        ("missing.py:Bot", "missing.py: No such file"),
        ("mine.py", "FILE.py:ClassName"),
        ("mine.py:Second", "mine.py: AttributeError.*Second"),
        ("broken.py:Bot", "broken.py: SyntaxError"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(tmp_path, monkeypatch, name, complaint):
    (tmp_path / "mine.py").write_text(FIRST)
    (tmp_path / "broken.py").write_text("class Bot(")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=complaint):
        mooove.load_bot(name)


@pytest.mark.parametrize(
    ("choose", "complaint"),
    [(lambda *_: 1 / 0, "raised ZeroDivisionError"), (lambda *_: "end", "chose an illegal action")],
)
def test_a_faulty_bot_is_named_with_the_record_so_far(choose, complaint):
    faulty = type("Faulty", (), {"choose": choose})()
    with pytest.raises(BotError, match=rf"step 13, the bot Faulty \(p1\) {complaint}") as caught:
        mooove.play(mooove.load("long-cow"), [faulty, "random"], seed=1)
    assert caught.value.record.state().to_act == 0


def test_a_seed_may_be_a_numpy_integer():
    game = mooove.load("long-cow")
    bots = [[mooove.load_bot("random", seed)] * 2 for seed in (1, np.int64(1))]
    assert mooove.play(game, bots[0], 1) == mooove.play(game, bots[1], np.int64(1))


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda game: mooove.play(game.name, ["random"] * 2), "game: "),
        (lambda game: mooove.play(game, [Stubborn, "random"]), "not its class"),
        (lambda game: mooove.playouts(game.new_state().view(0), 1), "state: "),
        (lambda game: mooove.playouts(game.new_state(), 1, seed="a"), "seed: "),
        (lambda game: mooove.load_bot("casual").choose(game.new_state()), "from the view"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, complaint):
    with pytest.raises(ValueError, match=complaint):
        call(mooove.load("long-cow"))


def test_the_number_of_players_must_fit_the_game():
    with pytest.raises(ValueError, match="players: the game needs 3"):
        mooove.play(mooove.load("long-cow", players=3), ["random", "random"])
