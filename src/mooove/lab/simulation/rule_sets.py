"""The sets of rules to put side by side, and their names."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mooove.core.errors import InputError, printable, quote
from mooove.core.game import Game
from mooove.core.names import squash
from mooove.core.rule_files import parse_setting, read_rule_file, refuse_repeats, stacked
from mooove.games import find_ruleset, load_with

MOST_SIDE_BY_SIDE = 12
MOST_RULE_SETS = 1000


class RuleSet(NamedTuple):
    label: str
    game: Game

    def changes(self) -> dict[str, Any]:
        """The options that differ from the standard ones, spelt as for --set."""
        standard = _flat(load_with(self.game.name, {}))
        return {name: value for name, value in _flat(self.game).items() if value != standard[name]}


class _Layer(NamedTuple):
    label: str
    options: Mapping[str, Any]


def rule_sets(
    game: str,
    files: Sequence[Path] = (),
    presets: Sequence[str] = (),
    settings: Sequence[str] = (),
    sweeps: Sequence[str] = (),
    left_out: Callable[[str], None] = lambda why: None,
) -> list[RuleSet]:
    """One for each combination of file, preset and swept values. The settings apply to them all.

    A grid may have corners that cannot be played, which are left out. A value that fits nowhere
    is a mistake.
    """
    refuse_repeats([*map(parse_setting, settings), *(_swept(one)[0].options for one in sweeps)])
    known_presets = [squash(name) for name in find_ruleset(game).options_class.presets]
    choices = [
        [_from_file(path, known_presets) for path in files],
        [_Layer(name, {"preset": name}) for name in presets],
        *([_Layer(setting, parse_setting(setting))] for setting in settings),
        *map(_swept, sweeps),
    ]
    choices = [layers for layers in choices if layers]
    stacks = list(itertools.islice(itertools.product(*choices), MOST_RULE_SETS + 1))
    if len(stacks) > MOST_RULE_SETS:
        raise InputError(f"A grid has at most {MOST_RULE_SETS:,} sets of rules.")
    is_named = [len(stacks) == 1 or len(layers) > 1 for layers in choices]
    found: list[RuleSet] = []
    refusals: list[tuple[tuple[_Layer, ...], str]] = []
    playable: list[_Layer] = []
    for stack in stacks:
        names = [layer.label for layer in itertools.compress(stack, is_named)]
        label = printable(", ".join(names)) or "standard"
        if any(label == earlier.label for earlier in found):
            label = f"{label} ({len(found) + 1})"
        try:
            options = stacked([layer.options for layer in stack])
            found.append(RuleSet(label, load_with(game, options)))
            playable += [layer for layer in stack if layer not in playable]
        except InputError as error:
            refusals.append((stack, f"{label}: {error}" if len(stacks) > 1 else str(error)))
    for stack, why in refusals:
        if len(sweeps) < 2 or not all(layer in playable for layer in stack):
            raise InputError(why)
    if refusals:
        left_out(f"{len(refusals):,} left out that cannot be played, such as {refusals[0][1]}")
    return found


def _from_file(path: Path, presets: Sequence[str]) -> _Layer:
    """A preset's name may stand for a file, so that a file can be set beside `standard`."""
    if squash(str(path)) in presets and not path.is_file():
        return _Layer(str(path), {"preset": str(path)})
    return _Layer(path.stem, read_rule_file(path))


def _swept(sweep: str) -> list[_Layer]:
    name, _, listed = (part.strip() for part in sweep.partition("="))
    values = [value.strip() for value in listed.split(",") if value.strip()]
    if not (name and values):
        raise InputError(f"A sweep looks like OPTION=A,B,C, not {quote(sweep)}.")
    return [_Layer(f"{name}={value}", parse_setting(f"{name}={value}")) for value in values]


def _flat(game: Game) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in game.options.model_dump(mode="json").items():
        if isinstance(value, dict):
            flat |= {f"{name}.{key}": inner for key, inner in value.items()}
        else:
            flat[name] = value
    return flat
