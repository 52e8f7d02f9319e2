#include "exhibits/widgets/slider.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/analysis/ticks.hpp"
#include "exhibits/maths/formula/formula.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

// In text sizes.
constexpr float knob_radius = 0.55F;
constexpr float track_thickness = 0.26F;
constexpr float value_room = 3.7F;

/// As a fraction of the track. Zero is where shapes change their kind, so it holds harder.
constexpr double detent_reach = 0.012;
constexpr double zero_reach = 0.025;

/// Dividing by a whole number gives 0.3, where three times 0.1 does not.
double nearest_multiple(double value, double step) {
  const double count = std::round(value / step) + 0.0;
  const double per_unit = std::round(1 / step);
  return std::abs(per_unit * step - 1) < 1e-12 ? count / per_unit : count * step;
}

}  // namespace

std::vector<double> SliderScale::detents() const {
  if (detent < 0) {
    return {};
  }
  const double spacing = detent > 0 ? detent : maths::nice_step(max - min, 7);
  std::vector<double> found;
  const double first = std::ceil(min / spacing - 1e-9);
  const auto count = static_cast<int>(std::floor(max / spacing + 1e-9) - first + 1);
  found.reserve(count);
  for (int i = 0; i < count; ++i) {
    found.push_back(nearest_multiple((first + i) * spacing, spacing));
  }
  return found;
}

double SliderScale::chosen_step() const {
  return step > 0 ? step : maths::nice_step(max - min, 150);
}

double SliderScale::value_at(double fraction) const {
  if (fraction <= 0 || fraction >= 1) {
    return fraction <= 0 ? min : max;
  }
  const double length = max - min;
  double value = min + fraction * length;
  for (const double rest : detents()) {
    if (std::abs(value - rest) <= (rest == 0 ? zero_reach : detent_reach) * length) {
      value = rest;
    }
  }
  return std::clamp(nearest_multiple(value, chosen_step()), min, max);
}

Slider::Slider(const WidgetSite& site, const RichText& label, const SliderScale& scale, float width,
               std::string unit)
    : Widget(site, Touch::handle),
      scale_(scale),
      words_(
          [unit = std::move(unit)](double value) { return maths::display_number(value) + unit; }),
      width_(width),
      value_(scale.min) {
  const float em = site.text_size;
  const Palette palette = palette_of(site.theme);
  const float full_width = site.typesetter.measure(label, {.size = em}).size.x;
  const float label_width = std::min(full_width, 5 * em);
  // A long name gets smaller letters, and stays whole.
  const TextLayout layout{.size = full_width > label_width ? em * label_width / full_width : em,
                          .color = palette.ink,
                          .anchor = {0, 0.5F}};
  append_text(fixed_parts_, site.typesetter.set(label, layout), {-width / 2, 0, 0});
  track_left_ = std::max(label_width + em, 2.1F * em) - width / 2;
  track_right_ = width / 2 - value_room * em;
  draw_track();
}

Slider::Slider(const WidgetSite& site, const SliderScale& scale, float width,
               std::function<std::string(double)> words)
    : Widget(site, Touch::handle),
      scale_(scale),
      words_(std::move(words)),
      width_(width),
      value_(scale.min) {
  const float em = site.text_size;
  const TextExtent longest =
      site.typesetter.measure(words_(scale.max), {.size = em}, {.tabular_figures = true});
  track_left_ = em - width / 2;
  track_right_ = std::max(width / 2 - longest.size.x - 1.2F * em, track_left_ + em);
  draw_track();
}

