"""A new link for a seat is no key to its hand."""

import pytest

from server.helpers import code_of


@pytest.fixture
def table(server):
    return server.table("long-cow")


def new_link(table, seat=0):
    response = table.post(f"/seats/{seat}/reissue", token=table.host)
    assert response.json().keys() == {"seat", "claim"}, response.text
    return response.json()["claim"]


def use(table, claim):
    return table.post("/claim", {"claim": claim})


def test_a_claim_is_no_token_and_changes_nothing_until_it_is_used(table):
    before = table.look(0)
    with table.listen(1) as other:
        claim = new_link(table)
        other.drain()
    assert code_of(table.get(token=claim)) == (401, "bad-token")
    assert (table.look(0), other.all("notices")) == (before, [])


def test_a_claim_works_once_keeps_the_hand_and_tells_the_table(table):
    hand, lost, claim = table.look(0)["view"]["hand"], table.tokens[0], new_link(table)
    with table.listen(1) as other:
        claimed = use(table, claim).json()
        assert [(n["code"], n["seat"]) for n in other.receive()["notices"]] == [("reissued", 0)]
    assert claimed["seat"] == 0
    assert table.get(token=claimed["token"]).json()["view"]["hand"] == hand
    assert code_of(table.get(token=lost)) == (401, "bad-token")
    assert code_of(use(table, claim)) == (401, "bad-claim")


def test_only_the_newest_link_works(table):
    old, new = new_link(table), new_link(table)
    assert code_of(use(table, old)) == code_of(use(table, table.host)) == (401, "bad-claim")
    assert use(table, new).is_success


def test_a_link_is_neither_made_nor_used_while_its_player_is_connected(table):
    claim = new_link(table)
    with table.listen(0):
        assert code_of(table.post("/seats/0/reissue", token=table.host)) == (409, "player-present")
        assert code_of(use(table, claim)) == (409, "player-present")
        assert table.look(0)["seat"] == 0


def test_a_link_made_at_a_finished_table_holds_the_seat_in_its_rematches(table):
    table.post("/resign", token=table.tokens[0])
    second = table.rematch()
    second.post("/resign", token=table.tokens[0])
    third = second.rematch()
    with third.listen(1):
        assert code_of(table.post("/seats/1/reissue", token=table.host)) == (409, "player-present")
    token = use(table, new_link(table)).json()["token"]
    assert [each.get(token=token).json()["seat"] for each in (table, second, third)] == [0, 0, 0]
    assert code_of(third.get(token=table.tokens[0])) == (401, "bad-token")


def test_a_link_follows_its_player_when_the_seats_turn_and_dies_with_their_seat(server):
    table = server.table("long-cow", hold=True)
    kept, freed = new_link(table, 0), new_link(table, 1)
    table.post("/seats/1/free", token=table.host), table.sit("Cy")
    table.post("/start", {"first": 1}, table.host)
    assert code_of(use(table, freed)) == (401, "bad-claim")
    assert use(table, kept).json()["seat"] == 1
