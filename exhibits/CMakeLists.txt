# The layers, lowest first. tests/test_includes.py reads the order of their folders from here.
vitrine_library(base FOLDERS base PUBLIC nlohmann_json::nlohmann_json PRIVATE Threads::Threads)
vitrine_library(language FOLDERS language PUBLIC vitrine_config PRIVATE PkgConfig::UNICODE)
vitrine_library(maths FOLDERS maths PUBLIC vitrine_base vitrine_render PRIVATE PkgConfig::SIMD)
vitrine_library(text FOLDERS text
  PUBLIC vitrine_language vitrine_render
  PRIVATE PkgConfig::TEXT PkgConfig::UNICODE)
vitrine_library(decoding FOLDERS decoding PUBLIC vitrine_base vitrine_config)
vitrine_library(assets FOLDERS assets cache media
  PUBLIC vitrine_decoding vitrine_language vitrine_maths
  PRIVATE cereal::cereal draco::draco meshoptimizer::meshoptimizer PkgConfig::HASH
          PkgConfig::PICTURES PkgConfig::UNICODE PkgConfig::ZIPS)
pkg_check_modules(PICTURE_DECODER REQUIRED IMPORTED_TARGET
                  vips-cpp>=8.14 libtiff-4 libheif lcms2 poppler-glib)
vitrine_decoder(pictures FOLDERS picture_decoder PRIVATE vitrine_decoding PkgConfig::PICTURE_DECODER)
# Debian's source of librsvg has had the parts for Windows taken out.
if(WIN32)
  file(GLOB svg_sources CONFIGURE_DEPENDS picture_decoder/nanosvg/*.cpp)
  pkg_check_modules(SVG REQUIRED IMPORTED_TARGET cairo-ft harfbuzz pugixml)
else()
  set(svg_sources picture_decoder/librsvg/svg.cpp)
  pkg_check_modules(SVG REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52)
endif()
target_sources(vitrine-pictures PRIVATE ${svg_sources})
target_link_libraries(vitrine-pictures PRIVATE PkgConfig::SVG)
vitrine_join_sources(vitrine-pictures)
pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET
                  libavformat>=59.27 libavcodec libavutil libswscale libswresample)
vitrine_decoder(media FOLDERS media_decoder
  PRIVATE vitrine_decoding vitrine_render PkgConfig::FFMPEG)
vitrine_library(scene FOLDERS scene streaming widgets study
  PUBLIC vitrine_assets vitrine_pointers vitrine_text
  PRIVATE embree)
vitrine_library(building FOLDERS stage layout plan PUBLIC vitrine_scene PRIVATE cereal::cereal)
vitrine_library(exhibition FOLDERS exhibition reading PUBLIC vitrine_building)
vitrine_library(kinds FOLDERS signs surface kinds PUBLIC vitrine_exhibition)
vitrine_library(venue FOLDERS venue reload hanging editing handout pack publish
  PUBLIC vitrine_kinds
  PRIVATE cereal::cereal meshoptimizer::meshoptimizer PkgConfig::WEBP)

target_compile_definitions(vitrine_assets PRIVATE
  TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
