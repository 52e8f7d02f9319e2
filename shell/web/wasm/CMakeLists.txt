# The parts of Vitrine that a published site runs, for Emscripten. `build_webassembly` in
# scripts/steps.sh builds it. Each sub-folder is one module, with no JavaScript of its own.
cmake_minimum_required(VERSION 3.25)
project(VitrineWebAssembly LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
set(VITRINE_JOIN_SOURCES ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(${root}/cmake/toolchain.cmake)
include(${root}/cmake/library.cmake)

# Only these libraries' headers, since the folder that holds them has the host's C library too.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(folder fast_float fmt glm harfbuzz hwy nlohmann unicode)
  file(CREATE_LINK /usr/include/${folder} ${PROJECT_BINARY_DIR}/include/${folder} SYMBOLIC)
endforeach()

# Emscripten's covers the C and C++ libraries that it links.
file(READ /usr/share/common-licenses/Apache-2.0 licences)
foreach(package emscripten fonts-texgyre-math libfast-float-dev libfmt-dev libglm-dev libhwy-dev
                libicu-dev nlohmann-json3-dev)
  file(READ /usr/share/doc/${package}/copyright text)
  string(PREPEND licences "${package}\n\n${text}\n\n")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/licences.txt "${licences}")

include_directories(${root})
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include ${PROJECT_BINARY_DIR}/include/harfbuzz)
add_compile_definitions(FMT_HEADER_ONLY)
add_compile_options(-fwasm-exceptions -msimd128 -fmacro-prefix-map=${root}=
                    -include ${PROJECT_SOURCE_DIR}/from_chars.inc)
add_link_options(-fwasm-exceptions -msimd128 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
                 -sSTACK_SIZE=4MB)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
set(CMAKE_EXECUTABLE_SUFFIX_CXX .wasm)

# part(NAME PATTERN... [EXCLUDE regex]): a library of the sources that match, from the root. A module
# takes from it only the functions that it calls, so the others may lack what they need.
function(part name)
  cmake_parse_arguments(ARG "" "EXCLUDE" "" ${ARGN})
  list(TRANSFORM ARG_UNPARSED_ARGUMENTS PREPEND ${root})
  file(GLOB sources CONFIGURE_DEPENDS ${ARG_UNPARSED_ARGUMENTS})
  if(ARG_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${ARG_EXCLUDE}")
  endif()
  add_library(${name} STATIC ${sources})
  vitrine_join_sources(${name})
endfunction()

# module(NAME PART...): NAME.wasm, from the sub-folder of that name.
function(module name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name} ${sources})
  vitrine_join_sources(${name})
  target_sources(${name} PRIVATE exchange.cpp)
  target_compile_options(${name} PRIVATE -Os)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

include(plots/plots.cmake)

part(settings config/code_points.cpp config/names.cpp config/numbers.cpp config/setting*.cpp)
part(movement camera/*.cpp camera/*/*.cpp)
part(visiting
  exhibits/kinds/turntable.cpp pointers/centre_pointer.cpp pointers/cursor_pointer.cpp
  shell/modes/first_person_mode.cpp shell/modes/mode.cpp shell/modes/orbit_mode.cpp
  shell/modes/travelling_sticks.cpp shell/modes/walking_keys.cpp shell/narration/narration_cue.cpp
  shell/process/script.cpp shell/recording/replay.cpp)
module(camera visiting movement settings)

part(studying exhibits/study/*.cpp)
part(study_scene exhibits/scene/box_tree.cpp exhibits/scene/intersection.cpp)
module(study studying study_scene plot_exhibit plot_scene)

part(cutting exhibits/assets/models/clusters/cluster_cut.cpp)
module(clusters cutting)

part(walking shell/web/wasm/camera/*.cpp EXCLUDE answer)
part(attending shell/room/*.cpp shell/room/client/*.cpp shell/room/protocol/*.cpp)
target_compile_options(walking PRIVATE -Os)
target_compile_options(attending PRIVATE -Os)
module(room walking attending visiting movement settings)
