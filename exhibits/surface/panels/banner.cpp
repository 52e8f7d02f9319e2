#include "exhibits/surface/panels/banner.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/surface/drawing/legibility.hpp"
#include "exhibits/surface/notation.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

TextBlock set_equation(const PlotContext& context, const Drawing& drawing) {
  const RichText equation = banner_equation(*context.spec, drawing);
  const float width_in_ems = std::max(context.typesetter.measure(equation, {}).size.x, 1.0F);
  // Over a plinth it is kept to the width of the piece, since there are neighbours to either side.
  const bool has_room = context.spec->in_well || context.spec->plain;
  const float widest = has_room ? 590 : 390;
  const float size =
      std::clamp(widest / width_in_ems, 1.1F * panel_text_size, has_room ? 27.0F : 22.0F);
  return context.typesetter.set(equation, {.size = size,
                                           .color = palette_of(card_theme(*context.spec)).ink,
                                           .width = std::min(width_in_ems * size, widest) + 1,
                                           .max_height = 5.5F * size,
                                           .align = Align::centre,
                                           .anchor = {0.5F, 0}});
}

}  // namespace

RichText banner_equation(const SurfaceSpec& spec, const Drawing& drawing) {
  return notation("\\(\\displaystyle " +
                  drawing.state.formula.latex(parameters_in(spec, drawing.state)) + "\\)");
}

std::string banner_remark(const Drawing& drawing, const Prompts& prompts) {
  const std::optional<maths::Quadric>& quadric = drawing.surface.quadric();
  const bool rightly_blank = quadric && (quadric->kind == maths::QuadricKind::empty ||
                                         quadric->kind == maths::QuadricKind::all_of_space);
  const maths::SurfaceMesh& mesh = *drawing.mesh;
  const bool is_blank =
      mesh.mesh.indices.empty() && mesh.curves.lines.empty() && mesh.curves.points.empty();
  std::string remark = quadric ? prompts(maths::shown_name_of(*quadric)) : "";
  if (is_blank && !rightly_blank) {
    return quadric ? prompts("{quadric}, with nothing in this box", remark)
                   : prompts("nothing in this box");
  }
  return remark;
}

bool banner_is_shortened(const PlotContext& context, const Drawing& drawing) {
  return has_banner(drawing.state) && set_equation(context, drawing).extent.shortened;
}

std::vector<render::Part> banner_parts(const PlotContext& context, const Drawing& drawing) {
  if (!has_banner(drawing.state) || drawing.plot.objects.front().hidden) {
    return {};
  }
  const Theme theme = card_theme(*context.spec);
  const Palette palette = palette_of(theme);
  const TextBlock formula = set_equation(context, drawing);
  const TextBlock remark = context.typesetter.set(
      banner_remark(drawing, context.spec->prompts),
      {.size = 1.15F * panel_text_size,
       .color =
           render::srgb(theme == Theme::dark ? render::accent_rgb : render::accent_on_light_rgb),
       .anchor = {0.5F, 0}});
  const float height = formula.extent.size.y + (remark.parts.empty() ? 0 : remark.extent.size.y);
  const glm::vec2 card(std::max(formula.extent.longest_line, remark.extent.size.x) + 44,
                       height + 20);
  const bool plain = context.spec->plain.has_value();
  std::vector<render::Part> parts;
  if (!plain) {
    parts = {plate({0, 0, -1}, card + 2.4F, 13, palette.rule), plate({}, card, 12, palette.ground)};
  }
  append_text(parts, formula, {0, height / 2, 0});
  append_text(parts, remark, {0, height / 2 - formula.extent.size.y, 0});
  if (plain) {  // it has no card, and so no back
    return parts;
  }
  const glm::mat4 turned =
      glm::rotate(glm::translate(glm::mat4(1), {0, 0, -2}), glm::radians(180.0F), {0, 1, 0});
  for (std::size_t i = 0, front = parts.size(); i < front; ++i) {
    parts.push_back({parts[i].mesh, parts[i].material, turned * parts[i].transform});
  }
  return parts;
}

}  // namespace vitrine::exhibits
