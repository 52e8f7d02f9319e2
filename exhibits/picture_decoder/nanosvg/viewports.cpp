#include <algorithm>
#include <cstdlib>
#include <sstream>

#include <fmt/core.h>

#include "exhibits/picture_decoder/nanosvg/plain_svg.hpp"

namespace vitrine::exhibits::decoder {
namespace {

double length_of(pugi::xml_node element, const char* name, double otherwise) {
  const std::string_view text = element.attribute(name).value();
  return text.empty() || text == "auto" ? otherwise : length_in_pixels(text.data());
}

/// It has no size if the element has none.
glm::dvec4 view_box_of(pugi::xml_node element) {
  std::string text = element.attribute("viewBox").value();
  std::ranges::replace(text, ',', ' ');
  glm::dvec4 box(0);
  std::istringstream(text) >> box.x >> box.y >> box.z >> box.w;
  return box;
}

bool is_fixed_length(const char* text) {
  char* end = nullptr;
  return std::strtod(text, &end) > 0 &&
         std::ranges::count(std::initializer_list<std::string_view>{"", "px", "pt", "pc", "mm",
                                                                    "cm", "in", "em", "ex"},
                            end) > 0;
}

}  // namespace

std::string fitting_transform(pugi::xml_node element, const glm::dvec4& content) {
  const glm::dvec2 size(content.z, content.w);
  const glm::dvec2 room(length_of(element, "width", size.x), length_of(element, "height", size.y));
  const std::string_view manner = element.attribute("preserveAspectRatio").value();
  const auto says = [&](const char* word) { return manner.find(word) != std::string_view::npos; };
  glm::dvec2 scale = room / size;
  if (!says("none")) {
    scale = glm::dvec2(says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
  }
  const auto share = [&](const char* least, const char* most) {
    return says(least) ? 0 : says(most) ? 1 : 0.5;
  };
  const glm::dvec2 corner =
      glm::dvec2(length_of(element, "x", 0), length_of(element, "y", 0)) +
      (room - size * scale) * glm::dvec2(share("xMin", "xMax"), share("YMin", "YMax")) -
      glm::dvec2(content) * scale;
  return fmt::format("{} matrix({} 0 0 {} {} {})", element.attribute("transform").value(), scale.x,
                     scale.y, corner.x, corner.y);
}

void flatten_viewports(pugi::xml_node svg, Omissions& omissions) {
  if (svg.select_node(
          "(/svg//svg[@viewBox] | //image)[contains(@width, '%') or contains(@height, '%')] | "
          "/svg//svg[@viewBox and not(@width and @height)] | "
          "/svg//*[contains(@preserveAspectRatio, 'slice')]")) {
    omissions.emplace("the exact size of some nested drawings or pictures");
  }
  if (!is_fixed_length(svg.attribute("width").value()) ||
      !is_fixed_length(svg.attribute("height").value())) {
    svg.remove_attribute("width");  // the view box gives both, as on Linux
    svg.remove_attribute("height");
  }
  for (const pugi::xpath_node& found : svg.select_nodes("/svg//svg")) {
    pugi::xml_node nested = found.node();
    glm::dvec4 box = view_box_of(nested);
    if (const bool has_box = box.z > 0 && box.w > 0; !has_box) {
      box = {0, 0, 1, 1};
      nested.remove_attribute("width");
      nested.remove_attribute("height");
    }
    set_attribute(nested, "transform", fitting_transform(nested, box));
    nested.set_name("g");
  }
}

}  // namespace vitrine::exhibits::decoder
