#include "shell/visit.hpp"

#include <algorithm>
#include <cmath>

#include "camera/moves/ground.hpp"
#include "config/preferences.hpp"
#include "pointers/cursor_pointer.hpp"
#include "shell/modes/walking_keys.hpp"
#include "shell/terminal.hpp"

namespace vitrine::shell {

using config::Setting;

namespace {

/// The sooner of `seen` and the place, close by, where a ray enters something that bars the way.
/// Pointers pass through a railing, yet it would hide the menu.
std::optional<pointers::Hit> with_barriers(const std::optional<pointers::Hit>& seen,
                                           const pointers::Ray& ray,
                                           const camera::WalkableArea& area) {
  constexpr int steps = 40;
  const float reach = std::min(seen ? seen->distance : 2, 2.0F);
  const glm::dvec2 from = camera::on_floor(ray.origin);
  const auto barriers = area.footprints_in(camera::Extent{from, from}.grown(reach));
  for (int step = 1; step < steps; ++step) {
    const float distance = reach * static_cast<float>(step) / steps;
    const glm::vec3 point = ray.at(distance);
    if (std::ranges::any_of(barriers, [&](const camera::Footprint* barrier) {
          return point.y <= barrier->top &&
                 camera::separation(*barrier, camera::on_floor(point)).distance <= 0;
        })) {
      return pointers::Hit{.distance = distance, .point = point};
    }
  }
  return seen;
}

}  // namespace

Visit::Visit(exhibits::Exhibition exhibition, const exhibits::Typesetter& typesetter,
             const Options& options, std::unique_ptr<Mode> mode)
    : settings_(options.settings),
      watches_files_(!options.headless),
      reloader_(options.path.empty() ? exhibition.path : options.path, typesetter),
      problem_sign_(typesetter),
      venue_(std::move(exhibition), typesetter),
      menu_(typesetter, settings_, config::preferences_file()),
      mode_(std::move(mode)),
      narrator_(options.headless),
      still_{.size = options.size} {
  adopt_preferences();
  open_scene();
}

World Visit::world() const {
  const double magnification =
      magnification_ * std::pow(settings_[Setting::cl_zoom], glm::smoothstep(0., 1., zoom_));
  const bool chosen = settings_.given(Setting::cl_fov, config::SettingLayer::visitor) ||
                      settings_.given(Setting::cl_fov, config::SettingLayer::console);
  const double across = chosen ? 0 : settings_.radians(Setting::cl_fov_across);
  const double up = std::max(std::tan(settings_.radians(Setting::cl_fov) / 2),
                             std::tan(across / 2) * still_.size.y / std::max(still_.size.x, 1));
  const double fov = 2 * std::atan(up / magnification);
  return {venue_.area(), settings_, fov, !handling_.empty()};
}

void Visit::open_scene() {
  const exhibits::SceneSpec& scene = venue_.scene();
  settings_.adopt_exhibition(scene.settings);
  mode_->open(venue_.opening(), world());
  open_pose_store();
  if (pose_store_ && pose_store_->recalled()) {
    return_to(*pose_store_->recalled());
  }
  clear_focus();
  count_arrivals();
}

void Visit::open_pose_store() {
  pose_store_.reset();
  if (const exhibits::SceneSpec& scene = venue_.scene(); scene.remember) {
    // An orbiting eye goes where no visitor can stand, so it is remembered apart.
    pose_store_.emplace(venue_.exhibition().path, scene.id + (on_foot() ? "" : "/orbit"),
                        config::state_folder(), tell);
  }
}

void Visit::return_to(const config::RememberedPose& pose) {
  glm::dvec2 spot(pose.x, pose.z);
  if (on_foot()) {
    // The furniture may have moved since.
    spot = camera::on_floor(camera::standing_place(venue_.area(), spot, settings_));
  } else if (const double away = glm::distance(spot, camera::on_floor(mode_->pose().position));
             away < 1e-6 || away > 2 * venue_.opening().greatest_orbit_distance) {
    return;  // the opening view is better, and knows its height
  }
  mode_->place({camera::at_height(spot, settings_[Setting::sv_eye_height]), pose.yaw}, world());
}

void Visit::enter(std::string_view scene) {
  const LoadingReport fresh;
  venue_.enter(scene);
  loading_ = fresh;
  let_go_of_scene();
  magnification_ = 1;
  narrator_.reset();
  open_scene();
}

void Visit::let_go_of_scene() {
  for (const pointers::Pointer* pointer : all_pointers()) {
    // Whatever it held has gone with the scene, unless that is part of the menu.
    for (const pointers::PointerEvent& event : router_.cancel(pointer->id())) {
      menu_.handle(event);
    }
  }
  handling_.clear();
  stepper_.unmark();
}

void Visit::advance(Input input) {
  follow_saves();
  still_ = {.size = input.size,
            .keyboard = {.held = input.keyboard.held},
            .mouse = input.mouse,
            .headset = input.headset};
  still_.mouse.motion = glm::vec2(0);
  still_.mouse.wheel = 0;
  still_.mouse.interrupted = false;
  if (still_.headset) {
    still_.headset->recentred = false;
  }

  follow_intent(input);
  ease_zoom(input);
  mode_->advance(input, world());
  if (recorder_ && walker() != nullptr) {
    recorder_->follow(*walker(), venue_.scene().id, settings_);
  }
  count_arrivals();
  aim_own_pointers(input);
  route(all_pointers());
  follow_pinch();
  update_menu(input);
  if (has_left_focus()) {
    clear_focus();
  }
  const camera::Pose eye = mode_->pose();
  venue_.update({input.seconds, eye.position});
  loading_.update(venue_);
  place_problem_sign();
  narrator_.update(venue_, {camera::world_from_eye(eye), mode_->gliding(), arrivals_},
                   input.seconds, static_cast<float>(settings_[Setting::cl_volume]));
  if (pose_store_) {
    pose_store_->update({eye.position.x, eye.position.z, eye.yaw}, input.seconds);
  }
}

void Visit::ease_zoom(const Input& input) {
  constexpr double zoom_seconds = 0.25;
  const bool zooming = input.mouse.right || input.intent.held.has(Action::zoom);
  const double step = settings_.on(Setting::cl_reduced_motion) ? 1 : input.seconds / zoom_seconds;
  if (input.seconds > 0) {
    zoom_ = std::clamp(zoom_ + (zooming ? step : -step), 0., 1.);
  }
  if (mode_->gliding() || move_input_of(input, settings_).moves()) {
    magnification_ = std::max(1.0, magnification_ * std::pow(0.3, step));
  }
}

void Visit::route(const std::vector<pointers::Pointer*>& pointers) {
  using pointers::PointerAction;
  const glm::vec3 eye = mode_->pose().position;
  const auto pick = [&](const pointers::Ray& ray) {
    const std::optional<pointers::Hit> marked = stepper_.hit_along(ray);
    return marked ? marked : menu_.pick(ray, venue_.pick(ray, eye));
  };
  std::optional<exhibits::Request> request;
  for (const pointers::PointerEvent& event : router_.update(pointers, pick)) {
    const bool on_menu = menu_.handle(event);
    if (event.action == PointerAction::press && (on_menu || venue_.takes_drags(event.target()))) {
      handling_.insert(event.pointer);
    } else if (event.action == PointerAction::release || event.action == PointerAction::cancel) {
      handling_.erase(event.pointer);
    }
    if (on_menu) {
      continue;
    }
    if (auto asked = venue_.handle(event)) {
      request = std::move(asked);
    } else if (!handling_.contains(event.pointer)) {
      if (const auto viewpoint =
              event.pointer == fingers_.id() ? handle_finger(event) : mode_->handle(event)) {
        request = exhibits::GlideRequest{.viewpoint = *viewpoint};
      }
    }
  }
  count_arrivals();
  if (request) {
    follow(*request);
  }
}

void Visit::update_menu(const Input& input) {
  mode_->attend(router_, menu_, world());
  const camera::Pose eye = mode_->pose();
  menu_.update({eye, mode_->name(), 1.0 * input.size.x / std::max(input.size.y, 1),
                venue_.exhibition().prompts},
               input.seconds, [&](const pointers::Ray& ray) {
                 const auto seen = venue_.pick(ray, eye.position);
                 return on_foot() ? with_barriers(seen, ray, venue_.area()) : seen;
               });
}

void Visit::follow(const exhibits::Request& request) {
  if (const auto* scene = std::get_if<exhibits::SceneRequest>(&request)) {
    enter(scene->scene);
  } else {
    glide(std::get<exhibits::GlideRequest>(request));
  }
}

void Visit::place(const camera::Pose& pose) {
  mode_->place(pose, world());
  clear_focus();
  count_arrivals();
}

void Visit::glide(const exhibits::GlideRequest& request) {
  venue_.set_focus(request.exhibit.empty() ? std::nullopt : std::optional(request.exhibit));
  focus_target_ = request.viewpoint.target;
  arrived_at_.reset();
  latest_glide_ = request;
  if (settings_.on(Setting::cl_reduced_motion)) {
    magnification_ = 1;
  }
  mode_->glide(request, world());
  count_arrivals();
}

void Visit::glide_home() {
  const exhibits::Opening& opening = venue_.opening();
  const glm::dvec2 spot = camera::on_floor(opening.start.position);
  if (on_foot()) {
    glide({.viewpoint = camera::viewpoint_facing(spot, opening.start.yaw,
                                                 settings_[Setting::sv_eye_height])});
  } else {
    glide({.viewpoint = {spot, opening.orbit_centre}, .raised_eye = opening.orbit_eye});
  }
}

void Visit::count_arrivals() {
  for (const camera::Arrival& arrival : mode_->take_arrivals()) {
    ++arrivals_;
    cancelled_ = arrival.cancelled;
    if (arrival.cancelled) {
      clear_focus();
    } else if (venue_.focus()) {
      arrived_at_ = arrival.pose.position;
    }
  }
}

void Visit::clear_focus() {
  venue_.set_focus(std::nullopt);
  arrived_at_.reset();
}

// Stepping closer, shifting one's feet and circling in orbit are all still looking at the piece.
bool Visit::has_left_focus() const {
  if (!arrived_at_) {
    return false;
  }
  const glm::dvec3 eye = mode_->pose().position;
  const double remoteness =
      glm::distance(eye, focus_target_) / glm::distance(*arrived_at_, focus_target_);
  if (!on_foot()) {
    return remoteness > 2;
  }
  constexpr double shuffle_metres = 0.5;
  return remoteness > 1 &&
         glm::distance(camera::on_floor(eye), camera::on_floor(*arrived_at_)) > shuffle_metres;
}

void Visit::click(std::optional<glm::vec2> pixel) {
  if (pixel && on_foot()) {
    pointers::CursorPointer cursor(-1);
    cursor.set_view(mode_->pose(), world().fov, still_.size);
    cursor.move_to(*pixel);
    for (const bool down : {false, true, false}) {
      cursor.set_pressed(down);
      route({&cursor});
    }
    return;
  }
  Input input = still_;
  input.mouse.position = pixel.value_or(glm::vec2(input.size) / 2.0F);
  ControllerInput* hand = nullptr;
  if (input.headset) {
    auto& [left, right] = input.headset->controllers;
    hand = right.aim ? &right : &left;
    if (!hand->aim || !input.headset->focused) {
      throw exhibits::CommandError("no controller is pointing; switch one on, or give a pixel");
    }
  }
  for (const bool down : {false, true, false}) {
    input.mouse.left = down;
    if (hand != nullptr) {
      hand->trigger = down ? 1 : 0;
    }
    advance(input);
  }
}

bool Visit::loaded() const {
  const exhibits::Progress progress = venue_.progress();
  return progress.loaded == progress.total;
}

void Visit::finish_loading() {
  refresh();
  while (!interrupted() && venue_.wait_for_next()) {
    refresh();
  }
}

pointers::TargetId Visit::hovered_target() const {
  pointers::TargetId target = pointers::no_target;
  for (const pointers::Pointer* pointer : mode_->pointers()) {
    if (router_.hovered(pointer->id()) != pointers::no_target) {
      target = router_.hovered(pointer->id());
    }
  }
  return target;
}

std::optional<std::string> Visit::hovered_exhibit() const {
  return venue_.exhibit_at(hovered_target());
}

glm::vec2 Visit::aim_on_screen() const {
  const std::optional<pointers::Ray> ray = mode_->pointers().front()->ray();
  if (!ray || handling_.empty()) {
    return {0, 0};
  }
  const glm::vec4 clip = render::clip_from_world(flat_view()) * glm::vec4(ray->direction, 0);
  return glm::vec2(clip) / clip.w * glm::vec2(still_.size) / 2.0F;
}

render::DrawList Visit::draw_list() const {
  render::DrawList list;
  venue_.draw(list, mode_->pose().position);
  menu_.draw(list);
  mode_->draw(list, router_);
  problem_sign_.draw(list);
  return list;
}

render::View Visit::flat_view() const {
  const auto up = static_cast<float>(std::tan(world().fov / 2));
  const float right = up * static_cast<float>(still_.size.x) / static_cast<float>(still_.size.y);
  return {camera::world_from_eye(mode_->pose()),
          -right,
          right,
          -up,
          up,
          static_cast<float>(settings_[Setting::cl_near]),
          static_cast<float>(settings_[Setting::cl_far])};
}

std::array<render::View, 2> Visit::eye_views(const HeadsetInput& headset) const {
  const auto view_of = [this](const EyeInput& eye) {
    render::View view = flat_view();
    view.world_from_eye = mode_->world_from_tracking() * eye.pose.matrix();
    view.left = eye.left;
    view.right = eye.right;
    view.down = eye.down;
    view.up = eye.up;
    return view;
  };
  return {view_of(headset.eyes[0]), view_of(headset.eyes[1])};
}

}  // namespace vitrine::shell
