#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "exhibits/cache/store.hpp"
#include "render/draw_list.hpp"

// What is put straight on a wall. Its colour, `wall`, is linear.
namespace vitrine::exhibits {

/// Gives text as much more contrast as it needs to have 4.5:1 with the wall.
void make_legible_on(const glm::vec3& wall, std::vector<render::Part>& text);

struct WallPicture {
  std::shared_ptr<const render::Material> material;
  std::vector<std::string> warnings;  // each reads "FILE: what"
};

/// A picture that lets the wall show through. Black on a dark wall turns white, and white on a pale
/// one black, unless the picture has both. Throws AssetError.
std::shared_ptr<const WallPicture> stored_wall_picture(Store& store,
                                                       const std::filesystem::path& file,
                                                       const glm::vec3& wall, int longest_side);

/// A rectangle about the origin that shows it, and keeps it in the store.
render::Part wall_picture_part(const std::shared_ptr<const WallPicture>& picture,
                               const glm::vec2& size);

}  // namespace vitrine::exhibits
