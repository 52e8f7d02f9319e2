#pragma once

#include <memory>

#include "exhibits/base/async_job.hpp"
#include "exhibits/hanging/hanger.hpp"
#include "exhibits/venue/venue.hpp"
#include "shell/editing/edit_session.hpp"

namespace vitrine::shell {

/// A piece while a pointer moves, turns or resizes it. It only moves the piece's nodes, and puts
/// them back when it goes, which must be before the scene is read again.
class Drag {
 public:
  enum class Kind { move, turn, resize };

  /// `grip` is the point of the world that was pressed. `venue` must outlive it.
  Drag(exhibits::Venue& venue, std::string id, Kind kind, const glm::vec3& grip);
  Drag(const Drag&) = delete;
  Drag& operator=(const Drag&) = delete;
  ~Drag();

  void follow(const pointers::Ray& ray, bool snaps);
  /// Once a frame. Whether a way is blocked is worked out on a worker, and taken in here.
  void update();
  /// Shows the piece where it has been carried to, or where it came from.
  void move_nodes();
  void put_back();

  const std::string& id() const { return id_; }
  Kind kind() const { return kind_; }
  const exhibits::Proposal& proposal() const { return proposal_; }
  /// The proposal's berth, with the box that the piece really has.
  const exhibits::Berth& shown() const { return shown_; }
  /// Its height, for the curator to read.
  float height() const { return height_ * factor_; }
  const std::optional<exhibits::Objection>& objection() const { return objection_; }
  /// The one edit that dropping it here makes. Empty if it has not moved.
  std::function<void(EditSession&)> edit() const;

 private:
  struct Carried {
    exhibits::NodeId root;
    glm::mat4 transform{1};
    std::optional<glm::vec4> cutaway;
  };

  void resize_towards(const pointers::Ray& ray);
  void turn_towards(const pointers::Ray& ray, bool snaps);

  exhibits::JobSystem& jobs_;
  std::string id_;
  Kind kind_;
  glm::vec3 grip_;
  std::shared_ptr<const exhibits::Hanger> hanger_;
  exhibits::SceneTree* tree_ = nullptr;  // the venue's
  std::vector<Carried> carried_;
  exhibits::Proposal proposal_;
  exhibits::Berth shown_;
  render::Box loaded_box_;
  float height_ = 0;
  float factor_ = 1;
  std::optional<exhibits::Objection> objection_;
  std::optional<exhibits::AsyncJob<std::optional<exhibits::Objection>>> judging_;
  bool is_judged_ = true;
  bool overlaps_ = false;
};

}  // namespace vitrine::shell
