#!/usr/bin/env bash
# Runs mooove on Windows' own Python under Wine, and plays it. Not part of CI.
#
#     tests/windows/wine.sh FOLDER
#
# Needs micromamba, Debian's wine, wine64 and gcc-mingw-w64-x86-64, and the .venv of
# `python run.py test`. FOLDER keeps the Python and the Wine prefix for the next run.
set -euo pipefail
folder=$(realpath -m "$1")
cd "$(dirname "$0")/../.."
python="$folder/python"

export WINEPREFIX="$folder/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b"
export WINEPATH="Z:$python;Z:$python/Library/bin"

if [ ! -e "$python/bcryptprimitives.dll" ]; then
  # Python 3.12 and later crash in Wine 8's WMI.
  micromamba create --quiet --yes --prefix "$python" --channel conda-forge --platform win-64 python=3.11
  winecfg -v win10
  # pydantic-core needs this library, which Wine 8 lacks.
  x86_64-w64-mingw32-gcc -shared -x c -o "$python/bcryptprimitives.dll" - -ladvapi32 <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
C
fi

# Pip reads environment markers as on Linux, so Windows' two extra libraries are named.
.venv/bin/python -m pip install --quiet --upgrade --platform win_amd64 --python-version 3.11 \
  --only-binary=:all: --target "$python/Lib/site-packages" . colorama tzdata

# Under Wine, Python cannot start with its output in a plain file.
piped='exec wine "$@" > >(cat) 2> >(cat >&2)'
cd tests
../.venv/bin/python -m windows.play bash -c "$piped" wine "$python/python.exe" </dev/null
