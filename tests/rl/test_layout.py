"""The layout, and the tables in docs/rl.md. Run this file to print them anew."""

import re
from pathlib import Path

import pytest

import mooove
from mooove.games import GAME_NAMES

DOCS = Path(__file__).parents[2] / "docs" / "rl.md"


def layout_table(game_name):
    """Of a list of seats or cows, the first stands for them all."""
    rows = [
        f"| `{field.name}` | {field.start} | {field.size} | {field.meaning} |"
        for field in mooove.rl.observation_layout(game_name)
        if "[" not in field.name.replace("[0]", "")
    ]
    return "\n".join(["| Field | Start | Size | Meaning |", "|---|---|---|---|", *rows])


@pytest.mark.parametrize("game_name", GAME_NAMES)
def test_the_docs_have_the_layout_that_the_code_builds(game_name):
    assert layout_table(game_name) in DOCS.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "players"), [("cosmic-cows", 2), ("long-cow", 2), ("long-cow", 5)]
)
def test_the_fields_tile_the_observation(name, players):
    game, end = mooove.load(name, players=players), 0
    for field in mooove.rl.observation_layout(game):
        assert field.start == end
        end += field.size
    assert end == len(game.new_state().view(0).encode())


def test_a_field_is_where_the_layout_says():
    game = mooove.load("long-cow", players=3)
    view = mooove.play(game, ["random"] * 3, seed=1).state().view(1)
    starts = {field.name: field.start for field in mooove.rl.observation_layout(game)}
    scores = [100 * view.encode()[starts[f"seats[{offset}].score"]] for offset in (2, 0, 1)]
    assert scores == pytest.approx(view.to_json()["scores"])


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games").mkdir()
    record = mooove.play(mooove.load("long-cow"), ["casual", "casual"], seed=1)
    record.players[0] = "expert"
    record.save(tmp_path / "games" / "1.json")
    examples = re.findall(r"```python\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)
    assert len(examples) == 5
    for example in examples:
        exec(example, {})


if __name__ == "__main__":
    print(*map(layout_table, GAME_NAMES), sep="\n\n")
