"""The tables in a web worker. `web/pocket/tables-worker.js` calls this, and is its `Browser`."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar, cast

from pydantic_core import from_json, to_json

from mooove.tables.commands import COMMANDS, Command, Hello, parse_body
from mooove.tables.fault_log import log_fault
from mooove.tables.limits import TableLimits
from mooove.tables.protocols import LongJob, Progress, Queue, Stored
from mooove.tables.refusals import Refusal
from mooove.tables.seats import hash_token
from mooove.tables.service import Caller, TableService
from mooove.tables.subscribers import Subscription

T = TypeVar("T")

# A device is alone with its tables, so a slow one is given time.
LIMITS = TableLimits(thinking_seconds=60)
_PATHS = {re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", path): one for path, one in COMMANDS.items()}


class Browser(Protocol):
    def append(self, table_id: str, sequence: int, written: int, body: str) -> Awaitable[str]:
        """Says "stored", "taken", or the code of a refusal."""

    def read(self, table_id: str, start: int) -> Awaitable[str]:
        """JSON: the rows, or the code of a refusal."""

    def post(self, link: int, message: str) -> None: ...

    def add_numpy(self, is_awaited: bool) -> Awaitable[bool]:
        """Only the experts and the coach need it. False if it cannot be fetched just now."""


class BrowserLog:
    """A code leads another device to a table, so there are none."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def append(self, table_id: str, entry: Stored) -> bool:
        result = await self._browser.append(table_id, *entry)
        if result not in ("stored", "taken"):
            raise Refusal(result)
        return result == "stored"

    async def read(self, table_id: str, start: int = 0) -> list[Stored]:
        rows = from_json(await self._browser.read(table_id, start))
        if isinstance(rows, str):
            raise Refusal(rows)
        return [Stored(*row) for row in rows]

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
        log, compute = BrowserLog(browser), BrowserCompute(browser)
        self.tables = TableService(log, compute, Alone(), time, Alone(), LIMITS, {})
        self._browser = browser
        self._links: dict[int, Link] = {}

    async def request(self, path: str, data: bytes, token: str | None) -> str:
        """JSON: the `answer`, or an `error`."""
        try:
            command, fields = _command_for(path)
            caller = Caller(hash_token(token) if token else None)
            answer = await self.tables.dispatch(command, caller, fields, bytes(data))
        except Exception as error:
            return to_json(_as_refusal(error).to_json()).decode()
        is_json = isinstance(answer, bytes) and command.method != "write_rules"
        return f'{{"answer":{(answer if is_json else to_json(answer)).decode()}}}'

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


def _command_for(path: str) -> tuple[Command, dict[str, str]]:
    for pattern, command in _PATHS.items():
        if found := re.fullmatch(pattern, path):
            return command, found.groupdict()
    raise Refusal("not-found")


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    log_fault("A request failed", error)
    return Refusal("internal")
