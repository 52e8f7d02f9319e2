#pragma once

#include <memory>

#include "exhibits/base/job_system.hpp"
#include "render/texture.hpp"

// Makes textures that only a renderer reads: see render::Image::packed.
namespace vitrine::exhibits {

/// Whether an image is large enough to gain much, and not to be a palette or pixel art.
bool is_worth_compressing(const render::Image& image);

/// `texture` must be RGBA in the plain coding, packed or not.
std::shared_ptr<const render::Texture> packed_texture(const render::Texture& texture,
                                                      render::Coding coding, JobSystem& jobs);

/// The same with new mipmaps, for an image so large that each level is dropped once it is packed.
std::shared_ptr<const render::Texture> packed_mipmaps(render::Image image, render::Coding coding,
                                                      JobSystem& jobs);

/// How much less an RGBA texture takes in that coding than in the plain one.
std::size_t bytes_saved_by(render::Coding coding, const render::Texture& texture);

}  // namespace vitrine::exhibits
