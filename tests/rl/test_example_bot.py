"""The bot that examples/ppo trains. Training needs PyTorch, and is not run here."""

from pathlib import Path

import pytest

import mooove
from mooove.lab.intervals import proportion

BOT = f"{Path(__file__).parents[2] / 'examples' / 'ppo' / 'bot.py'}:Ppo"


def test_it_clearly_beats_gentle():
    game, wins = mooove.load("long-cow"), 0
    for seed in range(60):
        seat = seed % 2
        players = ["gentle", BOT] if seat else [BOT, "gentle"]
        wins += mooove.play(game, players, seed).outcome().winners == [seat]
    assert proportion(wins, 60).low > 0.7


def test_it_refuses_a_table_that_it_was_not_trained_for():
    with pytest.raises(ValueError, match="Ppo does not play Long Cow for 2 players under these"):
        mooove.play(mooove.load("long-cow", hand_limit=8), [BOT, "casual"], 1)
