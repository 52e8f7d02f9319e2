vitrine_library(render EXCLUDE "^vulkan/")
