"""The pocket edition on a plain static host, under a path, which a test can take away."""

import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from server.programs import find_program

from mooove.pocket.site import build

PATH = "family/games/"
MAKES_THE_TABLES = "const pocket = runtime.Pocket("
SEEDS_THE_DICE = """pyodide.runPython(`
import random, mooove.tables.moves as moves
moves.generator_for = lambda table: random.Random(f"1 {table.settings.round} {table.step}")`);"""


def seeded_site(folder):
    find_program("npm", "npm", "nodejs")
    build(folder)
    edit(folder, "pocket/tables-worker.js", MAKES_THE_TABLES, SEEDS_THE_DICE + MAKES_THE_TABLES)
    return folder


def edit(site, name, old, new):
    (file,) = site.glob(f"build-*/{name}")
    assert old in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.is_down:
            self.close_connection = True
        else:
            super().do_GET()

    def copyfile(self, source, output):
        is_cut = self.server.cut_short and self.path.endswith(self.server.cut_short)
        output.write(source.read(100_000 if is_cut else -1))

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, site, folder):
        self.site = shutil.copytree(site, folder / PATH)
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.root = f"http://127.0.0.1:{self.server_port}/{PATH}"
        self.asked, self.is_down, self.cut_short = [], False, None
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A page that closes hangs up on its downloads."""

    def publish_again(self):
        """As a later build would: the same files under another name, which it returns."""
        (old,) = self.site.glob("build-*")
        new = old.rename(self.site / "build-000000000000").name
        for file in (self.site / "index.html", self.site / "service-worker.js"):
            file.write_text(re.sub(old.name, new, file.read_text("utf-8")), "utf-8")
        return new
