import inspect
import json
import re
from pathlib import Path

import pytest
from server.helpers import SHORT_COSMIC
from server.positions import SMALL_DECK

import mooove
from mooove.tables import applying, entries
from mooove.tables.commands import COMMANDS
from mooove.tables.refusals import Refusal
from mooove.tables.service import TableService
from tables.world import World, run

SOURCE = Path(mooove.__file__).parent


@pytest.mark.parametrize(
    ("game", "options"), [("cosmic-cows", SHORT_COSMIC), ("long-cow", SMALL_DECK)]
)
def test_a_whole_game_is_played_and_comes_back_from_the_log(game, options):
    async def scenario(world):
        id_, tokens = await world.open_table(game, ["human", "casual"], options=options)
        heard = await world.play(id_, tokens[0])
        record = mooove.Record.from_json(await world.ask("tables/{table}/record", table=id_))
        assert record.outcome().winners == heard[-1]["table"]["outcome"]["winners"] != []
        assert [snapshot["step"] for snapshot in heard] == sorted({one["step"] for one in heard})

        restored = await World(world.log).ask("tables/{table}", None, tokens[0], table=id_)
        assert restored == {name: heard[-1][name] for name in restored}

    run(scenario)


@pytest.mark.parametrize("game", ["cosmic-cows", "long-cow"])
def test_all_who_follow_a_table_hear_what_each_would_get_by_asking(game):
    async def scenario(world):
        id_, tokens = await world.open_table(game, ["human"] * 2)
        viewers = [tokens[1], None, tokens[0]]
        heard = [(await world.watch(id_, token))[0] for token in viewers]
        for _ in range(12):
            mover = tokens[heard[0][-1]["to_act"]]
            await world.move(id_, mover, (await world.at(id_, token=mover))["legal"][-1])
            for token, messages in zip(viewers, heard, strict=True):
                asked = await world.at(id_, token=token)
                assert asked == {name: messages[-1][name] for name in asked}

    run(scenario)


def test_two_services_on_one_log_never_fork_a_game():
    async def scenario(world):
        opening = {"actions": ["start 5 3", "roll 22456"]}
        id_, (token, _) = await world.open_table("cosmic-cows", ["human"] * 2, **opening)
        other = World(world.log)
        await other.ask("tables/{table}", table=id_)
        await world.ask(
            "tables/{table}/actions", {"step": 2, "action": "keep 22"}, token, table=id_
        )
        with pytest.raises(Refusal, match="at step 4"):
            await other.ask(
                "tables/{table}/actions", {"step": 2, "action": "keep 6"}, token, table=id_
            )

    run(scenario)


def test_a_guest_waits_a_minute_by_the_clock():
    async def scenario(world):
        id_, tokens = await world.open_table("cosmic-cows", ["human"] * 2)

        def ask():
            path = "tables/{table}/seats/{seat}/stand-in"
            return world.ask(path, token=tokens[1], table=id_, seat="0")

        world.now += 59
        with pytest.raises(Refusal, match="only just gone"):
            await ask()
        world.now += 1
        assert (await ask())["table"]["seats"][0]["stand_in"] == "casual"

    run(scenario)


def test_a_game_that_cannot_end_is_stopped_with_no_winner(monkeypatch):
    monkeypatch.setattr(applying, "MOST_STEPS", 40)

    async def scenario(world):
        id_, _ = await world.open_table("cosmic-cows", ["casual"] * 2, options={"cows_to_win": 9})
        snapshot = (await world.play(id_, None))[-1]
        assert (snapshot["status"], snapshot["to_act"]) == ("over", None)
        assert (snapshot["table"]["stopped"], snapshot["table"]["outcome"]["winners"]) == (True, [])
        assert 40 <= snapshot["step"] < 43

    run(scenario)


def test_an_entry_is_stored_as_it_always_was():
    old_log = Path(__file__).parents[1] / "promises" / "format-1" / "every-entry.json"
    for old in json.loads(old_log.read_text()):
        stored = entries.write_entry(entries.read_entry(json.dumps(old)))
        assert json.loads(stored.replace(',"number":0,"colour":0,"player":null', "")) == old


def test_each_command_has_a_method_that_takes_its_fields():
    for path, command in COMMANDS.items():
        _, _, *parameters = inspect.signature(getattr(TableService, command.method)).parameters
        assert [
            name for name in parameters if name not in ("body", "data", "player")
        ] == re.findall(r"{(\w+)}", path)


@pytest.mark.parametrize("folder", ["tables", "server"])
def test_no_game_is_named(folder):
    texts = {file.name: file.read_text("utf-8") for file in (SOURCE / folder).rglob("*.py")}
    naming = re.compile(r"cosmic|long.?(est.)?cow", re.IGNORECASE)
    assert texts
    assert [name for name, text in texts.items() if naming.search(text)] == []
