"""Plays a game of each in the pocket edition in WebKit, as browser/webkit.py does on a server.

xvfb-run -a python -m pocket.webkit FOLDER_FOR_SCREENSHOTS
"""

import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

from browser.webkit import PHONE_WINDOW, PREFERENCES, open_webkit, play

from pocket.hosting import StaticHost, seeded_site


def main(folder, scratch):
    folder.mkdir(parents=True, exist_ok=True)
    with StaticHost(seeded_site(scratch / "site"), scratch) as host, open_webkit() as webkit:
        webkit.command("/window/rect", PHONE_WINDOW)
        for game in PREFERENCES:
            play(webkit, SimpleNamespace(url=host.root.rstrip("/")), game, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(sys.argv[1]), Path(name))
