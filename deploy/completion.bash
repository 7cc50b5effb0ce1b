# shellcheck shell=bash
# Completion for forcemux and forcemuxd. It reads commands and options from their --help.

_forcemux() {
    local word=$2 previous=$3 program=("${1/#\~/$HOME}") help words i
    if [[ ${1##*/} == forcemux ]] && ((COMP_CWORD > 1)); then
        program+=("${COMP_WORDS[1]}")
    fi
    for ((i = 2; i < COMP_CWORD; i++)); do
        if [[ ${program[1]-} == run && ${COMP_WORDS[i]} == -- ]]; then
            _command_offset $((i + 1))
            return
        fi
    done

    help=$("${program[@]}" --help 2>/dev/null)
    if [[ $previous == --?* && $help =~ $'\n  '"$previous "([A-Z]+) ]]; then
        [[ ${BASH_REMATCH[1]} == FILE || ${BASH_REMATCH[1]} == DIR || ${BASH_REMATCH[1]} == PATH ]] ||
            compopt +o default 2>/dev/null
    elif [[ $word == -* ]]; then
        words="--help --version $(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")"
    else
        words=$(sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\).*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$word" | sort -u)
}

complete -o default -F _forcemux forcemux forcemuxd
