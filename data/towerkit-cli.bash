# Completion for towerkit-cli. It asks the program, so it cannot fall out of step.
_towerkit_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} choices
  if ((COMP_CWORD == 1)); then
    choices=$("$1" --help | sed -n 's/^  \([a-z-]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o ' --[a-z-]*')
  elif [[ $3 == --port ]]; then
    choices="practice $("$1" ports 2>/dev/null | cut -d ' ' -f 1)"
  else
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _towerkit_cli towerkit-cli
