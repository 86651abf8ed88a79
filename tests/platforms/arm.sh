#!/bin/bash
# Builds plab for 64-bit Arm with Debian's cross compiler. Under QEMU, it then runs every lab's tests
# on the reference, and compares the tuned solvers on NEON with their references.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
hash aarch64-linux-gnu-g++ qemu-aarch64 apt-get || exit 77 # ctest reports this as skipped.
sysroot=$root/build/arm64_sysroot
build=$root/build/arm64
"$root/tests/platforms/arm64_sysroot.sh" "$sysroot"

libraries=$sysroot/usr/lib/aarch64-linux-gnu
cmake -S "$root" -B "$build" -G Ninja -DPLAB_GRAPHICS=OFF -DPLAB_WARNINGS_AS_ERRORS=ON \
  -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
  -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
  -DCMAKE_{SYSROOT,FIND_ROOT_PATH}="$sysroot" -DCMAKE_CXX_FLAGS="'--sysroot=$sysroot' '-Wl,-rpath-link,$libraries' -Wno-psabi" \
  -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER
mapfile -t lab_tests < <(sed -nE 's/^build ((tests|hidden)_[0-9][^:]*): phony.*/\1/p' "$build/build.ninja")
cmake --build "$build" --target plab plab_host plab_sandbox_init tuned_tests "${lab_tests[@]}" -- -k 0

# The kernel cannot start an Arm program by itself, so plab runs from a package whose other
# programs are scripts that start QEMU.
qemu=(qemu-aarch64 -cpu cortex-a72 -L "$sysroot")
package=$(mktemp -d)
trap 'rm -rf "$package"' EXIT
mkdir "$package/bin"
cp "$build/bin/plab" "$package/bin"
ln -s "$build/lib" "$package/lib"
for name in plab_host plab_sandbox_init; do
  printf '#!/bin/bash\nexec %s "$@"\n' "${qemu[*]@Q} ${build@Q}/bin/$name" >"$package/bin/$name"
  chmod +x "$package/bin/$name"
done
{ cat "$build/toolchain.txt" && echo installed=ON; } >"$package/toolchain.txt"
# Emulation is about 20 times slower than the processor.
printf '[limits]\ncpu_seconds = 120\nwall_seconds = 600\n' >"$package/course.toml"

cd "$package"
XDG_CACHE_HOME=$build PLAB_WORK='' PLAB_COURSE='' "${qemu[@]}" bin/plab test --solution
"${qemu[@]}" "$build/bin/tuned_tests" --gtest_filter='Tuned*' --gtest_brief=1
