#!/bin/sh
# Waits for a lock on the caller's descriptor 9, which lasts until the caller closes it.

# lock_within SECONDS: the status is 1 if another process still holds the lock.
lock_within() {
  if command -v flock >/dev/null; then
    flock -w "$1" 9
  elif command -v perl >/dev/null; then # macOS has no flock.
    perl -MFcntl=:flock -e '$SIG{ALRM} = sub { exit 1 }; alarm shift;
      open(my $file, ">&=", 9) or exit; flock($file, LOCK_EX)' "$1"
  fi
}

waited=2
lock_within $waited
while [ $? = 1 ]; do
  echo "Waiting for another plab command to finish building ($waited s so far)..." >&2
  waited=$((waited + 20))
  lock_within 20
done
