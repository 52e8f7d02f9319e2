#include "exhibits/assets/models/gltf/draco_primitive.hpp"

#include <algorithm>

#include <draco/compression/decode.h>

namespace vitrine::exhibits {

DracoPrimitive::DracoPrimitive(ByteView bytes) {
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok()) {
    throw BadContent("its Draco data is damaged (" + decoded.status().error_msg_string() + ")");
  }
  mesh_ = std::move(decoded).value();
  check_limit(mesh_->num_faces(), limits::model_triangles, "triangles");
  check_limit(mesh_->num_points(), limits::model_vertices, "vertices");
}

std::size_t DracoPrimitive::vertex_count() const {
  return mesh_->num_points();
}

std::vector<std::uint32_t> DracoPrimitive::indices() const {
  std::vector<std::uint32_t> indices;
  indices.reserve(std::size_t{3} * mesh_->num_faces());
  for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh_->face(face)) {
      indices.push_back(corner.value());
    }
  }
  return indices;
}

void DracoPrimitive::read(int attribute_id, float scale, std::span<float> out,
                          std::size_t width) const {
  const int number = mesh_->GetAttributeIdByUniqueId(attribute_id);
  if (number < 0) {
    throw BadContent("its Draco data lacks an attribute that the glTF names");
  }
  draco::PointAttribute& attribute = *mesh_->attribute(number);
  attribute.set_normalized(false);  // the glTF's accessor decides, through `scale`
  const auto components = std::min<std::size_t>(attribute.num_components(), width);
  for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
    const std::span<float> element = out.subspan(point.value() * width, components);
    const draco::AttributeValueIndex value = attribute.mapped_index(point);
    if (value.value() >= attribute.size() ||
        !attribute.ConvertValue(value, static_cast<std::int8_t>(components), element.data())) {
      throw BadContent("its Draco data is damaged");
    }
    for (float& component : element) {
      component *= scale;
    }
  }
}

}  // namespace vitrine::exhibits
