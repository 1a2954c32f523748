# Bash completion for kinelab and kinelab-cli. Commands, options and names all come from the programs themselves.
# shellcheck disable=SC2046 # The names are single words.

# HEADING PROGRAM ARGUMENT…: the lines that the program prints under each heading that starts with that pattern.
_kinelab_section () {
  local heading=$1 program=${2/#\~\//$HOME/}
  shift 2
  LC_ALL=C.UTF-8 LANGUAGE='' "$program" "$@" 2>/dev/null | sed -En "/^($heading).*:\$/,/^\$/s/^  //p"
}

_kinelab_names () {
  _kinelab_section "$@" | cut -d ' ' -f 1
}

_kinelab_options () {
  _kinelab_section 'Application Options' "$@" --help | sed -E 's/  .*//; s/,//'
}

# Offers those of its arguments that start with the caller's word.
_kinelab_offer () {
  local name
  for name in "$@"; do
    [[ $name == "$word"* ]] && COMPREPLY+=("$name")
  done
  [[ ${COMPREPLY[0]-} == *= ]] && compopt -o nospace
  return 0
}

# Folders, and files with one of the named extensions.
_kinelab_offer_files () {
  local path extension
  compopt -o filenames
  while IFS= read -r path; do
    for extension in "$@"; do
      [[ -d ${path/#\~\//$HOME/} || $path == *."$extension" ]] && COMPREPLY+=("$path") && break
    done
  done < <(compgen -f -- "$word")
}

# Sets word, and the words before it. Bash splits "a=b" in three, and completes only the part after the sign.
_kinelab_read_line () {
  local i
  for ((i = 0; i <= COMP_CWORD; i++)); do
    if ((i > 0)) && [[ ${COMP_WORDS[i]} == = || ${COMP_WORDS[i - 1]} == = && ${words[-1]} != -* ]]; then
      words[-1]+=${COMP_WORDS[i]}
    else
      words+=("${COMP_WORDS[i]}")
    fi
  done
  word=${words[-1]}
  unset 'words[-1]'
  if [[ $word == *=* ]]; then
    words+=("${word%%=*}=")
    word=${word#*=}
  fi
}

_kinelab () {
  local word words=() cli=$1-cli
  _kinelab_read_line
  if [[ ${words[-1]%=} == --lesson ]]; then
    _kinelab_offer $(_kinelab_names Lessons "$cli" list)
  elif [[ $word == -* ]]; then
    _kinelab_offer --help $(_kinelab_options "$1" | cut -d = -f 1)
  else
    _kinelab_offer_files kinelab sheet txt
  fi
}

# CLI COMMAND: what the command works on.
_kinelab_cli_subject () {
  case $2 in
    solve | check) _kinelab_offer $(_kinelab_names Models "$1" list) ;;
    simulate | render) _kinelab_offer $(_kinelab_names Lessons "$1" list) ;;
    list) _kinelab_offer $(_kinelab_names 'Models|Lessons' "$1" list | sort -u) ;;
    run) _kinelab_offer_files sheet txt ;;
    slides) _kinelab_offer_files kinelab ;;
    mark) _kinelab_offer_files csv tsv txt ;;
    worksheet)
      _kinelab_offer $(_kinelab_names Lessons "$1" list)
      _kinelab_offer_files kinelab
      ;;
  esac
}

_kinelab_cli () {
  local word words=() cli=$1 options subject='' heading='Quantities|Formulas|Choices' i
  _kinelab_read_line
  if ((${#words[@]} == 1)); then
    _kinelab_offer --help --version $(_kinelab_names Commands "$cli" --help)
    return
  fi

  local command=${words[1]} previous=${words[-1]%=}
  options=$(_kinelab_options "$cli" "$command")
  [[ $command == simulate || $command == render ]] && heading=Parameters
  # The model or lesson is the first word that is neither an option nor an option's value.
  for ((i = 2; i < ${#words[@]}; i++)); do
    if [[ ${words[i]} != -* ]]; then
      subject=${words[i]}
      break
    fi
    grep -qE -- "^${words[i]%=}( --[a-z-]+)?=| ${words[i]%=}=" <<<"$options" && ((i++))
  done

  case $previous in
    --method) _kinelab_offer $(_kinelab_names Methods "$cli" list) ;;
    --find) _kinelab_offer $(_kinelab_names Quantities "$cli" list "$subject") ;;
    --answer) _kinelab_offer $(_kinelab_names Quantities "$cli" list "$subject" | sed 's/$/=/') ;;
    --working) _kinelab_offer_files txt ;;
    --deck) _kinelab_offer_files kinelab ;;
    --only)
      # The names before the last comma stay.
      _kinelab_offer $(_kinelab_names Exercises "$cli" list "$subject" | awk -v before="${word%"${word##*,}"}" '{ print before $0 }')
      ;;
    -o | --output | --key) _kinelab_offer_files pdf png svg csv xml zip ;;
    *)
      if [[ $previous == -* && $options == *"$previous="* ]]; then
        return
      elif [[ ${words[-1]} == *= && $previous == +([[:word:]]) ]]; then
        # A model lists its choices one a line, and a lesson with bars between them.
        _kinelab_offer $(_kinelab_section "${heading##*|}" "$cli" list "$subject" | awk -v name="$previous" \
          -v heading="${heading##*|}" '$1 == name && (gsub(/\|/, " ", $2) || heading == "Choices") { print $2 }')
      elif [[ $word == -* ]]; then
        _kinelab_offer --help $(cut -d = -f 1 <<<"$options")
      elif [[ -z $subject ]]; then
        _kinelab_cli_subject "$cli" "$command"
      elif [[ $command == @(solve|check|simulate|render) ]]; then
        _kinelab_offer $(_kinelab_names "$heading" "$cli" list "$subject" | sed 's/[()]/\\&/g; s/$/=/' | sort -u)
      fi
      ;;
  esac
}

complete -F _kinelab kinelab
complete -F _kinelab_cli kinelab-cli
