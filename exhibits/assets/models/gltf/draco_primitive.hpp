#pragma once

#include <memory>

#include "exhibits/assets/file_bytes.hpp"

namespace draco {
class Mesh;
}

namespace vitrine::exhibits {

struct DracoSize {
  std::size_t triangles = 0;
  std::size_t vertices = 0;
};

/// What a Draco mesh's header says, without decoding it. Throws BadContent.
DracoSize stated_draco_size(ByteView bytes);

/// One decompressed Draco mesh. Throws BadContent.
class DracoPrimitive {
 public:
  explicit DracoPrimitive(ByteView bytes);

  std::size_t vertex_count() const;
  std::vector<std::uint32_t> indices() const;

  /// Fills `width` floats for each vertex. Components that the attribute lacks stay as they are.
  void read(int attribute_id, float scale, std::span<float> out, std::size_t width) const;

 private:
  std::shared_ptr<draco::Mesh> mesh_;
};

}  // namespace vitrine::exhibits