void Slider::draw_track() {
  const float em = site().text_size;
  const Palette palette = palette_of(site().theme);
  fixed_parts_.push_back(plate({(track_left_ + track_right_) / 2, 0, 0.03F * em},
                               {track_right_ - track_left_, track_thickness * em},
                               track_thickness * em / 2, palette.rule));
  render::Part notch = plate({}, glm::vec2(0.13F * em), 0.065F * em, palette.quiet_ink);
  render::Mesh notches;
  for (const double detent : scale_.detents()) {
    notch.transform[3] = {x_of(detent), -0.5F * em, 0.03F * em, 1};
    render::append(notches, *notch.mesh, notch.transform);
  }
  if (!notches.indices.empty()) {
    fixed_parts_.push_back({render::share(std::move(notches)), notch.material});
  }
  node().pick_shapes = {plate({(track_left_ + track_right_) / 2, 0, 0.1F * em},
                              {track_right_ - track_left_ + 2 * em, control_height * em}, 0, {})};
  draw_value();
}

std::optional<double> Slider::dragged(const pointers::PointerEvent& event) {
  const bool was_gripped = gripped();
  const bool holds = follow_grip(event);
  if (gripped() != was_gripped) {
    draw_value();
  }
  const std::optional<float> x = holds ? x_under(event.ray) : std::nullopt;
  if (!x) {
    return std::nullopt;
  }
  if (event.action == pointers::PointerAction::press) {
    const bool on_knob = std::abs(x_of(value_) - *x) <= knob_radius * site().text_size;
    grip_offset_ = on_knob ? x_of(value_) - *x : 0;
    if (on_knob) {
      return std::nullopt;
    }
  }
  const double value =
      scale_.value_at((*x + grip_offset_ - track_left_) / (track_right_ - track_left_));
  if (value == value_) {
    return std::nullopt;
  }
  set_value(value);
  if (const std::vector<double> rests = scale_.detents();
      std::ranges::find(rests, value) != rests.end()) {
    event.feedback(pointers::Feedback::detent);
  }
  return value;
}

void Slider::set_value(double value) {
  if (value != value_) {
    value_ = value;
    draw_value();
  }
}

glm::vec3 Slider::knob_position(double value) const {
  return site().tree.world_from(id()) * glm::vec4(x_of(value), 0, 0.1F * site().text_size, 1);
}

float Slider::x_of(double value) const {
  const double fraction = std::clamp((value - scale_.min) / (scale_.max - scale_.min), 0.0, 1.0);
  return std::lerp(track_left_, track_right_, static_cast<float>(fraction));
}

std::optional<float> Slider::x_under(const pointers::Ray& ray) const {
  const glm::mat4 local_from_world = glm::inverse(site().tree.world_from(id()));
  const glm::vec3 origin = local_from_world * glm::vec4(ray.origin, 1);
  const glm::vec3 direction = local_from_world * glm::vec4(ray.direction, 0);
  const float distance = (0.1F * site().text_size - origin.z) / direction.z;
  if (!std::isfinite(distance) || distance < 0) {
    return std::nullopt;
  }
  return origin.x + distance * direction.x;
}

void Slider::draw_value() const {
  const float em = site().text_size;
  const glm::vec4 accent = render::srgb(render::accent_rgb);
  const glm::vec4 ink = palette_of(site().theme).ink;
  const float knob = x_of(value_);
  const float zero = x_of(0);
  const float radius = knob_radius * em * (gripped() ? 1.25F : 1);
  std::vector<render::Part> parts = fixed_parts_;
  parts.push_back(plate({(zero + knob) / 2, 0, 0.06F * em},
                        {std::abs(knob - zero), track_thickness * em}, 0, accent));
  parts.push_back(plate({knob, 0, 0.1F * em}, glm::vec2(2 * radius), radius, accent));
  const double shown = std::abs(value_) < 1e-9 * (scale_.max - scale_.min) ? 0 : value_;
  append_text(
      parts,
      site().typesetter.set(words_(shown),
                            {.size = em, .color = gripped() ? accent : ink, .anchor = {1, 0.5F}},
                            {.tabular_figures = true}),
      {width_ / 2, 0, 0});
  node().parts = std::move(parts);
}

}  // namespace vitrine::exhibits
