# shellcheck shell=bash
# Set-up shared by ./run, tests/run and .ci/run. Source it from the project's root.
#
# A package list has one Debian package a line. "a|b" takes the first that the distribution offers. Words after the
# package are commands that make it unnecessary. Lines under "[name]" count only when that section is asked for.

# list_entries LIST[:SECTION]...
list_entries() {
    local request section
    for request in "$@"; do
        section=
        [[ $request == *:* ]] && section="[${request#*:}]"
        awk -v wanted="$section" '/^\[/ { section = $1; next } !/^#/ && NF && section == wanted' \
            ".setup/${request%%:*}.txt"
    done
}

# is_present PACKAGES [COMMAND...]
is_present() {
    local name
    for name in "${@:2}"; do
        command -v "$name" >/dev/null && return 0
    done
    for name in ${1//|/ }; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed* ]] && return 0
    done
    return 1
}

first_offered() {
    local name
    for name in ${1//|/ }; do
        if [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]]; then
            echo "$name"
            return
        fi
    done
    echo "${1%%|*}"
}

refuse_old_distribution() {
    local id version
    # shellcheck disable=SC1091
    read -r id version < <(. /etc/os-release && echo "$ID ${VERSION_ID:-}")
    version=${version%%.*}
    if [[ -n $version ]] && { [[ $id == debian && $version -lt 12 ]] || [[ $id == ubuntu && $version -lt 24 ]]; }; then
        echo "Stonecell needs Qt 6.4 and GCC 12 or later, and those of this $id release are too old." >&2
        echo "Use Debian 12, Ubuntu 24.04 or a later release." >&2
        return 1
    fi
}

# missing_packages LIST[:SECTION]...
missing_packages() {
    local entry
    while read -ra entry; do
        is_present "${entry[@]}" || echo "${entry[0]}"
    done < <(list_entries "$@")
}

# install_packages LIST[:SECTION]...
install_packages() {
    local name missing chosen=() as_root=()
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0

    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get. Stonecell needs its equivalents of these Debian packages, or micromamba:" >&2
        echo "  ${missing[*]}" >&2
        return 0
    fi
    refuse_old_distribution || return 1
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Some packages are missing, and there is no sudo. As root, run:" >&2
            echo "  apt-get install ${missing[*]%%|*}" >&2
            return 1
        fi
        as_root=(sudo)
    fi

    echo "Installing${as_root:+ with sudo}: ${missing[*]%%|*}" >&2
    "${as_root[@]}" apt-get update -qq >&2 || echo "Some package indexes could not be updated; trying anyway." >&2
    for name in "${missing[@]}"; do
        chosen+=("$(first_offered "$name")")
    done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${chosen[@]}" >&2 </dev/null
}

can_install() {
    command -v apt-get >/dev/null && refuse_old_distribution 2>/dev/null || return 1
    # Whoever has sudo without a password, or belongs to a group that may use it, is as good as root.
    ((EUID == 0)) || sudo -n true 2>/dev/null || { command -v sudo >/dev/null && id -nG | grep -qwE 'sudo|admin|wheel'; }
}

# use_conda MANAGER
use_conda() {
    local prefix=$PWD/$build/env
    if ! cmp -s environment.yml "$prefix/environment.yml"; then
        echo "Creating $build/env from environment.yml" >&2
        rm -rf "$build"
        "$1" env create --yes --quiet --prefix "$prefix" --file environment.yml >&2
        cp environment.yml "$prefix/"
    fi
    export PATH=$prefix/bin:$PATH CXX=$prefix/bin/clang++ CMAKE_PREFIX_PATH=$prefix
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig:$prefix/share/pkgconfig LDFLAGS="-L$prefix/lib -Wl,-rpath,$prefix/lib"
}

# prepare LIST[:SECTION]...
# Gets the tools and libraries from Debian, or else from conda-forge, and sets `build` to the folder to build in.
# STONECELL_CONDA=1 chooses conda-forge on any system.
prepare() {
    local manager
    manager=$(command -v micromamba || command -v conda || true)
    if [[ -n $manager ]] && { [[ -n ${STONECELL_CONDA:-} ]] || { [[ -n $(missing_packages "$@") ]] && ! can_install; }; }; then
        build="build-conda"
        use_conda "$manager"
    elif [[ -n ${STONECELL_CONDA:-} ]]; then
        echo "STONECELL_CONDA needs micromamba or conda." >&2
        return 1
    else
        build=build
        install_packages "$@"
    fi
}
