#!/bin/sh
# relative_depfile.sh SED_SCRIPT COMPILER ARGUMENT...
# Runs the compiler, and then edits the list of headers that it wrote for Ninja. See Settings.cmake.
script=$1
shift
"$@" || exit
while [ $# -gt 1 ] && [ "$1" != -MF ]; do shift; done
[ "$1" = -MF ] || exit 0
LC_ALL=C sed -f "$script" "$2" >"$2.new" && mv "$2.new" "$2"
