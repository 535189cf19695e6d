import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import mooove
from server.helpers import SHORT_COSMIC, code_of, wait_for
from server.positions import BEFORE_AN_ATTACK, SMALL_DECK


@pytest.fixture
def turn(server):
    """A fresh table, the seat to act, and the step."""
    table = server.table()
    snapshot = table.look()
    return table, snapshot["to_act"], snapshot["step"]


def test_play_starts_when_no_seat_is_free(server):
    table = server.table(sit=False)
    assert table.sit("Ana", seat=1) == 1
    waiting = table.look(1)
    assert (waiting["status"], waiting["to_act"], waiting["legal"]) == ("waiting", None, [])
    assert code_of(table.act(1, 0, "pass")) == (409, "not-started")
    assert code_of(table.post("/seats", {"name": "Bo", "seat": 1})) == (409, "seat-taken")
    assert code_of(table.post("/seats", {"name": "Bo", "seat": -1})) == (422, "bad-seat")
    assert table.sit("Bo") == 0
    playing = table.look()
    assert (playing["status"], playing["step"]) == ("playing", 2)
    assert table.look(playing["to_act"])["legal"]
    assert table.look(1 - playing["to_act"])["legal"] == playing["legal"] == []
    assert code_of(table.post("/seats", {"name": "Cy"})) == (409, "table-full")


def test_a_seat_with_an_empty_name_is_not_free(server):
    table = server.table(sit=False)
    assert [table.sit(""), table.sit("")] == [0, 1]


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("cosmic-cows", ["human", "casual"], SHORT_COSMIC),
        ("long-cow", ["casual", "human", "human"], SMALL_DECK),
    ],
)
def test_a_whole_game_replays_from_its_record(server, tmp_path, game, seats, options):
    table = server.table(game, seats, options=options)
    made = table.play()
    table.assert_recorded(made)
    (tmp_path / "game.json").write_bytes(table.get("/record").content)
    record = mooove.Record.load(tmp_path / "game.json")
    end = table.look()
    assert end["view"] == record.state().view(None).to_json()
    assert end["table"]["outcome"]["winners"] == list(record.outcome().winners)
    assert list(record.players) == seats
    assert code_of(table.act(seats.index("human"), end["step"], "pass")) == (409, "game-over")


def test_bots_alone_finish_a_game(server):
    table = server.table(seats=["random", "casual"], options=SHORT_COSMIC)
    wait_for(lambda: table.look()["status"] == "over")


def test_an_action_is_checked_in_the_documented_order(turn):
    table, seat, step = turn
    all_wrong = {"step": 99, "action": "moo"}
    assert code_of(table.post("/actions", all_wrong)) == (401, "bad-token")
    assert code_of(table.post("/actions", {}, "guess")) == (401, "bad-token")
    assert code_of(table.post("/actions", all_wrong, table.host)) == (403, "seat-only")
    assert code_of(table.act(1 - seat, 99, "moo")) == (409, "stale-step")
    assert code_of(table.act(1 - seat, step, "moo")) == (403, "not-your-turn")
    assert code_of(table.act(seat, step, "moo")) == (422, "illegal-action")
    assert table.look()["step"] == step


def test_a_token_is_good_at_its_own_table_only(server, turn):
    assert code_of(turn[0].get(token=server.table().tokens[0])) == (401, "bad-token")


def test_a_refusal_carries_the_games_reason(turn):
    table, seat, step = turn
    state = mooove.load("cosmic-cows").new_state()
    for action in table.get("/record").json()["actions"]:
        state.apply(action)
    with pytest.raises(mooove.IllegalAction) as refusal:
        state.apply("pass")
    error = table.act(seat, step, "pass").json()["error"]
    assert (error["reason"], error["fields"]) == (refusal.value.code, refusal.value.fields)
    assert error["message"] == str(refusal.value)


def test_a_move_sent_twice_is_played_once(turn):
    table, seat, step = turn
    first = table.act(seat, step, "keep none").json()
    assert table.act(seat, step, "keep none").json() == first
    assert table.act(seat, step, ["KEEP  None"]).json() == first
    assert code_of(table.act(seat, step, "pass")) == (409, "stale-step")
    assert code_of(table.act(1 - seat, step, "keep none")) == (409, "stale-step")
    assert code_of(table.act(seat, -2, "keep none")) == (409, "stale-step")
    assert table.look(seat) == first


