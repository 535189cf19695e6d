"""Tables that were set up, cardboard games' scores, and puzzles."""

import json

import pytest

from mooove import Record
from mooove.tables.refusals import Refusal
from tables.world import in_a_world, refusal_of

HERDS = "p1 cow wild-head holstein-middle wild-tail barn; p2 calves 2"
TABLE = (
    f"turn p1 play; {HERDS}; first-cow p2; p1 hand tornado calf; p2 hand 7*unknown; "
    "discard holstein-tail 64*unknown; deck 10*unknown"
)
FOR_THE_WIN = "8,8,0,0,0,4,-8,-8,0 p1 34566 0"
ID = "a-game-at-the-kitchen-table"


def about(world, route, position, game="long-cow", **more):
    return world.ask(f"games/{{game}}/{route}", {"position": position, **more}, game=game)


async def refused(request):
    with pytest.raises(Refusal) as refusal:
        await request
    return refusal.value.to_json()["error"]


async def standings(world, token):
    rows = (await world.ask("GET players/me/standings", {"game": "long-cow"}, token))["rows"]
    return [(row["name"], row["played"], row["won"]) for row in rows]


@in_a_world
async def test_a_game_goes_on_from_a_table_with_its_unknown_cards_dealt_and_hidden(world):
    ana = await world.player("Ana")
    tables = [
        await world.seat_players("long-cow", ana, bots=["casual"], position=TABLE) for _ in "ab"
    ]
    first, second = [await world.at(table, token=ana) for table in tables]
    view = first["view"]
    assert (first["step"], first["table"]["set_up"], view["scores"]) == (0, True, [3, 3])
    assert (sorted(view["hand"]), view["deck"]) == (["calf", "tornado"], 10)
    assert (view["players"][1]["hand_size"], view["players"][1]["known"]) == (7, [])
    assert "holstein-tail" in view["discard"]
    assert view["discard"] != second["view"]["discard"]
    assert await refusal_of(world.at(tables[0], "record")) == "not-over"

    await world.move(tables[0], ana, "play calf")
    again = (await world.at(tables[0], "takeback", {"step": 0}, ana))["id"]
    assert (await world.at(again, token=ana))["view"] == view

    heard = await world.play(tables[1], ana)
    stored = json.loads(json.dumps(await world.at(tables[1], "record")))
    assert (stored["format"], "unknown" in stored["position"]) == (3, False)
    assert Record.from_json(stored).outcome().scores == heard[-1]["view"]["scores"]
    assert await standings(world, ana) == [("Ana", 0, 0)]


@in_a_world
async def test_an_impossible_table_names_its_card_and_another_deck_may_go_on(world):
    position = "turn p1 play; p1 hand 9*tornado; p2 hand 3*unknown"
    error = await refused(about(world, "preview", position))
    assert (error["code"], error["reason"]) == ("bad-position", "too-many")
    assert error["fields"] == {"card": "tornado"}
    answer = await about(world, "preview", position, options={"deck": {"tornado": 9}})
    assert answer["view"]["hand"] == ["tornado"] * 9
    body = {"game": "long-cow", "seats": ["human", "casual"], "position": position}
    assert await refusal_of(world.ask("tables", body)) == "bad-position"


@in_a_world
async def test_a_score_asks_who_holds_a_ribbon_and_counts_once(world):
    error = await refused(about(world, "score", HERDS))
    assert error["fields"] == {"ribbons": {"first-cow": [0, 1]}}
    position = f"{HERDS}; first-cow p1"
    scored = await about(world, "score", position)
    assert (scored["scores"], scored["winners"]) == ([4, 2], [0])

    ana, ben = await world.player("Ana"), await world.player("Ben")
    for players, code in [
        ([ana, ana], "already-seated"),
        ([ana, "stolen"], "bad-player"),
        ([ana], "bad-request"),
        ([None, None], "bad-request"),
    ]:
        assert await refusal_of(about(world, "results", position, id=ID, players=players)) == code
    for _ in range(2):
        await about(world, "results", position, id=ID, players=[ana, ben])
    assert await standings(world, ben) == [("Ana", 1, 1), ("Ben", 1, 0)]


@in_a_world
async def test_only_a_clear_best_move_makes_a_puzzle(world):
    clear = await about(world, "puzzle", FOR_THE_WIN, "cosmic-cows")
    assert clear == {"best": ["pull sets"]}
    either_pair = "0,0,0,0,0,0,0,0,0 p1 12456 2"
    assert await about(world, "puzzle", either_pair, "cosmic-cows") == {"best": None}
    any_order = "turn p1 play; p1 laid yes; p1 hand calf wild-head wild-tail; p2 hand; deck"
    assert await about(world, "puzzle", any_order) == {"best": None}


@in_a_world
async def test_a_narrow_lead_makes_a_puzzle_that_a_move_as_good_solves(world):
    opening = "0,0,0,0,0,0,0,0,0 p1 22456 2"
    puzzle = await about(world, "puzzle", opening, "cosmic-cows")
    assert puzzle == {"best": ["keep 22"]}
    for action, is_solved in {"keep 226": True, "pull sets": False}.items():
        grade = await about(world, "grade", opening, "cosmic-cows", action=[action], **puzzle)
        assert grade["solved"] == is_solved


@in_a_world
async def test_an_answer_is_graded_with_a_reason(world):
    def grade(*action):
        return about(world, "grade", FOR_THE_WIN, "cosmic-cows", action=action, best=["pull sets"])

    right, wrong = await grade("pull sets"), await grade("pull straight")
    assert (right["solved"], right["loss"], wrong["solved"]) == (True, None, False)
    assert wrong["loss"] > 0.02
    assert "wins" in [reason["code"] for reason in wrong["best"]["reasons"]]
    assert wrong["played"]["reasons"][-1]["code"].startswith("best-")
    assert await refusal_of(grade("keep 66")) == "illegal-action"
    half = about(world, "grade", TABLE, action=["play tornado"], best=["end"])
    assert await refusal_of(half) == "bad-request"
