vitrine_library(exhibits
  PUBLIC vitrine_pointers vitrine_render
  PRIVATE assimp::assimp cereal::cereal draco::draco meshoptimizer::meshoptimizer embree
          nlohmann_json::nlohmann_json PkgConfig::HASH PkgConfig::PICTURES PkgConfig::SIMD
          PkgConfig::TEXT Threads::Threads)

target_compile_definitions(vitrine_exhibits PRIVATE
  TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
