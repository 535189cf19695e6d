from server.helpers import SHORT_COSMIC
from server.positions import BEFORE_AN_ATTACK, SMALL_DECK

from mooove.tables.service import players as accounts
from tables.world import World, in_a_world, refusal_of

ME = "GET players/me"
OPENING = {"actions": ["start 5 3", "roll 22456"]}


async def rows(world, token, game="cosmic-cows"):
    answer = await world.ask("GET players/me/standings", {"game": game}, token)
    return {row["name"]: row for row in answer["rows"]}


async def resigned_game(world, winner, loser, **more):
    table = await world.seat_players("cosmic-cows", winner, loser, **more)
    await world.at(table, "resign", token=loser)
    return table


@in_a_world
async def test_a_players_token_works_at_their_seats_and_lists_them_newest_first(world):
    ana, ben = await world.player("Ana"), await world.player("Ben")
    first = await world.seat_players("cosmic-cows", ana, ben, **OPENING)
    world.now += 0.01
    second = await world.seat_players("long-cow", ben, ana, hold=True)
    listed = (await world.ask(ME, token=ana))["tables"]
    assert [(one["id"], one["status"], one["your_turn"]) for one in listed] == [
        (second, "waiting", False),
        (first, "playing", True),
    ]
    await world.move(first, ana, "pull sets")
    assert [one["your_turn"] for one in (await world.ask(ME, token=ben))["tables"]] == [False, True]
    assert await refusal_of(world.at(second, "start", token=ana)) == "host-only"
    assert (await world.at(second, "start", token=ben))["status"] == "playing"
    assert await refusal_of(world.at(first, "seats", token=ana)) == "already-seated"
    assert await refusal_of(world.at(first, "seats", token="stranger")) == "bad-player"
    await world.at(first, "unlist", token=ana)
    assert [one["id"] for one in (await world.ask(ME, token=ana))["tables"]] == [second]


@in_a_world
async def test_the_list_comes_in_pages_and_the_export_has_each_record(world):
    ana, made = await world.player("Ana"), []
    for _ in range(accounts.TABLES_A_PAGE + 1):
        world.now += 1
        made.append(await world.seat_players("cosmic-cows", ana, bots=["gentle"], **OPENING))
    first = await world.ask(ME, token=ana)
    last = await world.ask("GET players/me/export", {"after": first["next"]}, ana)
    assert [one["id"] for one in first["tables"] + last["tables"]] == made[::-1]
    assert len(first["unfinished"]) == len(made)
    assert (last["next"], last["tables"][0]["record"]["actions"]) == (None, OPENING["actions"])


@in_a_world
async def test_looks_last_and_the_later_to_sit_gives_way(world):
    ana, ben = [await world.player(name, colour=2, cow=5) for name in ("Ana", "Ben")]

    async def looks(*players):
        table = await world.seat_players("long-cow", *players, bots=["gentle"], hold=True)
        return [(seat["colour"], seat["cow"]) for seat in (await world.at(table))["table"]["seats"]]

    assert await looks(ana, ben) == await looks(ben, ana) == [(2, 5), (1, 0), (0, None)]


@in_a_world
async def test_standings_count_each_fair_game_once(world):
    ana, ben, cy = [await world.player(name) for name in ("Ana", "Ben", "Cy")]
    for winner, loser in [(ana, ben), (ana, ben), (ben, ana), (ben, cy)]:
        await resigned_game(world, winner, loser)
    await resigned_game(world, ben, ana, **OPENING)
    await resigned_game(world, ben, ana, script=OPENING["actions"])
    helped = await world.seat_players("cosmic-cows", ben, ana)
    await world.service.registry.notify(await world.service.registry.get(helped), "hint-used", 0)
    await world.at(helped, "resign", token=ana)

    seen = await rows(World(world.log), ana)
    assert seen == await rows(world, ana)
    assert {name: (row["played"], row["won"]) for name, row in seen.items()} == {
        "Ana": (3, 2),
        "Ben": (4, 2),
    }
    assert seen["Ben"]["head_to_head"] == {"played": 3, "won": 2, "lost": 1}
    assert (await rows(world, cy))["Cy"]["rating"] < seen["Ben"]["rating"]
    assert (await rows(world, ana, "long-cow"))["Ana"]["played"] == 0


@in_a_world
async def test_bots_are_rated_and_records_are_kept(world):
    ana = await world.player("Ana")
    for options in (SMALL_DECK, {}):
        table = await world.seat_players("long-cow", ana, bots=["random"] * 2, options=options)
        end = (await world.play(table, ana))[-1]
    seen = await rows(world, ana, "long-cow")
    assert seen["random"]["played"] == seen["Ana"]["played"] == 2
    assert seen["random"]["rating"] != seen["Ana"]["rating"]
    assert list(seen["Ana"]["records"]) == ["standard"]
    assert seen["Ana"]["records"]["standard"]["best-score"] == end["view"]["scores"][0]