def test_of_moves_that_race_one_wins(turn):
    table, seat, step = turn
    keeps = [action for action in table.look(seat)["legal"] if action.startswith("keep")]
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda keep: table.act(seat, step, keep).status_code, keeps))
    assert sorted(statuses) == [200] + [409] * (len(keeps) - 1)
    table.assert_recorded({step: keeps[statuses.index(200)]})


@pytest.mark.parametrize("route", ["/actions", "/preview"])
def test_a_list_cannot_choose_the_dice(turn, route):
    table, seat, step = turn
    before = table.look(seat)
    response = table.act(seat, step, ["keep none", "roll 66666"], route)
    assert code_of(response) == (422, "illegal-action")
    assert table.look(seat) == before


@pytest.mark.parametrize("route", ["/actions", "/preview"])
def test_a_list_cannot_answer_for_the_player_who_is_attacked(server, route):
    table = server.table("long-cow", actions=BEFORE_AN_ATTACK)
    attack = ["play alien-abduction", "target p1 c1"]
    step = len(BEFORE_AN_ATTACK)
    assert code_of(table.act(1, step, [*attack, "allow"], route)) == (422, "illegal-action")
    assert table.look()["step"] == step
    after = table.act(1, step, attack, route).json()
    assert (after["step"], after["to_act"], after["legal"]) == (step + 2, 0, [])


def test_a_preview_stops_short_of_chance_and_stores_nothing(turn):
    table, seat, step = turn
    before = table.look(seat)
    ahead = table.act(seat, step, "keep none", "/preview").json()
    assert (ahead["step"], ahead["to_act"], ahead["legal"]) == (step + 1, None, [])
    assert ahead["view"]["dice"] == []
    assert table.look(seat) == before


def test_a_record_can_be_continued_and_everyone_is_told(server):
    table = server.table(actions=["start 5 3", "roll 65422", "keep 22"])
    snapshot = table.look()
    assert (snapshot["table"]["continued"], snapshot["step"], snapshot["to_act"]) == (3, 4, 0)
    assert table.get("/record").json()["actions"][:3] == ["start 5 3", "roll 22456", "keep 22"]


def test_a_script_chooses_dice_and_bot_moves_while_it_is_followed(server):
    script = ["start 1 2", "roll 11234", "pull sets", "roll 66666", "keep none", "roll 55555"]
    table = server.table(seats=["human", "random"], script=script)
    assert table.next_turn()["table"]["scripted"]
    table.act(0, 4, "keep none")
    assert table.get("/record").json()["actions"] == script

    strayed = server.table(seats=["human", "random"], script=script)
    strayed.next_turn()
    assert strayed.act(0, 4, "keep 6").json()["step"] == 6


@pytest.mark.parametrize(
    ("change", "code", "named"),
    [
        ({"game": "chess"}, "unknown-game", "cosmic-cows"),
        ({"options": {"reach": 0}}, "bad-options", "reach"),
        ({"options": {"name": 1}}, "bad-options", "name"),
        ({"seats": ["human"]}, "bad-options", "players"),
        ({"game": "long-cow", "options": {"players": 3}}, "bad-options", "seats"),
        ({"seats": ["human", "bot.py:Bot"]}, "unknown-bot", "casual"),
        ({"actions": ["start 5 3", "pass"]}, "bad-record", "Step 1"),
        ({"seats": "human"}, "bad-request", "seats"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(server, change, code, named):
    body = {"game": "cosmic-cows", "seats": ["human", "human"], **change}
    response = server.post("/api/tables", body)
    assert code_of(response) == (422, code)
    assert named in response.json()["error"]["message"]


def test_json_needs_no_content_type_and_may_have_a_bom(server):
    body = json.dumps({"game": "Cosmic Cows", "seats": ["Human", "CASUAL"]})
    assert server.http.post("/api/tables", content=body.encode("utf-8-sig")).status_code == 201


def test_errors_have_one_shape(server):
    assert code_of(server.get("/api/tables/" + "a" * 22)) == (404, "no-table")
    assert code_of(server.get("/api/tables/%00")) == (404, "no-table")
    assert code_of(server.get("/docs")) == (404, "not-found")
    assert code_of(server.http.delete("/api/tables")) == (405, "bad-method")
