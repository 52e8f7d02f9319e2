vitrine_library(config PRIVATE tomlplusplus::tomlplusplus Threads::Threads)
