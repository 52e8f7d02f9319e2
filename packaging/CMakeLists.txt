# VitrineConfig.cmake does the same for an extension, with the prefix in which it finds itself.
add_library(vitrine_installed_folder STATIC installed_folder.cpp)
target_compile_definitions(vitrine_installed_folder PRIVATE
                           VITRINE_DECODER_FOLDER="${CMAKE_INSTALL_PREFIX}/libexec/vitrine")
target_link_libraries(vitrine_decoding INTERFACE $<BUILD_INTERFACE:vitrine_installed_folder>)

if(WIN32)
  add_subdirectory(windows)
  return()
endif()

# What `cmake --install` copies, in two components: the program, and what a program built on it needs.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS vitrine COMPONENT program)
install(DIRECTORY ../examples DESTINATION ${data}/vitrine PATTERN extension EXCLUDE)
# scripts/build makes the web viewer, with tools that CMake does not know.
set(viewer ${PROJECT_BINARY_DIR}/share/vitrine/viewer)
install(DIRECTORY ${viewer} DESTINATION ${data}/vitrine OPTIONAL)
install(CODE "if(NOT EXISTS \"${viewer}\")
  message(WARNING \"The web viewer is not built, so publish will not work. Run scripts/build.\")
endif()")
install(FILES vitrine.desktop DESTINATION ${data}/applications)
install(FILES vitrine.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES linux/vitrine.xml DESTINATION ${data}/mime/packages)
install(FILES linux/org.vitrine.Vitrine.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES linux/vitrine.bash DESTINATION ${data}/bash-completion/completions RENAME vitrine)
install(FILES ../README.md ../LICENSE DESTINATION ${data}/doc/vitrine)
install(FILES ../LICENSE DESTINATION ${data}/doc/vitrine RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${data}/doc/vitrine)

configure_file(vitrine.1.in vitrine.1 @ONLY)
execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/vitrine.1
                OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/vitrine.1.gz COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vitrine.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
add_subdirectory(compat)
get_property(libraries GLOBAL PROPERTY VITRINE_LIBRARIES)
install(TARGETS ${libraries} EXPORT VitrineTargets COMPONENT development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/vitrine)

set(patterns config camera pointers render exhibits shell packaging/compat)
list(TRANSFORM patterns REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*.h*")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${patterns} compat/includes-*.txt)
set(stage ${CMAKE_CURRENT_BINARY_DIR}/include)
add_custom_command(
  OUTPUT headers.stamp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DSTAGE=${stage}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/stage_headers.cmake
  COMMAND ${CMAKE_COMMAND} -E touch headers.stamp
  DEPENDS ${headers} public_headers.txt stage_headers.cmake
  COMMENT "Gathering the public headers" VERBATIM)
add_custom_target(vitrine_headers ALL DEPENDS headers.stamp)
install(DIRECTORY ${stage}/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/vitrine)
install(DIRECTORY ../examples/extension DESTINATION ${data}/vitrine/examples)
install(FILES ../LICENSE DESTINATION ${data}/doc/vitrine-dev RENAME copyright)

include(CMakePackageConfigHelpers)
# scripts/compatibility holds this version to the earlier ones.
write_basic_package_version_file(VitrineConfigVersion.cmake COMPATIBILITY SameMajorVersion)
set(cmake_files ${CMAKE_INSTALL_LIBDIR}/cmake/Vitrine)
install(EXPORT VitrineTargets NAMESPACE Vitrine:: DESTINATION ${cmake_files})
install(FILES VitrineConfig.cmake ../cmake/dependencies.cmake installed_folder.cpp
              ${CMAKE_CURRENT_BINARY_DIR}/VitrineConfigVersion.cmake DESTINATION ${cmake_files})

include(debian.cmake)
