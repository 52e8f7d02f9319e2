# Every outside library. The installed VitrineConfig.cmake reads this too.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

# Exhibits
find_package(cereal REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(embree 4 QUIET)
if(NOT embree_FOUND)
  find_package(embree 3 REQUIRED)
endif()
pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET
                  libturbojpeg spng libdeflate libwebp libwebpdemux lcms2 libexif)
pkg_check_modules(STB REQUIRED stb)  # for its headers alone
pkg_check_modules(ZIPS REQUIRED IMPORTED_TARGET libzip>=1.7 pugixml)
pkg_check_modules(WEBP REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(HASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(SIMD REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET freetype2 harfbuzz fribidi fontconfig md4c)
pkg_check_modules(UNICODE REQUIRED IMPORTED_TARGET icu-uc)

# The shell and its devices
find_package(CLI11 REQUIRED)
find_package(OpenXR REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Vulkan REQUIRED)
pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET openal)

# Shared visits
find_package(Boost 1.81 CONFIG REQUIRED)  # for the headers of Asio and Beast
find_package(OpenSSL 3 REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(QR_CODES REQUIRED IMPORTED_TARGET libqrencode)
