# shellcheck shell=bash
# Completion for stonecell. It asks the program itself, so it knows each command, option, format, theme and sample.

_stonecell_names() {
    "$1" "$2" 2>/dev/null | awk -v use="${3:-}" 'NR > 1 && $0 ~ use { print $1 }'
}

_stonecell() {
    local program=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} words=
    # Bash breaks "sample:NAME" at the colon.
    if [[ ${COMP_LINE:0:COMP_POINT} =~ sample:[^[:space:]]*$ ]]; then
        words=$(_stonecell_names "$program" samples)
        current=${current#:}
    elif [[ $previous == --theme || $previous == --dark-theme ]]; then
        words=$(_stonecell_names "$program" themes)
    elif [[ $previous == --to ]]; then
        words=$(_stonecell_names "$program" formats write)
    elif [[ $previous == --from ]]; then
        words=$(_stonecell_names "$program" formats read)
    elif ((COMP_CWORD == 1)); then
        words="--help --version $("$program" --help | sed -n 's/^  stonecell \([a-z]\{1,\}\).*/\1/p')"
    elif [[ $command =~ ^[a-z]+$ && $current == -* ]]; then
        words=$("$program" "$command" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [[ $command =~ ^[a-z]+$ && $previous =~ ^--[a-z-]+$ ]]; then
        words=$("$program" "$command" --help 2>/dev/null | sed -n "s/^  $previous \([^ ]*\).*/\1/p" | tr '|' '\n' | grep '^[a-z]')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _stonecell stonecell
