vitrine_library(camera PUBLIC vitrine_config)
