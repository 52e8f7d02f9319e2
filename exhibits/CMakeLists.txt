find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(embree 4 QUIET)
if(NOT embree_FOUND)
  find_package(embree 3 REQUIRED)
endif()
pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET libturbojpeg spng libwebp libwebpdemux lcms2 libexif)
pkg_check_modules(HASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(SIMD REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET freetype2 harfbuzz fribidi fontconfig icu-uc)

vitrine_library(exhibits
  PUBLIC vitrine_pointers vitrine_render
  PRIVATE assimp::assimp draco::draco meshoptimizer::meshoptimizer embree
          nlohmann_json::nlohmann_json PkgConfig::HASH PkgConfig::PICTURES PkgConfig::SIMD
          PkgConfig::TEXT Threads::Threads)

target_compile_definitions(vitrine_exhibits PRIVATE
  TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
