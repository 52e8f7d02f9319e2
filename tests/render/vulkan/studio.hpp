#pragma once

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_precision.hpp>

#include "render/color.hpp"
#include "render/environment.hpp"
#include "render/shapes.hpp"
#include "render/vulkan/renderer.hpp"

namespace vitrine::render::vulkan {

/// A renderer with an eye at the origin that looks down -Z, and sees from -1 to 1 at one metre.
struct Studio {
  static constexpr int side = 64;

  Renderer renderer;
  DrawList list;
  Image picture;

  Draw& add(Mesh mesh, Material material, const glm::vec3& place = {0, 0, -1}) {
    return list.world.emplace_back(Draw{
        {share(std::move(mesh)), share(std::move(material)), glm::translate(glm::mat4(1), place)}});
  }

  void light(float ambient, float key) {
    list.environment = std::make_shared<Environment>(
        Environment{.ambient = prepare_ambient_light([=](glm::vec3) { return glm::vec3(ambient); }),
                    .key_light = glm::vec3(key)});
  }

  void shoot() { picture = renderer.capture(list, {}, {side, side}); }

  glm::ivec3 at(int x, int y) const {
    const std::uint8_t* pixel = &picture.pixels.at(4UL * (y * side + x));
    return {pixel[0], pixel[1], pixel[2]};
  }
  glm::ivec3 middle() const { return at(side / 2, side / 2); }
};

inline Material flat(std::uint32_t rgb, float alpha = 1) {
  return {.shading = Shading::unlit,
          .base_color = srgb(rgb, alpha),
          .alpha_mode = alpha < 1 ? AlphaMode::blend : AlphaMode::opaque};
}

}  // namespace vitrine::render::vulkan
