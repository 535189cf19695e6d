"""The pocket edition's files, and putting them in a folder."""

import asyncio
import hashlib
import json
import re
import shutil
from pathlib import Path
from typing import cast

from mooove.core.errors import InputError
from mooove.core.files import naming, replacing
from mooove.pocket import bundles
from mooove.pocket.downloads import PYODIDE
from mooove.pocket.runtime import Browser, Pocket
from mooove.web_client import CONTENT_POLICY, WEB

BUNDLES = ("python.bin", "standard.bin", "libraries.bin", "mooove.bin")
"""What a game needs. NumPy waits until an expert or the coach does."""
BUILD_FOLDER = re.compile(r"build-[0-9a-f]{12}")
SERVICE_WORKER = "service-worker.js"
POLICY = f"{CONTENT_POLICY}; worker-src 'self'"
TOO_OLD = (
    "Nothing here? Reload; if that fails, this browser is too old for mooove. · ¿No hay nada? "
    "Recarga; si no basta, el navegador es demasiado antiguo. · Rien ici ? Recharge ; sinon, ce "
    "navigateur est trop ancien. · Nichts zu sehen? Lade neu; sonst ist der Browser zu alt."
)
NOTICE = f"""mooove is under the MIT licence, in mooove.txt. The others here are of what it carries.

python.bin, standard.bin and the two scripts beside them are Pyodide {PYODIDE}, unchanged but
for leaving out unused modules. Its source is at https://github.com/pyodide/pyodide.
"""

Files = dict[str, bytes]


def build(folder: Path) -> int:
    """Returns the site's size in bytes."""
    _require_room(folder)
    files = _site()
    with naming(folder):
        # The page and the service worker come last, so that they never name a file that is missing.
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with replacing(folder / name) as file:
                file.write(content)
        for old in folder.iterdir():
            if BUILD_FOLDER.fullmatch(old.name) and f"{old.name}/main.js" not in files:
                shutil.rmtree(old)
    return sum(map(len, files.values()))


def _require_room(folder: Path) -> None:
    with naming(folder):
        names = [path.name for path in folder.iterdir()] if folder.exists() else []
        if not any(map(BUILD_FOLDER.fullmatch, names)) and any(name[0] != "." for name in names):
            raise InputError("This folder holds other files. Name a new or an empty one.")


def _site() -> Files:
    """All that may change is in one folder, named by its contents, so that builds never mix."""
    libraries = bundles.libraries()
    files = {name: data for name, data in _read(WEB).items() if not name.endswith(".d.ts")}
    page, worker = files.pop("index.html").decode(), files.pop(f"pocket/{SERVICE_WORKER}").decode()
    files["main.js"] = b'import "./pocket/main.js";\n'
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "numpy.bin", *BUNDLES[:-1]):
        # Some hosts do not know that .mjs is a script.
        files[f"python/{name.replace('.mjs', '.js')}"] = (libraries / name).read_bytes()
    files["python/mooove.bin"] = bundles.mooove_bundle(libraries)
    lock = json.loads((libraries / "pyodide-lock.json").read_bytes())
    sizes = {name: len(files[f"python/{name}"]) for name in BUNDLES}
    files["python/index.json"] = json.dumps({"sizes": sizes, "pyodide": lock["info"]}).encode()
    files["pocket/answers.json"] = asyncio.run(_answers())

    name = "build-" + hashlib.sha256(repr([files, page, worker]).encode()).hexdigest()[:12]
    files = {f"{name}/{path}": data for path, data in files.items()}
    listing = f"const BUILD = {json.dumps({'name': name, 'files': ['./', *files]})};\n"
    return {
        **files,
        **{f"{name}/licences/{path}": data for path, data in _licences(libraries).items()},
        ".nojekyll": b"",
        "index.html": _pocket_page(page, name).encode(),
        SERVICE_WORKER: (listing + worker).encode(),
    }


def _read(folder: Path) -> Files:
    found = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


async def _answers() -> bytes:
    """What the lobby needs, so that it does not wait for Python."""
    pocket = Pocket(cast("Browser", None))
    server: dict[str, object] = {
        **pocket.tables.facts(),
        "pocket": True,
        "url": None,
        "addresses": [],
    }
    games = json.loads(await pocket.request("GET games", b"", None))["answer"]
    return json.dumps({"server": server, "games": games}).encode()


def _licences(libraries: Path) -> Files:
    files = _read(libraries / "licences") | _read(bundles.HERE / "licences")
    files |= {path.name: path.read_bytes() for path in WEB.glob("vendor/*.LICENSE.txt")}
    listed = "".join(f"{name}\n" for name in files)
    return {**files, "index.txt": f"{NOTICE}\n{listed}".encode()}


def _pocket_page(page: str, build: str) -> str:
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />'
    return (
        page.replace("./static/", f"./{build}/")
        .replace("<title>", f"{policy}\n    <title>")
        .replace(
            "</head>", f'  <link rel="stylesheet" href="./{build}/pocket/too-old.css" />\n  </head>'
        )
        .replace("<noscript>", f'<p id="too-old">{TOO_OLD}</p>\n    <noscript>')
    )
