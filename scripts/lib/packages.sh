# shellcheck shell=bash
# Installs what a script lacks. Everything here prints to stderr.

# What scripts/demo needs for a target, as PROBE=PACKAGE. A probe is a command or a file's pattern.
target_needs() {
    echo cmake=cmake ninja=ninja-build
    case $1 in
    aarch64) echo aarch64-linux-gnu-gcc=gcc-aarch64-linux-gnu qemu-system-aarch64=qemu-system-arm ;;
    x86_64) echo x86_64-linux-gnu-gcc=gcc qemu-system-x86_64=qemu-system-x86 ;;
    cortex-m0 | cortex-m4 | cortex-m33)
        echo arm-none-eabi-gcc=gcc-arm-none-eabi qemu-system-arm=qemu-system-arm
        ;;
    riscv32 | riscv64)
        echo riscv64-unknown-elf-gcc=gcc-riscv64-unknown-elf qemu-system-riscv32=qemu-system-misc
        ;;
    *) return 1 ;;
    esac
}

is_present() {
    case $1 in
    /*) compgen -G "$1" >/dev/null ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

# need PROBE=PACKAGE...
need() {
    local pair missing=() sudo=()
    for pair in "$@"; do
        if ! is_present "${pair%=*}" && [[ " ${missing[*]} " != *" ${pair#*=} "* ]]; then
            missing+=("${pair#*=}")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Missing packages: ${missing[*]}" >&2
    if ! command -v apt-get >/dev/null; then
        echo "Those are Debian's names. Install your system's equivalents and run this again." >&2
        exit 1
    fi
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# unpack FOLDER ARCHITECTURE PACKAGE...
# For packages that cannot be installed: another architecture's, or one that conflicts.
unpack() {
    local folder=$PWD/build/packages/$1 architecture=$2 work deb
    shift 2
    [[ ! -d $folder ]] || return 0
    echo "Unpacking $* ($architecture) into $folder" >&2

    work=$(mktemp -d)
    mkdir -p "$work/lists/partial" "$work/cache/archives/partial" "$work/root"
    local options=(-qq -o "Dir::State=$work" -o Dir::State::status=/dev/null -o "Dir::Cache=$work/cache"
        -o "APT::Architecture=$architecture" -o "APT::Architectures::=$architecture"
        -o "APT::Sandbox::User=$(id -un)")
    # shellcheck source=/dev/null
    if [[ $architecture != amd64 && $(. /etc/os-release && echo "$ID") == ubuntu ]]; then
        # Ubuntu keeps other architectures in an archive of their own.
        echo "deb http://ports.ubuntu.com/ubuntu-ports $(. /etc/os-release && echo "$VERSION_CODENAME")" \
            main universe >"$work/sources.list"
        options+=(-o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null)
    fi
    # A third party's source may lack the architecture; the download says if that matters.
    apt-get "${options[@]}" update >&2 || true
    (cd "$work" && apt-get "${options[@]}" download "$@" >&2)
    for deb in "$work"/*.deb; do
        dpkg -x "$deb" "$work/root"
    done
    mkdir -p "${folder%/*}"
    mv "$work/root" "$folder"
    rm -rf "$work"
}

# Sets up .venv from scripts/requirements.txt, with the host tool in it.
need_python() {
    local stamp=.venv/installed
    ! cmp -s $stamp <(pwd && cat scripts/requirements.txt pyproject.toml) || return 0
    echo "Setting up .venv" >&2
    rm -rf .venv
    if command -v micromamba >/dev/null; then
        micromamba create -qy -p "$PWD/.venv" --override-channels -c conda-forge \
            'python>=3.11' pip -f scripts/requirements.txt >&2
        # conda-forge's Capstone finds its library by this variable, and nobody activates .venv.
        echo 'import os, sys; os.environ["CONDA_PREFIX"] = sys.prefix' \
            >"$(.venv/bin/python -c 'import site; print(site.getsitepackages()[0])')/prefix.pth"
    else
        python3 -c 'import ensurepip' 2>/dev/null || need /nonexistent=python3-venv
        python3 -m venv .venv
        .venv/bin/pip install -q -r scripts/requirements.txt >&2
    fi
    .venv/bin/pip install -q --root-user-action=ignore --no-index --no-build-isolation --no-deps -e . >&2
    (pwd && cat scripts/requirements.txt pyproject.toml) >$stamp
}
