#include "shell/editor/drag.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/hanging/venue_hanger.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "shell/editor/marks.hpp"

namespace vitrine::shell {
namespace {

using exhibits::Objection;

/// What hangs grows about its middle, and what stands about its foot.
glm::vec3 pivot_of(const exhibits::Space& space) {
  const glm::vec3 middle = space.piece.centre();
  return space.mounting == exhibits::Mounting::standing
             ? glm::vec3(middle.x, space.piece.min.y, middle.z)
             : glm::vec3(middle.x, middle.y, 0);
}

std::optional<glm::vec3> point_on_plane(const pointers::Ray& ray, const glm::vec3& point,
                                        const glm::vec3& normal) {
  const float distance = glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal);
  return distance > 0 && distance < 500 ? std::optional(ray.at(distance)) : std::nullopt;
}

}  // namespace

Drag::Drag(exhibits::Venue& venue, std::string id, Kind kind, const glm::vec3& grip)
    : jobs_(*venue.jobs()),
      id_(std::move(id)),
      kind_(kind),
      grip_(grip),
      hanger_(std::make_shared<exhibits::Hanger>(exhibits::hanger_for(venue, id_))),
      proposal_(hanger_->at_rest()) {
  for (const std::size_t index : exhibits::exhibits_moved_with(venue, id_)) {
    const exhibits::Site& site = venue.built_scene().exhibits()[index].site;
    if (carried_.empty()) {
      height_ = site.piece.size().y;
      shown_ = as_loaded(proposal_.berth, site);
      loaded_box_ = shown_.space.piece;
    }
    if (carried_.empty() || kind != Kind::resize) {
      tree_ = &site.tree;
      carried_.push_back({site.root, site.tree[site.root].transform, site.tree[site.root].cutaway});
    }
  }
}

Drag::~Drag() {
  put_back();
}

void Drag::put_back() {
  for (const Carried& each : carried_) {
    if (tree_->contains(each.root)) {
      (*tree_)[each.root].transform = each.transform;
      (*tree_)[each.root].cutaway = each.cutaway;
    }
  }
}

void Drag::turn_towards(const pointers::Ray& ray, bool snaps) {
  const exhibits::Placement& rest = hanger_->at_rest().berth.placement;
  if (const auto point = point_on_plane(ray, grip_, {0, 1, 0})) {
    const auto bearing = [&rest](const glm::vec3& spot) {
      return exhibits::yaw_towards(glm::vec2(spot.x, spot.z) - rest.position);
    };
    proposal_ = hanger_->turned_to(rest.yaw + bearing(*point) - bearing(grip_), snaps);
  }
}

void Drag::resize_towards(const pointers::Ray& ray) {
  const exhibits::Berth& rest = hanger_->at_rest().berth;
  const glm::vec3 local = pivot_of(rest.space);
  const glm::vec3 pivot = rest.placement.to_world(local);
  const bool stands = rest.space.mounting == exhibits::Mounting::standing;
  const glm::vec2 front =
      stands ? glm::vec2(ray.origin.x - grip_.x, ray.origin.z - grip_.z) : rest.placement.front();
  const auto point = point_on_plane(ray, grip_, {front.x, 0, front.y});
  if (!point) {
    return;
  }
  const glm::vec3 arm = grip_ - pivot;
  // A hung piece stops short of the floor.
  const float largest = stands ? 8 : std::max(2 * pivot.y / rest.space.piece.size().y, 1.0F);
  factor_ = std::clamp(glm::dot(*point - pivot, arm) / glm::dot(arm, arm), 0.1F, largest);
  exhibits::Space& space = proposal_.berth.space = rest.space;
  space.piece = {local + (space.piece.min - local) * factor_,
                 local + (space.piece.max - local) * factor_};
  if (stands) {
    space.extent.include(space.piece);
  } else {
    space.extent.min += space.piece.min - rest.space.piece.min;
    space.extent.max += space.piece.max - rest.space.piece.max;
  }
}

void Drag::follow(const pointers::Ray& ray, bool snaps) {
  constexpr float snapping_angle = glm::radians(0.7F);
  if (kind_ == Kind::turn) {
    turn_towards(ray, snaps);
  } else if (kind_ == Kind::resize) {
    resize_towards(ray);
  } else if (auto proposal = hanger_->along(ray, grip_, snaps ? snapping_angle : 0)) {
    proposal_ = *std::move(proposal);
  }
  const std::optional<Objection> overlap = hanger_->find_overlap(proposal_.berth);
  if (overlap || std::exchange(overlaps_, false)) {
    objection_ = overlap;
    overlaps_ = overlap.has_value();
  }
  is_judged_ = overlaps_;
}

void Drag::move_nodes() {
  const exhibits::Berth& rest = hanger_->at_rest().berth;
  const glm::vec3 pivot = pivot_of(rest.space);
  const glm::mat4 grown =
      glm::translate(glm::scale(glm::translate(glm::mat4(1), pivot), glm::vec3(factor_)), -pivot);
  shown_ = proposal_.berth;
  shown_.space.piece = render::transformed(loaded_box_, grown);
  const glm::mat4 moved =
      proposal_.berth.placement.matrix() * grown * glm::inverse(rest.placement.matrix());
  for (const Carried& each : carried_) {
    if (tree_->contains(each.root)) {
      exhibits::Node& node = (*tree_)[each.root];
      node.transform = moved * each.transform;
      node.cutaway = proposal_.berth.cutaway;
      node.visible = true;  // though the room that it came from has gone out of sight
    }
  }
}

void Drag::update() {
  move_nodes();
  if (judging_ && judging_->ready()) {
    const std::optional<Objection> verdict = judging_->get();
    judging_.reset();
    objection_ = overlaps_ ? objection_ : verdict;
  }
  if (!judging_ && !std::exchange(is_judged_, true)) {
    judging_.emplace(jobs_, exhibits::JobPriority::interactive,
                     [hanger = hanger_, berth = proposal_.berth] { return hanger->judge(berth); });
  }
}

std::function<void(EditSession&)> Drag::edit() const {
  const exhibits::Placement& now = proposal_.berth.placement;
  const exhibits::Placement& rest = hanger_->at_rest().berth.placement;
  const float change = glm::distance(now.position, rest.position) + std::abs(now.yaw - rest.yaw) +
                       std::abs(now.lift - rest.lift) + std::abs(factor_ - 1);
  if (change < 1e-3F) {
    return nullptr;
  }
  return [id = id_, kind = kind_, factor = factor_,
          place = PiecePlace{now.position, now.yaw, proposal_.elevation}](EditSession& edits) {
    if (kind == Kind::resize) {
      edits.resize(id, factor);
    } else if (kind == Kind::turn) {
      edits.turn(id, *place.yaw);
    } else {
      edits.move(id, place);
    }
  };
}

}  // namespace vitrine::shell
