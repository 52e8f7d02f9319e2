vitrine_library(pointers PUBLIC vitrine_camera)
