# What `cmake --install` copies, in two components: the program, and what a program built on it needs.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS vitrine COMPONENT program)
install(DIRECTORY ../examples DESTINATION ${data}/vitrine PATTERN extension EXCLUDE)
install(FILES vitrine.desktop DESTINATION ${data}/applications)
install(FILES vitrine.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ../README.md ../LICENSE DESTINATION ${data}/doc/vitrine)
install(FILES ../LICENSE DESTINATION ${data}/doc/vitrine RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${data}/doc/vitrine)

configure_file(vitrine.1.in vitrine.1 @ONLY)
execute_process(COMMAND gzip -9n INPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/vitrine.1
                OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/vitrine.1.gz COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/vitrine.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
set(folders config camera pointers render exhibits shell)
add_subdirectory(compat)
get_property(libraries GLOBAL PROPERTY VITRINE_LIBRARIES)
list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/)
install(TARGETS ${libraries} EXPORT VitrineTargets COMPONENT development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/vitrine)
install(DIRECTORY ${folders} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/vitrine
        FILES_MATCHING PATTERN "*.hpp" PATTERN "*.h")
install(DIRECTORY ../examples/extension DESTINATION ${data}/vitrine/examples)
install(FILES ../LICENSE DESTINATION ${data}/doc/vitrine-dev RENAME copyright)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(VitrineConfigVersion.cmake COMPATIBILITY SameMinorVersion)
set(cmake_files ${CMAKE_INSTALL_LIBDIR}/cmake/Vitrine)
install(EXPORT VitrineTargets NAMESPACE Vitrine:: DESTINATION ${cmake_files})
install(FILES VitrineConfig.cmake ../cmake/dependencies.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/VitrineConfigVersion.cmake DESTINATION ${cmake_files})

include(debian.cmake)
