# shellcheck shell=bash disable=SC2207
# Completes flags and tasks from the program's own help, so that the two cannot differ.
_vitrine() {
  # shellcheck disable=SC2034
  local cur prev words cword split
  _init_completion -s || return

  if [[ $prev == --* ]]; then
    # A flag's value is named after one space, and its description starts after more.
    local value
    value=$("$1" --help | sed -nE "s/^ +$prev ([^ ]+).*/\\1/p")
    if [[ $value == *'|'* ]]; then
      COMPREPLY=($(compgen -W "${value//|/ }" -- "$cur"))
      return
    fi
    [[ -z $value ]] || return
  fi
  if [[ $cur == -* ]]; then
    COMPREPLY=($(compgen -W "$("$1" --help | grep -oE -- '--[a-z-]+' | sort -u)" -- "$cur"))
    return
  fi
  if ((cword == 1)); then
    local tasks
    tasks=$("$1" --help | sed -nE '/^Other uses/,/^$/s/^ +vitrine ([a-z]+).*/\1/p')
    COMPREPLY=($(compgen -W "$tasks" -- "$cur"))
  fi
  _filedir
}
complete -F _vitrine vitrine
