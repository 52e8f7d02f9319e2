#include "shell/pointing/pointing.hpp"

#include "shell/menu/menu.hpp"

namespace vitrine::shell {
namespace {

// Above any mode's own.
constexpr pointers::PointerId fingers_id = 10;
constexpr pointers::PointerId stepper_id = 11;
constexpr pointers::PointerId cursor_id = 12;
constexpr pointers::PointerId first_device_id = 20;

}  // namespace

Pointing::Pointing(Visitor& visitor, SceneLayer& scene, const LayerStack& layers,
                   const Extensions& extensions, bool always_a_cursor)
    : visitor_(visitor),
      scene_(scene),
      layers_(layers),
      screen_(fingers_id, cursor_id, always_a_cursor),
      stepper_(stepper_id) {
  pointers::PointerId id = first_device_id;
  for (const auto& make_pointer : extensions.pointers) {
    devices_.push_back(make_pointer(id++));
  }
  follow_mode();
}

void Pointing::follow_mode() {
  router_ = {};
  stepper_ = Stepper(stepper_id);
  screen_.lift_fingers();
  pointers_ = visitor_.mode().pointers();
  for (pointers::Pointer* pointer : screen_.pointers()) {
    pointers_.push_back(pointer);
  }
  pointers_.push_back(&stepper_.pointer());
  for (const std::unique_ptr<DevicePointer>& device : devices_) {
    pointers_.push_back(device.get());
  }
}

void Pointing::aim(const Input& input) {
  screen_.aim(input, visitor_, layers_);
  stepper_.pointer().set_eye(visitor_.pose());
  for (const std::unique_ptr<DevicePointer>& device : devices_) {
    device->advance(visitor_.pose(), input);
  }
}

Pointing::News Pointing::route(std::span<pointers::Pointer* const> pointers) {
  const auto pick = [this](const pointers::Ray& ray) {
    const std::optional<pointers::Hit> marked = stepper_.hit_along(ray);
    return marked ? marked : layers_.pick(ray);
  };
  News news;
  for (const pointers::PointerEvent& event : router_.update(pointers, pick)) {
    deliver(event, news);
  }
  return news;
}

void Pointing::deliver(const pointers::PointerEvent& event, News& news) {
  using enum pointers::PointerAction;
  const bool takes_drags = visitor_.venue().takes_drags(event.target());
  const Layer* taker = layers_.handle(event);
  const bool in_scene = taker == &scene_;
  if (event.action == press) {
    news.pressed = true;
    news.pressed_scene = news.pressed_scene || in_scene;
    if (in_scene ? takes_drags : taker->holds_view_still()) {
      handling_.insert(event.pointer);
    }
  }
  const bool held_control = handling_.contains(event.pointer);
  if (event.action == release || event.action == cancel) {
    handling_.erase(event.pointer);
  }
  visitor_.set_handling(holds_control());
  if (!in_scene) {
    return;
  }

  std::optional<exhibits::Request> request = scene_.take_request();
  const bool pressed_button =
      event.action == click && event.target() != pointers::no_target && !request;
  news.took_over =
      news.took_over || pressed_button || event.action == (held_control ? press : drag);
  if (!request && !handling_.contains(event.pointer)) {
    if (screen_.owns(event.pointer)) {
      request = screen_.handle(event, visitor_);
    } else if (const std::optional<camera::Viewpoint> viewpoint = visitor_.mode().handle(event)) {
      request = exhibits::GlideRequest{.viewpoint = *viewpoint};
    }
  }
  if (request) {
    news.request = std::move(request);
  }
}

void Pointing::cancel_stepper() {
  News nothing_new;
  for (const pointers::PointerEvent& event : router_.cancel(stepper_id)) {
    deliver(event, nothing_new);
  }
}

void Pointing::let_go_of_scene() {
  for (const pointers::Pointer* pointer : pointers_) {
    for (const pointers::PointerEvent& event : router_.cancel(pointer->id())) {
      if (Menu::owns(event.target())) {  // a board outlasts the scene
        layers_.handle(event);
      }
    }
  }
  handling_.clear();
  visitor_.set_handling(false);
  if (const auto& marked = stepper_.marked(); !marked || !Menu::owns(marked->target)) {
    stepper_.unmark();
  }
}

pointers::TargetId Pointing::hovered_target() const {
  pointers::TargetId target = pointers::no_target;
  for (const pointers::Pointer* pointer : pointers_) {
    if (pointer != &stepper_.pointer() && router_.hovered(pointer->id()) != pointers::no_target) {
      target = router_.hovered(pointer->id());
    }
  }
  return target;
}

glm::vec2 Pointing::aim_on_screen() const {
  const std::optional<pointers::Ray> ray = pointers_.front()->ray();
  if (!ray || handling_.empty()) {
    return visitor_.framing().shift * glm::vec2(1, -1) * static_cast<float>(visitor_.size().y);
  }
  const glm::vec4 clip =
      render::clip_from_world(visitor_.flat_view()) * glm::vec4(ray->direction, 0);
  return glm::vec2(clip) / clip.w * glm::vec2(visitor_.size()) / 2.0F;
}

}  // namespace vitrine::shell
