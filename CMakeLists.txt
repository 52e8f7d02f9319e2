cmake_minimum_required(VERSION 3.25)
project(Vitrine VERSION 0.3.0 LANGUAGES C CXX)

option(VITRINE_TESTS "Build the tests and benchmarks" OFF)
option(VITRINE_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
option(VITRINE_JOIN_SOURCES "Compile the sources of each directory as one unit" ON)

include(cmake/toolchain.cmake)
include(cmake/library.cmake)
include(cmake/dependencies.cmake)

# Each folder may use only those before it.
add_subdirectory(config)
add_subdirectory(camera)
add_subdirectory(pointers)
add_subdirectory(render)
add_subdirectory(exhibits)
add_subdirectory(shell)
add_subdirectory(packaging)

if(VITRINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(NOT WIN32)
    add_subdirectory(examples/extension EXCLUDE_FROM_ALL)  # for the lint; a test builds it outside
  endif()
endif()
