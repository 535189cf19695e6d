import pytest

import mooove
from mooove.coach.review import Review
from mooove.match import Resignation, StandIn


@pytest.fixture
def record():
    return mooove.play(mooove.load("cosmic-cows", reach=4, zone=2), ["random", "casual"], seed=3)


def test_each_replayed_state_is_its_own(record):
    states = list(record.replay())
    assert [state.position() for state in states] == [s.position() for s in record.replay()]
    assert states[0].position() == record.game.new_state().position() != states[-1].position()


def test_changing_a_replayed_state_does_not_spoil_the_rest(record):
    for state in record.replay():
        if state.to_act != mooove.OVER:
            state.apply(state.legal_actions()[-1])
    assert state.position() == record.state().position()


def test_only_a_record_with_stand_ins_has_the_later_format(record):
    assert record.to_json()["format"] == 1
    record.stand_ins = [StandIn(0, "expert", 2, 9)]
    data = record.to_json()
    assert (data["format"], data["stand_ins"]) == (
        2,
        [{"seat": 0, "bot": "expert", "start": 2, "stop": 9}],
    )
    assert mooove.Record.from_json(data) == record


@pytest.mark.parametrize(("seat", "start", "stop"), [(2, 0, 1), (0, 3, 3), (0, 0, 9999)])
def test_an_impossible_stand_in_is_refused(record, seat, start, stop):
    record.stand_ins = [StandIn(seat, "casual", start, stop)]
    with pytest.raises(ValueError, match="stand_ins: there"):
        mooove.Record.from_json(record.to_json())


def test_a_stand_ins_steps_count_for_nobody(record):
    whole = Review(record).summary()["decisions"]
    middle = len(record.actions) // 2
    record.stand_ins = [StandIn(0, "random", middle, len(record.actions))]
    story = Review(record).story()
    own = [one for one in whole if one["seat"] == 1 or one["step"] < middle]
    assert story["decisions"] == own != whole
    assert story["lost"][0] == pytest.approx(sum(one["loss"] for one in own if one["seat"] == 0))
    played = {(m["seat"], m["step"] >= middle) for m in story["moments"] if m["stand_in"]}
    assert played == {(0, True)}


def test_a_bot_plays_out_a_resigned_seat():
    record = mooove.Record(mooove.load("long-cow", players=3), ["human"] * 3)
    record.resigned = [Resignation(1, 20)]
    assert [record.stand_in_at(*at) for at in [(1, 19), (1, 20), (0, 20)]] == [None, "casual", None]
