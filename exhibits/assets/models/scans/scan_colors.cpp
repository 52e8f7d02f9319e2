#include "exhibits/assets/models/scans/scan_colors.hpp"

#include <algorithm>
#include <array>

#include "exhibits/assets/models/model_builder.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {

void make_scan_colors_linear(std::vector<glm::vec4>& colors, float least_scale) {
  if (colors.empty()) {
    return;
  }
  const auto fits = [&](float scale) {
    const std::size_t beyond = std::ranges::count_if(colors, [scale](const glm::vec4& color) {
      return std::max({color.r, color.g, color.b}) > 2 * scale;
    });
    return beyond * 100 <= colors.size();
  };
  const float scale = least_scale <= 1 && fits(1) ? 1.0F : fits(255) ? 255.0F : 65535.0F;
  std::array<float, 257> linear{};
  for (std::size_t level = 0; level < linear.size(); ++level) {
    linear[level] = render::linear_from_srgb(static_cast<float>(level) / 255);
  }
  for (glm::vec4& color : colors) {
    for (int channel = 0; channel < 3; ++channel) {
      if (std::isfinite(color[channel])) {
        const float level = std::clamp(color[channel] * (255 / scale), 0.0F, 255.0F);
        const auto below = static_cast<int>(level);
        color[channel] =
            glm::mix(linear[below], linear[below + 1], level - static_cast<float>(below));
      }
    }
  }
}

void fill_in_scan_colors(std::vector<glm::vec4>& colors) {
  const auto is_missing = [](const glm::vec4& color) { return color.a == 0; };
  if (std::ranges::all_of(colors, is_missing)) {
    colors.clear();
  }
  std::ranges::replace_if(colors, is_missing, plain_scan_material(false).base_color);
}

}  // namespace vitrine::exhibits
