vitrine_library(shell EXCLUDE "^main\\.cpp$"
  PUBLIC vitrine_exhibits vitrine_vulkan
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json OpenXR::openxr_loader PkgConfig::SOUND
          SDL2::SDL2 Threads::Threads Vulkan::Vulkan)
target_compile_definitions(vitrine_shell PRIVATE VITRINE_VERSION="${PROJECT_VERSION}")

add_executable(vitrine main.cpp)
target_link_libraries(vitrine PRIVATE vitrine_shell)
set_target_properties(vitrine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program looks for its built-in exhibition in share/vitrine, beside itself or one folder up.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/vitrine)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/examples ${PROJECT_BINARY_DIR}/share/vitrine/examples SYMBOLIC)
