"""House rules as people give them: TOML files, and OPTION=VALUE settings."""

import functools
import json
import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import tomli_w

from mooove.core.errors import BadChoice, InputError, printable, quote
from mooove.core.files import FilePath, naming, read_text, tidy_text
from mooove.core.names import squash
from mooove.core.options import Options, overlay

MOST_RULE_FILE_BYTES = 64 * 1024

_MARKDOWN_FENCE = "```"
_SWITCH = re.compile(r"\s*((?P<on>true|yes|on)|false|no|off)\s*(#.*)?", re.IGNORECASE)
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")


def read_rule_file(path: FilePath) -> dict[str, Any]:
    with naming(path):
        return parse_rule_text(read_text(path, MOST_RULE_FILE_BYTES))


def parse_rule_text(text: str) -> dict[str, Any]:
    """The options in a rule file, not yet checked against a game."""
    lines = tidy_text(text).translate(_STRAIGHT_QUOTES).split("\n")
    lines = ["" if line.startswith(_MARKDOWN_FENCE) else line for line in lines]
    try:
        return tomllib.loads("\n".join(map(_as_toml, lines)))
    except RecursionError:
        raise BadChoice("The rules are nested too deeply.", "not-rules") from None
    except ValueError as error:
        message = f"The rules are not valid TOML: {printable(error)}."
        place = re.search(r"\(at line (\d+),", message)
        raise BadChoice(message, "bad-line", line=int(place[1]) if place else len(lines)) from None


def _as_toml(line: str) -> str:
    """TOML would refuse `hand limit = 8`, `Déjà Moo = 1` or `lock_in = True`, which people type."""
    key, equals, value = line.partition("=")
    words = key.replace("-", " ").replace("_", " ").split()
    if not equals or not words or not all(word.isalpha() for word in words):
        return line
    if switch := _SWITCH.fullmatch(value):
        value = "true" if switch["on"] else "false"
    return f"{json.dumps(key.strip())} ={value}"


def write_rule_text(options: Options) -> str:
    return tomli_w.dumps(options.model_dump(mode="json"))


def parse_setting(setting: str) -> dict[str, Any]:
    """`reach=5` or `deck.tornado=4` as options."""
    name, equals, value = (part.strip() for part in setting.partition("="))
    if not (name and equals):
        raise InputError(f"A setting looks like OPTION=VALUE, not {quote(setting)}.")
    table, dot, key = name.partition(".")
    return {table: {key: value}} if dot else {name: value}


def refuse_repeats(settings: Iterable[Mapping[str, Any]]) -> None:
    """Of two settings of one option, the earlier would go unused."""
    seen: list[list[str]] = []
    for setting in settings:
        ((name, value),) = setting.items()
        path = [name, *value] if isinstance(value, Mapping) else [name]
        for earlier in seen:
            if all(squash(a) == squash(b) for a, b in zip(path, earlier, strict=False)):
                raise InputError(f"The option {quote('.'.join(path))} is given twice.")
        seen.append(path)


def stacked(layers: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Each laid over those before it. They may name only one preset."""
    named = [value for layer in layers for key, value in layer.items() if squash(key) == "preset"]
    for other in named[1:]:
        if squash(str(other)) != squash(str(named[0])):
            raise InputError(f"Rules have one preset, not {quote(named[0])} and {quote(other)}.")
    return functools.reduce(overlay, layers, {})
