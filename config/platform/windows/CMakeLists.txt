# What every program gets with vitrine_config: its manifest, runtime.cpp, and a stack as on Linux.
enable_language(RC)
add_library(vitrine_manifest OBJECT manifest.rc)
set_source_files_properties(manifest.rc PROPERTIES OBJECT_DEPENDS
                            ${CMAKE_CURRENT_SOURCE_DIR}/program.manifest)
find_library(FILESYSTEM_LIBRARY filesystem REQUIRED)  # see recipe_standard in scripts/cross
target_link_libraries(vitrine_config PRIVATE ${FILESYSTEM_LIBRARY} crypt32 iphlpapi mswsock psapi ws2_32
                                     INTERFACE $<TARGET_OBJECTS:vitrine_manifest>)
target_link_options(vitrine_config INTERFACE LINKER:--stack,0x800000
                    LINKER:--wrap,__cxa_thread_atexit LINKER:-u,__wrap___cxa_thread_atexit)

add_executable(vitrine_terminal terminal/main.cpp $<TARGET_OBJECTS:vitrine_manifest>)
target_include_directories(vitrine_terminal PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(vitrine_terminal PROPERTIES OUTPUT_NAME vitrine SUFFIX .com
                                                  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
