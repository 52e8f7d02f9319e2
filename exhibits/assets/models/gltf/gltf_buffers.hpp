#pragma once

#include "exhibits/assets/models/gltf/gltf_file.hpp"

namespace vitrine::exhibits {

/// The content of a base64 data URI. Throws BadContent.
Bytes data_uri_bytes(std::string_view uri);

/// A glTF's binary data, read and decompressed as it is asked for. Throws BadContent.
class GltfBuffers {
 public:
  /// Both must outlive this.
  GltfBuffers(const GltfFile& file, ByteView glb_chunk) : file_(file), glb_chunk_(glb_chunk) {}

  const GltfFile& file() const { return file_; }

  /// Valid for as long as this is.
  ByteView view(int index);

 private:
  ByteView range(int buffer, std::size_t offset, std::size_t length);
  Bytes decompress(const tinygltf::Value* meshopt);

  const GltfFile& file_;
  ByteView glb_chunk_;
  std::map<int, Bytes> buffers_;
  std::map<int, Bytes> decompressed_views_;
  std::size_t decompressed_bytes_ = 0;
};

}  // namespace vitrine::exhibits
