"""The games and their options, as the lobby needs them."""

import functools
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

from pydantic_core import from_json, to_json

from mooove.core.errors import BadChoice, InputError
from mooove.core.game import Game
from mooove.core.names import find_name, squash
from mooove.games import GAME_NAMES, find_ruleset, load_with
from mooove.tables.refusals import Refusal


@contextmanager
def refusing(code: str) -> Iterator[None]:
    try:
        yield
    except BadChoice as error:
        raise Refusal(code, str(error), reason=error.reason, fields=error.fields) from None
    except InputError as error:
        raise Refusal(code, str(error)) from None


def game_named(name: str) -> str:
    with refusing("unknown-game"):
        return find_name(name, GAME_NAMES, "game")


def load_game(name: str, options: Mapping[str, Any]) -> Game:
    """Tables with the same options share one Game."""
    with refusing("bad-options"):
        return _load(game_named(name), to_json(options))


@functools.lru_cache(maxsize=128)
def _load(name: str, options: bytes) -> Game:
    return load_with(name, from_json(options))


def load_for_seats(name: str, options: Mapping[str, Any], seats: int) -> Game:
    if not any(squash(option) == "players" for option in options):
        options = {**options, "players": seats}
    game = load_game(name, options)
    if game.players != seats:
        raise Refusal("bad-options", f"players is {game.players}, but there are {seats} seats.")
    return game


def options_of(game: Game) -> dict[str, Any]:
    return game.options.model_dump(mode="json")


def with_seats_turned(game: Game, first: int) -> Game:
    """A head start follows its player to their new seat."""
    return load_game(game.name, game.options.with_seats_turned(first).model_dump(mode="json"))


def has_board(game: str) -> bool:
    return files("mooove").joinpath("web", "games", game, "index.js").is_file()


def describe_game(name: str) -> dict[str, Any]:
    options = find_ruleset(name).options_class
    schema = options.model_json_schema()
    players = schema["properties"]["players"]
    counts = list(range(players["minimum"], players["maximum"] + 1))
    return {
        "name": name,
        "players": counts,
        "defaults": options_of(load_game(name, {})),
        "has_board": has_board(name),
        "schema": schema,
        "presets": {preset: dict(values) for preset, values in options.presets.items() if values},
        "presets_by_players": {str(count): _presets_in_full(name, count) for count in counts},
    }


def _presets_in_full(name: str, players: int) -> dict[str, dict[str, Any]]:
    """The whole value of each option that a preset changes, though it names only one card."""
    found = {}
    for preset in load_game(name, {}).presets:
        game = load_game(name, {"players": players, "preset": preset})
        if changed := game.options.preset_for(preset, players):
            found[preset] = {option: options_of(game)[option] for option in changed}
    return found


def describe_rules(game: Game) -> dict[str, Any]:
    presets = [name for name in game.presets if changes(game) and _is_preset(game, name)]
    return {
        "options": options_of(game),
        "preset": presets[0] if presets else None,
        "changes": changes(game),
    }


def changes(game: Game) -> list[dict[str, Any]]:
    standard = _flattened(options_of(load_game(game.name, {"players": game.players})))
    return [
        {"option": option, "value": value, "standard": standard.get(option)}
        for option, value in _flattened(options_of(game)).items()
        if value != standard.get(option)
    ]


def _is_preset(game: Game, preset: str) -> bool:
    return game == load_game(game.name, {"players": game.players, "preset": preset})


def _flattened(options: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in options.items():
        if isinstance(value, dict):
            flat |= {f"{name}.{key}": inner for key, inner in value.items()}
        else:
            flat[name] = value
    return flat
