#include "exhibits/stage/wall_graphics.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "config/platform/paths.hpp"
#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/cache/file_states.hpp"
#include "exhibits/scene/framing.hpp"
#include "render/contrast.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

using Texel = std::span<std::uint8_t, 4>;

Texel texel_of(render::Image& image, std::size_t index) {
  return Texel(&image.pixels[4 * index], 4);
}

void turn_lost_ink(render::Image& image, bool dark_wall) {
  const auto is_ink = [](Texel texel, bool black) {
    const auto [least, most] = std::minmax({texel[0], texel[1], texel[2]});
    return black ? most < 90 : least > 215;
  };
  const std::size_t count = image.pixels.size() / 4;
  std::size_t lost = 0;
  std::size_t opposite = 0;
  std::size_t opaque = 0;
  for (std::size_t index = 0; index < count; ++index) {
    if (const Texel texel = texel_of(image, index); texel[3] > 127) {
      ++opaque;
      lost += is_ink(texel, dark_wall) ? 1 : 0;
      opposite += is_ink(texel, !dark_wall) ? 1 : 0;
    }
  }
  // Only line art: the shadows of a photograph that has been cut out must stay as they are.
  if (lost * 4 < opaque || opposite * 50 > opaque || opaque * 2 > count) {
    return;
  }
  for (std::size_t index = 0; index < count; ++index) {
    if (const Texel texel = texel_of(image, index); is_ink(texel, dark_wall)) {
      std::ranges::fill(texel.first<3>(), dark_wall ? 242 : 28);
    }
  }
}

// Filtering mixes in the colour of clear texels, so they take that of what is near them.
render::Texture without_fringes(render::Image image) {
  render::Texture texture = *render::share(std::move(image));
  for (std::size_t level = texture.levels.size() - 1; level > 0; --level) {
    render::Image& coarse = texture.levels[level];
    render::Image& fine = texture.levels[level - 1];
    for (int y = 0; y < fine.height; ++y) {
      for (int x = 0; x < fine.width; ++x) {
        if (const Texel texel = texel_of(fine, y * fine.width + x); texel[3] == 0) {
          const int above =
              std::min(y / 2, coarse.height - 1) * coarse.width + std::min(x / 2, coarse.width - 1);
          std::ranges::copy(texel_of(coarse, above).first<3>(), texel.begin());
        }
      }
    }
  }
  return texture;
}

}  // namespace

void make_legible_on(const glm::vec3& wall, std::vector<render::Part>& text) {
  for (render::Part& part : text) {
    render::Mesh mesh = *part.mesh;
    for (glm::vec4& color : mesh.colors) {
      color = {render::with_contrast(color, wall, render::text_contrast), color.a};
    }
    part.mesh = render::share(std::move(mesh));
  }
}

std::shared_ptr<const WallPicture> stored_wall_picture(Store& store,
                                                       const std::filesystem::path& file,
                                                       const glm::vec3& wall, int longest_side) {
  const bool dark_wall = theme_on(wall, Surround::gallery) == Theme::dark;
  return store.obtain(config::utf8(file), std::tuple(state_of(file), dark_wall, longest_side), [&] {
    LoadedPicture picture = load_picture(file, longest_side);
    turn_lost_ink(picture.image, dark_wall);
    const auto texture =
        std::make_shared<const render::Texture>(without_fringes(std::move(picture.image)));
    return WallPicture{render::share(render::Material{
                           .shading = render::Shading::unlit,
                           .alpha_mode = render::AlphaMode::blend,
                           .decal = true,
                           .base_color_map = {texture, render::Wrap::clamp, render::Wrap::clamp}}),
                       std::move(picture.warnings)};
  });
}

render::Part wall_picture_part(const std::shared_ptr<const WallPicture>& picture,
                               const glm::vec2& size) {
  return {render::share(render::picture_mesh(size)), {picture, picture->material.get()}};
}

}  // namespace vitrine::exhibits
