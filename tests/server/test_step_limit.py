import mooove
from mooove.server import moves, seating, snapshots, table
from mooove.server.seats import Seat


def test_a_game_that_cannot_end_is_stopped_with_no_winner(monkeypatch):
    monkeypatch.setattr(table, "MOST_STEPS", 40)
    game = mooove.load("cosmic-cows", cows_to_win=9)
    created = seating.created(game, [Seat(bot="casual")] * 2, "host", hints=False)
    played = table.Table("id", created, 0)
    played.apply(created, 0)
    while played.bot_to_act():
        state = played.state.copy()
        state.apply(action := state.legal_actions()[0])
        played.apply(moves.acted(played, state, played.texts([action])), 0)
    snapshot = snapshots.snapshot(played, None)
    assert (snapshot["status"], snapshot["to_act"]) == ("over", None)
    assert (snapshot["table"]["stopped"], snapshot["table"]["outcome"]["winners"]) == (True, [])
    assert 40 <= snapshot["step"] < 43
