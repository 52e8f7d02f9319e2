#include "exhibits/kinds/tools/study.hpp"

#include <fmt/core.h>

#include "exhibits/base/change.hpp"
#include "exhibits/scene/publication.hpp"

namespace vitrine::exhibits {

Study::Study(Exhibit& owner, Site& site, NodeId frame, ToolSet tools, Prompts prompts,
             std::function<void()> changed)
    : owner_(owner),
      site_(site),
      frame_(frame),
      tools_(tools),
      prompts_(std::move(prompts)),
      changed_(std::move(changed)) {}

void Study::set_piece(const render::Box& box, const TrueScale& scale, StudyWork::Load load) {
  work_ =
      std::make_unique<StudyWork>(site_, StudySubject{tools_, box, scale}, std::move(load), [this] {
        lay_tape();
        changed_();
      });
  work_->follow(state_);
}

void Study::write_state(ExhibitState& state, StateTime when) const {
  state.update(state_json(when == StateTime::opening ? StudyState() : state_, tools_));
}

void Study::apply_change(const ExhibitChange& change,
                         const std::function<void(const ExhibitChange&)>& apply_rest) {
  StudyState after = state_after(state_, tools_, change);
  apply_rest(without_tools(change, tools_));
  if (after == state_) {
    return;
  }
  state_ = std::move(after);
  if (work_) {
    work_->follow(state_);
  }
  changed_();
}

ExhibitChange Study::change_to(const StudyState& state) const {
  return {site_.id, state_json(state, tools_)};
}

ExhibitChange Study::change_for(std::string_view key) const {
  return change_to(after_key(state_, key));
}

glm::dmat4 Study::world_from_frame() const {
  return copy_from_piece_ * glm::dmat4(site_.tree.world_from(frame_));
}

pointers::Ray Study::own_ray(const pointers::Ray& ray) const {
  const glm::dmat4 from_world = glm::inverse(world_from_frame());
  return {from_world * glm::dvec4(ray.origin, 1),
          glm::normalize(glm::dmat3(from_world) * glm::dvec3(ray.direction))};
}

std::optional<Workpiece> Study::workpiece() const {
  if (!work_ || work_->whole() == nullptr) {
    return std::nullopt;
  }
  return Workpiece{work_->subject(), work_->whole()->specimen, work_->section()};
}

void Study::lay_tape() {
  const std::optional<Workpiece> piece = workpiece();
  if (!piece) {
    return;
  }
  work_->unless_lost([&] {
    for (const pointers::Ray& ray : std::exchange(clicks_, {})) {
      if (state_.in_hand == Tool::measure) {
        owner_.apply_change(change_to(after_click(state_, *piece, sight_, ray)));
      }
    }
  });
}

bool Study::take_click(const pointers::Ray& ray) {
  if (state_.in_hand != Tool::measure) {
    return false;
  }
  clicks_.push_back(own_ray(ray));
  lay_tape();
  return true;
}

// The router never clicks on a model, which the slightest move turns. No hand is that still.
bool Study::follow_tap(const pointers::PointerEvent& event) {
  using enum pointers::PointerAction;
  if (event.action == press) {
    tap_.emplace(event.pointer, event.ray);
  } else if (tap_ && tap_->first == event.pointer && event.action == drag) {
    const float strayed = glm::distance(tap_->second.direction, event.ray.direction);
    if (event.hit && event.hit->is_handle && strayed <= event.source->click_tolerance()) {
      return true;
    }
    tap_.reset();
  } else if (tap_ && tap_->first == event.pointer) {
    if (event.action == release) {
      take_click(tap_->second);
    }
    tap_.reset();
  }
  return event.action == click;
}

bool Study::take(const pointers::PointerEvent& event) {
  if (!marks_ || !marks_->owns(event)) {
    return state_.in_hand == Tool::measure && event.target() == frame_.packed() &&
           follow_tap(event);
  }
  const std::optional<StudyMarks::Pull> pull = marks_->pulled(event);
  if (const std::optional<Workpiece> piece = workpiece(); pull && piece) {
    work_->unless_lost([&] {
      owner_.apply_change(change_to(after_drag(state_, *piece, sight_, pull->handle, pull->ray)));
    });
  }
  return true;
}

void Study::update(const Moment& moment, bool focused) {
  // Marks keep their size in the view and show through things, which would clutter a whole room.
  const glm::dvec3 target = site_.viewpoint.target;
  const double reach = 1.5 * glm::distance(site_.viewpoint.spot, camera::on_floor(target));
  if (!work_ || !is_on() ||
      (!focused && glm::distance(camera::on_floor(moment.eye), camera::on_floor(target)) > reach)) {
    marks_.reset();
    return;
  }
  if (!marks_) {
    marks_ =
        std::make_unique<StudyMarks>(WidgetSite{site_.tree, site_.typesetter, frame_, 1}, prompts_);
  }
  sight_ = {own_ray({moment.eye}).origin, moment.text_angle};
  marks_->node().transform =
      glm::inverse(glm::dmat4(site_.tree.world_from(frame_))) * world_from_frame();
  marks_->show(work_->subject(), state_, sight_);
}

nlohmann::json Study::measure(const std::array<pointers::Ray, 2>& rays) {
  if (!work_) {
    throw CommandError(fmt::format("\"{}\" is not shown, so it cannot be measured", site_.id));
  }
  const std::shared_ptr<const WholePiece> whole = work_->whole_at_once();
  const Workpiece piece{work_->subject(), whole->specimen, work_->section()};
  const glm::mat4 world = site_.tree.world_from(frame_);
  StudyState state = state_;
  try {
    state.tape = piece.tape_between({own_ray(rays[0]), own_ray(rays[1])});
  } catch (const AssetError& error) {
    throw CommandError(fmt::format("\"{}\" cannot be read: {}", site_.id, error.cause()));
  }
  nlohmann::json reply{{"units", name_of(piece.subject.scale.units)}};
  for (const glm::dvec3& end : state.tape) {
    const glm::vec3 at = world * glm::vec4(piece.subject.point_at(end), 1);
    reply["points"].push_back({at.x, at.y, at.z});
  }
  reply["length"] = piece.subject.length_of(state.tape).value_or(0);
  // It is not taken in hand, since the view would make room for its keys, and the same pixels
  // would then be other points.
  if (tools_.has(Tool::measure)) {
    owner_.apply_change(change_to(state));
  }
  return reply;
}

void Study::inspect(nlohmann::json& reply) const {
  if (tools_.empty() || !work_) {
    return;
  }
  write_state(reply, StateTime::present);
  reply.update(readings_of(work_->subject(), state_, work_->section()));
  reply["handles"] = nlohmann::json::object();
  if (marks_) {
    marks_->inspect(reply);
  }
}

void Study::publish(Publication& publication) const {
  if (tools_.empty() || !work_) {
    return;
  }
  nlohmann::json& entry = publication.entry["study"] = work_->subject();
  const glm::mat4 world = site_.tree.world_from(frame_);
  for (int column = 0; column < 4; ++column) {
    for (int row = 0; row < 4; ++row) {
      entry["frame"].push_back(world[column][row]);
    }
  }
}

}  // namespace vitrine::exhibits
