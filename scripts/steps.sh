# shellcheck shell=bash
# The steps that the scripts share. They speak on standard error: standard output is Vitrine's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$root/build

say() {
  printf '%s\n' "$*" >&2
}

# install_packages LIST...: installs what is missing of scripts/packages/LIST.txt.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    [[ -f $build/build.ninja ]] ||
      say "This is not Debian, so install the equivalents of $root/scripts/packages/ yourself."
    return
  fi

  local list package installed missing=()
  installed=$'\n'$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')$'\n'
  for list in "$@"; do
    while read -r package; do
      [[ -z $package || $package == '#'* || $installed == *$'\n'"installed $package"$'\n'* ]] ||
        missing+=("$package")
    done <"$root/scripts/packages/$list.txt"
  done
  ((${#missing[@]})) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "There is no sudo here, so as root run: apt-get install ${missing[*]}"
      exit 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  say "Installing ${missing[*]}"
  # One unreachable source fails the update, though the others may hold all that is needed.
  "${apt[@]}" update >&2 </dev/null || true
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure [CMAKE_OPTION...]: options that are left out keep their last values.
configure() {
  if [[ ! -f $build/build.ninja ]]; then
    cmake --fresh --log-level=WARNING -G Ninja -S "$root" -B "$build" "$@" >&2
  elif (($#)); then
    cmake --log-level=WARNING -S "$root" -B "$build" "$@" >&2
  fi
}

configure_for_tests() {
  configure -DVITRINE_TESTS=ON -DVITRINE_WARNINGS_AS_ERRORS=ON \
    -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold
}

# compile TARGET...
compile() {
  ninja -C "$build" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" "$@" >&2 </dev/null
}

# configure_instrumented address|thread: from here on, builds in build-NAME, with Clang.
configure_instrumented() {
  install_packages run test sanitize
  build=$root/build-$1
  local flags="-fsanitize=${1/address/address,undefined} -fno-sanitize-recover=all"
  flags+=" -fno-omit-frame-pointer"
  mkdir -p "$build"
  clang-19 -c -fPIC "$root/tests/sanitizers/known_leaks.c" -o "$build/known_leaks.o"
  configure -DVITRINE_TESTS=ON -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Instrumented \
    -DCMAKE_CXX_FLAGS="-O1 -g1 -D_GLIBCXX_ASSERTIONS $flags" -DCMAKE_CXX_SCAN_FOR_MODULES=OFF \
    -DCMAKE_EXE_LINKER_FLAGS="-fuse-ld=mold '$build/known_leaks.o'"
}

run_ctest() {
  ctest --test-dir "$build" --output-on-failure --no-tests=error \
    --parallel "${CTEST_PARALLEL_LEVEL:-$(nproc)}"
}
