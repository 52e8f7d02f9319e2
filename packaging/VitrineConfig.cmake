# find_package(Vitrine) gives Vitrine::shell, which brings the other libraries with it.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/VitrineTargets.cmake)
