# find_package(Vitrine) gives Vitrine::shell, which brings the other libraries with it.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/VitrineTargets.cmake)

# 0.2.0 brought libsndfile with it, and a program may have come to rely on that.
pkg_check_modules(VITRINE_SNDFILE QUIET IMPORTED_TARGET sndfile)
if(VITRINE_SNDFILE_FOUND)
  target_link_libraries(Vitrine::shell INTERFACE PkgConfig::VITRINE_SNDFILE)
endif()

# Tells the program where this installation keeps its decoders.
if(NOT TARGET vitrine_installed_folder)
  get_target_property(vitrine_includes Vitrine::decoding INTERFACE_INCLUDE_DIRECTORIES)
  get_filename_component(vitrine_decoders "${vitrine_includes}/../../libexec/vitrine" ABSOLUTE)
  add_library(vitrine_installed_folder STATIC ${CMAKE_CURRENT_LIST_DIR}/installed_folder.cpp)
  target_compile_features(vitrine_installed_folder PRIVATE cxx_std_20)
  target_compile_definitions(vitrine_installed_folder PRIVATE
                             VITRINE_DECODER_FOLDER="${vitrine_decoders}")
endif()
target_link_libraries(Vitrine::decoding INTERFACE vitrine_installed_folder)
