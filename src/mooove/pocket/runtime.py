"""The tables in a web worker. `web/pocket/tables-worker.js` calls this, and is its `Browser`."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Protocol, TypeVar, cast
from urllib.parse import parse_qsl

from pydantic_core import from_json, to_json

from mooove.core.progress import Progress
from mooove.tables.commands import COMMANDS, Command, Hello, parse_body, verb_and_path
from mooove.tables.fault_log import log_fault
from mooove.tables.folding import DamagedLog, folded
from mooove.tables.indexing import changed_values
from mooove.tables.limits import TableLimits
from mooove.tables.protocols import LongJob, Queue, Stored, Values
from mooove.tables.refusals import Refusal
from mooove.tables.seats import hash_token
from mooove.tables.service import Caller, TableService
from mooove.tables.subscribers import Subscription

T = TypeVar("T")

# A device is alone with its tables, so a slow one is given time.
LIMITS = TableLimits(thinking_seconds=60)
_ROUTES = {
    re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", " ".join(verb_and_path(name))): command
    for name, command in COMMANDS.items()
}


class Browser(Protocol):
    def store(self, method: str, arguments: str) -> Awaitable[str]:
        """Calls a function of web/pocket/store.js. Both ways it is JSON: `result` or `refusal`."""

    def post(self, link: int, message: str) -> None: ...

    def add_numpy(self, is_awaited: bool) -> Awaitable[bool]:
        """Only the experts and the coach need it. False if it cannot be fetched just now."""


class BrowserStorage:
    """A code leads another device to a table, so there are none."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def _call(self, method: str, *arguments: Any) -> Any:
        reply = from_json(await self._browser.store(method, to_json(arguments).decode()))
        if "refusal" in reply:
            raise Refusal(reply["refusal"])
        return reply.get("result")

    async def append(self, entries: Mapping[str, Stored], values: Values) -> bool:
        rows = [[table_id, *entry] for table_id, entry in entries.items()]
        return bool(await self._call("append", rows, values))

    async def read(self, table_id: str, start: int = 0) -> list[Stored]:
        return [Stored(*row[1:]) for row in await self._call("rowsOf", table_id, start)]

    async def erase(self, table_id: str, entries: Sequence[Stored]) -> None:
        await self._call("rewrite", [[table_id, *entry] for entry in entries])

    async def get(self, keys: Sequence[str]) -> dict[str, str]:
        return dict(await self._call("valuesOf", keys))

    async def scan(self, prefix: str, limit: int, after: str = "") -> dict[str, str]:
        return dict(await self._call("scan", prefix, limit, after))

    async def swap(self, old: Values, new: Values) -> bool:
        return bool(await self._call("swap", old, new))

    async def wipe_deleted(self) -> None:
        """That is the browser's to do."""

    async def issue_code(self, table_id: str, seconds: int, watch: bool) -> None:
        return None

    async def find_code(self, code: str) -> None:
        return None

    def drop_code(self, code: str, table_id: str) -> None:
        pass


class BrowserCompute:
    """Jobs take turns on the one thread. A second Pyodide would cost the tab 110 MB more."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def is_warming_up(self, game: str | None = None) -> bool:
        return False

    def prepare_expert(self, game: str) -> None:
        self._browser.add_numpy(False)

    def check_room(self) -> None:
        pass

    def submit(self, queue: Queue, job: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        async def after_those_waiting() -> T:
            if queue is Queue.EXPERTS:
                await self._make_way()
            return job(*arguments)

        return asyncio.ensure_future(after_those_waiting())

    async def run(self, job: Callable[..., LongJob[T]], *arguments: Any, progress: Progress) -> T:
        work = job(*arguments)
        try:
            while True:
                await self._make_way()
                progress(next(work))
        except StopIteration as end:
            return cast("T", end.value)

    async def _make_way(self) -> None:
        """Before anything slow: NumPy has to be there, and waiting requests go first."""
        if not await self._browser.add_numpy(True):
            raise Refusal("starting")
        await asyncio.sleep(0.002)


class Alone:
    """No peers to tell, and no strangers to ration."""

    def present(self, table_id: str) -> list[int]:
        return []

    def tell(self, kind: str, table_id: str, detail: Any) -> None:
        pass

    def spend(self, quota: str, key: str | None, cost: int = 1) -> None:
        pass

    def refund(self, quota: str, key: str | None) -> None:
        pass


class Link:
    def __init__(self, browser: Browser, number: int) -> None:
        self.subscription: Subscription | None = None
        self._browser, self._number = browser, number

    def send(self, message: dict[str, Any]) -> None:
        self._browser.post(self._number, to_json(message).decode())

    def close(self, why: Refusal) -> None:
        self.send(why.to_json())


class Pocket:
    def __init__(self, browser: Browser) -> None:
        store, compute = BrowserStorage(browser), BrowserCompute(browser)
        self.tables = TableService(store, compute, Alone(), time, Alone(), LIMITS, {})
        self._browser = browser
        self._links: dict[int, Link] = {}

    async def request(self, route: str, data: bytes, token: str | None) -> str:
        """A route is a verb and a path. Returns JSON: the `answer`, or an `error`."""
        try:
            if route == "POST loaded-games":
                await self._index(from_json(bytes(data)))
                return '{"answer":{}}'
            route, _, query = route.partition("?")
            data = to_json(dict(parse_qsl(query))) if query else data
            command, fields = _command_for(route)
            caller = Caller(hash_token(token) if token else None)
            answer = await self.tables.dispatch(command, caller, fields, bytes(data))
        except Exception as error:
            return to_json(_as_refusal(error).to_json()).decode()
        is_json = isinstance(answer, bytes) and command.answer_type.endswith("json")
        return f'{{"answer":{(answer if is_json else to_json(answer)).decode()}}}'

    async def _index(self, entries_known: dict[str, int]) -> None:
        """Brings lists and standings up to date with tables that came from a file."""
        for table_id, known in entries_known.items():
            log = await self.tables.store.read(table_id)
            with suppress(DamagedLog):
                before = folded(table_id, log[:known]) if known else None
                values = changed_values(before, folded(table_id, log), None)
                await self.tables.store.append({}, values)

    async def connect(self, number: int, table_id: str, hello: str) -> None:
        link = self._links[number] = Link(self._browser, number)
        try:
            greeting = parse_body(Hello, hello.encode(), LIMITS.nesting)
            link.subscription = await self.tables.subscribe(table_id, greeting, link)
        except Exception as error:
            link.close(_as_refusal(error))
        if number not in self._links and link.subscription:
            self.tables.subscribers.remove(link.subscription)

    async def hang_up(self, number: int) -> None:
        if (link := self._links.pop(number, None)) and link.subscription:
            self.tables.subscribers.remove(link.subscription)
        self.tables.registry.forget_idle()

    async def changed(self, table_id: str) -> None:
        """Another tab has written to this table."""
        self.tables.registry.suspect([table_id])


def _command_for(route: str) -> tuple[Command, dict[str, str]]:
    for pattern, command in _ROUTES.items():
        if found := re.fullmatch(pattern, route):
            return command, found.groupdict()
    raise Refusal("not-found")


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    log_fault("A request failed", error)
    return Refusal("internal")
