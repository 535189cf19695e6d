import pytest

from server.helpers import SHORT_COSMIC, Table, code_of, wait_for
from server.positions import SMALL_DECK


def seats_of(table, field):
    return [seat[field] for seat in table.look()["table"]["seats"]]


@pytest.mark.parametrize(
    "route",
    ["/seats/0/bot", "/seats/0/free", "/seats/0/reissue", "/start", "/switches", "/watch-code"],
)
def test_the_hosts_routes_are_the_hosts_alone(server, route):
    table = server.table(hold=True)
    assert code_of(table.post(route, {"hints": True})) == (401, "bad-token")
    assert code_of(table.post(route, {"hints": True}, table.tokens[0])) == (403, "host-only")


def test_the_host_fills_the_last_seat_with_a_bot(server):
    table = server.table(sit=False)
    table.sit()
    assert code_of(table.post("/seats/0/bot", {"bot": "gentle"}, table.host)) == (409, "seat-taken")
    assert code_of(table.post("/seats/1/bot", {"bot": "a.py:B"}, table.host)) == (
        422,
        "unknown-bot",
    )
    assert table.post("/seats/1/bot", {"bot": "gentle"}, table.host).json()["status"] == "playing"
    assert seats_of(table, "bot") == [None, "gentle"]
    assert len(table.play(8)) == 8


def test_a_freed_seat_loses_its_token_and_can_be_taken(server):
    table = server.table(sit=False)
    table.sit("Stranger")
    table.post("/seats/0/free", token=table.host)
    assert code_of(table.get(token=table.tokens[0])) == (401, "bad-token")
    assert [table.sit("Ana"), table.sit("Bo")] == [0, 1]
    assert code_of(table.post("/seats/0/free", token=table.host)) == (409, "already-started")


def test_a_reissued_seat_keeps_its_hand_and_the_table_is_told(server):
    table = server.table("long-cow")
    hand, lost = table.look(0)["view"]["hand"], table.tokens[0]
    with table.listen(1) as other:
        table.tokens[0] = table.post("/seats/0/reissue", token=table.host).json()["token"]
        assert [(n["code"], n["seat"]) for n in other.receive()["notices"]] == [("reissued", 0)]
    assert table.look(0)["view"]["hand"] == hand
    assert code_of(table.get(token=lost)) == (401, "bad-token")


def test_whoever_last_saw_a_real_cow_goes_first(server):
    table = server.table("long-cow", ["human"] * 3, sit=False, hold=True)
    table.sit("Ana"), table.sit("Bo")
    assert code_of(table.post("/start", token=table.host)) == (409, "seats-free")
    table.sit("Cy")
    with table.listen(2) as cy:
        assert cy.first["status"] == "waiting"
        table.post("/start", {"first": 2}, table.host)
        started = cy.receive()
    assert seats_of(table, "name") == ["Cy", "Ana", "Bo"]
    assert (started["seat"], started["to_act"]) == (0, 0)
    dealt = [
        event["card"] for event in started["events"] if event["code"] == "dealt" and "card" in event
    ]
    assert sorted(dealt) == sorted(started["view"]["hand"])


def test_hints_are_on_against_bots_and_the_hosts_choice_between_people(server):
    assert server.table(seats=["human", "casual"]).look()["table"]["hints"]
    table = server.table()
    assert not table.look()["table"]["hints"]
    assert table.post("/switches", {"hints": True}, table.host).json()["table"]["hints"]


def test_a_short_code_works_until_play_starts(server):
    table = server.table(sit=False)
    typed = f" {table.code[:2]}-{table.code[2:]}".lower()
    assert server.get(f"/api/codes/{typed}").json() == {"id": table.id, "watch": False}
    assert code_of(table.post("/watch-code", token=table.host)) == (409, "not-started")
    table.sit(), table.sit()
    assert code_of(server.get(f"/api/codes/{table.code}")) == (404, "no-code")
    assert table.look()["table"]["code"] is None
    issued = table.post("/watch-code", token=table.host).json()
    assert issued["seconds"] == 300
    assert server.get(f"/api/codes/{issued['code']}").json() == {"id": table.id, "watch": True}


