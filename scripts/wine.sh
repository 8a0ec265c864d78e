#!/usr/bin/env bash
# Runs thirtyone on Python for Windows, under Wine: a game against Linux each way round, and then the default tests.
#
#   scripts/wine.sh [PYTEST ARGUMENTS]
#
# It needs root, micromamba, the checkout's .venv on the PATH, and Debian's wine, wine64, iproute2 and
# binutils-mingw-w64-x86-64. What it installs stays in $WINE_FOLDER, by default .venv/wine.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=${WINE_FOLDER:-$PWD/.venv/wine}
windows=$folder/python
export WINEPREFIX=$folder/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b"
export OPENBLAS_CORETYPE=Nehalem  # under Wine, numpy's newer kernels crash on a product of doubles

install_python() {
    micromamba create --quiet --yes --prefix "$windows" --platform win-64 --channel conda-forge python=3.13
    rm "$windows/DLLs/_wmi.pyd"  # `platform` does without it, and under Wine it crashes

    # Libraries written in Rust need a DLL that Debian's Wine lacks. This one forwards its only function.
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$folder/random.def"
    x86_64-w64-mingw32-ld --shared -e 0 -o "$windows/bcryptprimitives.dll" "$folder/random.def"
}

install_libraries() {
    uv --no-python-downloads pip install --quiet --target "$windows/Lib/site-packages" --only-binary :all: \
        --python-platform x86_64-pc-windows-msvc --python-version 3.13 \
        --requirement pyproject.toml --extra dev --constraint constraints.txt
    printf 'Z:%s\n' "$PWD" "$PWD/protocol" >"$windows/Lib/site-packages/thirtyone.pth"
    # Debian's Wine has no CopyFile2, and `shutil` does without it.
    echo "import _winapi; del _winapi.CopyFile2" >"$windows/Lib/site-packages/wine.pth"
}

play() {  # the host's Python, then the guest's
    THIRTYONE_HOME=$(mktemp -d -p "$folder") timeout 300 $1 -m thirtyone_tui host --headless --web --table Wine \
        --password plum --bots 1 --level hard --start-at 2 --games 1 --pace 0 &
    THIRTYONE_HOME=$(mktemp -d -p "$folder") timeout 300 $2 -m thirtyone_tui join --bot normal --password plum
    wait $!
}

if [[ -z ${IN_NAMESPACE:-} ]]; then
    [[ -e $windows/bcryptprimitives.dll ]] || install_python
    install_libraries
    IN_NAMESPACE=1 exec unshare --net "$0" "$@"  # no packet of Wine's can leave
fi

ip link set lo up
trap 'wineserver --kill || true; rm -rf "$folder"/tmp.*' EXIT  # this prefix's own server, which may have ended already
[[ -d $WINEPREFIX ]] || { wineboot --init && winecfg -v win10; }
export THIRTYONE_INTERFACE=127.0.0.1 WINEPATH="Z:$windows;Z:$windows/Library/bin"
under_wine="env --unset=PYTHONPATH wine $windows/python.exe"

# Wine's Python needs pipes for its streams.
{
    play "$under_wine" python
    play python "$under_wine"
    # In a worker, since on Windows a test that hangs takes its whole process with it.
    $under_wine -m pytest -q -p no:cacheprovider --numprocesses=1 "$@"
} </dev/null 2>&1 | cat
