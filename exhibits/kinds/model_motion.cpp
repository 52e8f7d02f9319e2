#include <algorithm>
#include <cmath>
#include <utility>

#include "exhibits/base/change.hpp"
#include "exhibits/base/state_reader.hpp"
#include "exhibits/kinds/model_exhibit.hpp"
#include "exhibits/scene/framing.hpp"

// A ModelExhibit's state: how it is turned, and how far its animation has run.
namespace vitrine::exhibits {
namespace {

constexpr double longest_visit = 1e10;  // seconds

ExhibitState turn_json(const glm::quat& turn) {
  return {turn.w, turn.x, turn.y, turn.z};
}

bool is_rotation(const glm::quat& turn) {
  return std::abs(glm::length(turn) - 1) < 1e-3F;
}

glm::quat read_turn(const StateReader& value) {
  const std::vector<StateReader> items = value.list(4, 4);
  const auto item = [&](std::size_t i) { return static_cast<float>(items[i].number(-2, 2)); };
  const glm::quat turn(item(0), item(1), item(2), item(3));
  if (!is_rotation(turn)) {
    value.refuse("this is no rotation; give a quaternion of length 1, such as [1, 0, 0, 0]");
  }
  return turn;
}

}  // namespace

ExhibitState ModelExhibit::visitor_state(StateTime when) const {
  const Turntable turntable = when == StateTime::present ? turntable_ : Turntable();
  ExhibitState state{{"seconds", when == StateTime::opening ? 0 : seconds_},
                     {"turn", turn_json(turntable.rotation())},
                     {"seconds_let_go", turntable.seconds_let_go()}};
  annotations_.markers().write_state(state, when);
  study_.write_state(state, when);
  return state;
}

void ModelExhibit::apply_change(const ExhibitChange& change) {
  study_.apply_change(change, [this](const ExhibitChange& rest) { apply_own_change(rest); });
}

void ModelExhibit::apply_own_change(const ExhibitChange& change) {
  const StateReader values(change);
  values.allow_only({"seconds", "turn", "seconds_let_go", "params"});
  const std::size_t annotation = annotations_.markers().number_after(change);
  Turntable turntable = change.from_start ? Turntable() : turntable_;
  turntable.turn_to(values["turn"] ? read_turn(values["turn"]) : turntable.rotation(),
                    values["seconds_let_go"].number_or(
                        values["turn"] ? 0 : turntable.seconds_let_go(), 0, longest_visit));
  seconds_ = values["seconds"].number_or(change.from_start ? 0 : seconds_, 0, longest_visit);
  turntable_ = turntable;
  if (change.from_start || values["params"]) {
    annotations_.open(annotation, change.seconds <= 0);
  }
  if (fitted_) {
    apply_turn();
    pose_parts();
  }
}

void ModelExhibit::update(const Moment& moment) {
  if (!fitted_) {
    return;
  }
  eye_ = glm::inverse(site_.placement.matrix()) * glm::vec4(moment.eye, 1);
  // It stays as it was turned for as long as a tool is in hand.
  const bool turned = turntable_.advance(focused_ && study_.state().in_hand ? 0 : moment.seconds);
  if (annotations_.advance(moment.seconds) || turned) {
    apply_turn();
  } else if (focused_) {
    annotations_.follow(std::as_const(site_.tree)[turned_].transform, eye_);
  }
  if (moment.seconds > 0 && is_animated()) {
    seconds_ += moment.seconds;
    pose_parts();
  }
  study_.update(moment, focused_);
}

bool ModelExhibit::at_rest() const {
  return !fitted_ || (!focused_ && turntable_.at_rest() && annotations_.at_rest() &&
                      !is_animated() && !study_.is_on());
}

void ModelExhibit::pose_parts() {
  if (!is_animated()) {
    return;
  }
  const std::vector<glm::mat4> transforms = part_transforms_at(*fitted_->model, seconds_);
  const std::vector<render::Part>& at_rest = fitted_->model->parts;
  Node& piece = site_.tree[piece_];
  for (std::size_t index = 0; index < piece.parts.size(); ++index) {
    piece.parts[index].mesh = at_rest[index].mesh;
    piece.parts[index].transform = seconds_ > 0 ? transforms[index] : at_rest[index].transform;
  }
  if (!fitted_->model->deforms()) {
    return;
  }
  if (seconds_ > 0) {
    deform_parts(*fitted_->model, seconds_, piece.parts);
  }
  // Each new mesh would be indexed for picking, so pointers meet a pose of a moment ago.
  constexpr double pick_pose_lasts = 0.25;
  if (piece.pick_shapes.empty() || std::abs(seconds_ - picked_seconds_) > pick_pose_lasts) {
    piece.pick_shapes = piece.parts;
    picked_seconds_ = seconds_;
  }
}

void ModelExhibit::apply_turn() {
  const render::Box& box = fitted_->box;
  const glm::quat placed = glm::quat_cast(facing());
  const glm::quat rotation =
      glm::conjugate(placed) * turntable_.rotation() * placed * annotations_.turn();
  const bool is_turned = turntable_.is_turned() || annotations_.turn() != glm::quat(1, 0, 0, 0);
  const glm::mat4 turn = glm::mat4_cast(rotation);
  // It rises as it tilts, so that it never sinks into the plinth.
  const float reach = render::transformed({box.size() * -0.5F, box.size() * 0.5F}, turn).max.y;
  const glm::vec3 lift(0, std::max(reach - box.size().y / 2, 0.0F), 0);
  const glm::mat4 moved = moved_to(box.centre() + lift) * turn * moved_to(-box.centre());
  site_.tree[turned_].transform = is_turned ? moved : glm::mat4(1);
  annotations_.follow(site_.tree[turned_].transform, eye_);
  const StudyState& tools = study_.state();
  site_.tree[piece_].to_key_light =
      tools.lamp ? std::optional(placed * rotation * glm::vec3(direction_of(*tools.lamp)))
                 : std::nullopt;
  // The shadow is that of the whole piece at rest, under the room's lamp.
  const float truth = tools.slice || tools.lamp ? 0 : std::pow(std::abs(rotation.w), 24.0F);
  site_.tree[shadow_].tint.a = 0.35F + 0.65F * truth;
}

void ModelExhibit::ease_to(ExhibitChange change) {
  change.seconds = 1;
  apply_change(change);
}

void ModelExhibit::on_media_key(MediaKey key) {
  ease_to(annotations_.markers().change_for(key));
}

std::optional<Request> ModelExhibit::on_pointer(const pointers::PointerEvent& event) {
  if (study_.take(event)) {
    return std::nullopt;
  }
  const AnnotationMarkers& markers = annotations_.markers();
  if (event.action == pointers::PointerAction::click) {
    if (!markers.empty()) {
      ease_to(markers.change_for(event).value_or(markers.change_to(0)));
    }
    return site_.glide();
  }
  if (!fitted_ || (event.action == pointers::PointerAction::press &&
                   NodeId::unpacked(event.target()) != turned_)) {
    return std::nullopt;
  }
  const float radius = std::max(glm::length(fitted_->box.size()) * 0.35F, 0.1F);
  if (const auto turn = turntable_.dragged(event, radius); turn && is_rotation(*turn)) {
    apply_change({site_.id, {{"turn", turn_json(*turn)}}});
  }
  return std::nullopt;
}

}  // namespace vitrine::exhibits
