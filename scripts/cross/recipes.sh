# shellcheck shell=bash
# How each library is made for Windows. Those under the LGPL are DLLs, so that a user can replace them.
# shellcheck disable=SC2154,SC2034  # libraries.sh shares its variables

# Each may use those before it.
libraries=(conda headers fonts standard fmt highway meshoptimizer draco embree xxhash pugixml libzip
  spng exif md4c fribidi harfbuzz qrencode sdl openal jsoncpp openxr x264 dav1d ffmpeg de265 heif vips
  nanosvg)

# These use Microsoft's newer C library and MinGW its older one, so no FILE, descriptor or block of
# memory may pass between them and us.
recipe_conda() {
  local packages record name dll
  mapfile -t packages < <(grep '^[a-z]' "$root/scripts/packages/windows-conda.txt")
  rm -rf env
  CONDA_OVERRIDE_WIN=10 micromamba create --yes --no-rc --no-deps --root-prefix "$PWD/mamba" \
    --prefix "$PWD/env" --platform win-64 --channel conda-forge "${packages[@]}"
  cp -r env/Library/include "$prefix"
  cp -r env/share/poppler "$prefix/share"
  cp env/Library/bin/*.dll "$prefix/bin"
  for record in "${packages[@]}"; do
    name=${record%%=*}
    mapfile -t dll < <(find mamba/pkgs -type f -path "*/${record//=/-}/info/licenses/*")
    keep_licence "$name" "conda-forge's package, ${record#*=}" "${dll[@]}"
  done
  # The linker reads a DLL as well as it reads an import library.
  while read -r name dll; do
    ln -sf "../bin/$dll.dll" "$prefix/lib/lib$name.dll.a"
  done <<EOF
cairo cairo
cairo-gobject cairo-gobject
crypto libcrypto-3-x64
deflate deflate
expat libexpat
fontconfig fontconfig-1
freetype freetype
gio-2.0 gio-2.0-0
glib-2.0 glib-2.0-0
gmodule-2.0 gmodule-2.0-0
gobject-2.0 gobject-2.0-0
icuuc icuuc78
jpeg jpeg8
lcms2 lcms2
openjp2 openjp2
poppler-glib poppler-glib
ssl libssl-3-x64
tiff tiff
turbojpeg turbojpeg
webp libwebp
webpdemux libwebpdemux
EOF
  local in=-I$prefix/include
  declare_library glib-2.0 2.88.3 "$in/glib-2.0" -lglib-2.0
  declare_library gobject-2.0 2.88.3 "" -lgobject-2.0 glib-2.0
  declare_library gmodule-no-export-2.0 2.88.3 "" -lgmodule-2.0 glib-2.0
  declare_library gio-2.0 2.88.3 "$in/gio-win32-2.0" -lgio-2.0 gobject-2.0
  declare_library freetype2 26.4.20 "$in/freetype2" -lfreetype
  declare_library fontconfig 2.18.3 "" -lfontconfig freetype2
  for name in cairo{,-ft,-fc,-png,-pdf,-ps,-svg,-win32}; do
    declare_library "$name" 1.18.4 "$in/cairo" -lcairo fontconfig
  done
  declare_library cairo-gobject 1.18.4 "" -lcairo-gobject "cairo gobject-2.0"
  declare_library poppler-glib 26.07.0 "$in/poppler/glib" -lpoppler-glib "cairo gobject-2.0"
  declare_library expat 2.8.1 "" -lexpat
  declare_library icu-uc 78.3 -DU_SHOW_CPLUSPLUS_API=0 -licuuc
  declare_library lcms2 2.19 "" -llcms2
  declare_library libdeflate 1.25 "" -ldeflate
  declare_library libjpeg 3.2.0 "" -ljpeg
  declare_library libopenjp2 2.5.4 "$in/openjpeg-2.5" -lopenjp2
  declare_library libtiff-4 4.7.2 "" -ltiff
  declare_library libturbojpeg 3.2.0 "" -lturbojpeg
  declare_library libwebp 1.6.0 "" -lwebp
  declare_library libwebpdemux 1.6.0 "" -lwebpdemux libwebp
  declare_library openssl 3.6.4 "" "-lssl -lcrypto"
}

# Libraries that are all headers, and the headers that conda-forge's packages come without.
recipe_headers() {
  unpack_binaries {catch2,libboost1.81-dev,libcereal-dev,libcli11-dev,libexpat1-dev}/bookworm \
    {libfreetype-dev,libglib2.0-dev,libglm-dev,libstb-dev,libtinygltf-dev}/bookworm \
    {libtomlplusplus-dev,libvulkan-dev,libz-mingw-w64-dev,nlohmann-json3-dev}/bookworm \
    libpcre2-8-0/bookworm  # for its licence, which conda-forge's package only points to
  rm -r usr/include/{glib-2.0,gio-unix-2.0}
  cp -r usr/include/* "usr/$host"/include/* "$prefix/include"
  cp "usr/$host/lib/libz.a" "$prefix/lib"
  declare_library zlib 1.2.13 "" -lz
  declare_library stb 0 "" ""
  declare_headers Boost Boost::headers
  declare_headers Catch2 Catch2::Catch2
  declare_headers CLI11 CLI11::CLI11
  declare_headers cereal cereal::cereal
  declare_headers glm glm::glm
  declare_headers nlohmann_json nlohmann_json::nlohmann_json
  declare_headers tomlplusplus tomlplusplus::tomlplusplus

  # Linux's, with the sizes and names of Windows.
  sed -E -e 's/signed long g/signed long long g/; s/(val##U?L)\)/\1L)/; s/ "l/ "ll/' \
    -e 's/(SIZEOF_LONG +)8/\14/; s/\(g(u?)long\)( \()/(g\1intptr)\2/; s/LONG_(TO_.E.*)INT64/LONG_\1INT32/' \
    -e 's/(SIZE\s+G_M..U?)LONG/\1INT64/; s/(MINOR_VERSION) 74/\1 88/; s/IMPL_POSIX/IMPL_WIN32/' \
    -e 's/G_OS_UNIX/G_OS_WIN32\n#define G_PLATFORM_WIN32/; s/"so"/"dll"/; s/int GPid/void* GPid/' \
    -e "s|'/'|'\\\\\\\\'|; s|\"/\"|\"\\\\\\\\\"|; s/':'/';'/; s/\":\"/\";\"/" \
    -e '/HAVE_ALLOCA_H|VA_COPY_AS_ARRAY|define G_HAVE_GNUC_VISIBILITY/d' \
    usr/lib/*/glib-2.0/include/glibconfig.h >"$prefix/include/glib-2.0/glibconfig.h"
  # No library's messages are translated.
  printf '#define %s\n' 'gettext(text) (text)' 'dgettext(domain, text) (text)' \
    'ngettext(one, many, count) ((count) == 1 ? (one) : (many))' 'textdomain(domain) ((void)0)' \
    'bindtextdomain(domain, folder) ((void)0)' 'bind_textdomain_codeset(domain, set) ((void)0)' \
    >"$prefix/include/libintl.h"

  # Vulkan's loader comes with the graphics driver.
  { echo EXPORTS && grep -oP 'VKAPI_CALL \Kvk\w+' usr/include/vulkan/vulkan_core.h; } >vulkan.def
  "$host-dlltool" --input-def vulkan.def --dllname vulkan-1.dll --output-lib "$prefix/lib/libvulkan-1.a"
}

# Windows has fonts for the other scripts.
recipe_fonts() {
  unpack_binaries fonts-{dejavu-core,inter,noto-cjk,noto-core,noto-mono,texgyre-math}/bookworm
  mkdir -p "$prefix/fonts"
  cp -t "$prefix/fonts" usr/share/fonts/*/inter/Inter-*.otf usr/share/fonts/*/dejavu/*.ttf \
    usr/share/fonts/*/noto/Noto{Sans,Serif,NaskhArabic,SansArabic,SansCJK,SansMath,SansMono}-* \
    usr/share/fonts/*/noto/Noto{Sans,Serif}{Devanagari,Hebrew}-* \
    usr/share/fonts/*/noto/NotoSansSymbols* usr/share/texmf/fonts/*/*/*/texgyreschola-math.otf
}

# Three repairs to GCC's standard library.
recipe_standard() {
  local major
  major=$("$host-g++-posix" -dumpversion | grep -oP '^\d+')
  unpack_binaries "gcc-$major-source/$(. /etc/os-release && echo "$VERSION_CODENAME")"
  tar --extract --file usr/src/gcc-*/gcc-*.tar.xz --strip-components=2 --wildcards \
    '*/libstdc++-v3/src/'{c++17/fs_,filesystem/}'*' '*/libstdc++-v3/include/bits/atomic_wait.h'

  # The C library cannot set a folder's time, which is how the cache marks one as used.
  sed -i '/return ::_wutime(path, times);/c { \
    const long long ticks = (times->modtime + 11644473600LL) * 10000000; \
    const FILETIME time{DWORD(ticks), DWORD(ticks >> 32)}; \
    HANDLE file = CreateFileW(path, FILE_WRITE_ATTRIBUTES, FILE_SHARE_READ | FILE_SHARE_WRITE, \
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr); \
    if (file == INVALID_HANDLE_VALUE) return ::_wutime(path, times); /* for its errno */ \
    const bool is_set = SetFileTime(file, nullptr, &time, &time); \
    CloseHandle(file); \
    return is_set ? 0 : ::_wutime(path, times); }' src/filesystem/ops-common.h

  # It takes \\server\share for a folder of the current drive, unless it is built as for Cygwin.
  mkdir -p bits "$prefix/include/bits"
  touch bits/largefile-config.h
  static_library filesystem -std=gnu++17 -O1 -I. -DSLASHSLASH_IS_ROOTNAME src/c++17/fs_{dir,ops,path}.cc

  # With no futex, GCC 12 may notify between a waiter's last look and its sleep. It then never wakes,
  # and neither does whoever joins a std::jthread that waited with its stop token.
  if ((major == 12)); then
    sed -e 's/^\tif (__all)$/\t{ lock_guard<mutex> __l(_M_mtx); }\n&/' \
      -e 's/_M_cv.wait(_M_mtx);/if (__atomic_load_n(__addr, __ATOMIC_SEQ_CST) == __old) &/' \
      include/bits/atomic_wait.h >"$prefix/include/bits/atomic_wait.h"
  fi
}

recipe_fmt() {
  unpack_source fmtlib/bookworm
  with_cmake -DFMT_{DOC,TEST}=OFF
}

recipe_highway() {
  unpack_source highway/bookworm
  with_cmake -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
  cp -r hwy/contrib "$prefix/include/hwy"
  declare_library libhwy 1.0.3 -DHWY_STATIC_DEFINE -lhwy
}

recipe_meshoptimizer() {
  unpack_source meshoptimizer/bookworm
  with_cmake
}

recipe_draco() {
  unpack_source draco/bookworm
  # In a few large units, and without its programs.
  cmake -S . -B built -G Ninja --toolchain "$root/cmake/mingw.cmake" -DDRACO_TESTS=OFF \
    -DCMAKE_CXX_FLAGS="-O1 -DNDEBUG" -DDRACO_JS_GLUE=OFF -DCMAKE_UNITY_BUILD=ON
  ninja -C built -j "$jobs" draco_static
  cp built/*draco.a "$prefix/lib/libdraco.a"
  (cd src && find draco -name '*.h' -exec cp --parents -t "$prefix/include" {} +)
  cp built/draco/draco_features.h "$prefix/include/draco"
  declare_headers draco draco::draco
  echo "target_link_libraries(draco::draco INTERFACE \"$prefix/lib/libdraco.a\")" \
    >>"$prefix/lib/cmake/draco/dracoConfig.cmake"
}

# Single rays and triangles are all that Vitrine asks of it.
recipe_embree() {
  unpack_source embree/trixie
  sed -i -E '/-z |-pie|FORTIFY/d; s/-O3/-O1/' common/cmake/gnu.cmake
  sed -i 's/INCLUDE (msvc)/INCLUDE(gnu)/' CMakeLists.txt
  precompile embree kernels/common/scene.h kernels/bvh/bvh.h
  with_cmake -DEMBREE_{TUTORIALS,ISPC_SUPPORT,RAY_PACKETS,FILTER_FUNCTION,RAY_MASK,ZIP_MODE}=OFF \
    -DEMBREE_GEOMETRY_{QUAD,CURVE,SUBDIVISION,USER,INSTANCE,INSTANCE_ARRAY,GRID,POINT}=OFF \
    -DEMBREE_STATIC_LIB=ON -DEMBREE_TASKING_SYSTEM=INTERNAL -DEMBREE_MAX_ISA=SSE2 \
    -DEMBREE_INSTALL_DEPENDENCIES=OFF
}

recipe_xxhash() {
  unpack_source xxhash/bookworm
  static_library xxhash xxhash.c
  cp xxhash.h "$prefix/include"
  declare_library libxxhash 0.8.1 "" -lxxhash
}

recipe_pugixml() {
  unpack_source pugixml/bookworm
  with_cmake
}

recipe_libzip() {
  unpack_source libzip/bookworm
  with_cmake -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
    -DENABLE_{BZIP2,LZMA,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
  declare_library libzip 1.7.3 -DZIP_STATIC "-lzip -ladvapi32" zlib
}

recipe_spng() {
  unpack_source libspng/bookworm
  static_library spng -DSPNG_STATIC spng/spng.c
  cp spng/spng.h "$prefix/include"
  declare_library spng 0.7.3 -DSPNG_STATIC -lspng zlib
}

recipe_exif() {
  unpack_source libexif/bookworm
  echo '#define GETTEXT_PACKAGE "libexif"' >config.h
  echo '#include <stdint.h>' >libexif/_stdint.h
  "$host-gcc-posix" -O2 -I. -shared -o "$prefix/bin/libexif-12.dll" libexif/*.c libexif/*/*.c \
    -Wl,--out-implib,"$prefix/lib/libexif.dll.a"
  cp --parents libexif/*.h "$prefix/include"
  declare_library libexif 0.6.24 "" -lexif
}

recipe_md4c() {
  unpack_source md4c/trixie
  static_library md4c src/md4c.c
  cp src/md4c.h "$prefix/include"
  declare_library md4c 0.5.2 "" -lmd4c
}

recipe_fribidi() {
  unpack_source fribidi/bookworm
  sed -i -E "/subdir\('(bin|test)'\)/d" meson.build
  with_meson -Ddocs=false
}

recipe_harfbuzz() {
  unpack_source harfbuzz/bookworm
  "$host-g++-posix" -O1 -fno-exceptions -fno-rtti -Wa,-mbig-obj -shared -DHB_DLL_EXPORT \
    '-DHB_EXTERN=__declspec(dllexport) extern' -DHAVE_FREETYPE -DHAVE_GDI \
    -I"$prefix/include/freetype2" src/harfbuzz.cc -L"$prefix/lib" -lfreetype -lgdi32 \
    -o "$prefix/bin/libharfbuzz-0.dll" -Wl,--out-implib,"$prefix/lib/libharfbuzz.dll.a"
  mkdir -p "$prefix/include/harfbuzz"
  cp src/hb*.h "$prefix/include/harfbuzz"
  declare_library harfbuzz 6.0.0 "-I$prefix/include/harfbuzz" -lharfbuzz
}

recipe_qrencode() {
  unpack_source qrencode/trixie
  with_cmake -DBUILD_SHARED_LIBS=ON -DWITH_{TOOLS,TESTS}=OFF -DWITHOUT_PNG=ON
  mv "$prefix/lib/libqrencode.dll" "$prefix/bin"
}

recipe_sdl() {
  unpack_source libsdl2/trixie
  with_cmake -DSDL_SHARED=ON -DSDL_{STATIC,TEST,OPENGL,OPENGLES,RENDER,AUDIO}=OFF
}

recipe_openal() {
  unpack_source openal-soft/trixie
  precompile OpenAL "<"{algorithm,atomic,chrono,functional,memory,mutex,string,unordered_map,variant,vector}">"
  with_cmake -DALSOFT_{UTILS,EXAMPLES,EAX,BACKEND_DSOUND,BACKEND_WINMM,BACKEND_OTHERIO}=OFF \
    -DALSOFT_INSTALL_{CONFIG,HRTF_DATA,AMBDEC_PRESETS}=OFF -DALSOFT_NO_CONFIG_UTIL=ON \
    -DALSOFT_REQUIRE_WASAPI=ON
}

recipe_jsoncpp() {
  unpack_source libjsoncpp/bookworm
  with_cmake -DJSONCPP_WITH_{TESTS,POST_BUILD_UNITTEST}=OFF -DBUILD_OBJECT_LIBS=OFF
}

recipe_openxr() {
  unpack_source openxr-sdk-source/bookworm
  sed -i /TARGET_PDB_FILE/d src/loader/CMakeLists.txt
  sed -i -n '/^EXPORTS/,$p' src/loader/openxr-loader.def
  with_cmake -DBUILD_{API_LAYERS,TESTS,CONFORMANCE_TESTS}=OFF -DDYNAMIC_LOADER=ON \
    -DBUILD_WITH_SYSTEM_JSONCPP=ON
}

# It makes the H.264 that a published film needs.
recipe_x264() {
  unpack_source x264/bookworm
  CC=$host-gcc-posix with_configure --host="$host" --cross-prefix="$host-" --enable-static \
    --disable-{cli,opencl,interlaced} --bit-depth=8 --chroma-format=420
}

recipe_dav1d() {
  unpack_source dav1d/bookworm
  with_meson -Denable_{tools,tests}=false
}

recipe_ffmpeg() {
  unpack_source ffmpeg/bookworm
  local pictures=h264,hevc,vp8,vp9,libdav1d,prores,theora,mpeg4,mpeg2video,mjpeg
  local sounds='aac,mp3float,opus,vorbis,flac,alac,ac3,eac3,pcm_*,adpcm_ms,adpcm_ima_wav'
  with_configure --arch=x86_64 --target-os=mingw32 --cross-prefix="$host-" --cc="$host-gcc-posix" \
    --pkg-config=pkg-config --optflags=-O1 --enable-{shared,gpl,libx264,libdav1d,w32threads} \
    --disable-{static,everything,autodetect,programs,doc,debug,network,avdevice,avfilter,postproc} \
    --enable-decoder="$pictures,$sounds" --enable-encoder=libx264,aac --enable-protocol=file \
    --enable-demuxer=mov,matroska,ogg,mp3,aac,flac,wav,w64,aiff,caf,au --enable-muxer=mp4,webm,mp3 \
    --enable-parser=h264,hevc,vp3,vp8,vp9,av1,mpeg4video,mpegvideo,mjpeg \
    --enable-parser=aac,ac3,mpegaudio,opus,vorbis,flac --enable-bsf=extract_extradata
}

recipe_de265() {
  unpack_source libde265/bookworm
  with_cmake -DBUILD_SHARED_LIBS=ON -DENABLE_{SDL,DECODER,ENCODER}=OFF
}

recipe_heif() {
  unpack_source libheif/bookworm
  with_cmake -DBUILD_SHARED_LIBS=ON -DENABLE_PLUGIN_LOADING=OFF \
    -DWITH_{EXAMPLES,GDK_PIXBUF,X265,AOM_ENCODER,AOM_DECODER,SvtEnc,RAV1E}=OFF
  declare_library libheif 1.15.1 "" -lheif
}

recipe_vips() {
  unpack_source vips/bookworm
  # GLib's files belong to another C library. A program's manifest makes these take UTF-8 too.
  sed -i -E 's/\bg_(f?open)\(/\1(/' libvips/iofuncs/*.c
  # This newer OpenJPEG gives that name to the colours of a file that has a profile.
  sed -i 's/case OPJ_CLRSPC_UNSPECIFIED:/case OPJ_CLRSPC_UNKNOWN: &/' libvips/foreign/jp2kload.c
  sed -i -E "/^subdir\('(tools|test|fuzz|man|po)'\)/d" meson.build
  with_meson -D{deprecated,examples,introspection,ppm,analyze,radiance}=false \
    -D{exif,jpeg,lcms,openjpeg,spng,tiff,zlib}=enabled
}

recipe_nanosvg() {
  unpack_binaries libnanosvg-dev/trixie
  cp usr/include/nanosvg/nanosvg.h "$prefix/include"
}

recipe_rapidcheck() {
  unpack_source rapidcheck/trixie
  with_cmake -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DRC_INSTALL_ALL_EXTRAS=OFF
}
