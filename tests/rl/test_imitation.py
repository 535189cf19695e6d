import numpy as np
import pytest

import mooove
from mooove.match import StandIn

GAME = mooove.load("long-cow")


def played(seed, game=GAME):
    return mooove.play(game, ["casual", "random"], seed)


def test_a_row_holds_what_the_player_saw_and_chose_and_how_it_ended(tmp_path):
    records = [played(1), played(2)]
    for number, record in enumerate(records):
        record.save(tmp_path / f"{number}.json")
    (tmp_path / "notes.txt").write_text("not a record")
    arrays, row = mooove.rl.records_to_arrays(tmp_path), 0
    for number, record in enumerate(records):
        state = GAME.new_state()
        for action in record.actions:
            if (seat := state.to_act) >= 0:
                assert np.array_equal(arrays["observations"][row], state.view(seat).encode())
                assert np.flatnonzero(arrays["action_masks"][row]).tolist() == state.legal_actions()
                assert GAME.action_text(arrays["actions"][row]) == action
                assert (arrays["seats"][row], arrays["games"][row]) == (seat, number)
                row += 1
            state.apply(action)
        assert state.outcome().winners == [0]
    assert {len(array) for array in arrays.values()} == {row}
    assert np.array_equal(arrays["rewards"], 1 - 2 * arrays["seats"])


def test_it_can_keep_to_one_players_real_choices():
    record = played(1)
    every = mooove.rl.records_to_arrays(record)
    chosen = mooove.rl.records_to_arrays([record], player="random", skip_forced=True)
    wanted = (every["seats"] == 1) & (every["action_masks"].sum(axis=1) > 1)
    assert np.array_equal(chosen["observations"], every["observations"][wanted])
    record.stand_ins.append(StandIn(1, "casual", 0, len(record.actions)))
    assert len(mooove.rl.records_to_arrays(record, player="casual")["seats"]) == len(wanted)


def test_mistakes_are_named(tmp_path):
    german = played(1, mooove.load("long-cow", preset="german"))
    for records, player, complaint in [
        ([played(1), german], None, "other observations or actions"),
        (played(1), "expert", "played by casual, random"),
        (tmp_path, None, "no decision"),
        (tmp_path / "missing.json", None, "missing.json"),
        ([7], None, "must be records"),
    ]:
        with pytest.raises(ValueError, match=complaint):
            mooove.rl.records_to_arrays(records, player=player)
