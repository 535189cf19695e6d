"""What is public is promised for good. surface.txt may gain lines, and must never lose one."""

import dataclasses
import inspect
from pathlib import Path

import typer

import mooove
from mooove.cli import app
from mooove.coach import Advice
from mooove.core.playouts import Playouts
from mooove.server.app import ROUTERS
from mooove.server.routes import live

INTERNAL = {"struct", "ruleset", "from_text"}


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    return str(inspect.Signature(bare))


def members(name, example):
    fields = dataclasses.fields(example) if dataclasses.is_dataclass(example) else ()
    inherited = set(dir(ValueError)) | INTERNAL
    for member in {*dir(example), *(field.name for field in fields)} - inherited:
        if not member.startswith("_"):
            found = getattr(example, member, None)
            yield f"{name}.{member}{signature(found) if inspect.isroutine(found) else ''}"


def python_names():
    for module in (mooove, mooove.rl):
        for name in module.__all__:
            found = getattr(module, name)
            yield f"{module.__name__}.{name}{signature(found) if inspect.isfunction(found) else ''}"
    game = mooove.load("cosmic-cows")
    state = game.new_state()
    for example in (game, state, state.view(0), mooove.IllegalAction("")):
        yield from members(type(example).__name__, example)
    for result in (mooove.Event, mooove.Outcome, mooove.Record, Advice, Playouts):
        yield from members(result.__name__, result)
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
    yield f"WS {live.PATH.pattern}"
    for router in ROUTERS:
        yield from (f"{method} {route.path}" for route in router.routes for method in route.methods)


def surface():
    return sorted([*python_names(), *command_lines(typer.main.get_command(app)), *routes()])


def test_the_public_names_flags_and_routes_are_exactly_the_promised_ones():
    assert surface() == Path(__file__).with_name("surface.txt").read_text().splitlines()
