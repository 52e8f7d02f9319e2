find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

# Under Wine, a case with the tag [linux] is passed over.
set(chosen_cases "")
if(WIN32)
  set(CMAKE_CROSSCOMPILING_EMULATOR wine)
  set(chosen_cases "~[linux]~[.]")
  add_executable(hold_file windows/hold_file.c)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(vitrine_test_support STATIC ${support_sources})
target_compile_options(vitrine_test_support PRIVATE -O0)
target_include_directories(vitrine_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(vitrine_test_support PUBLIC Catch2::Catch2 rapidcheck fmt::fmt)

# The C++ files in tests/FOLDER become the program FOLDER_tests, run from the project's root.
function(vitrine_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  string(REPLACE "/" "_" name ${folder}_tests)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE vitrine_test_support nlohmann_json::nlohmann_json ${ARGN})
  vitrine_join_sources(${name})
  target_compile_options(${name} PRIVATE -O0)  # optimising Catch2 costs more than it saves
  add_test(NAME ${name} COMMAND ${name} ${chosen_cases} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
  if(sources MATCHES "corpus_test\\.cpp" AND NOT WIN32)  # see support/corpus.hpp
    add_test(NAME ${name}_on_corpus COMMAND ${name} [corpus] WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name}_on_corpus PROPERTIES SKIP_RETURN_CODE 77)
  endif()
endfunction()

foreach(folder config camera pointers render)
  vitrine_tests(${folder} vitrine_${folder})
endforeach()
foreach(layer room process interface visit)
  vitrine_tests(shell/${layer} vitrine_${layer})
endforeach()
vitrine_tests(shell/network vitrine_network Boost::headers)
if(WIN32)
  set_source_files_properties(shell/sound_file_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)  # writes the recordings that are tested
endif()
vitrine_tests(shell vitrine_devices $<TARGET_NAME_IF_EXISTS:PkgConfig::SNDFILE>)
# This test counts allocations with its own operator new, and TSan's cannot be replaced.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  set_source_files_properties(shell/visit/steady_frame_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

# The mover once more, unoptimised, must reach the same pinned hashes.
file(GLOB mover_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/camera/moves/*.cpp)
foreach(unit footprint glide glide_state mover pose route route_lattice trigonometry walk
             walkable_area)
  list(APPEND mover_sources ${PROJECT_SOURCE_DIR}/camera/${unit}.cpp)
endforeach()
add_executable(unoptimised_mover_tests camera/pinned_hash_test.cpp ${mover_sources})
vitrine_join_sources(unoptimised_mover_tests)
target_compile_options(unoptimised_mover_tests PRIVATE -O0)
target_link_libraries(unoptimised_mover_tests PRIVATE vitrine_test_support vitrine_config)
set_target_properties(unoptimised_mover_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME unoptimised_mover_tests COMMAND unoptimised_mover_tests)

vitrine_tests(render/vulkan vitrine_vulkan)
# A second driver, which comes with Chromium, finds what only the first forgives.
set(VITRINE_SWIFTSHADER /usr/lib/chromium/vk_swiftshader_icd.json
    CACHE FILEPATH "The manifest of SwiftShader's Vulkan driver")
add_test(NAME render_swiftshader_tests COMMAND render_vulkan_tests
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_property(TEST render_swiftshader_tests PROPERTY ENVIRONMENT
             VK_DRIVER_FILES=${VITRINE_SWIFTSHADER} VK_ICD_FILENAMES=${VITRINE_SWIFTSHADER})
set_property(TEST render_vulkan_tests render_swiftshader_tests APPEND PROPERTY ENVIRONMENT
             VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation
             VK_LAYER_ENABLES=VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)
set_tests_properties(render_vulkan_tests render_swiftshader_tests
                     PROPERTIES FAIL_REGULAR_EXPRESSION "Validation ")

# Each of these links its own layer, and none above it.
vitrine_tests(exhibits/base vitrine_base)
vitrine_tests(exhibits/maths vitrine_maths)
vitrine_tests(exhibits/plot vitrine_maths)
vitrine_tests(exhibits/text vitrine_text PkgConfig::TEXT)
vitrine_tests(exhibits/decoding vitrine_decoding)
add_executable(vitrine-mock exhibits/decoding/mock/main.cpp)
target_compile_options(vitrine-mock PRIVATE -O0)
target_link_libraries(vitrine-mock PRIVATE vitrine_decoding)
set_target_properties(vitrine-mock PROPERTIES RUNTIME_OUTPUT_DIRECTORY libexec/vitrine)
add_dependencies(exhibits_decoding_tests vitrine-mock)
pkg_check_modules(TIFF REQUIRED IMPORTED_TARGET libtiff-4)
vitrine_tests(exhibits/assets vitrine_assets PkgConfig::TIFF)
vitrine_tests(exhibits/cache vitrine_assets)
vitrine_tests(exhibits/scene vitrine_scene)
vitrine_tests(exhibits/widgets vitrine_scene)
vitrine_tests(exhibits/study vitrine_scene)
vitrine_tests(exhibits/stage vitrine_building)
vitrine_tests(exhibits/exhibition vitrine_exhibition)
vitrine_tests(exhibits/kinds vitrine_kinds)
foreach(subject layout plan hanging reading surface venue state reload editing handout tools)
  vitrine_tests(exhibits/${subject} vitrine_venue)
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
if(benchmarks AND NOT WIN32)
  find_package(benchmark REQUIRED)
  add_executable(benchmarks ${benchmarks})
  vitrine_join_sources(benchmarks)
  target_link_libraries(benchmarks PRIVATE vitrine_program benchmark::benchmark_main)
endif()
add_executable(room_bots bench/bots/main.cpp)
target_link_libraries(room_bots PRIVATE vitrine_network fmt::fmt)

# Every build replays the fuzz targets' seeds. Under scripts/fuzz they meet libFuzzer.
vitrine_tests(fuzz vitrine_program)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
  include(fuzz/fuzzer.cmake)
endif()

# The whole build for Windows is scripts/windows. This is the part of it that needs no library.
if(NOT WIN32)
  file(GLOB_RECURSE windows_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/config/platform/windows/*.cpp)
  list(TRANSFORM windows_sources PREPEND "-include" OUTPUT_VARIABLE includes)
  get_directory_property(options COMPILE_OPTIONS)
  list(FILTER options INCLUDE REGEX "^-W")
  add_test(NAME platform_compiles_for_windows
           COMMAND x86_64-w64-mingw32-g++-posix -std=c++20 ${options} -Wno-subobject-linkage -Werror -I${PROJECT_SOURCE_DIR}
                   ${includes} -x c++ -c /dev/null -o windows_platform.obj)
endif()
