# Only the parsers are compiled again, with the counters that guide libFuzzer. They are whole
# directories, so the linker takes none of them from the libraries a second time.
set(patterns tests/fuzz/*.cpp tests/support/scratch_folder.cpp config/*.cpp)
foreach(directory assets/folder assets/sheets maths/formula plan plan/placing reading)
  list(APPEND patterns exhibits/${directory}/*.cpp)
endforeach()
list(APPEND patterns shell/room/protocol/*.cpp shell/room/server/*.cpp shell/room/client/*.cpp)
foreach(unit recording/body_state recording/replay process/script)
  list(APPEND patterns shell/${unit}.cpp)
endforeach()
list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB fuzzer_sources CONFIGURE_DEPENDS ${patterns})
list(FILTER fuzzer_sources EXCLUDE REGEX "_test\\.cpp$")

add_executable(fuzzer EXCLUDE_FROM_ALL ${fuzzer_sources})
vitrine_join_sources(fuzzer)
target_compile_options(fuzzer PRIVATE -fsanitize=fuzzer)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzzer PRIVATE vitrine_venue fmt::fmt)
foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
  set_property(TARGET fuzzer APPEND PROPERTY ${property}
    $<TARGET_PROPERTY:vitrine_config,${property}> $<TARGET_PROPERTY:vitrine_assets,${property}>)
endforeach()
