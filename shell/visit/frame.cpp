// The order of a visit's frame.
#include <algorithm>

#include "exhibits/cache/store.hpp"
#include "exhibits/scene/viewer.hpp"
#include "pointers/cursor_pointer.hpp"
#include "shell/process/provisions.hpp"
#include "shell/together/shared_visit.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {
namespace {

using config::Setting;

Input stilled(const Input& input) {
  Input still{.size = input.size,
              .keyboard = {.held = input.keyboard.held},
              .mouse = input.mouse,
              .headset = input.headset,
              .coarsening = input.coarsening};
  still.mouse.motion = glm::vec2(0);
  still.mouse.wheel = 0;
  still.mouse.interrupted = false;
  if (still.headset) {
    still.headset->recentred = false;
  }
  return still;
}

}  // namespace

void Visit::advance(Input input) {
  take_changes();
  visitor_.escape_walls();
  visitor_.resize(input.size);
  layers_.arrange();
  if (is_typing()) {
    for (const Keystroke& stroke : std::exchange(input.keyboard, {}).strokes) {
      if (Layer* typist = layers_.typist()) {
        typist->type(stroke);
      }
    }
  }
  editor_.take_input(input);
  keys_.turn_pages(input.keyboard);
  still_ = stilled(input);
  const bool in_controls = layers_.has_modal() || marked();  // then an Esc is theirs
  keys_.follow(input);
  if (reader_.take_input(input)) {
    guide_.hold();
  }
  const pointers::Pick pick = [this](const pointers::Ray& ray) { return layers_.pick(ray); };
  if (!in_controls && !marked() && magnifier_.take_input(input, pick)) {
    notice_use();
    guide_.hold();
    break_off();
  }
  if (shared_) {
    shared_->begin_frame(input);
  }

  const MouseInput mouse = input.mouse;
  if (on_foot() && !mouse.captured && wants_cursor()) {
    input.mouse.left = false;  // it is the cursor's, and not the reticle's
  }
  visitor_.advance(input);
  input.mouse = mouse;
  if (recorder_ && walker() != nullptr) {
    recorder_->follow(*walker(), venue().scene().id, settings_);
  }
  if (kiosk_) {
    kiosk_->advance(input, narrator_.is_speaking() || narrator_.is_showing_film(),
                    pointing_.holds_control());
  }

  layers_.arrange();
  bar_.stand();
  reader_.stand();
  editor_.stand();
  corner_button_.stand(flat_view());
  face_viewer();
  pointing_.aim(input);
  follow(pointing_.route());
  if (const std::optional<Pinch> pinch = pointing_.take_pinch()) {
    guide_.hold();
    break_off();
    if (!magnifier_.take_pinch(*pinch, pick)) {
      visitor_.pinch(*pinch);
    }
  }
  if (magnifier_.was_handled()) {
    guide_.hold();
    break_off();
  }
  editor_.act();
  visitor_.drop_distant_focus();

  guide_.advance(input.seconds);
  update_layers(input.seconds);
  face_viewer();
  update_exhibition(input.seconds);
  face_viewer();
  if (shared_) {
    shared_->end_frame(input.seconds);
  }
  visitor_.remember_pose(input.seconds);
}

void Visit::follow(const Pointing::News& news) {
  if (news.pressed) {
    notice_use();
  }
  if (news.pressed_scene) {
    bar_.close_sheet();
  }
  if (news.took_over) {
    guide_.hold();
  }
  if (news.took_over || news.request) {
    break_off();
  }
  visitor_.count_arrivals();
  bar_.act();
  if (news.request) {
    visitor_.follow(*news.request);
  }
}

// Before picking, and again whenever the focus, the bar or the exhibits may have changed.
void Visit::face_viewer(bool bare) {
  if (!exhibits::is_plain(venue().scene().surround)) {
    return;
  }
  venue().face({.in_headset = in_headset(),
                .view = flat_view(),
                .zoom = static_cast<float>(visitor_.zoom()),
                .text_scale = static_cast<float>(settings_[Setting::cl_text_size]),
                .bar = bar_.share_of_screen(),
                .gliding = visitor_.gliding(),
                .holding = pointing_.holds_control(),
                .bare = bare});
}

