import time

from sqlalchemy import update

from mooove.server.storage.database import open_database, parse_url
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


def test_pruning_deletes_only_tables_that_have_long_been_still(tmp_path, database):
    with Server(tmp_path, "--database", database) as server:
        old, revived = server.table(), server.table()
        engine = open_database(parse_url(database))
        with engine.begin() as connection:
            connection.execute(update(entries).values(written=int(time.time()) - 40 * 24 * 3600))
        engine.dispose()
        made = revived.play(1)
        result = run_mooove("database", "prune", "--days", 30, "--database", database)
        assert result.stdout == "Deleted 1 table.\n"
        assert code_of(old.get()) == (404, "no-table")
        revived.assert_recorded(made)


def test_a_backup_neither_invents_a_database_nor_replaces_a_file(tmp_path):
    missing = run_mooove("database", "backup", tmp_path / "backup", "--data", tmp_path)
    assert (missing.returncode, "no database" in missing.stderr) == (2, True)
    assert not list(tmp_path.iterdir())
    (tmp_path / "precious").write_text("kept")
    assert (
        run_mooove("database", "backup", tmp_path / "precious", "--data", tmp_path).returncode == 2
    )
    assert (tmp_path / "precious").read_text() == "kept"
