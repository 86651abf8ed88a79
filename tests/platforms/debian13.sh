#!/bin/bash
# debian13.sh FOLDER
# Run as root. Installs a bare Debian 13 in FOLDER. There, an ordinary user with sudo runs the
# README's two commands on this repository's last commit, and then grades without sudo.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
system=$(realpath "$1")
if [ ! -e "$system/home/student" ]; then
  debootstrap --variant=minbase --include=sudo,git,ca-certificates trixie "$system"
  chroot "$system" useradd --create-home student
fi
# npm needs the certificates that this machine trusts, if it is behind a proxy.
cp -r /usr/local/share/ca-certificates "$system/usr/local/share"
chroot "$system" update-ca-certificates
git -C "$root" bundle create --quiet "$system/tmp/course.bundle" HEAD
chmod a+r "$system/tmp/course.bundle"

# Runs standard input as the user. A process in a chroot may not make the namespaces that bubblewrap
# needs, so the root is replaced instead. The variable `container` tells packages to leave the
# kernel's settings alone.
as_student() {
  # shellcheck disable=SC2016
  container=plab unshare --mount --pid --fork sh -ec '
    mount --bind "$0" "$0" && cd "$0"
    mount -t proc proc proc && mount --rbind /dev dev && mount --rbind /sys sys
    pivot_root . mnt && umount --lazy /mnt
    exec runuser --login student -c "sh -ex"' "$system"
}

echo 'student ALL=(ALL) NOPASSWD: ALL' >"$system/etc/sudoers.d/student"
as_student <<'END'
git init --quiet plab && cd plab && git fetch --quiet /tmp/course.bundle && git checkout --quiet FETCH_HEAD
export NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt
./plab demo emitters --png ~/fireworks.png </dev/null
./plab selftest </dev/null
END

rm "$system/etc/sudoers.d/student"
as_student <<'END'
rm -rf class marks && mkdir -p class/right/labs class/untouched/labs
cp -r plab/labs/01_bouncing class/untouched/labs
cp -r plab/labs/01_bouncing class/right/labs
cp plab/solutions/01_bouncing/*.cpp class/right/labs/01_bouncing
plab/plab grade class --class --lab 1 --out marks </dev/null
grep -q bubblewrap marks/grades.json
grep -E '^right,.*,100(\.0+)?,' marks/grades.csv
grep -E '^untouched,.*,0(\.0+)?,' marks/grades.csv
END
echo 'Debian 13 passed.'
