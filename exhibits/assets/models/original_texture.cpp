#include "exhibits/assets/models/original_texture.hpp"

#include "exhibits/assets/models/gltf/gltf_model.hpp"
#include "exhibits/assets/models/linked_files.hpp"
#include "exhibits/assets/pictures/picture_file.hpp"

namespace vitrine::exhibits {

render::Image load_original_texture(const std::filesystem::path& model,
                                    const render::OriginalPicture& original,
                                    render::PixelFormat format, int max_side) {
  const Bytes bytes = original.file.empty() ? gltf_inner_picture(model, original.number)
                                            : read_bytes(linked_file(model, original.file));
  return decode_texture(bytes, model, format, max_side).image;
}

}  // namespace vitrine::exhibits
