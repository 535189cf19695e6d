"""What users stored opens in every later release. The files in format-1/ must never change."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from cli.helpers import run
from server.helpers import Server, Table
from sqlalchemy import create_engine

import mooove
from mooove.core.rule_files import read_rule_file
from mooove.server.storage import schema
from mooove.server.storage.database import _migrations, parse_url
from mooove.server.storage.transfer import backup

STORED = Path(__file__).with_name("format-1")
EXPECTED = json.loads((STORED / "expected.json").read_text())
TINY_BOARD = {"reach": 1, "zone": 1}
FIRST_PLAYER_WINS = 0.6342


def holds(found, stored):
    """Whether `found` has all that was stored. A later release may add fields."""
    if isinstance(stored, dict):
        return all(key in found and holds(found[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(found) == len(stored) and all(map(holds, found, stored))
    return found == stored


@pytest.mark.parametrize("game", ["cosmic-cows", "long-cow"])
def test_a_record(game):
    record, expected = mooove.Record.load(STORED / f"{game}.json"), EXPECTED[game]
    assert record.outcome() == mooove.Outcome(expected["winners"], expected["scores"])
    assert record.state().position() == record.game.parse_position(expected["position"]).position()


def test_a_rule_file():
    house = {"players": 3, "hand_limit": 8, "purebred_points": 2, "deck": {"rustler": 2}}
    options = read_rule_file(STORED / "house-rules.toml")
    assert mooove.load("long-cow", **options) == mooove.load("long-cow", **house)


def on_postgresql(file, url):
    """The same rows, in a database of the first schema."""
    engine = create_engine(parse_url(url))
    with engine.begin() as connection, closing(sqlite3.connect(file)) as source:
        command.upgrade(_migrations(connection=connection), "1")
        source.row_factory = sqlite3.Row
        for table in (schema.entries, schema.codes):
            rows = [dict(row) for row in source.execute(f"SELECT * FROM {table.name}")]
            connection.execute(table.insert(), rows)
    engine.dispose()
    return url


@pytest.mark.parametrize("kind", ["sqlite", "a backup", "postgresql"])
def test_a_database_with_finished_resigned_running_and_waiting_tables(tmp_path, kind, request):
    file = shutil.copy(STORED / "mooove.sqlite3", tmp_path)
    url = f"sqlite:///{file}"
    if kind == "a backup":
        backup(parse_url(url), tmp_path / "backup")
        url = f"sqlite:///{tmp_path / 'backup'}"
    if kind == "postgresql":
        url = on_postgresql(file, request.getfixturevalue("postgres").new_database())
    with Server(tmp_path, "--database", url) as server:
        player = server.post("/api/players", {"name": "Ana"}).json()["token"]
        held = [{"id": one["id"], "token": one["token"]} for one in EXPECTED["tables"]]
        for stored in EXPECTED["tables"]:
            table = Table(server, stored["id"], None, tokens={0: stored["token"]})
            assert holds(table.look(0), stored["snapshot"])
        server.post("/api/players/me/seats", {"tables": held}, player)
        listed = server.get("/api/players/me", player).json()["tables"]
        assert {one["id"] for one in listed} == {one["id"] for one in held}
        assert table.sit() == 1
        assert table.play(moves=3)


def test_a_log_with_every_kind_of_entry(tmp_path):
    """Its hashes are those of the tokens "ana" and "host"."""
    log, table_id = json.loads((STORED / "every-entry.json").read_text()), "0" * 22
    rows = [(table_id, number, json.dumps(entry)) for number, entry in enumerate(log)]
    file = shutil.copy(STORED / "mooove.sqlite3", tmp_path)
    with closing(sqlite3.connect(file)) as database, database:
        database.executemany("INSERT INTO entries VALUES (?, ?, 1800000000, ?)", rows)
    with Server(tmp_path) as server:
        table = Table(server, table_id, "host", tokens={0: "ana"})
        assert table.get(token="host").json()["host"]
        stand_ins = table.get("/record").json()["stand_ins"]
        with table.listen(0) as page:
            snapshot = page.first
    assert (snapshot["seat"], snapshot["step"], snapshot["view"]["cows"][1]) == (0, 4, 2)
    assert snapshot["table"]["outcome"]["winners"] == [1]
    assert [seat["name"] for seat in snapshot["table"]["seats"]] == ["Ana", ""]
    notices = [notice["code"] for notice in snapshot["notices"]]
    assert notices == ["reissued", "hints", "hint-used", "stand-in", "returned", "resigned"]
    assert stand_ins == [{"seat": 0, "bot": "casual", "start": 2, "stop": 3}]


def test_a_solver_table(tmp_path):
    table = shutil.copy(STORED / "reach1.table", tmp_path)
    board = [f"--set={option}={value}" for option, value in TINY_BOARD.items()]
    solved = json.loads(run("solve", *board, "--table", table, "--json").stdout)
    assert solved["first_player_wins"] == pytest.approx(FIRST_PLAYER_WINS, abs=0.0001)
    assert Path(table).read_bytes() == (STORED / "reach1.table").read_bytes()


def test_trained_weights(tmp_path, monkeypatch):
    state = mooove.load("cosmic-cows", **TINY_BOARD).parse_position("0,0,0,0,0,0,0,0,0 p1 12356 0")
    monkeypatch.setenv("MOOOVE_DATA", str(tmp_path))
    (untrained,) = mooove.advise(state.view(0))
    (tmp_path / "weights").mkdir()
    shutil.copy(STORED / "reach1-zone1-win3.npz", tmp_path / "weights")
    (passing,) = mooove.advise(state.view(0))
    assert passing.win_chance == pytest.approx(1 - FIRST_PLAYER_WINS, abs=0.005)
    assert passing.win_chance != untrained.win_chance
