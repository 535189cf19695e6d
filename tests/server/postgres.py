"""A throwaway PostgreSQL server."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from server.programs import IS_ROOT, find_program, free_port

# PostgreSQL refuses to run as root.
USER = "nobody" if IS_ROOT else None


class Postgres:
    def __init__(self):
        self.programs = find_program("initdb", "postgresql", "postgresql").parent
        self.folder = Path(tempfile.mkdtemp(prefix="mooove-postgres-"))
        self.port = free_port()
        self.databases = 0

    def __enter__(self):
        if USER:
            shutil.chown(self.folder, USER)
        self._run("initdb", "--auth=trust", "--username=cow", "--no-sync", "--encoding=UTF8")
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n"
                "unix_socket_directories = ''\nshared_buffers = 32MB\n"
            )
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log")

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        self.databases += 1
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE test{self.databases}")
        return self._url(f"test{self.databases}")

    def _url(self, name):
        return f"postgresql://cow@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=USER, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
