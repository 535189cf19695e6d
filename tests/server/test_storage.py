"""The store itself, on both kinds of database."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, inspect

from mooove.core.errors import InputError
from mooove.server.storage import news
from mooove.server.storage.database import open_database, parse_url, sqlite_url
from mooove.server.storage.schema import metadata
from mooove.server.storage.store import Store
from mooove.tables.protocols import Stored
from mooove.tables.refusals import Refusal
from server.helpers import PATIENCE


def with_stores(database, count, scenario):
    async def run():
        stores = [Store(open_database(parse_url(database))) for _ in range(count)]
        try:
            await asyncio.wait_for(scenario(*stores), PATIENCE)
        finally:
            for store in stores:
                await store.close()

    asyncio.run(run())


def test_the_migrations_make_the_schema(database):
    engine = open_database(parse_url(database))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_database_from_a_later_release_is_left_alone(database):
    engine = open_database(parse_url(database))
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    engine.dispose()
    with pytest.raises(InputError, match="newer mooove"):
        open_database(parse_url(database))


def test_a_file_that_is_no_database_gets_one_line(tmp_path):
    (tmp_path / "notes").write_text("Dear diary, " * 100)
    with pytest.raises(InputError, match="not a database"):
        open_database(sqlite_url(tmp_path / "notes"))


def test_sqlite_is_set_to_be_durable(tmp_path):
    engine = open_database(sqlite_url(tmp_path / "games"))
    with engine.connect() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous", "fullfsync")
        ]
    engine.dispose()
    assert settings == ["wal", 2, 1]


def test_writes_share_a_commit_and_a_taken_key_fails_alone(database):
    async def scenario(store):
        assert await store.append({"t3": Stored(0, 1, "first")}, {})
        results = await asyncio.gather(
            *(store.append({f"t{n}": Stored(0, 1, "x")}, {}) for n in range(9))
        )
        assert results == [n != 3 for n in range(9)]
        assert store.writer.commits == 2
        assert await store.read("t3") == [(0, 1, "first")]
        assert await store.read("t8") == [(0, 1, "x")]

    with_stores(database, 1, scenario)


def test_values_change_with_their_entry_or_not_at_all_and_a_swap_needs_the_old_ones(database):
    async def scenario(store):
        assert await store.append({"t": Stored(0, 1, "x")}, {"a/1": "1", "a/2": "2", "a0": "0"})
        both = {"u": Stored(0, 1, "y"), "t": Stored(0, 1, "y")}
        assert not await store.append(both, {"a/1": None, "a/3": "3"})
        assert await store.read("u") == []
        assert not await store.swap({"a/1": "1", "a/2": "stale"}, {"a/1": None, "a/2": "b"})
        assert not await store.swap({}, {"a/2": "b"})
        assert await store.scan("a/", 9) == {"a/1": "1", "a/2": "2"}
        assert await store.swap({"a/1": "1"}, {"a/1": None, "a/3": "3", "a/4": "4"})
        assert (
            await store.scan("a/", 1, after="2") == await store.get(["a/1", "a/3"]) == {"a/3": "3"}
        )

    with_stores(database, 1, scenario)


def test_the_key_settles_races_between_stores(database):
    async def scenario(*stores):
        for sequence in range(10):
            tries = [
                store.append({table: Stored(sequence, 1, store.writer.name)}, {})
                for store, tables in zip(stores, ["ab", "ba"], strict=True)
                for table in tables
            ]
            first_a, first_b, second_b, second_a = await asyncio.gather(*tries)
            assert (first_a + second_a, first_b + second_b) == (1, 1)
            winner = stores[0] if first_a else stores[1]
            assert await stores[1].read("a", sequence) == [(sequence, 1, winner.writer.name)]

    with_stores(database, 2, scenario)


@pytest.mark.parametrize(
    "address",
    [
        "cow:two words@127.0.0.1:{port}/{name}",
        "cow@127.0.0.1:{port}/{name}?options=-c%20lock_timeout%3D5000",
        "cow@/{name}?host=127.0.0.1:{port}&host=127.0.0.1:{port}",
    ],
)
def test_news_is_heard_however_the_url_is_written(postgres, address):
    name = postgres.new_database().rpartition("/")[2]
    url = "postgresql://" + address.format(port=postgres.port, name=name)
    test_another_stores_write_is_heard_of(url)


def test_another_stores_write_is_heard_of(database):
    async def scenario(writer, reader):
        heard = asyncio.Queue()
        following = asyncio.create_task(news.follow(reader, lambda _, item: heard.put_nowait(item)))
        assert await heard.get() == [news.MISSED]
        await writer.append({"t": Stored(0, 1, "card calf")}, {})
        assert await heard.get() in (["changed", "t"], [news.MISSED])
        following.cancel()

    with_stores(database, 2, scenario)


def test_a_code_expires(database):
    async def scenario(store):
        lasting = await store.issue_code("t", 300, watch=True)
        expired = await store.issue_code("t", -1, watch=True)
        store.drop_expired_codes()
        assert await store.find_code(lasting) == ("t", True)
        assert await store.find_code(expired) is None

    with_stores(database, 1, scenario)


def test_a_full_sqlite_database_is_called_a_full_disk(tmp_path):
    async def scenario(store):
        await store.append({"t": Stored(0, 1, "kept")}, {})
        await store.writer.ask(lambda c: c.exec_driver_sql("PRAGMA max_page_count=1").scalar())
        with pytest.raises(Refusal) as refusal:
            await store.append({"t": Stored(1, 1, "x" * 100_000)}, {})
        assert refusal.value.code == "disk-full"
        assert await store.read("t") == [(0, 1, "kept")]

    with_stores(f"sqlite:///{tmp_path / 'games'}", 1, scenario)


def test_another_programs_postgresql_database_is_left_alone(postgres):
    url = parse_url(postgres.new_database())
    engine = create_engine(url)
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE recipes (name text)")
    with pytest.raises(InputError, match="not a database of mooove's"):
        open_database(url)
    assert inspect(engine).get_table_names() == ["recipes"]
    engine.dispose()
