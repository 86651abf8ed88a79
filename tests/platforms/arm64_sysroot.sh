#!/bin/bash
# arm64_sysroot.sh FOLDER
# Unpacks Debian's arm64 build of the course's libraries into FOLDER. It installs nothing, and needs
# no root.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
sysroot=$1
groups='base scenes graphics'
# shellcheck source=framework/cmake/packages.sh
. "$root/framework/cmake/packages.sh"
mapfile -t packages < <(debian_packages | tr ' ' '\n' | grep -e '-dev$')
packages+=(libc6-dev libgomp1)
[ "$(cat "$sysroot/packages.txt" 2>/dev/null)" != "${packages[*]}" ] || exit 0

rm -rf "$sysroot"
state=$sysroot/apt
mkdir -p "$state"/{lists,archives}/partial
: >"$state/status"
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Debug::NoLocking=1
  -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state")
"${apt[@]}" update
"${apt[@]}" install --download-only --no-install-recommends "${packages[@]}"
mkdir -p "$sysroot/usr/lib"
ln -s usr/lib "$sysroot/lib"
for package in "$state"/archives/*.deb; do
  dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$sysroot"
done
rm -r "$state"
# Absolute paths and links would lead to this machine's own libraries.
# shellcheck disable=SC2016
find "$sysroot" -type f -name '*.cmake' -exec sed -Ei 's|([";:])/usr\>|\1${CMAKE_FIND_ROOT_PATH}/usr|g' {} +
find "$sysroot" -type l -lname '/*' | while IFS= read -r link; do
  ln -sfnr "$sysroot$(readlink "$link")" "$link"
done
echo "${packages[*]}" >"$sysroot/packages.txt"
