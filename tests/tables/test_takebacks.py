from server.positions import BEFORE_AN_ATTACK, cards

from tables.world import in_a_world, refusal_of

OPENING = ["start 5 3", "roll 22456"]
ATTACK = ["play alien-abduction", "target p1 c1"]
AT = {"step": len(BEFORE_AN_ATTACK)}


async def after_an_attack(world):
    table, tokens = await world.open_table("long-cow", ["human"] * 2, actions=BEFORE_AN_ATTACK)
    await world.move(table, tokens[1], ATTACK)
    return table, tokens


@in_a_world
async def test_against_a_bot_it_is_at_once_and_the_game_leaves_the_standings(world):
    ana = await world.player("Ana")
    table = await world.seat_players("cosmic-cows", ana, bots=["casual"])
    await world.settle()
    before = await world.at(table, token=ana)
    after = await world.move(table, ana, before["legal"][0])
    assert after["table"]["seats"][0]["last_decision"] == before["step"]
    assert after["table"]["last_chance"] > before["step"]

    new = (await world.at(table, "takeback", {"step": before["step"]}, ana))["id"]
    (again, *_), _ = await world.watch(new, ana)
    assert [again[name] for name in ("step", "view", "host")] == [
        before["step"],
        before["view"],
        True,
    ]
    assert [(one["code"], one["seat"]) for one in again["notices"]] == [("taken-back", 0)]
    old = await world.at(table, token=ana)
    assert (old["table"]["moved_to"], old["step"], old["legal"]) == (new, after["step"], [])
    assert await refusal_of(world.move(table, ana, after["legal"][0])) == "moved"
    assert [one["id"] for one in (await world.ask("GET players/me", token=ana))["tables"]] == [new]
    await world.at(new, "resign", token=ana)
    answer = await world.ask("GET players/me/standings", {"game": "cosmic-cows"}, ana)
    assert [row["played"] for row in answer["rows"]] == [0]


@in_a_world
async def test_everyone_consents_and_the_old_record_stays_shut_until_the_end(world):
    table, tokens = await after_an_attack(world)
    assert await refusal_of(world.at(table, "takeback", AT, tokens[0])) == "not-your-decision"
    assert await world.at(table, "takeback", AT, tokens[1]) == {"waiting_for": [0]}
    facts = (await world.at(table))["table"]
    assert facts["takeback"] == {"seat": 1, "agreed": (1,), **AT}
    assert facts["last_chance"] < AT["step"]
    second = await world.at(table, "takeback", AT, tokens[0])
    assert await world.at(table, "takeback", AT, tokens[1]) == second

    await world.move(second["id"], tokens[1], "end")
    third = [await world.at(second["id"], "takeback", AT, token) for token in tokens[::-1]][-1]
    for route in ("record", "review"):
        assert await refusal_of(world.at(table, route)) == "not-over"
    await world.at(third["id"], "resign", token=tokens[0])
    assert (await world.at(table, "record"))["actions"] == BEFORE_AN_ATTACK + ATTACK


@in_a_world
async def test_a_request_dies_when_it_is_declined_or_the_game_moves_on(world):
    table, tokens = await after_an_attack(world)
    for ending in (
        world.at(table, "takeback/decline", token=tokens[0]),
        world.move(table, tokens[0], "allow"),
    ):
        await world.at(table, "takeback", AT, tokens[1])
        assert (await ending)["table"]["takeback"] is None
        assert await refusal_of(world.at(table, "takeback", AT, tokens[0])) == "not-your-decision"
    await world.at(table, "takeback", AT, tokens[1])
    own = {"step": AT["step"] + 2}
    assert await world.at(table, "takeback", own, tokens[0]) == {"waiting_for": [1]}


@in_a_world
async def test_a_resignation_and_a_time_outs_steps_outlast_a_takeback(world):
    table, tokens = await world.open_table("long-cow", ["human"] * 3, turn_seconds=5)
    await world.wait(5)
    while (snapshot := await world.at(table))["view"]["turn"] != 1:
        await world.wait(1)
    await world.move(table, tokens[1], "draw")
    await world.at(table, "resign", token=tokens[2])
    for token in (tokens[1], tokens[0]):
        new = (await world.at(table, "takeback", {"step": snapshot["step"]}, token)).get("id")
    await world.at(new, "resign", token=tokens[0])
    old, record = await world.at(table, "record"), await world.at(new, "record")
    assert record["stand_ins"] == old["stand_ins"] != []
    assert [one["seat"] for one in record["resigned"]] == [2, 0]


@in_a_world
async def test_a_player_who_comes_back_gets_the_table_as_they_left_it(world):
    table, tokens = await world.open_table("cosmic-cows", ["human"] * 2, actions=OPENING)
    left = await world.move(table, tokens[0], "pull sets")
    await world.move(table, tokens[1], "keep none")
    (back, *_), _ = await world.watch(table, tokens[0], recap=True)
    assert back["recap"] == {name: left[name] for name in ("step", "to_act", "view")}


@in_a_world
async def test_a_preview_of_a_trades_last_card_shows_nothing_that_would_be_received(world):
    dealt = cards("calf calf corn corn water water lasso lasso barn tornado tornado calf wild-head")
    steps = [*dealt, "trade", "give corn", "give water"]
    rules = {"options": {"cattle_trade": True}, "actions": steps}
    table, tokens = await world.open_table("long-cow", ["human"] * 2, **rules)
    gesture = {"step": len(steps), "action": ["give lasso", "give barn"]}
    preview = await world.at(table, "preview", gesture, tokens[1])
    assert preview["step"] == len(steps) + 1
    assert "corn" not in str(preview["view"])
    assert "corn" in str((await world.at(table, "actions", gesture, tokens[1]))["view"])


@in_a_world
async def test_a_head_start_follows_its_person_when_the_seats_turn(world):
    body = {"game": "cosmic-cows", "seats": ["human", "gentle"], "hold": True}
    made = await world.ask("tables", {**body, "options": {"cows": [2, *[0] * 8]}})
    token = (await world.at(made["id"], "seats"))["token"]
    started = await world.at(made["id"], "start", {"first": 1}, made["host_token"])
    assert started["view"]["cows"][0] == -2
    await world.at(made["id"], "resign", token=token)
    rematch = (await world.at(made["id"], "rematch", {"first": 1}, token))["id"]
    assert (await world.at(rematch, "rules"))["options"]["cows"][0] == 2
