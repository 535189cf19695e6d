"""No input is dropped in silence, and no file is written over that the command did not make."""

import pytest

from mooove.core.compiled import skip_optional_compiling

SIMULATE = "simulate cosmic-cows --games 2"
TINY = "--set reach=1 --set zone=1"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {"empty.toml": "", "quick.toml": "preset = 'quick'", "notes.txt": "precious"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    yield
    skip_optional_compiling(False)
    assert {name: (tmp_path / name).read_text() for name in texts} == texts


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play cosmic-cows --rules quick.toml --rules empty.toml", "--rules is given more than"),
        ("arena long-cow casual casual --games 2 --games=4", "--games is given more than once"),
        (f"{SIMULATE} --bot casual --bot gentle", "--bot is given more than once"),
        ("hint cosmic-cows -1,0 --seed 1 --seed 2", "--seed is given more than once"),
        ("database prune --data a --data b", "--data is given more than once"),
        ("train --set reach=4 --set Reach=5", "'Reach' is given twice"),
        ("play long-cow --set deck.calf=4 --set deck.calf=5", "'deck.calf' is given twice"),
        ("play long-cow --set deck=4 --set deck.calf=5", "'deck.calf' is given twice"),
        (f"{SIMULATE} --set reach=4 --sweep reach=5,6", "'reach' is given twice"),
        ("solve --rules quick.toml --preset standard", "one preset, not 'quick' and 'standard'"),
        (f"{SIMULATE} --rules standard --preset quick", "one preset, not 'standard' and 'quick'"),
        ("arena cosmic-cows casual casual --table notes.txt", "--table is for the bot perfect"),
    ],
)
def test_input_that_would_go_unused_is_refused(terminal, line, cause):
    assert cause in terminal.complaint(*line.split())


@pytest.mark.parametrize(
    "command",
    [
        "train --turns 1 --out",
        f"{SIMULATE} --csv",
        f"{SIMULATE} --report",
        f"solve {TINY} --table",
        "play cosmic-cows --save",
    ],
)
def test_a_command_writes_over_neither_its_input_nor_another_kind_of_file(terminal, command):
    assert "also uses this file" in terminal.complaint(
        *command.split(), "./empty.toml", "--rules", "empty.toml"
    )
    assert "is not" in terminal.complaint(*command.split(), "notes.txt")


@pytest.mark.parametrize(
    "command", [f"train {TINY} --turns 1 --out", f"{SIMULATE} --csv", f"{SIMULATE} --report"]
)
def test_a_command_replaces_a_file_of_its_own_kind(terminal, command, tmp_path):
    versions = set()
    for seed in (1, 2):
        terminal.answer(*command.split(), "out", "--seed", seed)
        versions.add((tmp_path / "out").read_bytes())
    assert len(versions) == 2
