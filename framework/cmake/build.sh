#!/bin/sh
# build.sh CMAKE BUILD_FOLDER TARGET...
# Builds with progress on standard error, and in silence when there is nothing to do.
# If PLAB_PROGRESS_FILE names a file, it gets the count of steps as DONE/TOTAL, for the viewer.
set -u
cmake=$1
folder=$2
shift 2

# `plab watch` in one terminal and `plab run` in another must not build at once.
exec 9>"$folder/build.lock"
sh "$(dirname "$0")/lock.sh"

# Through a pipe, Ninja reports a step only when it ends. These ticks fill the silence.
tick() {
  trap 'kill $! 2>/dev/null; exit' TERM
  seconds=0
  while :; do
    sleep 5 >/dev/null &
    wait
    seconds=$((seconds + 5))
    echo "tick $seconds" || exit
  done
}

{
  tick 2>/dev/null 9>&- &
  ticker=$!
  trap 'kill $ticker' EXIT
  trap exit HUP INT TERM
  NINJA_STATUS='[%f/%t] ' "$cmake" --build "$folder" --target "$@" 2>&1 9>&-
  echo "status $?"
} | {
  clear=''
  count=''
  quiet=yes
  # A terminal gets one line that is rewritten.
  show() {
    [ ! -t 2 ] || clear='\r\033[K'
    printf '%bBuilding %s%s' "$clear" "$count" "$1"
    [ -t 2 ] || echo
  }
  while IFS= read -r line; do
    case $line in
      'status '*)
        printf '%b' "$clear"
        exit "${line#status }"
        ;;
      'tick '*)
        [ $quiet = no ] || show "(${line#tick } s so far)"
        quiet=yes
        ;;
      *'Re-checking globbed'* | *'no work to do'* | '-- '*) ;;
      '['[0-9]*']'*)
        count="${line%%]*}] "
        name=${line#*] }
        steps=${line%%]*}
        [ -z "${PLAB_PROGRESS_FILE-}" ] || echo "${steps#?}" >"$PLAB_PROGRESS_FILE"
        name=${name%.dir/Unity/*}
        show "${name##*/}"
        quiet=no
        ;;
      *) printf '%b%s\n' "$clear" "$line" ;;
    esac
  done
  exit 1
} >&2
