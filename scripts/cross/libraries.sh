# shellcheck shell=bash
# Gathers the libraries for Windows in $prefix, once. recipes.sh says how each is made.
# shellcheck disable=SC2154  # steps.sh sets root

cache=${XDG_CACHE_HOME:-$HOME/.cache}/vitrine-windows
prefix=$cache/prefix
host=x86_64-w64-mingw32
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# debian APT_GET_ARGUMENT...: with lists of its own, from the mirror that this machine uses.
debian() {
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" -o Dir::State::Status=/dev/null
    -o Dir::Cache::pkgcache=packages.bin -o APT::Sandbox::User="$(id -un)")
  if [[ -z $(find "$cache/apt/updated" -mtime 0 2>/dev/null) ]]; then
    local mirror key='[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]'
    # shellcheck disable=SC2016  # apt's own variable
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    mkdir -p "$cache/apt/lists/partial"
    printf '%s\n' {deb,deb-src}" $key $mirror "{bookworm,trixie}" main" >"$cache/apt/sources.list"
    "${apt[@]}" update
    touch "$cache/apt/updated"
  fi
  "${apt[@]}" "$@"
}

# unpack_source PACKAGE/RELEASE: enters its source, with Debian's patches, and keeps its licence.
unpack_source() {
  local name=${1%/*}
  if [[ ! -d $name ]]; then
    debian source --download-only --only-source "$1"
    rm -rf "$name.new"
    dpkg-source --no-check --extract "$name"_*.dsc "$name.new"
    mv "$name.new" "$name"
  fi
  cd "$name" || return
  keep_licence "$name" "Debian's source package, $(dpkg-parsechangelog -S Version)" debian/copyright
}

# unpack_binaries PACKAGE/RELEASE...: leaves their files in ./usr, and keeps their licences.
unpack_binaries() {
  local package name
  debian download "$@"
  for package in *.deb; do
    dpkg-deb --extract "$package" .
    name=${package%%_*}
    if [[ -f usr/share/doc/$name/copyright ]]; then
      keep_licence "$name" "Debian's package, $(dpkg-deb --field "$package" Version)" \
        "usr/share/doc/$name/copyright"
    fi
  done
}

# keep_licence NAME ORIGIN FILE...
keep_licence() {
  { printf '%s\nFrom %s\n\n' "$1" "$2" && cat /dev/null "${@:3}"; } >"$prefix/licences/$1.txt"
}

# declare_library NAME VERSION CFLAGS LIBS [REQUIRES]: for pkg-config.
declare_library() {
  printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: %s\nLibs: %s\nRequires: %s\n' \
    "$1" "$1" "$2" "-I$prefix/include $3" "-L$prefix/lib $4" "${5:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

# declare_headers PACKAGE TARGET: for CMake.
declare_headers() {
  mkdir -p "$prefix/lib/cmake/$1"
  cat >"$prefix/lib/cmake/$1/$1Config.cmake" <<EOF
if(NOT TARGET $2)
  add_library($2 INTERFACE IMPORTED)
  target_include_directories($2 INTERFACE "$prefix/include")
endif()
EOF
  echo "set(PACKAGE_VERSION_COMPATIBLE TRUE)" >"$prefix/lib/cmake/$1/$1ConfigVersion.cmake"
}

# static_library NAME COMPILER_ARGUMENT...: for one of a few sources, which needs no build system.
static_library() {
  "$host-gcc-posix" -O2 -DNDEBUG -I"$prefix/include" -c "${@:2}"
  "$host-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

# with_cmake [OPTION...]: at -O1, like the others, since their inner loops are SIMD written by hand.
with_cmake() {
  cmake --log-level=WARNING -Wno-dev -G Ninja -S . -B built --toolchain "$root/cmake/mingw.cmake" \
    -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG -isystem $prefix/include" \
    -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
  ninja -C built -j "$jobs" install
}

# precompile TARGET HEADER...: for one whose every source would spend seconds on them.
precompile() {
  sed -i '/^target_precompile_headers/d' CMakeLists.txt
  printf '\ntarget_precompile_headers(%s PRIVATE %s)\n' "$1" "${*:2}" >>CMakeLists.txt
}

# with_meson [OPTION...]
with_meson() {
  local flags="['-Wa,-muse-unaligned-vector-move', '-I$prefix/include']"
  cat >cross.ini <<EOF
[binaries]
c = '$host-gcc-posix'
cpp = '$host-g++-posix'
ar = '$host-ar'
strip = '$host-strip'
windres = '$host-windres'
pkgconfig = 'pkg-config'
[properties]
pkg_config_libdir = '$prefix/lib/pkgconfig'
needs_exe_wrapper = true
[built-in options]
c_args = $flags
cpp_args = $flags
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
EOF
  [[ -f built/build.ninja ]] ||
    meson setup built --cross-file cross.ini --prefix "$prefix" --libdir lib -Ddebug=false \
      -Doptimization=1 -Db_ndebug=true --auto-features disabled --wrap-mode nofallback "$@"
  ninja -C built -j "$jobs" install
}

# with_configure [OPTION...]
with_configure() {
  [[ -f configured ]] || ./configure --prefix="$prefix" "$@"
  touch configured
  make -j "$jobs" install
}

# make_library NAME: unless its recipe is the one that last made it. One that is stopped goes on.
make_library() {
  local recipe work=$cache/work/$1
  recipe=$(declare -f "recipe_$1" | cksum)
  [[ $1 != conda ]] || recipe+=$(cksum <"$root/scripts/packages/windows-conda.txt")
  [[ $(cat "$prefix/made/$1" 2>/dev/null) != "$recipe" ]] || return 0
  if [[ $1 == conda ]] && ! command -v micromamba >/dev/null; then
    say "Some of the libraries are conda-forge's. Install micromamba, and put it on the PATH."
    exit 1
  fi
  say "Making $1 for Windows; its log is $work.log"
  mkdir -p "$work" "$prefix"/{bin,include,lib/pkgconfig,licences,made,share}
  (
    cd "$work" || exit
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
    "recipe_$1"
  ) >"$work.log" 2>&1 </dev/null
  echo "$recipe" >"$prefix/made/$1"
  rm -rf "$work"
}

# make_libraries NAME...
make_libraries() {
  local name
  for name in "$@"; do
    make_library "$name"
  done
}

# GNU's tools take minutes over the many sections of joined sources, and LLVM's take seconds.
configure_for_windows() {
  [[ -f $build/build.ninja ]] ||
    configure --toolchain "$root/cmake/mingw.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" \
      -DCMAKE_AR=/usr/bin/llvm-ar -DCMAKE_RANLIB=/usr/bin/llvm-ranlib \
      -DCMAKE_EXE_LINKER_FLAGS="-B$root/scripts/cross/lld -fno-use-linker-plugin"
}
