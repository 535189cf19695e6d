import random

import pytest

from mooove.tables import bot_turns, moves


@pytest.fixture(autouse=True)
def _seeded_and_unhurried(monkeypatch):
    monkeypatch.setattr(moves, "generator_for", lambda at: random.Random(at.step))
    monkeypatch.setattr(bot_turns, "DEFENCE_SECONDS", 0.001)
