"""Python, its libraries and mooove, each as one gzipped file with no source left to compile."""

import gzip
import hashlib
import io
import secrets
import shutil
import tarfile
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from mooove.bots.weight_files import drop_search_layers
from mooove.core.cache import cache_root
from mooove.core.files import naming
from mooove.pocket import downloads

HERE = Path(__file__).parent
# What nothing in a browser imports, as patterns of names.
UNUSED_STANDARD = """
    _pydatetime.py _pyio.py _pyrepl argparse.py bdb.py cProfile.py cmd.py config.py configparser.py
    doctest.py ftplib.py handlers.py html http imaplib.py mailbox.py modulefinder.py multiprocessing
    optparse.py pdb.py pickletools.py plistlib.py poplib.py proactor_events.py profile.py pstats.py
    pydoc.py shelve.py smtplib.py socketserver.py sqlite3 trace.py unittest wave.py windows_*.py
    wsgiref xml xmlrpc zipapp.py
"""
UNUSED_IN_LIBRARIES = """
    *.a *.dist-info *.pxd *.pyi *_tests.*.so _examples _pyinstaller _simd.*.so distutils
    experimental f2py fft include lapack_lite.* mypy.py polynomial testing tests v1
"""
UNUSED_IN_MOOOVE = "*.mjs __pycache__ cli lab licences rl server training web"


def libraries() -> Path:
    """A folder with Pyodide, the bundles that are not mooove's, and their licences. It is kept."""
    recipe = b"".join(
        (HERE / name).read_bytes() for name in ("bundles.py", "downloads.py", "compile.mjs")
    )
    folder = cache_root() / "pocket" / hashlib.sha256(recipe).hexdigest()[:16]
    if not folder.exists():
        with naming(folder.parent):
            folder.parent.mkdir(parents=True, exist_ok=True)
            scratch = Path(f"{folder}-{secrets.token_hex(4)}")
            scratch.mkdir()
        try:
            _make_libraries(scratch / "made", scratch)
            with suppress(OSError):  # another build has got there first
                (scratch / "made").rename(folder)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    return folder


def mooove_bundle(libraries: Path) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        _copy(HERE.parent, Path(scratch, "mooove"), UNUSED_IN_MOOOVE)
        for weights in Path(scratch).rglob("*.npz"):
            drop_search_layers(weights)
        _compile(libraries, Path(scratch), optimize=0)
        return _as_tar(Path(scratch))


def _make_libraries(made: Path, scratch: Path) -> None:
    downloads.fetch_pyodide(made, scratch)
    downloads.fetch_libraries(scratch / "wheels", scratch)
    with zipfile.ZipFile(made / "python_stdlib.zip") as archive:
        archive.extractall(scratch / "whole")
    standard, wheels = scratch / "kept" / "standard", scratch / "kept" / "wheels"
    _copy(scratch / "whole", standard, UNUSED_STANDARD)
    _copy(scratch / "wheels", wheels, UNUSED_IN_LIBRARIES)
    _compile(made, scratch / "kept", optimize=2)
    (made / "python.bin").write_bytes(_packed((made / "pyodide.asm.wasm").read_bytes()))
    (made / "standard.bin").write_bytes(_as_zip(standard))
    (scratch / "later").mkdir()
    (wheels / "numpy").rename(scratch / "later" / "numpy")
    (made / "libraries.bin").write_bytes(_as_tar(wheels))
    (made / "numpy.bin").write_bytes(_as_tar(scratch / "later"))
    for about in scratch.glob("wheels/*.dist-info"):
        _copy(
            about, made / "licences" / about.stem, "METADATA RECORD WHEEL *points.txt top_* sboms"
        )


def _copy(source: Path, target: Path, leaving_out: str) -> None:
    shutil.copytree(source, target, ignore=shutil.ignore_patterns(*leaving_out.split()))


def _compile(pyodide: Path, folder: Path, optimize: int) -> None:
    downloads.run("node", HERE / "compile.mjs", pyodide, str(optimize), folder)


def _files(folder: Path) -> list[tuple[str, bytes]]:
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".py")
    return sorted((path.relative_to(folder).as_posix(), path.read_bytes()) for path in found)


def _as_zip(folder: Path) -> bytes:
    """Stored, so that Python need not inflate it as it starts."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in _files(folder):
            archive.writestr(zipfile.ZipInfo(name), content)
    return _packed(data.getvalue())


def _as_tar(folder: Path) -> bytes:
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, content in _files(folder):
            header = tarfile.TarInfo(name)
            header.size = len(content)
            tar.addfile(header, io.BytesIO(content))
    return _packed(data.getvalue())


def _packed(data: bytes) -> bytes:
    """Not every host compresses. The name ends in .bin, so that none unpacks it on the way."""
    return gzip.compress(data, mtime=0)
