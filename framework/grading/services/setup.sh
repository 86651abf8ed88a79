#!/bin/sh
# Gradescope runs this once, as it builds the image. All that can be built is built here.
set -eu
home=${AUTOGRADER:-/autograder}
chmod 700 "$home" # Students' code runs as another user.
cd "$home/source/plab"
# Grading the reference installs the packages, builds the tests, and shows that they pass.
# The image may be built where there is no isolation, and this code is the course's own.
sh plab grade solutions/@LAB@ --lab @LAB@ --out "$home/source/trial" \
  --student reference --trusted
if grep -qE '"status": "(failed|crashed|timed_out|build_error)"' "$home/source/trial/grades.json"; then
  cat "$home/source/trial/feedback/reference.txt"
  exit 1
fi
