vitrine_library(render EXCLUDE "^vulkan/")
add_subdirectory(vulkan)
