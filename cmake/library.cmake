# vitrine_library(NAME [EXCLUDE regex] [PUBLIC libraries...] [PRIVATE libraries...])
# Makes the calling folder the library vitrine_NAME. Sources are found, not listed, so that a new
# kind of pointer or exhibit is one new file.
function(vitrine_library name)
  cmake_parse_arguments(ARG "" "EXCLUDE" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.hpp)
  if(ARG_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${ARG_EXCLUDE}")
  endif()
  add_library(vitrine_${name} STATIC ${sources})
  set_target_properties(vitrine_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(vitrine_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(vitrine_${name} PUBLIC glm::glm ${ARG_PUBLIC}
                                        PRIVATE fmt::fmt ${ARG_PRIVATE})
endfunction()
