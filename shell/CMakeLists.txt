find_package(CLI11 REQUIRED)
find_package(OpenXR REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Vulkan REQUIRED)
pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET openal sndfile)

vitrine_library(shell EXCLUDE "^main\\.cpp$"
  PUBLIC vitrine_exhibits $<TARGET_NAME_IF_EXISTS:vitrine_vulkan>
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json OpenXR::openxr_loader PkgConfig::SOUND
          SDL2::SDL2 Threads::Threads Vulkan::Vulkan)
