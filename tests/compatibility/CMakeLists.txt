# An outside project, which scripts/compatibility builds against an installed Vitrine. It sets
# RELEASE, UNITS (sources made from that release's headers.txt) and SOURCE (its tests and examples).
cmake_minimum_required(VERSION 3.25)
project(Compatibility LANGUAGES C CXX)

string(REGEX MATCH "^[0-9]+\\.[0-9]+" wanted ${RELEASE})
find_package(Vitrine ${wanted} REQUIRED)

set(CMAKE_CXX_EXTENSIONS OFF)
find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
add_compile_options(-w -ffp-contract=off)
add_link_options(-fuse-ld=mold)

configure_file(declarations.cpp.in declarations.cpp COPYONLY)
add_executable(declarations ${PROJECT_BINARY_DIR}/declarations.cpp)
target_include_directories(declarations PRIVATE ${UNITS} ${RELEASE})
target_link_libraries(declarations PRIVATE Vitrine::shell PkgConfig::SOUND)

# One unit for each header. Nearly all of its time would go on these.
file(GLOB_RECURSE units ${UNITS}/*.cpp)
add_library(headers OBJECT ${units})
target_link_libraries(headers PRIVATE Vitrine::shell PkgConfig::SOUND)
target_precompile_headers(headers PRIVATE <algorithm> <chrono> <filesystem> <functional> <future>
                          <map> <memory> <optional> <span> <string> <vector> <glm/glm.hpp>)

if(NOT SOURCE)
  return()
endif()

add_subdirectory(${SOURCE}/examples/extension extension)

find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
enable_testing()
file(GLOB support ${SOURCE}/tests/support/*.cpp)
add_library(support STATIC ${support})
target_compile_features(support PUBLIC cxx_std_20)
target_include_directories(support PUBLIC ${SOURCE})
target_link_libraries(support PUBLIC Catch2::Catch2 rapidcheck fmt::fmt nlohmann_json::nlohmann_json)

# Each folder of tests is one unit and one program, which links only the library that it tests.
add_custom_target(old_tests)
file(GLOB_RECURSE folders RELATIVE ${SOURCE}/tests ${SOURCE}/tests/*_test.cpp)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
foreach(folder ${folders})
  string(REPLACE "/" "_" name ${folder}_tests)
  string(REGEX MATCH "^[^/]+" library ${folder})
  if(folder STREQUAL render/vulkan)
    set(library vulkan)
  elseif(NOT TARGET Vitrine::${library})
    set(library shell)
  endif()
  file(GLOB sources ${SOURCE}/tests/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "libfuzzer_entry")
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  foreach(source ${sources})
    file(STRINGS ${source} macros REGEX "^#define")
    if(macros)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
  target_link_libraries(${name} PRIVATE support Vitrine::${library})
  add_dependencies(old_tests ${name})
  # Those named docs/... hold that release's manual to the program, which has grown since.
  add_test(NAME ${name} COMMAND ${name} ~docs/* WORKING_DIRECTORY ${SOURCE})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()
