# What `cpack` makes: vitrine and vitrine-dev, for the release of Debian that it runs on.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME vitrine)
set(CPACK_PACKAGE_CONTACT "" CACHE STRING
    "Who answers for the packages, as NAME <ADDRESS>; if empty, the latest commit's author")
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/debian_record.cmake)
set(CPACK_VITRINE_SOURCE ${PROJECT_SOURCE_DIR})
set(CPACK_VITRINE_CHANGELOG ${CMAKE_CURRENT_BINARY_DIR}/changelog)
install(FILES ${CPACK_VITRINE_CHANGELOG}.gz DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/vitrine
        COMPONENT program OPTIONAL)
install(FILES ${CPACK_VITRINE_CHANGELOG}.gz DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/vitrine-dev
        COMPONENT development OPTIONAL)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exhibitions of scans, pictures and surfaces")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME vitrine)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "Vitrine turns a folder of scans and pictures, or a short TOML file, into an
exhibition that you orbit, walk through or enter with an OpenXR headset.")
# dpkg-shlibdeps finds what is linked, and these are loaded while it runs.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
    "mesa-vulkan-drivers | vulkan-icd, fonts-inter, fonts-noto-core, fonts-dejavu-core, fonts-texgyre-math")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "fonts-noto-cjk, poppler-data, zenity")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS monado-service)

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME vitrine-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
    "Headers, static libraries and a CMake package, for a program that adds its own
pointers and kinds of exhibit to Vitrine.")
set(build_packages ${PROJECT_SOURCE_DIR}/scripts/packages/run.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${build_packages})
file(STRINGS ${build_packages} headers REGEX "^[^#].*-dev$")
list(JOIN headers ", " headers)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "vitrine (= ${PROJECT_VERSION}), pkgconf, ${headers}")

include(CPack)