def test_between_two_players_resigning_ends_the_game(server):
    table = server.table()
    end = table.post("/resign", token=table.tokens[0]).json()
    assert (end["status"], end["to_act"], end["table"]["outcome"]["winners"]) == ("over", None, [1])
    assert table.look(0)["legal"] == table.look(1)["legal"] == []
    assert table.post("/resign", token=table.tokens[0]).json() == end
    assert code_of(table.post("/resign", token=table.tokens[1])) == (409, "game-over")
    assert table.get("/record").json()["resigned"] == [{"seat": 0, "step": 2}]


def test_with_more_players_a_bot_plays_out_a_resigned_seat_which_cannot_win(server):
    table = server.table("long-cow", ["human"] * 3, options=SMALL_DECK)
    table.post("/resign", token=table.tokens[0])
    with table.listen(0) as watching:
        table.play()
        watching.drain()
    assert all(message["legal"] == [] for message in watching.heard)
    assert 0 not in table.look()["table"]["outcome"]["winners"]


def test_a_bot_stands_in_for_an_absent_player_until_they_return(server):
    table = server.table(actions=["start 5 3", "roll 22456"])
    with table.listen(1) as staying:
        assert code_of(table.post("/seats/0/stand-in")) == (401, "bad-token")
        refused = table.post("/seats/1/stand-in", token=table.tokens[0])
        assert code_of(refused) == (409, "player-present")
        table.post("/seats/0/stand-in", token=table.tokens[1])
        staying.until(lambda message: message["legal"])
        with table.listen(0) as returned:
            assert returned.first["table"]["seats"][0]["stand_in"] is None
        staying.drain()
    assert [notice["code"] for notice in staying.all("notices")] == ["stand-in", "returned"]


def test_a_rematch_keeps_the_group_the_rules_and_a_running_score(server):
    table = server.table(options=SHORT_COSMIC)
    assert code_of(table.post("/rematch", token=table.tokens[0])) == (409, "not-over")
    table.post("/resign", token=table.tokens[0])
    with table.listen(0) as other:
        new_id = table.post("/rematch", {"first": 1}, table.tokens[1]).json()["id"]
        assert other.receive()["table"]["rematch"] == new_id
    assert table.post("/rematch", token=table.host).json()["id"] == new_id

    new = Table(server, new_id, table.host, tokens={0: table.tokens[1], 1: table.tokens[0]})
    assert (new.look(0)["seat"], new.look()["table"]["round"]) == (0, 2)
    assert new.get(token=table.host).json()["host"]
    assert new.get("/rules").json() == table.get("/rules").json()
    assert (seats_of(new, "name"), seats_of(new, "wins")) == (["Player 2", "Player 1"], [1, 0])
    new.post("/resign", token=new.tokens[1])
    assert seats_of(new, "wins") == [2, 0]


def test_a_rematchs_bots_start_by_themselves(server):
    table = server.table("long-cow", ["human", "random"])
    table.post("/resign", token=table.tokens[0])
    new = Table(server, table.post("/rematch", {"first": 1}, table.host).json()["id"], None)
    wait_for(lambda: new.look()["to_act"] == 1)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<img src=x onerror=alert(1)>", "<img src=x onerror=alert(1)>"),
        ("'; DROP TABLE entries; --", "'; DROP TABLE entries; --"),
        ("  Zoe\u0301 \n B ", "Zo\u00e9 B"),
        ("\x1b[2JAna\x00\u202e", "[2JAna"),
        ("\U0001f469\u200d\U0001f33e", "\U0001f469\u200d\U0001f33e"),
    ],
)
def test_a_name_is_one_line_of_text(server, typed, kept):
    table = server.table(sit=False)
    table.sit(typed)
    assert seats_of(table, "name")[0] == kept


def test_a_long_name_is_refused(server):
    assert code_of(server.table(sit=False).post("/seats", {"name": "o" * 41})) == (422, "bad-name")
