#!/bin/bash
# Compiles everything on a student's path for macOS on Apple silicon, with Zig's Clang, libc++ and
# system headers. The libraries are not linked, and nothing can be run.
# The viewer's window is compiled only if PLAB_SFML3_INCLUDE names the headers of SFML 3.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$PATH:$root/build/zig/bin
if ! hash zig 2>/dev/null && hash micromamba 2>/dev/null; then
  micromamba create --quiet --yes --prefix "$root/build/zig" --channel conda-forge zig
fi
hash zig llvm-nm apt-get || exit 77 # ctest reports this as skipped.
sysroot=$root/build/arm64_sysroot
build=$root/build/macos
"$root/tests/platforms/arm64_sysroot.sh" "$sysroot"

# The same libraries without the headers of Linux, so that only those of macOS are found.
libraries=$build/libraries
if ! cmp -s {"$sysroot","$libraries"}/packages.txt; then
  rm -rf "$build"
  mkdir -p "$build"
  cp -al "$sysroot" "$libraries"
  cp -rl "$libraries"/usr/include/{aarch64-linux-gnu/openssl,}
  wanted='CLI|GL|KHR|absl|archive.*|assimp|draco|eigen3|embree.|fmt|glm|gmock|gtest|hwy|imgui|(lib)?png.*'
  wanted+='|nlohmann|oneapi|openssl|stb|tbb|toml\+\+|unicode|zconf.h|zlib.h'
  find "$libraries/usr/include" -mindepth 1 -maxdepth 1 -regextype egrep ! -regex ".*/($wanted)" -exec rm -r {} +
fi

# Those libraries are for Linux, so they are not linked, and their symbols stay undefined.
# Zig sets a hardening mode of libc++, which the course sets again.
cat >"$build/c++" <<END
#!/bin/bash
export ZIG_GLOBAL_CACHE_DIR=${build@Q}/zig ZIG_LOCAL_CACHE_DIR=${build@Q}/zig
arguments=()
for each; do
  case \$each in
    *libraries/usr/lib/* | -l* | -Wl,--p*-state* | -Wl,-flat_namespace | -bundle) ;;
    *) arguments+=("\$each") ;;
  esac
done
case " \$* " in
  *' -c '* | *' -E '*) ;;
  *' -bundle '*) arguments+=(-shared) ;&
  *) arguments+=(-Wl,-undefined,dynamic_lookup) ;;
esac
exec $(printf %q "$(command -v zig)") c++ -target aarch64-macos -Wno-macro-redefined "\${arguments[@]}"
END
chmod +x "$build/c++"
mkdir -p "$build/sfml"
echo 'set(PACKAGE_VERSION_COMPATIBLE ON)' >"$build/sfml/SFMLConfigVersion.cmake"
cat >"$build/sfml/SFMLConfig.cmake" <<'END'
add_library(SFML::System INTERFACE IMPORTED)
add_library(SFML::Window INTERFACE IMPORTED)
target_include_directories(SFML::Window INTERFACE $ENV{PLAB_SFML3_INCLUDE})
END

lib=$libraries/usr/lib/aarch64-linux-gnu
cmake -S "$root" -B "$build" -G Ninja -DPLAB_WARNINGS_AS_ERRORS=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON \
  -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_PROCESSOR=arm64 -DCMAKE_LIBRARY_ARCHITECTURE=aarch64-linux-gnu \
  -DCMAKE_{C,CXX}_COMPILER="$build/c++" -DCMAKE_C_COMPILER_FORCED=ON -DCMAKE_INSTALL_NAME_TOOL=true \
  -DCMAKE_AR="$(command -v llvm-ar)" -DCMAKE_RANLIB="$(command -v llvm-ranlib)" \
  -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}=ONLY \
  -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER -DSFML_DIR="$build/sfml" \
  -DOPENGL_INCLUDE_DIR="$libraries/usr/include" -DOPENGL_gl_LIBRARY="$lib/libGL.so"
mapfile -t targets < <(sed -nE 's/^build ((tests|scenes|reference|lectures)_[0-9][^:]*): phony.*/\1/p' "$build/build.ninja")
targets+=(plab plab_commands plab_host own_scene_main plab_render)
[ -z "${PLAB_SFML3_INCLUDE:-}" ] || targets+=(plab_viewer)
cmake --build "$build" --target "${targets[@]}" -- -k 0
