// Where the pointers' events go.

#include "pointers/cursor_pointer.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {

void Visit::list_pointers() {
  pointers_ = mode_->pointers();
  pointers_.push_back(&fingers_);
  pointers_.push_back(&cursor_);
  pointers_.push_back(&stepper_.pointer());
  for (const std::unique_ptr<DevicePointer>& device : devices_) {
    pointers_.push_back(device.get());
  }
}

// The reticle cannot reach what keeps its place in the view, and a kiosk never captures the mouse.
void Visit::aim_cursor(const MouseInput& mouse) {
  const bool free = on_foot() && !in_headset() && !mouse.captured && !mouse.interrupted;
  const std::optional<glm::vec2> at = free ? mouse.position : std::nullopt;
  cursor_motion_ = at && cursor_at_ ? *at - *cursor_at_ : glm::vec2(0);
  cursor_at_ = at;
  if (at) {
    cursor_.set_view(mode_->pose(), world().fov, still_.size);
    cursor_.move_to(*at);
  }
  const bool serves = at && (is_kiosk() || cursor_.pressed() || bar_.pick(*cursor_.ray(), {}));
  if (!serves) {
    cursor_.lose();
  }
  cursor_.set_pressed(serves && mouse.left);
}

void Visit::aim_own_pointers(const Input& input) {
  bar_.stand();
  aim_cursor(input.mouse);
  stepper_.pointer().set_eye(mode_->pose());
  fingers_.set_view(mode_->pose(), world().fov, input.size);
  for (const Touch& touch : input.touches) {
    if (touch.position) {
      fingers_.touch(touch.finger, *touch.position);
    } else {
      fingers_.lift(touch.finger);
    }
  }
  if (input.touches_lost) {
    fingers_.lose();
  }
  fingers_.advance();
  for (const std::unique_ptr<DevicePointer>& device : devices_) {
    device->advance(mode_->pose(), input);
  }
}

void Visit::route(std::span<pointers::Pointer* const> pointers) {
  const glm::vec3 eye = mode_->pose().position;
  const auto pick = [this, &eye](const pointers::Ray& ray) {
    const std::optional<pointers::Hit> marked = stepper_.hit_along(ray);
    return marked ? marked : bar_.pick(ray, menu_.pick(ray, venue_.pick(ray, eye)));
  };
  std::optional<exhibits::Request> request;
  for (const pointers::PointerEvent& event : router_.update(pointers, pick)) {
    if (std::optional<exhibits::Request> asked = deliver(event)) {
      request = std::move(asked);
    }
  }
  count_arrivals();
  bar_.act();
  if (request) {
    follow(*request);
  }
}

std::optional<exhibits::Request> Visit::deliver(const pointers::PointerEvent& event) {
  using enum pointers::PointerAction;
  const bool on_board = bar_.handle(event) || menu_.handle(event);
  if (event.action == press) {
    notice_use();
    if (on_board || venue_.takes_drags(event.target())) {
      handling_.insert(event.pointer);
    }
  }
  const bool holds_control = handling_.contains(event.pointer);
  if (event.action == release || event.action == pointers::PointerAction::cancel) {
    handling_.erase(event.pointer);
  }
  if (on_board) {
    return std::nullopt;
  }
  if (event.action == press) {
    bar_.close_sheet();
  }
  std::optional<exhibits::Request> request = venue_.handle(event);
  const bool pressed_button = event.action == pointers::PointerAction::click &&
                              event.target() != pointers::no_target && !request;
  if (pressed_button || event.action == (holds_control ? press : drag)) {
    guide_.hold();
  }
  if (request || handling_.contains(event.pointer)) {
    return request;
  }
  const bool is_finger = event.pointer == fingers_.id() || event.pointer == cursor_.id();
  if (const auto viewpoint = is_finger ? handle_finger(event) : mode_->handle(event)) {
    return exhibits::GlideRequest{.viewpoint = *viewpoint};
  }
  return std::nullopt;
}

void Visit::let_go_of_scene() {
  for (const pointers::Pointer* pointer : pointers_) {
    // Whatever it held has gone with the scene, unless that is part of a board.
    for (const pointers::PointerEvent& event : router_.cancel(pointer->id())) {
      menu_.handle(event);
      bar_.handle(event);
    }
  }
  handling_.clear();
  if (!stepper_.marked() || !Menu::owns(stepper_.marked()->target)) {
    stepper_.unmark();
  }
}

void Visit::click(std::optional<glm::vec2> pixel) {
  if (pixel && on_foot()) {
    pointers::CursorPointer cursor(-1);
    cursor.set_view(mode_->pose(), world().fov, still_.size);
    cursor.move_to(*pixel);
    for (const bool down : {false, true, false}) {
      cursor.set_pressed(down);
      route(std::array<pointers::Pointer*, 1>{&cursor});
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

pointers::TargetId Visit::hovered_target() const {
  pointers::TargetId target = pointers::no_target;
  for (const pointers::Pointer* pointer : pointers_) {
    if (pointer != &stepper_.pointer() && router_.hovered(pointer->id()) != pointers::no_target) {
      target = router_.hovered(pointer->id());
    }
  }
  return target;
}

std::optional<std::string> Visit::hovered_exhibit() const {
  return venue_.exhibit_at(hovered_target());
}

glm::vec2 Visit::aim_on_screen() const {
  const std::optional<pointers::Ray> ray = pointers_.front()->ray();
  if (!ray || handling_.empty()) {
    return {0, 0};
  }
  const glm::vec4 clip = render::clip_from_world(flat_view()) * glm::vec4(ray->direction, 0);
  return glm::vec2(clip) / clip.w * glm::vec2(still_.size) / 2.0F;
}

}  // namespace vitrine::shell
