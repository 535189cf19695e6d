"""What the first release stored. Add to this file, and never edit what is here."""

import json
import sqlite3
from contextlib import closing

from server.helpers import Server, Table

TABLE_ID = "first-release-00000000"
# Of the tokens "ana" and "host".
ANA = "24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac"
HOST = "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145"
SCHEMA_1 = """
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY);
INSERT INTO alembic_version VALUES ('1');
CREATE TABLE entries (table_id TEXT NOT NULL, sequence INTEGER NOT NULL, written BIGINT NOT NULL,
    body TEXT NOT NULL, PRIMARY KEY (table_id, sequence)) WITHOUT ROWID;
CREATE TABLE codes (code TEXT NOT NULL PRIMARY KEY, table_id TEXT NOT NULL,
    watch BOOLEAN NOT NULL, expires BIGINT NOT NULL);
CREATE INDEX ix_codes_expires ON codes (expires);
"""
NOBODY = {"name": "", "token_hash": None, "bot": None, "stand_in": None, "wins": 0}
FORMAT_1 = [
    {
        "kind": "created",
        "format": 1,
        "rules": 1,
        "game": "cosmic-cows",
        "options": {"reach": 5, "zone": 2, "cows_to_win": 3, "opening_rerolls": 2, "cows": [0] * 9},
        "seats": [{**NOBODY, "bot": "casual"}, NOBODY],
        "host_hash": HOST,
        "code": "BCDFG",
        "hold": True,
        "hints": False,
        "script": [],
        "continued": 0,
        "actions": [],
    },
    {"kind": "seated", "seat": 1, "player": {**NOBODY, "name": "Ana", "token_hash": "0" * 64}},
    {"kind": "started", "first": 1, "starts": True, "actions": ["start 5 3", "roll 22456"]},
    {"kind": "reissued", "seat": 0, "token_hash": ANA},
    {"kind": "hints", "allowed": True},
    {"kind": "notice", "code": "hint-used", "fields": {"seat": 0}},
    {"kind": "stand-in", "seat": 0, "bot": "casual"},
    {"kind": "acted", "actions": ["pull sets", "roll 12356"]},
    {"kind": "returned", "seat": 0},
    {"kind": "resigned", "seat": 0, "bot": None},
    {"kind": "rematch", "id": "first-release-00000001"},
]


def test_a_database_of_the_first_release_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "mooove.sqlite3")) as database, database:
        database.executescript(SCHEMA_1)
        rows = [(TABLE_ID, number, json.dumps(entry)) for number, entry in enumerate(FORMAT_1)]
        database.executemany("INSERT INTO entries VALUES (?, ?, 1800000000, ?)", rows)
    with Server(tmp_path) as server:
        table = Table(server, TABLE_ID, "host", tokens={0: "ana"})
        assert table.get(token="host").json()["host"]
        with table.listen(0) as page:
            snapshot = page.first
    assert (snapshot["seat"], snapshot["step"], snapshot["view"]["cows"][1]) == (0, 4, 2)
    assert snapshot["table"]["outcome"]["winners"] == [1]
    assert [seat["name"] for seat in snapshot["table"]["seats"]] == ["Ana", ""]
    notices = [notice["code"] for notice in snapshot["notices"]]
    assert notices == ["reissued", "hints", "hint-used", "stand-in", "returned", "resigned"]
