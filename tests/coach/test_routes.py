import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from server.helpers import FORWARDED, Server, code_of, wait_for
from server.positions import BEFORE_AN_ATTACK, SMALL_DECK

import mooove
from coach.helpers import (
    A_BLUNDER_AND_A_WIN,
    A_PAIR_FOR_THE_WIN,
    BEFORE_THE_CHOICE,
    CoachingServer,
    finished,
    record_of,
)

STEP = len(BEFORE_THE_CHOICE)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with CoachingServer(tmp_path_factory.mktemp("coach"), MOOOVE_LIMIT_QUEUED_REVIEWS=1) as running:
        yield running


def at_the_choice(server, rival="human", **fields):
    return server.table(
        seats=("human", rival), options=A_PAIR_FOR_THE_WIN, actions=BEFORE_THE_CHOICE, **fields
    )


def ask_hint(table, seat, step=STEP):
    return table.post("/hint", {"step": step}, table.tokens.get(seat))


def notices(table):
    with table.listen() as spectator:
        return [(notice["code"], notice.get("seat")) for notice in spectator.first["notices"]]


def upload(server, data):
    return server.http.post("/api/reviews", content=data)


def thinking_processes(server):
    return server.children("experts")


def test_hints_are_on_against_bots(server):
    advice = ask_hint(at_the_choice(server, "casual"), 0).json()["advice"]
    assert (len(advice), advice[0]["steps"], advice[0]["win_chance"]) == (3, ["pull sets"], 1)


def test_between_people_the_host_must_allow_hints_and_everyone_is_told(server):
    table = at_the_choice(server)
    assert code_of(ask_hint(table, 0)) == (403, "hints-off")
    assert code_of(table.act(0, STEP, "keep 3", "/tutor")) == (403, "hints-off")
    table.post("/switches", {"hints": True}, table.host)
    assert [ask_hint(table, 0).status_code for _ in range(2)] == [200, 200]
    assert notices(table) == [("hints", None), ("hint-used", 0)]


def test_a_hint_is_only_for_the_seat_to_act(server):
    table = at_the_choice(server, hints=True)
    assert code_of(ask_hint(table, None)) == (401, "bad-token")
    assert code_of(table.post("/hint", {"step": STEP}, table.host)) == (403, "seat-only")
    assert code_of(ask_hint(table, 1)) == (403, "not-your-turn")
    assert code_of(ask_hint(table, 0, STEP - 1)) == (409, "stale-step")
    assert notices(table) == []


def test_a_hint_knows_nothing_of_the_other_hand(server):
    armed = list(BEFORE_AN_ATTACK)
    armed[armed.index("card calf")] = "card cattle-dog"
    hints = [
        ask_hint(server.table("long-cow", actions=actions, hints=True), 1, len(actions))
        for actions in (BEFORE_AN_ATTACK, armed)
    ]
    assert hints[0].status_code == 200
    assert hints[0].content == hints[1].content


def test_the_tutor_warns_of_a_costly_move_and_plays_nothing(server):
    table = at_the_choice(server, hints=True)
    assert table.act(0, STEP, "pull sets", "/tutor").json() == {"warning": None}
    assert notices(table) == [("tutor-used", 0)]
    warning = table.act(0, STEP, "pull straight", "/tutor").json()["warning"]
    assert (warning["mark"], warning["best"]["steps"]) == ("blunder", ["pull sets"])
    assert notices(table) == [("tutor-used", 0), ("hint-used", 0)]
    assert code_of(table.act(0, STEP, "pull super", "/tutor")) == (422, "illegal-action")
    assert table.look()["step"] == STEP


def test_the_tutor_needs_a_whole_gesture(server):
    table = server.table("long-cow", actions=BEFORE_AN_ATTACK, hints=True)
    response = table.act(1, len(BEFORE_AN_ATTACK), "play alien-abduction", "/tutor")
    assert code_of(response) == (422, "bad-request")


def test_advice_on_a_position(server):
    def ask(position, game="cosmic-cows"):
        return server.post(f"/api/games/{game}/hint", {"position": position})

    before_the_roll = ask("0,0,0,0,0,0,0,0,0 p2").json()
    assert before_the_roll["advice"] == []
    assert before_the_roll["chances"] == pytest.approx([0.39, 0.61], abs=0.005)
    assert ask("8,8,8,0,0,0,0,0,0 p2").json()["view"]["winners"] == [0]
    assert code_of(ask("moo")) == (422, "bad-position")
    assert code_of(ask("moo", "chess")) == (422, "unknown-game")


@pytest.mark.parametrize("game", ["cosmic-cows", "long-cow"])
def test_no_review_is_served_while_the_game_goes_on(server, game):
    table = server.table(game)
    for token in (None, table.tokens[0], table.host):
        assert code_of(table.post("/review", token=token)) == (409, "not-over")
    unfinished = json.dumps(record_of(game, []).to_json())
    assert code_of(upload(server, unfinished)) == (409, "not-over")


