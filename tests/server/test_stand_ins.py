import pytest

import mooove
from server.helpers import Server, code_of, wait_for

OPENING = ["start 5 3", "roll 22456"]


def test_a_bot_stands_in_for_an_absent_player_until_they_return(server):
    table = server.table(actions=OPENING)
    with table.listen(1) as staying:
        assert code_of(table.post("/seats/0/stand-in")) == (401, "bad-token")
        refused = table.post("/seats/1/stand-in", token=table.tokens[0])
        assert code_of(refused) == (409, "player-present")
        table.post("/seats/0/stand-in", token=table.host)
        staying.until(lambda message: message["legal"])
        with table.listen(0) as returned:
            assert returned.first["table"]["seats"][0]["stand_in"] is None
        staying.drain()
    assert [notice["code"] for notice in staying.all("notices")] == ["stand-in", "returned"]


@pytest.mark.parametrize("bot", ["random", "gentle"])
def test_a_stand_in_is_casual_or_better(server, bot):
    table = server.table()
    response = table.post("/seats/0/stand-in", {"bot": bot}, table.host)
    assert code_of(response) == (422, "weak-stand-in")


def test_a_guest_must_wait_a_minute(server):
    table = server.table()
    response = table.post("/seats/0/stand-in", token=table.tokens[1])
    assert code_of(response) == (409, "too-soon")
    assert 30 < response.json()["error"]["fields"]["seconds"] <= 60


def test_the_wait_counts_from_the_players_last_move_or_socket(tmp_path):
    with Server(tmp_path, MOOOVE_LIMIT_ABSENCE_SECONDS=2) as server:
        moved, watched, left = tables = [server.table(actions=OPENING) for _ in range(3)]

        def ask(table):
            return table.post("/seats/0/stand-in", token=table.tokens[1])

        with watched.listen(1, extras=True) as guest:
            with watched.listen(0):
                guest.until(lambda message: message.get("present") == [0, 1])
                wait_for(lambda: ask(left).is_success)
            moved.act(0, 2, "keep 22")
            assert code_of(ask(moved)) == (409, "too-soon")
            guest.until(lambda message: message.get("present") == [1])
            assert code_of(ask(watched)) == (409, "too-soon")
        wait_for(lambda: all(ask(table).is_success for table in tables))


def test_the_record_says_which_steps_a_stand_in_played(server):
    table = server.table(actions=OPENING)
    made = table.play(1)
    table.post("/seats/0/stand-in", token=table.host)
    wait_for(lambda: table.look()["to_act"] == 1)
    with table.listen(0):
        made |= table.play(8)
    record = mooove.Record.from_json(table.get("/record").json())
    actors = [state.to_act for state in record.replay()][:-1]
    by_the_bot = [step for step, seat in enumerate(actors) if seat == 0 and step not in made]
    assert record.stand_ins == [(0, "casual", by_the_bot[0], by_the_bot[-1] + 1)]
    assert not any(record.stand_in_at(actors[step], step) for step in made)
