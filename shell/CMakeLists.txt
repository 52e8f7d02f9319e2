# The layers, lowest first. tests/test_includes.py reads the order of their folders from here.
vitrine_library(room FOLDERS room PUBLIC vitrine_camera nlohmann_json::nlohmann_json)
vitrine_library(network FOLDERS network
  PUBLIC vitrine_room
  PRIVATE Boost::headers OpenSSL::SSL PkgConfig::QR_CODES Threads::Threads)
vitrine_library(process FOLDERS process input
  PUBLIC vitrine_venue vitrine_network
  PRIVATE CLI11::CLI11 SDL2::SDL2)
vitrine_library(interface FOLDERS controls gear overlay layers menu modes PUBLIC vitrine_process)
vitrine_library(visit FOLDERS state narration recording reload tour visitor editing kiosk bar reader zoom editor pointing together visit
  PUBLIC vitrine_interface)
vitrine_library(devices FOLDERS audio desktop xr
  PUBLIC vitrine_visit vitrine_vulkan
  PRIVATE OpenXR::openxr_loader PkgConfig::SOUND SDL2::SDL2 Threads::Threads)
vitrine_library(program FOLDERS display hosting console doctor tasks
  PUBLIC vitrine_devices
  PRIVATE PkgConfig::SOUND SDL2::SDL2 ZLIB::ZLIB)
target_sources(vitrine_program PRIVATE program.cpp)
foreach(layer process program)
  target_compile_definitions(vitrine_${layer} PRIVATE VITRINE_VERSION="${PROJECT_VERSION}")
endforeach()

add_executable(vitrine main.cpp)
target_link_libraries(vitrine PRIVATE vitrine_program)
set_target_properties(vitrine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program looks for its built-in exhibition in share/vitrine, beside itself or one folder up.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/vitrine)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/examples ${PROJECT_BINARY_DIR}/share/vitrine/examples SYMBOLIC)

# Emscripten builds these: see web/wasm/CMakeLists.txt. This target only lets the lint read them.
file(GLOB_RECURSE bindings CONFIGURE_DEPENDS web/wasm/*.cpp)
add_library(web_bindings OBJECT EXCLUDE_FROM_ALL ${bindings})
target_link_libraries(web_bindings PRIVATE vitrine_kinds fmt::fmt PkgConfig::TEXT)
vitrine_join_sources(web_bindings)
