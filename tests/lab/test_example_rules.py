from pathlib import Path

import pytest

import mooove
from mooove.lab.simulation.rule_sets import rule_sets

FOLDER = Path(__file__).parents[2] / "examples" / "rules"
FILES = sorted(FOLDER.glob("*.toml"))


def game_of(path):
    name = "cosmic-cows" if path.stem == "head-start" else "long-cow"
    return rule_sets(name, [path])[0].game


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_an_example_changes_something_and_plays_to_the_end(path):
    game = game_of(path)
    assert game != mooove.load(game.name)
    assert mooove.play(game, ["random", "random"], seed=1).outcome().winners


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_an_example_reads_the_same_as_people_save_it(path, tmp_path):
    text = path.read_text(encoding="utf-8")
    forms = [
        text.encode("utf-8-sig"),
        text.replace("\n", " \r\n").encode("utf-16"),
        text.upper().replace(" = ", "\t=  ").encode("cp1252"),
        text.replace("= 4\n", '= "4"\n').replace("= 8\n", '= "8"\n').encode(),
    ]
    for form in forms:
        (tmp_path / path.name).write_bytes(form)
        assert game_of(tmp_path / path.name) == game_of(path)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("split-*.toml")), ids=lambda path: path.stem)
def test_another_split_keeps_the_published_totals(path):
    deck = game_of(path).options.deck
    kinds = ("-head", "-middle", "-tail", "calf", "")
    totals = [sum(n for card, n in deck.items() if card.endswith(kind)) for kind in kinds]
    assert totals == [17, 22, 17, 7, 90]
