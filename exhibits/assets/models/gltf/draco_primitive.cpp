#include "exhibits/assets/models/gltf/draco_primitive.hpp"

#include <algorithm>

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

namespace vitrine::exhibits {

// The library has no call that stops after the counts, so they are read as its bitstream has them.
DracoSize stated_draco_size(ByteView bytes) {
  const auto require = [](bool read) {
    if (!read) {
      throw BadContent("its Draco data is damaged or cut short");
    }
  };
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  draco::DracoHeader header{};
  require(draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok());
  if (header.encoder_type != draco::TRIANGULAR_MESH) {
    throw BadContent("its Draco data is a point cloud; export it without Draco");
  }
  const int version = header.version_major * 10 + header.version_minor;
  if (version >= 13 && (header.flags & METADATA_FLAG_MASK) != 0) {
    draco::GeometryMetadata metadata;
    require(draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata));
  }
  const auto count = [&](int first_with_varints) {
    std::uint32_t number = 0;
    require(version >= first_with_varints ? draco::DecodeVarint(&number, &buffer)
                                          : buffer.Decode(&number));
    return number;
  };
  DracoSize size;
  if (header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING) {
    size.triangles = count(22);
    size.vertices = count(22);
    return size;
  }
  std::uint8_t traversal = 0;
  require(buffer.Decode(&traversal));
  if (version < 22) {
    count(20);  // vertices that were added to make the mesh a manifold
  }
  size.vertices = count(20);
  size.triangles = count(20);
  return size;
}

DracoPrimitive::DracoPrimitive(ByteView bytes) {
  const DracoSize stated = stated_draco_size(bytes);
  check_limit(stated.triangles, limits::model_triangles, "triangles");
  check_limit(stated.vertices, limits::model_vertices, "vertices");
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok()) {
    throw BadContent("its Draco data is damaged (" + decoded.status().error_msg_string() + ")");
  }
  mesh_ = std::move(decoded).value();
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
