#!/bin/sh
# build.sh CMAKE BUILD_FOLDER TARGET...
# Builds with progress on standard error, and in silence when there is nothing to do.
set -u
cmake=$1
folder=$2
shift 2

# `plab watch` in one terminal and `plab run` in another must not build at once.
exec 9>"$folder/build.lock"
sh "$(dirname "$0")/lock.sh"

{
  NINJA_STATUS='[%f/%t] ' "$cmake" --build "$folder" --target "$@" 2>&1 9>&-
  echo "status $?"
} | {
  clear=''
  while IFS= read -r line; do
    case $line in
      'status '*)
        printf '%b' "$clear"
        exit "${line#status }"
        ;;
      *'Re-checking globbed'* | *'no work to do'* | '-- '*) ;;
      '['[0-9]*']'*)
        count="${line%%]*}]"
        name=${line#*] }
        name=${name%.dir/Unity/*}
        name=${name##*/}
        if [ -t 2 ]; then
          clear='\r\033[K'
          printf '%bBuilding %s %s' "$clear" "$count" "$name"
        else
          printf 'Building %s %s\n' "$count" "$name"
        fi
        ;;
      *) printf '%b%s\n' "$clear" "$line" ;;
    esac
  done
  exit 1
} >&2
