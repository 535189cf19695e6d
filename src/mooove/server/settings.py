"""What the operator chooses."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from urllib.parse import urlsplit

from mooove.core.errors import InputError
from mooove.tables.limits import TableLimits

LIMIT_PREFIX = "MOOOVE_LIMIT_"


@dataclass(frozen=True)
class Limits(TableLimits):
    """Each is explained in docs/hosting.md, and can be set as MOOOVE_LIMIT_<NAME>."""

    body_bytes: int = 256 * 1024
    message_bytes: int = 16 * 1024
    arrival_seconds: int = 10
    tables_an_hour: int = 200
    seats_an_hour: int = 600
    players_an_hour: int = 100
    guesses_a_minute: int = 30
    requests_a_second: int = 100
    actions_a_second: int = 20
    sockets_an_address: int = 500
    sockets: int = 10_000
    unsent_bytes: int = 1024 * 1024
    queued_bots: int = 500

    @classmethod
    def from_environment(cls) -> "Limits":
        names = {LIMIT_PREFIX + limit.name.upper(): limit.name for limit in fields(cls)}
        chosen = {}
        for variable, text in os.environ.items():
            if not variable.startswith(LIMIT_PREFIX):
                continue
            if variable not in names:
                raise InputError(f"{variable} is not a limit. These are: {', '.join(names)}.")
            if not text.strip().isdecimal() or int(text) == 0:
                raise InputError(f"{variable} must be a whole number above 0, not {text!r}.")
            chosen[names[variable]] = int(text)
        return cls(**chosen)


@dataclass(frozen=True)
class Settings:
    folder: Path
    owner_key: str = field(repr=False)
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    metrics: bool = False
    bot_files: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = Limits()

    @property
    def is_public(self) -> bool:
        return bool(self.public_url or self.trusted_proxies)


def clean_public_url(text: str) -> str:
    """The URL in the one form that links are built on: it ends in a slash."""
    try:
        url = urlsplit(text.strip())
        valid = url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        valid = False
    if not valid or url.query or url.fragment or url.username:
        raise InputError(f"--public-url must look like https://example.org/cows/, not {text!r}.")
    return f"{url.scheme}://{url.netloc.lower()}{url.path.rstrip('/')}/"
