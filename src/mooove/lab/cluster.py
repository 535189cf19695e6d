"""Batches on a Dask cluster. Dask plays a lost worker's batches again, and they come out alike."""

import functools
import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import metadata
from typing import Any

from mooove.core.errors import InputError, printable, quote
from mooove.core.optional import import_extra
from mooove.lab.executor import BATCHES_A_WORKER, SECONDS_BETWEEN_LOOKS, Executor, Result

SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_ROLL_CALLS = 5


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    distributed = import_extra("distributed", "cluster", "--scheduler")
    for log in ("distributed", "distributed.client"):
        logging.getLogger(log).setLevel(logging.CRITICAL)
    if not address.strip():
        raise InputError("--scheduler needs an address, such as tcp://127.0.0.1:8786.")
    try:
        client = distributed.Client(
            address.strip(), timeout=SECONDS_TO_CONNECT, set_as_default=False
        )
    except (OSError, ValueError, RuntimeError) as error:
        reason = printable(error)[:200]
        raise InputError(f"No Dask scheduler answers at {quote(address)}: {reason}") from None
    try:
        _require_this_version(client)
        yield _Cluster(client, distributed)
    finally:
        client.close(timeout=SECONDS_TO_CONNECT)


def _require_this_version(client: Any) -> None:
    """Another version could play other games from the same seed."""
    ours = metadata.version("mooove")
    try:
        theirs = {"the scheduler": client.run_on_scheduler(metadata.version, "mooove")}
        theirs |= client.run(metadata.version, "mooove")
    except ImportError:
        raise InputError(
            f"Install mooove {ours} for the Dask scheduler and every worker."
        ) from None
    except OSError:
        raise _lost() from None
    for place, version in theirs.items():
        if version != ours:
            raise InputError(printable(f"This is mooove {ours}, but {place} has {version}."))


class _Cluster:
    def __init__(self, client: Any, distributed: Any) -> None:
        self._client = client
        self._killed = distributed.KilledWorker
        self._threads: int | None = None
        self._next_roll_call = 0.0

    def backlog(self) -> int:
        self._call_the_roll()
        return BATCHES_A_WORKER * (self._threads or 1)

    def start(self, play: Callable[[range], Result], batch: range) -> Callable[[], Result]:
        with self._while_connected():
            future = self._client.submit(functools.partial(play, batch), pure=False)
        return functools.partial(self._result_of, future)

    def _result_of(self, future: Any) -> Any:
        while True:
            try:
                return future.result(SECONDS_BETWEEN_LOOKS)
            except TimeoutError:
                self._call_the_roll()
            except self._killed:
                raise InputError("One batch killed several workers: see their logs.") from None
            except Exception:
                if future.cancelled() or self._client.status != "running":
                    raise _lost() from None
                raise

    def _call_the_roll(self) -> None:
        if time.monotonic() < self._next_roll_call:
            return
        self._next_roll_call = time.monotonic() + _SECONDS_BETWEEN_ROLL_CALLS
        with self._while_connected():
            threads = sum(self._client.nthreads().values())
        if threads == 0 and self._threads != 0:
            print("The cluster has no workers. Waiting for one.", file=sys.stderr, flush=True)
        self._threads = threads

    @contextmanager
    def _while_connected(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, OSError) or self._client.status != "running":
                raise _lost() from None
            raise


def _lost() -> InputError:
    return InputError("The connection to the Dask scheduler was lost.")
