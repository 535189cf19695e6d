"""A measurement is of the bot that it names."""

import pickle
import shutil
from pathlib import Path

import pytest
from core.test_compiling import python

import mooove
from mooove.bots import weakness, why_not_play
from mooove.bots.factories import bot_maker
from mooove.core.compiled import skip_optional_compiling

PROJECT = Path(__file__).parents[2]
PPO = f"{PROJECT / 'examples' / 'ppo' / 'bot.py'}:Ppo"
STANDARD, HOUSE = mooove.load("long-cow"), mooove.load("long-cow", hand_limit=8)


class Counting:
    plays = 0

    def choose(self, view):
        return view.legal_actions()[0]


class Faulty(Counting):
    def plays(self, game):
        raise KeyError("moo")


def test_a_bot_plays_all_games_unless_it_says_otherwise():
    assert why_not_play(Counting(), HOUSE) is why_not_play(PPO, STANDARD) is None
    assert why_not_play("expert", HOUSE) is None
    assert why_not_play(PPO, mooove.load("cosmic-cows")) == "The bot Ppo does not play Cosmic Cows."
    assert "raised KeyError in plays" in why_not_play(Faulty(), HOUSE)


@pytest.mark.parametrize(
    "line",
    [
        "arena long-cow BOT random --set hand_limit=8",
        "arena long-cow BOT random random",
        "simulate long-cow --bot BOT --sweep hand_limit=10,8",
        "play long-cow human BOT --set hand_limit=8",
    ],
)
def test_commands_refuse_rules_that_a_bot_does_not_play(terminal, line):
    complaint = terminal.complaint(*(PPO if word == "BOT" else word for word in line.split()))
    skip_optional_compiling(False)
    assert "Ppo does not play Long Cow for" in complaint


def test_an_rl_opponent_refuses_too():
    with pytest.raises(ValueError, match="does not play"):
        mooove.rl.gymnasium_env("long-cow", opponent=PPO, hand_limit=8)


def test_the_expert_says_when_it_is_weaker_without_loading_numba():
    code = """
import sys, mooove, mooove.bots
for name, options in {"long-cow": "players hand_limit", "cosmic-cows": "zone reach"}.items():
    for option in options.split():
        print(mooove.bots.weakness("expert", mooove.load(name, **{option: 3})))
print("numba" in sys.modules)
"""
    assert python(code).stdout.split() == ["None", "untrained", "None", "untrained", "False"]
    assert weakness("casual", HOUSE) is None


def test_the_expert_has_its_weights_in_every_set_or_none_and_the_comparison_says_so(terminal):
    def without_weights(*reaches):
        games = [mooove.load("cosmic-cows", reach=reach, zone=2) for reach in reaches]
        networks = bot_maker("expert", games).keywords["networks"]
        return [layers is None for layers in networks.values()]

    assert (without_weights(4, 5), without_weights(4, 3)) == ([False] * 2, [True] * 2)
    rules = ["cosmic-cows", "--set", "zone=2", "--games", 2]
    (notice,) = terminal.answer("simulate", *rules, "--bot", "expert", "--sweep", "reach=4,3")[
        "notices"
    ]
    assert "every set has the same player" in notice
    assert (
        "weaker than usual"
        in terminal.run("arena", *rules, "--set", "reach=3", "expert", "casual")[1]
    )


def test_a_worker_gets_the_same_weights_whatever_its_data_folder_holds(tmp_path, monkeypatch):
    game = mooove.load("cosmic-cows", reach=1, zone=1)
    monkeypatch.setenv("MOOOVE_DATA", str(tmp_path))
    make = pickle.dumps(bot_maker("expert", [game]))
    (tmp_path / "weights").mkdir()
    shutil.copy(PROJECT / "tests/promises/format-1/reach1-zone1-win3.npz", tmp_path / "weights")
    expert = pickle.loads(make)(1)
    mooove.play(game, [expert, "casual"], seed=1)
    assert [file.suffix for file in (tmp_path / "weights").iterdir()] == [".npz"]


def test_editing_a_bots_file_does_not_change_the_player_in_mid_run(tmp_path):
    file, source = (
        tmp_path / "mine.py",
        "class Mine:\n def __init__(self, seed): pass\n choose = {}",
    )
    file.write_text(source.format("min"))
    make = pickle.dumps(bot_maker(f"{file}:Mine", [STANDARD]))
    file.write_text(source.format("max"))
    assert (pickle.loads(make)(1).choose, mooove.load_bot(f"{file}:Mine").choose) == (min, max)
