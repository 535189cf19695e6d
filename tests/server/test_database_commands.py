import sqlite3
import time
from contextlib import closing

import pytest
from sqlalchemy import update

from mooove.server.storage.database import open_database, parse_url, sqlite_url
from mooove.server.storage.schema import entries
from server.crowd import Crowd
from server.helpers import Server, code_of, run_mooove


def test_a_backup_taken_during_play_holds_all_that_was_acknowledged_before(tmp_path, database):
    file = tmp_path / "backup.sqlite3"
    with Server(tmp_path, "--database", database) as server, Crowd(server, tables=2) as crowd:
        crowd.wait_for_moves()
        before = {table: dict(made) for table, made in crowd.made.items()}
        result = run_mooove("database", "backup", file, MOOOVE_DATABASE=database)
        crowd.wait_for_moves()
    assert "Saved 2 tables" in result.stdout, result.stderr
    assert not crowd.errors
    assert not list(tmp_path.glob(".mooove-*"))
    with Server(tmp_path, "--database", f"sqlite:///{file}") as restored:
        for table, made in before.items():
            table.on(restored).assert_recorded(made)


def test_an_installation_moves_to_postgresql(tmp_path, postgres):
    with Server(tmp_path) as old:
        table, waiting = old.table("long-cow"), old.table(sit=False)
        table.play(5)
        before = table.look(0)
    target = postgres.new_database()
    assert "Copied 2 tables" in run_mooove("database", "copy", target, "--data", tmp_path).stdout
    again = run_mooove("database", "copy", target, "--data", tmp_path)
    assert (again.returncode, "nothing was copied" in again.stderr) == (2, True)
    with Server(tmp_path, "--database", target) as new:
        assert table.on(new).look(0) == before
        assert table.on(new).play(2)
        assert new.get(f"/api/codes/{waiting.code}").json()["id"] == waiting.id


def test_pruning_deletes_only_finished_tables_that_have_long_been_still(tmp_path, database):
    def prune(*flags):
        return run_mooove("database", "prune", "--days", 30, "--database", database, *flags).stdout

    with Server(tmp_path, "--database", database) as server:
        over, revived, in_play, rematched = (server.table() for _ in range(4))
        for table in (over, rematched):
            table.post("/resign", token=table.tokens[0])
        rematch = rematched.rematch()
        engine = open_database(parse_url(database))
        with engine.begin() as connection:
            connection.execute(update(entries).values(written=int(time.time()) - 40 * 24 * 3600))
        engine.dispose()
        made = revived.play(1)

        listed, total, _ = prune("--dry-run").splitlines()
        assert listed.split()[::2] == [over.id, "cosmic-cows"]
        assert (total, over.look()["status"]) == ("Would delete 1 table.", "over")
        assert prune().startswith("Deleted 1 table.\nSpared 3 tables")
        assert code_of(over.get()) == (404, "no-table")
        assert all(table.get().is_success for table in (in_play, rematched, rematch))
        assert prune("--unfinished") == "Deleted 3 tables.\n"
        assert code_of(in_play.get()) == (404, "no-table")
        revived.assert_recorded(made)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if "-shm" not in path.name}


@pytest.mark.parametrize("was_killed", [True, False])
def test_a_backup_only_reads_and_a_copy_is_private(tmp_path, was_killed):
    (data := tmp_path / "data").mkdir()
    with Server(data) as server:
        server.table()
        if not was_killed:
            server.process.terminate()
            server.process.wait()
    before = contents(data)
    backup, copy = tmp_path / "backup", tmp_path / "copy"
    assert "1 table" in run_mooove("database", "backup", backup, "--data", data).stdout
    assert "1 table" in run_mooove("database", "copy", f"sqlite:///{copy}", "--data", data).stdout
    assert contents(data) == before
    assert [file.stat().st_mode & 0o777 for file in (backup, copy)] == [0o600, 0o600]


@pytest.mark.parametrize("table", ["recipes (name)", "alembic_version (version_num)"])
def test_no_command_touches_another_programs_database(tmp_path, table):
    (theirs := tmp_path / "theirs").mkdir()
    with closing(sqlite3.connect(theirs / "file")) as database, database:
        database.executescript(f"CREATE TABLE {table}; INSERT INTO {table} VALUES ('1')")
    open_database(sqlite_url(tmp_path / "mooove.sqlite3")).dispose()
    url, before = f"sqlite:///{theirs / 'file'}", contents(theirs)
    for command in [
        ["database", "backup", tmp_path / "backup", "--database", url],
        ["database", "prune", "--days", 1, "--database", url],
        ["database", "copy", url, "--data", tmp_path],
        ["serve", "--no-browser", "--port", 0, "--database", url],
    ]:
        result = run_mooove(*command)
        assert (result.returncode, "not a database of mooove's" in result.stderr) == (2, True)
    assert contents(theirs) == before


def test_a_backup_neither_invents_a_database_nor_replaces_a_file(tmp_path):
    missing = run_mooove("database", "backup", tmp_path / "backup", "--data", tmp_path)
    assert (missing.returncode, "no database" in missing.stderr) == (2, True)
    assert not list(tmp_path.iterdir())
    (tmp_path / "precious").write_text("kept")
    assert (
        run_mooove("database", "backup", tmp_path / "precious", "--data", tmp_path).returncode == 2
    )
    assert (tmp_path / "precious").read_text() == "kept"
