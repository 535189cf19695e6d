"""`mooove serve`: the browser table."""

import ipaddress
import logging
import os
import re
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mooove.cli.database import DatabaseUrl, DataFolder, locate
from mooove.core.errors import InputError, quote
from mooove.core.files import data_folder, make_data_folder

if TYPE_CHECKING:
    from mooove.server.network.listeners import Network

BOT_NAME = re.compile(r"\w[\w -]{0,23}")

Lan = Annotated[
    bool, typer.Option("--lan", envvar="MOOOVE_LAN", help="Let phones on the home network join.")
]
Host = Annotated[
    str | None,
    typer.Option(envvar="MOOOVE_HOST", metavar="ADDRESS", help="Listen here, not on loopback."),
]
Port = Annotated[
    int | None,
    typer.Option(
        envvar="MOOOVE_PORT", min=0, max=65535, help="By default the usual one, if it is free."
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        envvar="MOOOVE_PUBLIC_URL", metavar="URL", help="The address of a tunnel or proxy."
    ),
]
Proxies = Annotated[
    list[str] | None,
    typer.Option(
        envvar="MOOOVE_TRUST_PROXY",
        metavar="ADDRESS",
        help="Believe the X-Forwarded-For header from this address or network. Repeatable.",
    ),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        envvar="MOOOVE_BOT",
        metavar="NAME=FILE.py:CLASS",
        help="Offer a bot of your own in the lobby. Repeatable.",
    ),
]
Metrics = Annotated[
    bool,
    typer.Option("--metrics", envvar="MOOOVE_METRICS", help="Serve Prometheus metrics."),
]
NoBrowser = Annotated[
    bool,
    typer.Option("--no-browser", envvar="MOOOVE_NO_BROWSER", help="Do not open the lobby."),
]


def serve(
    lan: Lan = False,
    host: Host = None,
    port: Port = None,
    public_url: PublicUrl = None,
    trust_proxy: Proxies = None,
    data: DataFolder = None,
    database: DatabaseUrl = None,
    bot: Bots = None,
    metrics: Metrics = False,
    no_browser: NoBrowser = False,
) -> None:
    """Open the browser table, for this computer and the family's phones."""
    from mooove.server import owner
    from mooove.server.network.listeners import Network
    from mooove.server.network.ports import EVERYWHERE, LOOPBACK, listen_on_a_port
    from mooove.server.run import run
    from mooove.server.settings import Limits, Settings, clean_public_url
    from mooove.server.storage.database import identify, open_database

    if lan and host:
        raise InputError("--lan and --host each say where to listen. Give one of them.")
    folder = _prepared_folder(data, is_needed=not database)
    settings = Settings(
        folder=folder,
        owner_key=owner.owner_key(folder),
        public_url=clean_public_url(public_url) if public_url else None,
        trusted_proxies=tuple(network for one in trust_proxy or () for network in _proxies(one)),
        metrics=metrics,
        bot_files=_bot_files(bot or []),
        limits=Limits.from_environment(),
    )
    url, key = locate(data, database), f"#key={settings.owner_key}"
    if port is None and (lobby := owner.running_lobby(folder, identify(url))):
        typer.echo(f"mooove is already running with these games, at {lobby}{key}")
        if lan or host or public_url or trust_proxy or bot or metrics:
            raise InputError("To change its settings, stop it first. For a second, give a --port.")
        if not no_browser and _has_browser():
            webbrowser.open(lobby + key)
        return
    engine = open_database(url)
    host = host or (EVERYWHERE if lan else LOOPBACK)
    network = Network(listen_on_a_port(host, port, folder / "port", typer.echo), private_only=lan)
    lobby = settings.public_url or network.local_url()
    owner.note_running(folder, identify(url), network.port, lobby)
    _log_to_terminal()

    def ready() -> None:
        _say_where(network, key, settings.public_url)
        if not no_browser and _has_browser():
            threading.Thread(target=webbrowser.open, args=[lobby + key], daemon=True).start()

    run(settings, engine, network, ready)


def _prepared_folder(data: Path | None, is_needed: bool) -> Path:
    """A server whose database is elsewhere can do without its data folder."""
    try:
        return make_data_folder(data)
    except InputError:
        if is_needed:
            raise
        return data_folder(data)


def _proxies(address: str) -> list[str]:
    """A socket for both versions of IP spells an IPv4 address as an IPv6 one."""
    try:
        network = ipaddress.ip_network(address.strip(), strict=False)
    except ValueError:
        raise InputError(f"--trust-proxy takes an IP address, not {quote(address)}.") from None
    mapped = f"::ffff:{network.network_address}/{96 + network.prefixlen}"
    return [str(network), mapped] if network.version == 4 else [str(network)]


def _bot_files(choices: list[str]) -> dict[str, str]:
    from mooove.bots import LEVELS, load_bot
    from mooove.core.names import squash

    files: dict[str, str] = {}
    for choice in choices:
        name, _, source = (part.strip() for part in choice.partition("="))
        if not BOT_NAME.fullmatch(name) or not source:
            raise InputError(f"--bot looks like NAME=FILE.py:CLASS, not {quote(choice)}.")
        if squash(name) in map(squash, ["human", *LEVELS, *files]):
            raise InputError(f"--bot: the name {quote(name)} is taken.")
        load_bot(source, seed=0)
        files[name] = source
    return files


def _log_to_terminal() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%H:%M:%S"))
    logging.getLogger().addHandler(handler)
    logging.getLogger("mooove.server").setLevel(logging.INFO)


def _say_where(network: "Network", key: str, public_url: str | None) -> None:
    typer.echo(
        f"The table is open at {network.local_url()}{key}  (Ctrl-C stops it; games are kept.)"
    )
    if network.invited:
        typer.echo("Phones are still invited, because a game with one in it is unfinished.")
    if public_url:
        typer.echo(f"Others join at {public_url}")
    elif home_url := network.home_url():
        typer.echo(f"Phones on the same Wi-Fi join at {home_url}")
        _draw_qr_code(home_url)
        typer.echo("If they cannot, let Python through the firewall, and keep off guest Wi-Fi.")
        if sys.platform == "win32":
            typer.echo("Windows calls a new Wi-Fi network Public. Make it Private in its settings.")
    elif network.is_open:
        typer.echo("Phones cannot join yet: this computer is not on a home network.")
    else:
        typer.echo('To let phones join, press "Invite phones" there, or start with --lan.')


def _draw_qr_code(url: str) -> None:
    import segno

    if sys.stdout.isatty() and sys.stdout.encoding.lower() == "utf-8":
        segno.make_qr(url).terminal(compact=True, border=2)


def _has_browser() -> bool:
    """Without a desktop, `webbrowser` would take over the terminal with a text browser."""
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return desktop or sys.platform in ("darwin", "win32")
