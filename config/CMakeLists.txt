find_package(tomlplusplus REQUIRED)

vitrine_library(config PRIVATE tomlplusplus::tomlplusplus Threads::Threads)
