"""A bot for `serve --bot` that thinks until a test lets it move."""

import shutil
import time
import uuid
from pathlib import Path


class Waiting:
    def __init__(self, seed):
        self.folder = Path(__file__).parent

    def choose(self, view):
        (self.folder / f"{uuid.uuid4()}.thought").touch()
        while not (self.folder / "go").exists():
            time.sleep(0.01)
        return view.legal_actions()[-1]


class SlowBot:
    def __init__(self, folder):
        self.folder = folder
        self.arguments = ["--bot", f"slow={shutil.copy(__file__, folder)}:Waiting"]

    def thoughts(self):
        return len(list(self.folder.glob("*.thought")))

    def release(self):
        (self.folder / "go").touch()