def test_a_table_and_its_record_file_get_the_same_review(server):
    table = server.table(options=A_PAIR_FOR_THE_WIN, actions=A_BLUNDER_AND_A_WIN)
    review = finished(lambda: table.post("/review")).json()
    from_notepad = json.dumps(table.get("/record").json(), indent=1).encode("utf-16")
    assert review["decisions"][0]["mark"] == "blunder"
    assert finished(lambda: upload(server, from_notepad)).json() == review
    plain = server.post(f"{table.path}/review", headers={"accept-encoding": "identity"})
    assert ("content-encoding" in plain.headers, plain.json()) == (False, review)


def test_a_bad_file_is_refused_with_its_cause(server):
    response = upload(server, b'{"format": 1, "game": "cosmic-cows", "actions": ["pass"]}')
    assert code_of(response) == (422, "bad-record")
    assert "step 0" in response.json()["error"]["message"]


def test_reviews_count_against_the_request_limit(server):
    def ask():
        return code_of(server.http.post("/api/reviews", content=b"moo", headers=FORWARDED))

    assert (429, "too-fast") in [ask() for _ in range(200)]


def test_tables_play_on_while_a_review_is_stuck_or_dies(server):
    first = server.table(options=A_PAIR_FOR_THE_WIN, actions=A_BLUNDER_AND_A_WIN)
    finished(lambda: first.post("/review"))
    [child] = thinking_processes(server)
    child.suspend()
    record = mooove.play(mooove.load("long-cow", **SMALL_DECK), ["casual"] * 2, seed=1)
    waiting = server.table("long-cow", options=SMALL_DECK, actions=record.actions)
    won = server.table(options=A_PAIR_FOR_THE_WIN, actions=A_BLUNDER_AND_A_WIN)
    assert waiting.post("/review").json() == {"progress": 0, "place": 0}
    assert code_of(won.post("/review")) == (429, "busy")
    assert len(server.table(seats=("human", "casual")).play(moves=6)) == 6

    child.kill()
    assert code_of(finished(lambda: waiting.post("/review"))) == (500, "internal")
    assert finished(lambda: won.post("/review")).status_code == 200


def test_the_worker_wakes_for_a_table_with_an_expert_and_casual_moves_if_it_dies(server):
    def kill_thinker():
        for child in thinking_processes(server):
            with suppress(psutil.NoSuchProcess):
                child.kill()

    wait_for(lambda: kill_thinker() or not psutil.Process(server.process.pid).children())
    table = at_the_choice(server, "expert", hints=False)
    wait_for(lambda: thinking_processes(server))
    assert table.act(0, STEP, "pull straight").is_success
    wait_for(lambda: kill_thinker() or "'expert' failed, so casual moved" in server.log)
    assert table.next_turn()["step"] > STEP + 2


def test_the_thinking_process_ends_with_its_server(tmp_path):
    with Server(tmp_path) as server:
        table = server.table(options=A_PAIR_FOR_THE_WIN, actions=A_BLUNDER_AND_A_WIN)
        finished(lambda: table.post("/review"))
        [child] = thinking_processes(server)
    wait_for(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)


def test_a_class_behind_one_address_waits_in_a_queue_that_shows_its_place(tmp_path):
    with Server(tmp_path, "--trust-proxy", "127.0.0.1") as server, ThreadPoolExecutor(30) as pool:
        won = {"options": A_PAIR_FOR_THE_WIN, "actions": A_BLUNDER_AND_A_WIN}
        first, elsewhere, *tables = [server.table(**won) for _ in range(12)]
        finished(lambda: first.post("/review"))
        [child] = thinking_processes(server)
        child.suspend()

        def ask(table, address=FORWARDED):
            return server.post(f"{table.path}/review", headers=address)

        places = [answer.json()["place"] for answer in pool.map(ask, tables * 3)]
        assert sorted(places) == sorted([*range(10)] * 3)
        assert ask(elsewhere, {"x-forwarded-for": "203.0.113.8"}).json()["place"] == 1
        child.resume()
        assert all(finished(lambda table=table: ask(table)).status_code == 200 for table in tables)


def test_a_table_goes_on_when_the_worker_is_stuck_and_then_hints_work_again(tmp_path):
    with CoachingServer(tmp_path, MOOOVE_LIMIT_THINKING_SECONDS=4) as server:
        table = at_the_choice(server, "expert")
        assert ask_hint(table, 0).is_success
        [child] = thinking_processes(server)
        child.suspend()
        assert table.act(0, STEP, "pull straight").is_success
        step = table.next_turn()["step"]
        assert ("bot-failed", 1) in notices(table)
        stand_in = table.get("/record").json()["stand_ins"][0]
        assert (stand_in["seat"], stand_in["bot"], stand_in["start"]) == (1, "casual", STEP + 2)
        assert ask_hint(at_the_choice(server, "casual"), 0).is_success
        assert (step > STEP + 2, child in thinking_processes(server)) == (True, False)
        assert server.log.count("failed") == 1


def test_a_position_that_hides_a_hand_must_say_how_large_it_is(server):
    def ask(position):
        return server.post("/api/games/long-cow/hint", {"position": position})

    assert "p2 hand" in ask("turn p1 play; p1 hand calf").json()["error"]["message"]
    seen = ask("turn p1 play; p1 hand calf; p2 hand 7*unknown").json()["view"]
    assert seen["players"][1]["hand_size"] == 7
