"""What the user docs show keeps working. surface.txt lists it, and may gain lines.

It loses one only with an upgrade step in CHANGELOG.md.
"""

import dataclasses
import inspect
import re
from pathlib import Path

import typer

import mooove
from mooove.cli import app
from mooove.coach import Advice
from mooove.core.playouts import Playouts
from mooove.server.app import ROUTERS
from mooove.server.routes import live

PROMISED = Path(__file__).with_name("surface.txt").read_text().splitlines()
PROJECT = Path(__file__).parents[2]
FOR_MAINTAINERS = ("architecture.md", "browser.md")


def calls(name, function):
    """Each way of calling it with only its first few parameters, so that more may be added."""
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    rest = [p for p in bare if p.kind is p.VAR_KEYWORD]
    named = [p for p in bare if p not in rest]
    for count in range(sum(p.default is p.empty for p in named), len(named) + 1):
        yield f"{name}{inspect.Signature(named[:count] + rest)}"


def members(name, example, names):
    for member in names:
        found = getattr(example, member, None)
        is_function = inspect.isfunction(found) or inspect.ismethod(found)
        yield from calls(f"{name}.{member}", found) if is_function else [f"{name}.{member}"]


def python_names():
    for module in (mooove, mooove.rl):
        yield from members(module.__name__, module, module.__all__)
    game = mooove.load("cosmic-cows")
    state = game.new_state()
    for example in (game, state, state.view(0), mooove.IllegalAction("")):
        yield from members(type(example).__name__, example, dir(example))
    for result in (mooove.Event, mooove.Outcome, mooove.Record, Advice, Playouts):
        fields = dataclasses.fields(result) if dataclasses.is_dataclass(result) else ()
        yield from members(result.__name__, result, [*dir(result), *(one.name for one in fields)])
    for name in ("cosmic-cows", "long-cow"):
        game = mooove.load(name)
        yield from (f"{name} option {option}" for option in type(game.options).model_fields)
        yield from (f"{name} preset {preset}" for preset in game.presets)


def command_lines(command, line="mooove"):
    yield line
    for parameter in command.params:
        yield from (f"{line} {flag}" for flag in parameter.opts if flag.startswith("-"))
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from command_lines(subcommand, f"{line} {name}")


def routes():
    if live.PATH.fullmatch("/api/tables/any/live"):
        yield "WS /api/tables/{id}/live"
    for route in (route for router in ROUTERS for route in router.routes):
        path = route.path.replace("{table}", "{id}").replace(":path", "")
        yield from (f"{method} {path}" for method in route.methods)


def test_all_that_is_promised_is_there():
    there = {*python_names(), *command_lines(typer.main.get_command(app)), *routes()}
    assert [line for line in PROMISED if line not in there] == []


def test_nothing_is_promised_that_the_user_docs_do_not_show():
    pages = [page for page in PROJECT.glob("docs/*.md") if page.name not in FOR_MAINTAINERS]
    manual = "\n".join(page.read_text("utf-8") for page in [PROJECT / "README.md", *pages])
    names = {line: re.split(r"[ .]", line.partition("(")[0])[-1] for line in PROMISED}
    assert [line for line, name in names.items() if name not in manual] == []
