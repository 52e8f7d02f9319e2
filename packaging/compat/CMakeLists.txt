# A file here may include a header that is gone by its old path.
include_directories(${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})

# vitrine_sum(NAME libraries...)
# Vitrine::NAME is the sum of a folder's layers, with the adapters for earlier releases, if it needs
# any. The program links the layers alone.
function(vitrine_sum name)
  file(GLOB_RECURSE adapters CONFIGURE_DEPENDS ${name}/*.cpp)
  if(adapters)
    vitrine_library(${name} FOLDERS ${name} PUBLIC ${ARGN})
    return()
  endif()
  add_library(vitrine_${name} INTERFACE)
  add_library(Vitrine::${name} ALIAS vitrine_${name})
  set_target_properties(vitrine_${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(vitrine_${name} INTERFACE ${ARGN})
  set_property(GLOBAL APPEND PROPERTY VITRINE_LIBRARIES vitrine_${name})
endfunction()

vitrine_sum(exhibits vitrine_venue)
vitrine_sum(shell vitrine_exhibits vitrine_program)

# Nothing in the product includes these headers, so the lint reads them as a unit of their own.
if(VITRINE_TESTS)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.hpp)
  list(JOIN headers "\"\n#include \"" lines)
  file(CONFIGURE OUTPUT headers.cpp CONTENT "#include \"${lines}\"\n")
  add_library(compat_headers OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
  target_link_libraries(compat_headers PRIVATE vitrine_shell PkgConfig::SOUND)
endif()
