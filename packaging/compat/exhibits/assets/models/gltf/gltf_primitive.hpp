#pragma once

#include "exhibits/assets/models/gltf/gltf_primitive.hpp"

namespace vitrine::exhibits {

/// With nowhere to report bad indices and positions, it throws BadContent for them.
inline render::Mesh read_primitive(GltfBuffers& buffers, const tinygltf::Primitive& primitive,
                                   const RestPose& pose) {
  FaultTally faults;
  render::Mesh mesh = read_primitive(buffers, primitive, pose, faults);
  for (const std::string& fault : faults.sentences()) {
    if (fault.find("out of range") != std::string::npos || fault.find("NaN") != std::string::npos) {
      throw BadContent(fault);
    }
  }
  return mesh;
}

}  // namespace vitrine::exhibits
