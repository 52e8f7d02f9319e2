#include "shell/zoom/magnifier.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/kinds/tools/study.hpp"
#include "exhibits/streaming/picture_canvas.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"
#include "shell/layers/layer_places.hpp"
#include "shell/menu/board.hpp"

namespace vitrine::shell {

Magnifier::Magnifier(Visitor& visitor)
    : visitor_(visitor),
      backdrop_{render::share(render::rounded_rectangle_mesh({1, 1})),
                render::share(render::Material{.shading = render::Shading::unlit,
                                               .base_color = render::srgb(0x161616)})} {}

pointers::TargetId Magnifier::own_target() {
  return Board::first_target(magnifier_serial);
}

exhibits::PictureCanvas* Magnifier::canvas_of(const std::string& exhibit) const {
  exhibits::Venue& venue = visitor_.venue();
  const std::vector<exhibits::ExhibitSpec>& all = venue.scene().exhibits;
  if (exhibit.empty() || std::ranges::find(all, exhibit, &exhibits::ExhibitSpec::id) == all.end()) {
    return nullptr;
  }
  exhibits::PictureCanvas* canvas = venue.exhibit(exhibit).canvas();
  return canvas != nullptr && canvas->is_shown() ? canvas : nullptr;
}

double Magnifier::aspect_of(const exhibits::PictureCanvas& canvas) {
  return 1.0 * canvas.pixels().x / canvas.pixels().y;
}

ZoomWindow Magnifier::window_for(const std::string& exhibit,
                                 const exhibits::PictureCanvas& canvas) const {
  const glm::dmat4 wall = canvas.world_from_uv();
  const glm::dvec3 middle = wall * glm::dvec4(0.5, 0.5, 0, 1);
  if (visitor_.in_headset()) {
    return wall_window(wall, glm::distance(visitor_.venue().glide_to(exhibit).viewpoint.spot,
                                           camera::on_floor(middle)));
  }
  // Behind the reader and the bar, and well clear of the frame.
  const render::View view = visitor_.flat_view();
  const double depth = std::max(2.0 * std::max(view.near_plane, 0.1F),
                                glm::distance(middle, glm::dvec3(view.position())) / 2);
  const glm::vec2 size = visitor_.size();
  return screen_window(view, depth, room_.value_or(ViewRect::whole(size.x / size.y)));
}

exhibits::Study* Magnifier::study() const {
  return canvas_of(exhibit_) != nullptr ? visitor_.venue().exhibit(exhibit_).study() : nullptr;
}

void Magnifier::carry_tape(const exhibits::PictureCanvas& canvas,
                           const glm::dmat4& world_from_uv) const {
  const auto solid = [](glm::dmat4 flat) {
    flat[2] *= glm::length(flat[0]) / glm::length(flat[2]);
    return flat;
  };
  if (exhibits::Study* tools = study()) {
    tools->follow_copy(solid(world_from_uv) * glm::inverse(solid(canvas.world_from_uv())));
  }
}

void Magnifier::attend_to(const std::string& exhibit) {
  if (exhibit != exhibit_) {
    if (exhibits::PictureCanvas* last = canvas_of(exhibit_)) {
      last->let_go_of_tiles();
      carry_tape(*last, last->world_from_uv());
    }
    exhibit_ = exhibit;
  }
}

void Magnifier::follow_gaze() {
  const camera::Pose eye = visitor_.pose();
  if (eye.position == gaze_.position && eye.yaw == gaze_.yaw && eye.pitch == gaze_.pitch &&
      gazed_at_ != pointers::no_target) {
    return;
  }
  gaze_ = eye;
  exhibits::Venue& venue = visitor_.venue();
  const auto hit = venue.pick({eye.position, camera::look_direction(eye)}, eye.position);
  if (const pointers::TargetId target = hit ? hit->target : pointers::no_target;
      std::exchange(gazed_at_, target) != target) {
    if (const std::optional<std::string> exhibit = venue.exhibit_at(target)) {
      attend_to(*exhibit);
    }
  }
}

void Magnifier::ease(const exhibits::Zoom& wanted, double seconds) {
  constexpr double easing_seconds = 0.07;
  const bool is_there = std::abs(shown_.width / wanted.width - 1) < 1e-3 &&
                        glm::distance(shown_.centre, wanted.centre) < 2e-4 * wanted.width;
  shown_ = seconds == 0 || openness_ == 0 || is_there
               ? wanted
               : between(shown_, wanted, 1 - std::exp(-seconds / easing_seconds));
}

bool Magnifier::is_wanted() const {
  const std::optional<std::string>& focus = visitor_.venue().focus();
  const exhibits::PictureCanvas* canvas = focus ? canvas_of(*focus) : nullptr;
  return canvas != nullptr && canvas->zoom();
}

void Magnifier::open_or_close(double seconds, const ViewRect& beside_reader) {
  constexpr double opening_seconds = 0.35;
  const bool waits_to_arrive = visitor_.gliding() && seconds > 0 && !is_open_;
  is_open_ = is_wanted() && !waits_to_arrive;
  if (visitor_.settings().on(config::Setting::cl_reduced_motion)) {
    seconds = 0;
  }
  if (const auto focused = visitor_.venue().focused(); focused && is_open_) {
    openness_ = focused->spec.id == exhibit_ ? openness_ : 0;
    attend_to(focused->spec.id);
    ease(*canvas_of(exhibit_)->zoom(), seconds);
    const bool has_note = !focused->site.reader_note.empty() && !visitor_.in_headset();
    room_ = has_note ? std::optional(beside_reader) : std::nullopt;
  } else {
    grips_.clear();
  }
  const double step = seconds == 0 ? 1 : seconds / opening_seconds;
  openness_ = std::clamp(openness_ + (is_open_ ? step : -step), 0.0, 1.0);
}

void Magnifier::update(const Input& input, double seconds, const ViewRect& beside_reader) {
  open_or_close(seconds, beside_reader);
  if (openness_ == 0) {
    room_.reset();
    follow_gaze();
  }
  parts_.clear();
  exhibits::PictureCanvas* canvas = canvas_of(exhibit_);
  if (canvas == nullptr) {
    openness_ = 0;
    return;
  }
  const bool has_eyes = visitor_.in_headset() && input.headset && input.headset->head;
  const std::array views = has_eyes ? visitor_.eye_views(*input.headset)
                                    : std::array{visitor_.flat_view(), render::View()};
  // A wearer's view is also seen flat, in screenshots, which may be the sharper.
  const float flat_height =
      render::pixels_per_radian(visitor_.flat_view(), input.size.y) * (views[0].up - views[0].down);
  exhibits::PictureSight sight{.views = std::span(views).first(has_eyes ? 2 : 1),
                               .height = std::max(static_cast<int>(std::lround(flat_height)),
                                                  has_eyes ? input.headset->eye_size.y : 0)};
  if (openness_ == 0) {
    canvas->sharpen_for(sight.views, sight.height);
    carry_tape(*canvas, canvas->world_from_uv());
    return;
  }
  window_ = window_for(exhibit_, *canvas);
  const double aspect = aspect_of(*canvas);
  const double way = glm::smoothstep(0.0, 1.0, openness_);
  sight.world_from_uv =
      canvas->world_from_uv() * (1 - way) + window_.world_from_uv(shown_, aspect) * way;
  if (visitor_.in_headset() || (room_ && openness_ == 1)) {
    // On its way, it is cut to what would lie within the window if it were there.
    const glm::dmat4 uv_from_point = glm::inverse(sight.world_from_uv) * window_.world_from_point;
    const glm::dvec4 corner(0.5, window_.height / 2, 0, 0);
    const glm::dvec4 middle(0, 0, 0, 1);
    sight.shown =
        exhibits::UvRect{uv_from_point * (middle - corner), uv_from_point * (middle + corner)}
            .within({});
  }
  canvas->enlarge(sight, parts_);
  carry_tape(*canvas, sight.world_from_uv);
}

std::optional<pointers::Hit> Magnifier::pick(const pointers::Ray& ray,
                                             const std::optional<pointers::Hit>& behind) const {
  const std::optional<glm::dvec2> point = is_open_ ? window_.point_along(ray) : std::nullopt;
  if (!point || (visitor_.in_headset() && !window_.holds(*point))) {
    return behind;
  }
  const glm::vec3 place = window_.world_from_point * glm::dvec4(*point, 0, 1);
  const pointers::Hit hit{own_target(), glm::distance(ray.origin, place), place};
  // The ends of a tape lie on the window.
  const bool is_in_front =
      behind && (behind->is_handle ? behind->distance < 1.1F * hit.distance
                                   : visitor_.in_headset() && behind->distance < hit.distance);
  return is_in_front ? behind : hit;
}

std::optional<glm::vec3> Magnifier::spot_on_wall(const pointers::Ray& ray) const {
  const exhibits::PictureCanvas* canvas = canvas_of(exhibit_);
  const std::optional<glm::dvec2> point = is_open_ ? window_.point_along(ray) : std::nullopt;
  if (canvas == nullptr || !point) {
    return std::nullopt;
  }
  return canvas->world_from_uv() * glm::dvec4(uv_at(shown_, aspect_of(*canvas), *point), 0, 1);
}

// It comes straight after the scene, so that is all that the list holds.
void Magnifier::draw(render::DrawList& list) const {
  if (openness_ == 0) {
    return;
  }
  const bool on_screen = !visitor_.in_headset();
  if (on_screen) {
    const auto light = static_cast<float>(0.01 + 0.99 * std::pow(1 - openness_, 2.2));
    for (render::Draw& draw : list.world) {
      draw.tint *= draw.part.material->foremost ? glm::vec4(1) : glm::vec4(light, light, light, 1);
    }
  }
  if (openness_ == 1) {
    if (on_screen) {
      std::erase_if(list.world,
                    [](const render::Draw& draw) { return !draw.part.material->foremost; });
    }
    const double margin = on_screen ? 8 : 1.02;
    const double behind = on_screen ? 0.05 : 0.002;
    render::Part backdrop = backdrop_;
    backdrop.transform = glm::scale(glm::translate(window_.world_from_point, {0, 0, behind}),
                                    {margin, -(window_.height + margin - 1), -1});
    list.world.push_back({std::move(backdrop)});
  }
  for (const render::Part& part : parts_) {
    list.world.push_back({part});
  }
}

}  // namespace vitrine::shell
