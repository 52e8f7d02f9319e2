# Nearly all of a compiler's time goes on library headers, so the sources of one directory are
# compiled as one unit, which pays for them once. File-local names must differ within a directory.
function(vitrine_join_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${VITRINE_JOIN_SOURCES}
                                             UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    # A macro may change what a header declares, so a source that defines one stands alone.
    file(STRINGS ${source} macros REGEX "^#define")
    if(NOT macros)
      cmake_path(GET source PARENT_PATH directory)
      file(RELATIVE_PATH directory ${PROJECT_SOURCE_DIR} ${directory})
      string(MAKE_C_IDENTIFIER ${directory} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# vitrine_library(NAME [FOLDERS folders...] [EXCLUDE regex] [PUBLIC libraries...] [PRIVATE libraries...])
# Makes those folders, or else the calling one, the library vitrine_NAME, which others know as
# Vitrine::NAME. Sources are found, not listed, so that a new kind of pointer or exhibit is one file.
function(vitrine_library name)
  cmake_parse_arguments(ARG "" "EXCLUDE" "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
  set(patterns *.cpp *.hpp)
  if(ARG_FOLDERS)
    list(TRANSFORM ARG_FOLDERS APPEND /*.?pp OUTPUT_VARIABLE patterns)
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  if(ARG_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${ARG_EXCLUDE}")
  endif()
  add_library(vitrine_${name} STATIC ${sources})
  add_library(Vitrine::${name} ALIAS vitrine_${name})
  set_target_properties(vitrine_${name} PROPERTIES LINKER_LANGUAGE CXX EXPORT_NAME ${name})
  target_compile_features(vitrine_${name} PUBLIC cxx_std_20)
  target_include_directories(vitrine_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(vitrine_${name} PUBLIC glm::glm ${ARG_PUBLIC}
                                        PRIVATE fmt::fmt ${ARG_PRIVATE})
  vitrine_join_sources(vitrine_${name})
  set_property(GLOBAL APPEND PROPERTY VITRINE_LIBRARIES vitrine_${name})
endfunction()

# vitrine_decoder(NAME FOLDERS folder PRIVATE libraries...)
# Makes that folder the program libexec/vitrine/vitrine-NAME: see exhibits/decoding/decoder.hpp.
# It is built with vitrine_assets, and so with every program that may start it.
function(vitrine_decoder name)
  cmake_parse_arguments(ARG "" "FOLDERS" "PRIVATE" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARG_FOLDERS}/*.?pp)
  add_executable(vitrine-${name} ${sources})
  target_link_libraries(vitrine-${name} PRIVATE fmt::fmt ${ARG_PRIVATE})
  set_target_properties(vitrine-${name} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/vitrine)
  vitrine_join_sources(vitrine-${name})
  add_dependencies(vitrine_assets vitrine-${name})
  install(TARGETS vitrine-${name} DESTINATION libexec/vitrine COMPONENT program)
endfunction()
