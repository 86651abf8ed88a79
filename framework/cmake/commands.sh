# Reads the lines at the top of a command's file, which cli/command_line.hpp describes. Read by
# ./plab, which gives $root and needs.
# shellcheck shell=sh disable=SC2154,SC2034

# any_matches PATTERNS ARGUMENT...
any_matches() {
  patterns=$1
  shift
  for pattern in $patterns; do
    for argument; do
      # shellcheck disable=SC2254
      case $argument in $pattern) return 0 ;; esac
    done
  done
  return 1
}

# add_groups LINE ARGUMENT...: adds the groups of a `Packages` line to $groups, if it applies.
add_groups() {
  listed=$1
  shift
  case $listed in
    *' with '*) any_matches "${listed#* with }" "$@" || return 0 ;;
    *' without '*) ! any_matches "${listed#* without }" "$@" || return 0 ;;
  esac
  for group in ${listed%% with*}; do needs "$group" || groups="$groups $group"; done
}

# Prints the id of the lab that an argument such as 4, 4.1, integration or integration/race names.
lab_of() {
  name=${1%%[./]*}
  for folder in "$root/labs/$name" "$root/labs/$name"_* "$root/labs/0$name"_* "$root/labs/"??_"$name"; do
    if [ -f "$folder/lab.toml" ]; then
      echo "${folder##*/}"
      return
    fi
  done
}

# read_command ARGUMENT...: sets $program to the program that contains the command, $groups to the
# packages that it needs, and $later_targets to what it will build. Every program can report bad
# usage, so `plab` stands in for a command that is unknown or refused.
read_command() {
  program=plab
  groups=base
  later_targets=''
  file=$(grep -lsxF -e "/// Command: ${1:-status}" -e "/// Command: ${1:-} ${2:-}" \
    "$root"/framework/cli/*/*.cpp | head -n 1)
  [ -n "$file" ] || return 0
  if [ -d "$root/.release" ] && ! grep -qE '^/// Audience: (students|scripts)' "$file"; then return; fi
  folder=${file%/*}
  [ "${folder##*/}" = stages ] || program=plab_cli_${folder##*/}
  [ $# = 0 ] || shift
  if any_matches '-h --help' "$@"; then return; fi

  set -f # The patterns are for arguments, not for files.
  while IFS= read -r line; do
    case $line in
      '/// Packages: '*) add_groups "${line#*: }" "$@" ;;
      '/// Builds: '*) later_targets=${line#*: } ;;
      '#'*) break ;;
    esac
  done <"$file"
  set +f
}