@in_a_world
async def test_a_quickest_win_is_in_the_winners_own_turns(world):
    ana, ben = await world.player("Ana"), await world.player("Ben")
    table = await world.seat_players("cosmic-cows", ana, ben, options={"preset": "quick"})
    while (seat := (await world.at(table))["to_act"]) is not None:
        legal = (await world.at(table, token=[ana, ben][seat]))["legal"]
        end = await world.move(table, [ana, ben][seat], legal[-1])
    (winner,) = end["table"]["outcome"]["winners"]
    events = (await world.watch(table, None))[0][0]["events"]
    turns = [event for event in events if (event["code"], event.get("seat")) == ("turn", winner)]
    records = {name: row["records"] for name, row in (await rows(world, ana)).items()}
    assert records.pop(["Ana", "Ben"][winner]) == {"quick": {"quickest-win": len(turns)}}
    assert list(records.values()) == [{}]


@in_a_world
async def test_seats_are_adopted_with_their_history_and_never_from_another_player(world):
    table, tokens = await world.open_table("cosmic-cows", ["human"] * 2, options=SHORT_COSMIC)
    await world.at(table, "resign", token=tokens[1])
    ana, ben, thief = [await world.player(name) for name in ("Ana", "Ben", "Thief")]
    for player, token in [(ana, tokens[0]), (ana, tokens[0]), (thief, tokens[0]), (ben, tokens[1])]:
        await world.ask("players/me/seats", {"tables": [{"id": table, "token": token}]}, player)
    assert (await world.ask(ME, token=thief))["tables"] == []
    assert [one["id"] for one in (await world.ask(ME, token=ana))["tables"]] == [table]
    seen = await rows(world, ana)
    assert [(row["played"], row["won"]) for row in seen.values()] == [(1, 1), (1, 0)]
    assert seen["Ben"]["head_to_head"] == {"played": 1, "won": 1, "lost": 0}


@in_a_world
async def test_renaming_reaches_every_table_and_deleting_leaves_the_name_nowhere(world):
    zeb, ben = await world.player("Zebedee"), await world.player("Ben")
    played = await resigned_game(world, zeb, ben)
    rematch = (await world.at(played, "rematch", token=ben))["id"]
    left = await world.seat_players("long-cow", zeb, bots=["gentle"], hold=True)
    await world.at(left, "leave", token=zeb)
    old = (await world.ask("tables", {"game": "cosmic-cows", "seats": ["human", "gentle"]}))["id"]
    token = (await world.at(old, "seats", {"name": "Zebby"}))["token"]
    await world.ask("players/me/seats", {"tables": [{"id": old, "token": token}]}, zeb)

    async def names(world):
        tables = [await world.at(table) for table in (played, rematch, old)]
        return [table["table"]["seats"][0]["name"] for table in tables]

    await world.ask("players/me", {"name": "Zebulon"}, zeb)
    assert await names(world) == ["Zebulon"] * 3
    assert await world.ask("DELETE players/me", token=zeb) == {}
    assert await names(world) == await names(World(world.log)) == [""] * 3
    assert "Zeb" not in repr(vars(world.log))
    assert list(await rows(world, ben)) == ["Ben"]
    assert await refusal_of(world.ask(ME, token=zeb)) == "bad-player"
    assert await refusal_of(world.at(rematch, token=zeb)) == "bad-token"


@in_a_world
async def test_handing_back_works_once_ends_every_old_token_and_tells_the_tables(world):
    ana, ben = await world.player("Ana"), await world.player("Ben")
    body = {"game": "long-cow", "seats": ["human"] * 2, "actions": BEFORE_AN_ATTACK}
    made = await world.ask("tables", body, ana)
    table = made["id"]
    own = [(await world.at(table, "seats", token=one))["token"] for one in (ana, ben)]
    ana_id = (await world.ask(ME, token=ana))["id"]
    claim = await world.service.make_player_claim(ana_id)

    _, page = await world.watch(table, own[0])
    assert await refusal_of(world.service.make_player_claim(ana_id)) == "player-present"
    assert await refusal_of(world.ask("players/claim", claim)) == "player-present"
    world.service.subscribers.remove(page)
    assert await refusal_of(world.at(table, token=claim["claim"])) == "bad-token"
    assert (await world.at(table, token=ana))["seat"] == 0

    heard, _ = await world.watch(table, ben)
    new = (await world.ask("players/claim", claim))["token"]
    assert await refusal_of(world.ask("players/claim", claim)) == "bad-claim"
    assert await refusal_of(world.ask(ME, token=ana)) == "bad-player"
    for old in (ana, own[0], made["host_token"]):
        assert await refusal_of(world.at(table, token=old)) == "bad-token"
    assert [(await world.at(table, token=new))[name] for name in ("seat", "host")] == [0, True]
    assert [notice["code"] for notice in heard[-1]["notices"]] == ["handed-back"]


@in_a_world
async def test_a_moved_seat_is_not_the_player_and_a_reissued_one_leaves_them(world):
    ana, ben = await world.player("Ana"), await world.player("Ben")
    table, other = [await world.seat_players("long-cow", ana, ben) for _ in range(2)]
    moved = (await world.at(table, "seat-token", token=ben))["token"]
    assert (await world.at(table, token=moved))["seat"] == 1
    assert await refusal_of(world.at(other, token=moved)) == "bad-token"
    assert await refusal_of(world.ask(ME, token=moved)) == "bad-player"

    claim = (await world.at(table, "seats/{seat}/reissue", token=ana, seat="1"))["claim"]
    await world.at(table, "claim", {"claim": claim})
    assert await refusal_of(world.at(table, token=ben)) == "bad-token"
    assert [one["id"] for one in (await world.ask(ME, token=ben))["tables"]] == [other]
