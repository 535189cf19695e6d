"""Several servers on one database, with no sticky routing."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from server.crowd import Crowd
from server.helpers import Server, code_of, wait_for
from server.slow_bot import SlowBot

OPENING = ["start 5 3", "roll 22456"]


@contextmanager
def started_together(folder, database, count, *arguments):
    servers = [Server(folder, "--database", database, *arguments).launch() for _ in range(count)]
    try:
        yield [server.wait_until_listening() for server in servers]
    finally:
        for server in servers:
            server.__exit__()


@pytest.fixture(scope="module")
def on_postgres(tmp_path_factory, postgres):
    with started_together(tmp_path_factory.mktemp("pg"), postgres.new_database(), 3) as servers:
        yield servers


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sqlite")
    with started_together(folder, f"sqlite:///{folder / 'games'}", 2) as servers:
        yield servers


@pytest.fixture(params=["on_sqlite", "on_postgres"])
def servers(request):
    return request.getfixturevalue(request.param)


def test_any_process_serves_any_move_and_shows_every_acknowledged_one(servers):
    with Crowd(*servers) as crowd:
        crowd.wait_for_moves(12)
    assert not crowd.errors
    for server in servers:
        crowd.assert_nothing_lost(server)


def test_a_socket_hears_of_moves_made_through_another_process(servers):
    table = servers[0].table("long-cow")
    with table.listen(1) as near, table.on(servers[1]).listen(1) as far:
        table.play(12)
        step = table.look()["step"]
        for page in (near, far):
            page.until(lambda message: message["step"] == step)
    assert far.heard == near.heard


def test_a_race_for_a_move_or_a_seat_has_one_winner(servers):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(5):
            table = servers[0].table(sit=False, actions=OPENING)
            table.sit()
            rivals = [table.on(server) for server in servers[:2]]
            joins = pool.map(lambda rival: rival.post("/seats", {"name": "x"}).status_code, rivals)
            assert sorted(joins) == [201, 409]
            keeps = ["keep 22", "keep 6"]
            moves = list(pool.map(lambda r, keep: r.act(0, 2, keep).status_code, rivals, keeps))
            assert sorted(moves) == [200, 409]
            table.assert_recorded({2: keeps[moves.index(200)]})


def test_a_token_that_one_process_withdraws_is_dead_on_the_others(servers):
    table = servers[0].table(actions=OPENING)
    far = table.on(servers[1])
    far.look(0)
    table.reissue(0)
    assert code_of(far.act(0, 2, "keep 22")) == (401, "bad-token")
    far.tokens[0] = table.tokens[0]
    assert far.act(0, 2, "keep 22").status_code == 200


def test_presence_and_reactions_cross_processes(on_postgres):
    table = on_postgres[0].table()
    with table.listen(0), table.on(on_postgres[1]).listen(1, extras=True) as far:
        far.until(lambda message: message.get("present") == [0, 1])
        table.post("/reactions", {"reaction": "wow"}, table.tokens[0])
        assert far.until(lambda message: "reaction" in message)["reaction"]["name"] == "wow"
        refused = table.on(on_postgres[2]).post("/seats/0/stand-in", token=table.tokens[1])
        assert code_of(refused) == (409, "player-present")


def test_a_bots_move_is_made_once_even_if_the_thinking_process_dies(tmp_path, postgres):
    bot = SlowBot(tmp_path)
    with started_together(tmp_path, postgres.new_database(), 3, *bot.arguments) as servers:
        dying, *others = servers
        table = dying.table(seats=["human", "slow"], actions=OPENING)
        with (
            table.listen(0),
            table.on(others[0]).listen(extras=True) as first,
            table.on(others[1]).listen() as second,
        ):
            first.until(lambda message: message.get("present") == [0])
            table.act(0, 2, "pull sets")
            wait_for(bot.thoughts)
            dying.kill()
            wait_for(lambda: bot.thoughts() == 3, "both survivors to take the turn over")
            bot.release()
            for page in (first, second):
                page.until(lambda message: message.get("to_act") == 0)
            assert first.all("events") == second.all("events")
            steps = [message["step"] for message in second.heard]
            assert steps == sorted(set(steps))
            assert table.on(others[0]).look()["step"] == steps[-1]
            if {"present": []} not in first.heard[2:]:
                first.until(lambda message: message.get("present") == [])
