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

# install_packages LIST[:SECTION]...
install_packages() {
    local entry name missing=() chosen=() as_root=()
    while read -ra entry; do
        is_present "${entry[@]}" || missing+=("${entry[0]}")
    done < <(list_entries "$@")
    ((${#missing[@]})) || return 0

    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get. Stonecell needs its equivalents of these Debian packages:" >&2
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
