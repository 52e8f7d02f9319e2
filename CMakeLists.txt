cmake_minimum_required(VERSION 3.25)
project(Vitrine VERSION 0.1.0 LANGUAGES C CXX)

option(VITRINE_TESTS "Build the tests and benchmarks" OFF)
option(VITRINE_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
option(VITRINE_JOIN_SOURCES "Compile the sources of each directory as one unit" ON)

include(cmake/toolchain.cmake)
include(cmake/library.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)

# Each folder may use only those before it.
add_subdirectory(config)
add_subdirectory(camera)
add_subdirectory(pointers)
add_subdirectory(render)
add_subdirectory(exhibits)
add_subdirectory(shell)

if(VITRINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
