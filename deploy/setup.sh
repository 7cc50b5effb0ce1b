# shellcheck shell=bash
# Installs what is missing and builds into build/. Sourced, in the project's root, by the scripts
# that need a build.

BUILD_PACKAGES=(
    ninja-build pkg-config libc6-dev
    libuv1-dev libprotobuf-c-dev protobuf-c-compiler libjansson-dev libmicrohttpd-dev libinih-dev
    libssl-dev libexpat1-dev libarchive-dev libfftw3-dev libopenmpi-dev openmpi-bin libsystemd-dev
    zlib1g-dev help2man
    opencl-headers ocl-icd-opencl-dev pocl-opencl-icd libclfft-dev libvkfft-dev
)

# What only the tests need.
TEST_PACKAGES=(
    iproute2 openssl
    libcriterion-dev python3 python3-dev python3-venv gfortran g++ lammps liblammps-dev xz-utils
    systemd dpkg-dev file bash-completion
    chromium-headless-shell tmux
)

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "This needs root, and there is no sudo: $*" >&2
        return 1
    fi
}

# Touches apt only if one of the Debian packages named is missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Assuming that the equivalents of these are installed: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    # One broken source fails the update, though the others may have all that is needed.
    as_root apt-get update -qq || echo "Going on with the package lists as they are." >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# require_version NAME MINIMUM VERSION ADVICE: fails with ADVICE if VERSION is empty or too old.
require_version() {
    [[ -n $3 ]] && printf '%s\n' "$2" "$3" | sort --version-sort --check=quiet && return
    echo "forcemux needs $1 $2 or later, but found ${3:-none}. $4" >&2
    return 1
}

# Installs the distribution's compiler and CMake if there are none, and checks their versions.
require_toolchain() {
    local compiler=${CC:-cc} status=0
    command -v "${compiler%% *}" >/dev/null || install_packages gcc
    command -v cmake >/dev/null || install_packages cmake
    require_version GCC 13 "$($compiler -dumpversion)" \
        "Install GCC 16, from your distribution or conda-forge, and name it in CC and CXX." ||
        status=1
    require_version CMake 4.4 "$(cmake --version | grep -oE -m 1 '[0-9]+(\.[0-9]+)+')" \
        "Install it with 'pipx install cmake' or from conda-forge, first on the PATH." || status=1
    ((status == 0)) || echo "docs/install.md has the commands, under Toolchain." >&2
    return "$status"
}

# install_venv FOLDER PIP_ARGUMENT...: makes a virtual environment if there is none, and fills it.
install_venv() {
    [[ -x $1/bin/pip ]] || python3 -m venv "$1"
    "$1/bin/pip" install --quiet --disable-pip-version-check --no-compile "${@:2}"
}

# Takes promtool alone from Debian's prometheus, since installing that would start a server.
install_promtool() (
    command -v promtool >/dev/null || [[ -x build/venv/bin/promtool ]] && return
    cd build/venv || return
    apt-get download -qq -o APT::Sandbox::User="$(id -un)" prometheus
    dpkg-deb --fsys-tarfile prometheus_*.deb | tar -x --strip-components=2 ./usr/bin/promtool
    rm prometheus_*.deb
)

install_test_tools() {
    install_packages "${TEST_PACKAGES[@]}"
    install_venv build/venv --requirement tests/python/requirements.txt
    install_promtool
}

# Arguments go to cmake. In the environment, FORCEMUX_WERROR=ON makes warnings errors, and
# BUILD_FOLDER takes the place of build.
install_and_build() {
    local folder=${BUILD_FOLDER:-build}
    require_toolchain
    install_packages "${BUILD_PACKAGES[@]}"
    # A variable and not -G, so that a build/ made with another generator keeps it.
    CMAKE_GENERATOR=Ninja cmake -S . -B "$folder" --log-level=WARNING "$@" \
        ${FORCEMUX_WERROR:+"-DFORCEMUX_WERROR=$FORCEMUX_WERROR"}
    cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}

# configure_sanitized KIND CMAKE_ARGUMENT...: sets up build/KIND with FORCEMUX_SANITIZE=KIND.
configure_sanitized() {
    CMAKE_GENERATOR=Ninja cmake -S . -B "build/$1" --log-level=ERROR "-DFORCEMUX_SANITIZE=$1" \
        -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG="-O1 -g1" "${@:2}"
}
