#include "exhibits/assets/models/scans/derived_textures.hpp"

#include <string_view>

#include <glm/glm.hpp>

namespace vitrine::exhibits {
namespace {

// White stands this much of the picture's width above black.
constexpr float bump_height = 0.01F;

glm::ivec2 texels_of(const DerivedTextures::Handle& texture) {
  return texture ? glm::ivec2(texture->levels[0].width, texture->levels[0].height) : glm::ivec2(1);
}

/// The texel that lies at `at` when the texture is stretched to `size`. White for no texture.
glm::ivec4 stretched_texel(const DerivedTextures::Handle& texture, glm::ivec2 at, glm::ivec2 size) {
  if (!texture) {
    return glm::ivec4(255);
  }
  const render::Image& image = texture->levels[0];
  const std::size_t x = static_cast<std::size_t>(at.x) * image.width / size.x;
  const std::size_t y = static_cast<std::size_t>(at.y) * image.height / size.y;
  const std::uint8_t* texel = &image.pixels[(y * image.width + x) * 4];
  return {texel[0], texel[1], texel[2], texel[3]};
}

int level_in(const glm::ivec4& texel, char channel) {
  const std::size_t index = std::string_view("rgbm").find(channel);
  return index < 4 ? texel[static_cast<int>(index)]
                   : (54 * texel.r + 183 * texel.g + 19 * texel.b) / 256;
}

bool has_clear_texels(const render::Image& image) {
  for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
    if (image.pixels[alpha] < 255) {
      return true;
    }
  }
  return false;
}

template <typename Texel>
DerivedTextures::Handle texture_from(glm::ivec2 size, render::PixelFormat format,
                                     const Texel& texel_at) {
  render::Image image{size.x, size.y, format};
  image.pixels.reserve(std::size_t{4} * size.x * size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const glm::ivec4 texel = texel_at(glm::ivec2(x, y));
      for (int channel = 0; channel < 4; ++channel) {
        image.pixels.push_back(static_cast<std::uint8_t>(texel[channel]));
      }
    }
  }
  return render::share(std::move(image));
}

}  // namespace

DerivedTextures::Handle DerivedTextures::with_opacity(const Handle& color, const Handle& opacity,
                                                      char channel) {
  Handle& made = with_opacity_[{color, 0, opacity, channel}];
  if (!made) {
    const char chosen = channel == 0 && has_clear_texels(opacity->levels[0]) ? 'm' : channel;
    const glm::ivec2 size = glm::max(texels_of(color), texels_of(opacity));
    made = texture_from(size, render::PixelFormat::srgb8, [&](glm::ivec2 at) {
      return glm::ivec4(glm::ivec3(stretched_texel(color, at, size)),
                        level_in(stretched_texel(opacity, at, size), chosen));
    });
  }
  return made;
}

DerivedTextures::Handle DerivedTextures::roughness_and_metal(const Handle& roughness,
                                                             char roughness_channel,
                                                             const Handle& metal,
                                                             char metal_channel) {
  Handle& made = roughness_and_metal_[{roughness, roughness_channel, metal, metal_channel}];
  if (!made) {
    const glm::ivec2 size = glm::max(texels_of(roughness), texels_of(metal));
    made = texture_from(size, render::PixelFormat::linear8, [&](glm::ivec2 at) {
      return glm::ivec4(255, level_in(stretched_texel(roughness, at, size), roughness_channel),
                        level_in(stretched_texel(metal, at, size), metal_channel), 255);
    });
  }
  return made;
}

DerivedTextures::Handle DerivedTextures::normals_from_bump(const Handle& bump, char channel) {
  // On the whole, normals point straight out, which is a pale blue.
  const std::vector<std::uint8_t>& mean = bump->levels.back().pixels;
  if (std::abs(mean[0] - 128) < 40 && std::abs(mean[1] - 128) < 40 && mean[2] > 180) {
    return bump;
  }
  Handle& made = normals_[{bump, channel, nullptr, 0}];
  if (!made) {
    const glm::ivec2 size = texels_of(bump);
    const auto height = [&](glm::ivec2 at) {
      return level_in(stretched_texel(bump, glm::clamp(at, glm::ivec2(0), size - 1), size),
                      channel);
    };
    made = texture_from(size, render::PixelFormat::linear8, [&](glm::ivec2 at) {
      const glm::vec2 fall(height({at.x - 1, at.y}) - height({at.x + 1, at.y}),
                           height({at.x, at.y + 1}) - height({at.x, at.y - 1}));
      const glm::vec2 slope = fall * glm::vec2(size) * (bump_height / 510);
      return glm::ivec4(glm::normalize(glm::vec3(slope, 1)) * 127.0F + 128.5F, 255);
    });
  }
  return made;
}

}  // namespace vitrine::exhibits
