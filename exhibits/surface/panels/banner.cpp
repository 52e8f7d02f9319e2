#include "exhibits/surface/panels/banner.hpp"

#include <algorithm>

#include "exhibits/surface/notation.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float widest_banner = 590;
constexpr float largest_equation = 27;

std::string shape_name(const Drawing& drawing) {
  if (drawing.surface.quadric()) {
    return std::string(maths::name_of(drawing.surface.quadric()->kind));
  }
  return {};
}

std::string remark_on(const Drawing& drawing) {
  const std::optional<maths::Quadric>& quadric = drawing.surface.quadric();
  const bool rightly_blank = quadric && (quadric->kind == maths::QuadricKind::empty ||
                                         quadric->kind == maths::QuadricKind::all_of_space);
  std::string remark = shape_name(drawing);
  if (drawing.body.empty() && !rightly_blank) {
    remark.append(remark.empty() ? "" : ", with ").append("nothing in this box");
  }
  return remark;
}

}  // namespace

std::vector<render::Part> banner_parts(const Studio& studio, const Drawing& drawing) {
  const Palette palette = palette_of(Theme::dark);
  const RichText equation =
      notation(drawing.state.formula.display(parameters_in(*studio.spec, drawing.state)));
  const float width_in_ems = std::max(studio.typesetter.measure(equation, {}).size.x, 1.0F);
  const float size =
      std::clamp(widest_banner / width_in_ems, 1.3F * panel_text_size, largest_equation);
  const TextBlock formula =
      studio.typesetter.set(equation, {.size = size,
                                       .color = palette.ink,
                                       .width = std::min(width_in_ems * size, widest_banner) + 1,
                                       .max_height = 4.2F * size,
                                       .align = Align::centre,
                                       .anchor = {0.5F, 0}});
  const TextBlock remark =
      studio.typesetter.set(remark_on(drawing), {.size = 1.15F * panel_text_size,
                                                 .color = render::srgb(render::accent_rgb),
                                                 .anchor = {0.5F, 0}});
  const float height = formula.extent.size.y + (remark.parts.empty() ? 0 : remark.extent.size.y);
  const glm::vec2 card(std::max(formula.extent.longest_line, remark.extent.size.x) + 44,
                       height + 20);
  std::vector parts{plate({0, 0, -1}, card + 2.4F, 13, palette.rule),
                    plate({}, card, 12, palette.ground)};
  append_text(parts, formula, {0, height / 2, 0});
  append_text(parts, remark, {0, height / 2 - formula.extent.size.y, 0});
  return parts;
}

}  // namespace vitrine::exhibits
