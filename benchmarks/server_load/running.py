"""A server process to measure."""

import asyncio
import re
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import psutil

MOOOVE = [sys.executable, "-c", "from mooove.cli import main; main()"]


class Server:
    def __init__(self, pid: int, port: int, http: httpx.AsyncClient) -> None:
        self.process = psutil.Process(pid)
        self.port = port
        self.http = http
        self.seconds_to_listen = 0.0

    async def post(self, path: str, body: Any = None, token: str | None = None) -> Any:
        headers = {"authorization": f"Bearer {token}"} if token else {}
        return (await self.http.post(path, json=body, headers=headers)).raise_for_status().json()

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        """Resident memory, with that of any child processes."""
        total = 0
        for process in [self.process, *self.process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6

    async def wait_until_compiled(self) -> None:
        while (await self.http.get("/healthz")).is_error or self.process.children():
            await asyncio.sleep(0.1)


@asynccontextmanager
async def serving(database: str | None, folder: Path | None = None) -> AsyncIterator[Server]:
    with tempfile.TemporaryDirectory() as scratch:
        flags = ["--no-browser", "--port", "0", "--data", str(folder or scratch)]
        flags += ["--database", database] if database else []
        began = time.monotonic()
        child = await asyncio.create_subprocess_exec(
            *MOOOVE, "serve", *flags, stdout=asyncio.subprocess.PIPE
        )
        try:
            port = int(re.search(rb":(\d+)/", await child.stdout.readline())[1])
            url = f"http://127.0.0.1:{port}"
            async with httpx.AsyncClient(base_url=url, timeout=120, trust_env=False) as http:
                server = Server(child.pid, port, http)
                await http.get("/api/server")
                server.seconds_to_listen = time.monotonic() - began
                await server.wait_until_compiled()
                yield server
        finally:
            child.terminate()
            await child.wait()