void Visit::update_layers(double seconds) {
  visitor_.mode().attend(pointing_.router(), menu_, visitor_.world());
  const pointers::Pick obstacles = [this](const pointers::Ray& ray) {
    return magnifier_.pick(ray, scene_layer_.obstacle_along(ray));
  };
  menu_.update({visitor_.pose(), mode().name(), 1.0 * still_.size.x / std::max(still_.size.y, 1),
                venue().exhibition().prompts},
               seconds, obstacles);
  if (menu_.is_open()) {
    guide_.hold();
  }
  layers_.arrange();
  bar_.update(seconds, obstacles);
  const auto focused = venue().focused();
  reader_.update(
      seconds,
      {.bar = bar_.share_of_screen(),
       .corner_button = corner_button_.share_of_height(),
       .subtitles = focused && !focused->spec.narration.transcript.empty() && !bar_.fills_width(),
       .by_menu = menu_.is_open(),
       .by_zoom = magnifier_.is_wanted(),
       .by_panel = editor_.has_panel()},
      obstacles);
  bar_.stand();  // the lens may have moved
  editor_.update(seconds, bar_.share_of_screen().y, obstacles);
  magnifier_.update(still_, seconds, reader_.free_part());
  if (still_.headset) {
    problem_sign_.float_before(visitor_.pose(), venue());
  } else {
    problem_sign_.pin_to(flat_view());
  }
}

void Visit::update_exhibition(double seconds) {
  float pixels_per_radian = render::pixels_per_radian(flat_view(), still_.size.y);
  if (still_.headset) {
    pixels_per_radian = std::max(
        pixels_per_radian,
        render::pixels_per_radian(eye_views(*still_.headset)[0], still_.headset->eye_size.y));
  }
  exhibits::LodSettings demand = demand_of(settings_, pixels_per_radian, compresses_textures_);
  demand.coarsening = still_.coarsening;
  venue().set_demand(demand);
  venue().store()->disk().set_limit(cache_limit(settings_));

  const camera::Pose eye = visitor_.pose();
  narrator_.update(venue(), {camera::world_from_eye(eye), visitor_.gliding(), arrivals()}, seconds,
                   static_cast<float>(settings_[Setting::cl_volume]));
  const auto text_scale = static_cast<float>(settings_[Setting::cl_text_size]);
  constexpr float lines_to_a_view = 38;
  const float view_height = in_headset() ? 1 : flat_view().up - flat_view().down;
  exhibition_.update({seconds, eye.position, text_scale, settings_.on(Setting::cl_reduced_motion),
                      text_scale * view_height / lines_to_a_view});
}

void Visit::click(std::optional<glm::vec2> pixel) {
  if (pixel && on_foot()) {
    pointers::CursorPointer cursor(-1);
    cursor.set_view(visitor_.pose(), visitor_.world().fov, still_.size, visitor_.world().shift);
    cursor.move_to(*pixel);
    for (const bool down : {false, true, false}) {
      cursor.set_pressed(down);
      follow(pointing_.route(std::array<pointers::Pointer*, 1>{&cursor}));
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

void Visit::draw(render::DrawList& list) const {
  list.world.clear();
  list.overlay.clear();
  list.vignette = list.fade = 0;
  layers_.draw(list);
  mode().draw(list, pointing_.router());
  if (settings_.on(Setting::r_stats)) {
    meter_.draw(flat_view(), in_headset(), list);
  }
}

void Visit::draw_bare(render::DrawList& list) {
  face_viewer(true);
  update_exhibition(0);
  list.world.clear();
  scene_layer_.draw(list);
  magnifier_.draw(list);
  refresh();
}

render::DrawList Visit::draw_list() const {
  render::DrawList list;
  draw(list);
  list.overlay.clear();
  return list;
}

}  // namespace vitrine::shell
