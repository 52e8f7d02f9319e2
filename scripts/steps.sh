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
      # A line may give two alternatives, as "one | other".
      [[ -z $package || $package == '#'* ||
        $installed == *$'\n'"installed ${package% | *}"$'\n'* ||
        $installed == *$'\n'"installed ${package#* | }"$'\n'* ]] || missing+=("$package")
    done <"$root/scripts/packages/$list.txt"
  done
  ((${#missing[@]})) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "There is no sudo here, so as root run: apt-get satisfy ${missing[*]@Q}"
      exit 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  say "Installing ${missing[*]}"
  # One unreachable source fails the update, though the others may hold all that is needed.
  "${apt[@]}" update >&2 </dev/null || true
  "${apt[@]}" satisfy --yes --no-install-recommends "${missing[@]}" >&2 </dev/null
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

# unpack_emscripten FOLDER: Debian 12's Emscripten is too old for C++20, so every machine takes 13's.
unpack_emscripten() {
  local packages scratch options=(--quiet --variant=extract)
  packages=$(grep '^[a-z]' "$root/scripts/packages/webassembly.txt" | paste --serial --delimiters=,)
  ((EUID == 0)) || options+=(--mode=chrootless)
  say "Unpacking Debian 13's Emscripten into $1"
  mkdir -p "$(dirname "$1")"
  # Moved into place only when whole.
  scratch=$(mktemp --directory "$1-XXXXXX")
  mmdebstrap "${options[@]}" --include="$packages" trixie "$scratch/root" >&2 </dev/null
  rm -r "$scratch"/root/usr/share/emscripten/cache/sysroot/lib/wasm32-emscripten/{lto,lto-pic,pic}
  mv --no-target-directory "$scratch/root" "$1" || [[ -d $1 ]]
  rm -r "$scratch"
}

# build_webassembly [MODULE...]: leaves MODULE.wasm, its font and licences.txt in build/wasm/.
build_webassembly() {
  local cache=${XDG_CACHE_HOME:-$HOME/.cache}/vitrine-webassembly system
  system=$cache/$(grep '^[a-z]' "$root/scripts/packages/webassembly.txt" | cksum | cut -d' ' -f1)
  install_packages debian13
  [[ -d $system ]] || unpack_emscripten "$system"
  mkdir -p "$build/wasm" "$cache/ccache"
  # Every checkout is seen at the same path, so that they share what ccache keeps.
  local inside=(
    bwrap --ro-bind "$system/usr" /usr --ro-bind "$system/etc" /etc --symlink usr/bin /bin
    --symlink usr/lib /lib --symlink usr/lib64 /lib64 --dev /dev --proc /proc --tmpfs /tmp
    --ro-bind "$root" /vitrine --bind "$build/wasm" /wasm --bind "$cache/ccache" /ccache
    --die-with-parent --clearenv --setenv PATH /usr/bin --setenv HOME /tmp
    --setenv CCACHE_DIR /ccache)
  if [[ ! -f $build/wasm/build.ninja ]]; then
    "${inside[@]}" emcmake cmake --fresh --log-level=WARNING -G Ninja \
      -S /vitrine/shell/web/wasm -B /wasm >&2
  fi
  "${inside[@]}" ninja -C /wasm -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" "$@" >&2 </dev/null
}

# Installs the viewer's locked npm packages, unless they are there.
install_npm_packages() {
  local web=$root/shell/web lock
  command -v npm >/dev/null || install_packages npm
  lock=$(cksum <"$web/package-lock.json")
  if [[ $(cat "$web/node_modules/.installed" 2>/dev/null) != "$lock" ]]; then
    (cd "$web" && npm ci --include=dev --no-audit --no-fund) >&2 </dev/null
    echo "$lock" >"$web/node_modules/.installed"
  fi
}

# Leaves what `vitrine publish` copies into a site in build/share/vitrine/viewer.
build_viewer() {
  local web=$root/shell/web viewer=$build/share/vitrine/viewer contents
  install_npm_packages
  build_webassembly all
  contents=$(find "$web"/{src,index.html,bundle.js,package-lock.json} "$root/LICENSE" \
    "$root/packaging/vitrine.svg" "$build"/wasm/{*.wasm,*.woff2,licences.txt} -type f -exec cksum {} + |
    sort | cksum)
  if [[ ! -d $viewer || $(cat "$build/viewer.built" 2>/dev/null) != "$contents" ]]; then
    rm -rf "$build/viewer.new"
    node "$web/bundle.js" "$build/wasm" "$build/viewer.new" >&2
    mkdir -p "$(dirname "$viewer")"
    rm -rf "$viewer"
    mv "$build/viewer.new" "$viewer"
    echo "$contents" >"$build/viewer.built"
  fi
}

# Installing nginx would start it on every address, so the tests get only its program.
unpack_nginx() {
  local folder=$root/build/nginx
  [[ ! -x $folder/usr/sbin/nginx ]] && command -v apt-get >/dev/null || return 0
  mkdir -p "$folder"
  (cd "$folder" && apt-get -qq download nginx && dpkg-deb --extract nginx_*.deb .) >&2
}

build_program() {
  install_packages run
  configure
  compile vitrine packaging/all
}

run_ctest() {
  ctest --test-dir "$build" --output-on-failure --no-tests=error \
    --parallel "${CTEST_PARALLEL_LEVEL:-$(nproc)}"
}
