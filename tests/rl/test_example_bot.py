"""The bot that examples/ppo trains. Training needs PyTorch, and is not run here."""

from pathlib import Path

import mooove
from mooove.lab.intervals import proportion

BOT = f"{Path(__file__).parents[2] / 'examples' / 'ppo' / 'bot.py'}:Ppo"


def test_it_clearly_beats_random():
    game, wins = mooove.load("long-cow"), 0
    for seed in range(60):
        seat = seed % 2
        players = ["random", BOT] if seat else [BOT, "random"]
        wins += mooove.play(game, players, seed).outcome().winners == [seat]
    assert proportion(wins, 60).low > 0.6


def test_it_can_sit_at_a_table_that_it_was_not_trained_for():
    assert mooove.play(mooove.load("cosmic-cows", preset="quick"), [BOT, "casual"], 1).outcome()
