import asyncio

from server.positions import BEFORE_AN_ATTACK

from tables.world import World, in_a_world, refusal_of

OPENING = ["start 5 3", "roll 22456"]
ATTACK = ["play alien-abduction", "target p1 c1"]


def timed(world, game="cosmic-cows", seats=("human", "human"), actions=OPENING, seconds=30):
    return world.open_table(game, list(seats), actions=actions, turn_seconds=seconds)


async def left(world, table):
    return (await world.at(table))["table"]["seconds_left"]


async def notices(world, table):
    heard, page = await world.watch(table, None)
    world.service.subscribers.remove(page)
    return [(notice["code"], notice.get("seat")) for notice in heard[0]["notices"]]


@in_a_world
async def test_a_turn_has_one_time_and_casual_finishes_it(world):
    table, tokens = await timed(world)
    await world.wait(10)
    await world.move(table, tokens[0], "keep 22")
    await world.wait(19)
    assert await left(world, table) == 1
    await world.wait(1)
    snapshot = await world.at(table)
    assert (snapshot["to_act"], snapshot["table"]["seconds_left"]) == (1, 30)
    assert await notices(world, table) == [("timed-out", 0)]
    (stand_in,) = (await world.at(table, "record"))["stand_ins"]
    assert (stand_in["seat"], stand_in["bot"], stand_in["start"]) == (0, "casual", 4)
    asked = world.at(table, "seats/{seat}/stand-in", token=tokens[0], seat="1")
    assert await refusal_of(asked) == "has-clock"


@in_a_world
async def test_an_answer_has_its_own_time_and_the_attacker_keeps_what_was_left(world):
    table, tokens = await timed(world, "long-cow", actions=BEFORE_AN_ATTACK)
    await world.wait(27)
    await world.move(table, tokens[1], ATTACK)
    assert await left(world, table) == 30
    await world.wait(30)
    snapshot = await world.at(table)
    assert (snapshot["to_act"], snapshot["table"]["seconds_left"]) == (1, 3)
    await world.move(table, tokens[1], "end")
    assert await left(world, table) == 30
    assert await notices(world, table) == [("timed-out", 0)]


@in_a_world
async def test_time_while_no_server_is_up_is_not_charged_and_no_table_need_be_loaded(world):
    table, _ = await timed(world)
    await world.wait(10)
    later = World(world.log, now=world.now + 3600)
    await later.wait(20)
    assert len(later.service.registry) == 0
    await later.wait(1)
    assert await notices(later, table) == [("timed-out", 0)]


@in_a_world
async def test_a_restart_in_a_bots_turn_does_not_stop_the_clock(world):
    table, (token,) = await timed(world, seats=("human", "casual"))
    await world.at(table, "actions", {"step": 2, "action": "pull sets"}, token)
    await world.service.tasks.cancel()
    later = World(world.log, now=world.now + 3600)
    await later.wait(7)
    assert 0 < await left(later, table) < 30


@in_a_world
async def test_two_servers_never_both_move_for_a_seat(world):
    table, _ = await timed(world, seconds=5)
    other = World(world.log)
    await other.at(table)
    await world.wait(4)
    other.now = world.now = world.now + 1
    await other.service.uptime.read()
    await asyncio.gather(*(one.service.time_outs.enforce() for one in (world, other)))
    await world.settle()
    assert await notices(other, table) == [("timed-out", 0)]
    assert await other.at(table) == await world.at(table)


@in_a_world
async def test_a_table_pauses_when_everyone_has_timed_out_three_times_running(world):
    table, tokens = await timed(world, seconds=5)
    await world.wait(10)
    await world.move(table, tokens[0], "keep none")
    await world.wait(100)
    time_outs = [("timed-out", 0), ("timed-out", 1)] * 3
    assert await notices(world, table) == [*time_outs, ("timed-out", 0), ("paused", None)]
    assert (await world.at(table))["table"]["paused"]
    assert not [key for key in world.log.values if key.startswith("deadline")]
    assert (await world.at(table, "resume", token=tokens[0]))["table"]["seconds_left"] == 5


@in_a_world
async def test_a_time_out_does_not_excuse_a_loss(world):
    ana, ben = await world.player("Ana"), await world.player("Ben")
    table = await world.seat_players("cosmic-cows", ana, ben, turn_seconds=5)
    await world.wait(10)
    await world.at(table, "resign", token=ben)
    answer = await world.ask("GET players/me/standings", {"game": "cosmic-cows"}, ben)
    assert [(row["played"], row["won"]) for row in answer["rows"]] == [(1, 1), (1, 0)]
    rematch = (await world.at(table, "rematch", token=ana))["id"]
    assert await left(world, rematch) == 5
