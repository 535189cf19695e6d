"""No card reaches anyone who has not seen it. The tests read what is actually sent."""

import json
import re
import time
from contextlib import ExitStack

import mooove
from mooove.tables.bot_turns import DEFENCE_SECONDS
from server.helpers import code_of
from server.positions import BEFORE_AN_ATTACK, SMALL_DECK, cards

P1_HAND = "tornado tornado barn calf wild-head veterinarian"
P2_HAND = "corn corn water water lasso deja-moo"
DEAL = cards(f"{P1_HAND} {P2_HAND} highland-head")


def everything_sent_to(table, token):
    with table.connect() as connection:
        connection.send(json.dumps({"token": token, "since": 0, "extras": True}))
        sent = [connection.recv(), connection.recv()]
    summaries = {"tables": [{"id": table.id, "token": token}]}
    sent += [table.get(token=token).text, table.get("/record", token).text]
    return "".join([*sent, table.server.post("/api/summaries", summaries).text])


def cards_named(text):
    return {card for card in f"{P1_HAND} {P2_HAND}".split() if re.search(f'[" ]{card}"', text)}


def test_a_hand_is_sent_to_its_own_seat_alone(server):
    table = server.table("long-cow", actions=DEAL)
    assert cards_named(everything_sent_to(table, table.tokens[0])) == set(P1_HAND.split())
    assert cards_named(everything_sent_to(table, table.tokens[1])) == set(P2_HAND.split())
    assert cards_named(everything_sent_to(table, table.host)) == set()
    assert cards_named(everything_sent_to(table, None)) == set()


def test_all_through_a_game_each_socket_gets_just_its_own_view_and_events(server):
    table = server.table("long-cow", ["human"] * 3, options=SMALL_DECK)
    viewers = [0, 1, 2, None]
    with ExitStack() as stack:
        sockets = {seat: stack.enter_context(table.listen(seat)) for seat in viewers}
        table.play()
        for socket in sockets.values():
            socket.drain()
    actions = table.get("/record").json()["actions"]
    for seat, socket in sockets.items():
        state = mooove.load("long-cow", players=3, **SMALL_DECK).new_state()
        views, events = {}, []
        for step, action in enumerate(actions):
            state.apply(action)
            views[step + 1] = state.view(seat).to_json()
            events += [{**event.to_json(), "step": step} for event in state.events(seat)]
        assert socket.all("events") == events
        assert all(message["view"] == views[message["step"]] for message in socket.heard)
        with table.listen(seat) as late:
            assert late.first["events"] == events


def test_long_cow_has_no_record_until_it_is_over(server):
    table = server.table("long-cow")
    assert code_of(table.get("/record", table.host)) == (409, "not-over")
    table.post("/resign", token=table.tokens[0])
    assert table.get("/record").status_code == 200


def test_resending_chances_step_does_not_confirm_a_guess(server):
    table = server.table("long-cow", actions=DEAL)
    right, wrong = table.act(1, 0, "card tornado"), table.act(1, 0, "card lasso")
    assert code_of(right) == (409, "stale-step")
    assert right.json() == wrong.json()
    drawn = table.act(0, len(DEAL), "draw").json()["view"]["hand"]
    for card in drawn:
        assert table.act(0, len(DEAL), ["draw", f"card {card}"]).status_code == 409


def test_a_bot_with_no_defence_still_takes_its_time(server):
    table = server.table("long-cow", ["random", "human"], actions=BEFORE_AN_ATTACK)
    with table.listen(1) as socket:
        began = time.monotonic()
        attack = ["play alien-abduction", "target p1 c1"]
        socket.send({"step": len(BEFORE_AN_ATTACK), "action": attack})
        assert socket.receive()["to_act"] == 0
        assert socket.receive()["to_act"] == 1
        assert time.monotonic() - began >= DEFENCE_SECONDS * 0.95


def test_tokens_are_neither_stored_nor_logged(server):
    table = server.table("long-cow", actions=DEAL)
    table.play(3)
    stored = b"".join(file.read_bytes() for file in server.folder.iterdir())
    assert table.id.encode() in stored
    for token in [table.host, *table.tokens.values()]:
        assert len(token) >= 22
        assert token.encode() not in stored
    assert "tornado" not in server.log
