import json
import os

import pytest

import mooove

EXAMPLE = {
    "format": 1,
    "rules": 1,
    "game": "cosmic-cows",
    "options": {"reach": 8, "zone": 3},
    "players": ["human", "expert"],
    "actions": ["start 5 3", "roll 22456", "keep 22", "roll 125", "pull sets"],
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def loaded(path, **changes):
    path.write_text(json.dumps(EXAMPLE | changes))
    return mooove.Record.load(path)


def test_a_record_may_stop_mid_game_and_missing_options_take_their_defaults(path):
    record = loaded(path)
    assert record.state().position() == "0,3,0,0,0,0,0,0,0 p2"
    assert record.outcome() is None


@pytest.mark.parametrize("name", ["cosmic-cows", "long-cow"])
def test_a_saved_game_replays_and_holds_its_options_in_full(path, name):
    record = mooove.play(mooove.load(name), ["casual", "random"], seed=1)
    record.save(path)
    assert mooove.Record.load(path) == record
    saved = json.loads(path.read_text())
    assert (saved["format"], saved["rules"], saved["players"]) == (1, 1, ["casual", "random"])
    assert len(saved["options"].get("deck", saved["options"])) == (30 if name == "long-cow" else 7)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_an_ordinary_file_reads_like_a_clean_one(path, encoding):
    clean = loaded(path)
    text = json.dumps(EXAMPLE | {"format": "1"}, indent=1).upper().replace("\n", " \r\n")
    path.write_bytes(text.replace("HUMAN", "human").replace("EXPERT", "expert").encode(encoding))
    assert mooove.Record.load(path) == clean


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"format": 4, "novelty": 1}, "format 4.*Upgrade"),
        ({"format": "9" * 5000}, "format '999.*Upgrade"),
        ({"format": False}, "format: "),
        ({"format": True}, "format: "),
        ({"rules": 2}, "revision 2.*Upgrade"),
        ({"game": "chess"}, "Unknown game 'chess'"),
        ({"options": {"zone": 9}}, "zone: must be at most reach"),
        ({"players": ["human"]}, "players: the game has 2, not 1"),
        ({"actions": ["start 5 3", "roll 22456", "keep 33"]}, r"step 2 \('keep 33'\).*showing"),
        ({"actions": ["start 5 3", 7]}, "step 1: "),
        ({"actions": None}, "actions: "),
        ({"resigned": [{"seat": 2, "step": 5}]}, "resigned: there is no seat 2"),
        ({"resigned": [{"seat": 0, "step": 6}]}, "resigned: there is no step 6"),
        ({"resigned": [{"seat": 0, "step": 2}]}, "step 2 comes after a resignation"),
    ],
)
def test_a_damaged_record_names_the_step_or_the_cause(path, changes, complaint):
    with pytest.raises(ValueError, match=f"game.json: .*{complaint}"):
        loaded(path, **changes)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (json.dumps(EXAMPLE)[:-9], "not valid JSON"),
        ("[]", "not a record"),
        ("[" * 100_000, "nested too deeply"),
        (" " * 9_000_000, "limit of 8,192 KB"),
    ],
    ids=["cut short", "a list", "nesting", "size"],
)
def test_a_file_that_is_no_record_says_so(path, text, complaint):
    path.write_text(text)
    with pytest.raises(ValueError, match=complaint):
        mooove.Record.load(path)


def test_between_two_players_resigning_ends_the_game_though_the_state_knows_nothing_of_it(path):
    record = loaded(path, resigned=[{"seat": 0, "step": 5}])
    assert record.outcome().winners == [1]
    assert record.state().to_act == mooove.CHANCE


def test_with_more_players_a_seat_that_resigned_cannot_win():
    data = mooove.play(mooove.load("long-cow", players=3), ["casual"] * 3, seed=1).to_json()
    scores = mooove.Record.from_json(data).outcome().scores
    best, second, _ = sorted(range(3), key=lambda seat: -scores[seat])
    resigned = mooove.Record.from_json(data | {"resigned": [{"seat": best, "step": 40}]})
    assert resigned.outcome() == mooove.Outcome([second], scores)


def test_a_failed_save_leaves_the_earlier_file_whole(path, monkeypatch):
    record = loaded(path)
    before = path.read_bytes()

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(ValueError, match="No space left"):
        record.save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_names_are_kept_and_need_one_a_seat():
    data = mooove.Record(mooove.load("cosmic-cows"), ["human", "casual"]).to_json()
    named = {**data, "format": 2, "names": ["Ana", ""]}
    assert mooove.Record.from_json(named).to_json() == named
    with pytest.raises(ValueError, match="names: the game has 2 seats, not 1"):
        mooove.Record.from_json({**named, "names": ["Ana"]})


@pytest.mark.parametrize(
    ("text", "reason", "fields"),
    [
        ("moo", "not-a-record", {}),
        ("[]", "not-a-record", {}),
        ('{"format": 9}', "newer", {}),
        ('{"format": 1, "game": "long-cow", "actions": ["end"]}', "illegal-step", {"step": 0}),
        ('{"format": 1, "game": "long-cow", "actions": 7}', "bad-field", {"field": "actions"}),
    ],
)
def test_the_cause_of_a_refusal_is_data_too(text, reason, fields):
    with pytest.raises(ValueError, match=r"\.$") as refusal:
        mooove.Record.from_text(text)
    assert (refusal.value.reason, refusal.value.fields) == (reason, fields)
