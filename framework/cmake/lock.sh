#!/bin/sh
# Waits for a lock on the caller's descriptor 9, which lasts until the caller closes it.
if command -v flock >/dev/null; then
  flock 9
elif command -v perl >/dev/null; then # macOS has no flock.
  perl -MFcntl=:flock -e 'open(my $file, ">&=", 9) or exit; flock($file, LOCK_EX)'
fi
