import pytest

from server.helpers import SHORT_COSMIC, Server, Table, code_of, wait_for
from server.positions import SMALL_DECK


def seats_of(table, field):
    return [seat[field] for seat in table.look()["table"]["seats"]]


@pytest.mark.parametrize(
    "route",
    ["/seats/0/bot", "/seats/0/free", "/seats/0/reissue", "/start", "/switches", "/watch-code"],
)
def test_the_hosts_routes_are_the_hosts_alone(server, route):
    table = server.table(hold=True)
    assert code_of(table.post(route)) == (401, "bad-token")
    assert code_of(table.post(route, token=table.tokens[0])) == (403, "host-only")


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
        ("\u3164", ""),
        ("\u2800\u200d \ufe0f\u115f", ""),
        ("A\u3164B", "A B"),
        ("\U0001f469\u200d\U0001f33e", "\U0001f469\u200d\U0001f33e"),
    ],
)
def test_a_name_is_one_line_of_text(server, typed, kept):
    table = server.table(sit=False)
    table.sit(typed)
    assert seats_of(table, "name")[0] == kept


def test_a_long_name_is_refused(server):
    assert code_of(server.table(sit=False).post("/seats", {"name": "o" * 41})) == (422, "bad-name")


@pytest.mark.parametrize("alike", ["Ana", "ANA", "A na", "\u0410n\u0430", "\uff21na", "An\u200da"])
def test_names_that_look_alike_get_a_number(server, alike):
    table = server.table("long-cow", ["human"] * 5, sit=False)
    for name in ("Ana", alike, "Ana", "", ""):
        table.sit(name)
    assert seats_of(table, "name") == ["Ana", f"{alike} 2", "Ana 3", "", ""]


def test_a_player_keeps_their_colour_when_the_seats_turn(server):
    table = server.table("long-cow", ["human", "human", "casual"], hold=True)
    assert seats_of(table, "colour") == [0, 1, 2]
    table.post("/start", {"first": 1}, table.host)
    assert seats_of(table, "colour") == [1, 2, 0]
    for token in table.tokens.values():
        table.post("/resign", token=token)
    new = Table(server, table.post("/rematch", {"first": 1}, table.host).json()["id"], None)
    assert seats_of(new, "colour") == [2, 0, 1]
    assert seats_of(new, "name") == ["", "Player 1", "Player 2"]


def test_a_guest_who_leaves_gives_up_the_seat(server):
    table = server.table(hold=True)
    assert table.post("/leave", token=table.tokens[1]).json() == {}
    assert seats_of(table, "kind") == ["human", "free"]
    assert code_of(table.get(token=table.tokens[1])) == (401, "bad-token")
    assert table.sit() == 1
    table.post("/start", token=table.host)
    assert code_of(table.post("/leave", token=table.tokens[1])) == (409, "already-started")


def test_a_host_who_leaves_hands_the_table_to_a_guest(server):
    table = server.table(hold=True)
    table.post("/leave", token=table.tokens[0]), table.post("/leave", token=table.host)
    assert code_of(table.post("/start", token=table.host)) == (401, "bad-token")
    assert table.look(1)["host"]
    table.post("/seats/0/bot", token=table.tokens[1])
    assert table.post("/start", token=table.tokens[1]).json()["status"] == "playing"


def test_a_table_that_everyone_has_left_closes(server):
    table = server.table(sit=False)
    with table.listen() as watching:
        assert table.post("/leave", token=table.host).is_success
        assert watching.receive()["error"]["code"] == "no-table"
    assert code_of(table.get()) == code_of(table.post("/seats", {})) == (404, "no-table")
    assert server.get(f"/api/codes/{table.code}").status_code == 404


def test_a_guest_starts_a_full_table_whose_host_has_gone(tmp_path):
    with Server(tmp_path, MOOOVE_LIMIT_ABSENCE_SECONDS=1) as server:
        table = server.table("long-cow", hold=True)
        wait_for(lambda: table.post("/start", {"first": 1}, table.tokens[1]).is_success)
        assert table.look(1)["to_act"] == table.look(1)["seat"] == 0


@pytest.mark.parametrize("field", ["seed", "position", "hint"])
def test_an_unknown_field_of_a_new_table_is_refused(server, field):
    response = server.post("/api/tables", {"game": "long-cow", "seats": ["human"] * 2, field: 1})
    assert code_of(response) == (422, "bad-request")
    assert field in response.json()["error"]["message"]


@pytest.mark.parametrize(
    "route",
    [
        *["/seats", "/resign", "/leave", "/rematch", "/review", "/start", "/watch-code"],
        *["/seats/0/free", "/seats/0/reissue", "/seats/0/bot", "/seats/0/stand-in"],
    ],
)
def test_an_unknown_field_is_refused_where_no_field_is_needed(server, route):
    table = server.table()
    assert code_of(table.post(route, {"seed": 1}, table.host)) == (422, "bad-request")
