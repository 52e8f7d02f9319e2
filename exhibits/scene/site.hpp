#pragma once

#include <any>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "config/diagnostics.hpp"
#include "exhibits/base/workers.hpp"
#include "exhibits/scene/request.hpp"
#include "exhibits/scene/scene_tree.hpp"
#include "exhibits/scene/space.hpp"
#include "exhibits/text/typesetter.hpp"

namespace vitrine::exhibits {

class Store;
class Streamer;
struct Figure;

/// What an exhibit leaves to the one that takes its id in a reload. Each kind has types of its own.
struct Memory {
  std::any state;  // what the visitor has done to one that has no `visitor_state`
  std::any look;   // to show until the new look is ready; dropped at once if nobody takes the id
};

/// An exhibit's place in a scene, and all that it may use there. It outlives the exhibit.
struct Site {
  SceneTree& tree;
  const Typesetter& typesetter;  // outlives every job, so workers may use it
  Workers& workers;
  config::Diagnostics& diagnostics;  // the shell prints what is added during the visit
  Surround surround = Surround::gallery;
  std::string id;
  NodeId root;  // in the frame of its Space, with Touch::piece. Exhibits spawn below it.
  Placement placement;
  glm::vec3 to_key_light{0, 1, 0};  // in the world
  camera::Viewpoint viewpoint;      // in the world, and clear
  int loads = 0;                    // that have not finished
  std::shared_ptr<Store> store;
  Memory memory;                   // only while the exhibit is built
  NodeId placard;                  // its label, if it has one
  std::vector<NodeId> labels;      // its panels, which a still leaves out with the placard
  Streamer* streamer = nullptr;    // for a piece that comes in grades
  std::shared_ptr<Figure> figure;  // set by an exhibit that can have a plain view to itself
  glm::vec3 wall_color = usual_wall_color;  // linear: of whatever is behind it, if it hangs

  // For the time that it has the focus. An exhibit may change these whenever it likes.
  /// In its own frame: what fills the view, and is never covered by the reader. It starts as the
  /// piece of its Space.
  render::Box piece;
  render::Box controls;     // likewise kept in view and uncovered, such as a row under the piece
  std::string reader_note;  // Markdown to head the reader, such as an open annotation
  /// Whether its whole caption is part of what it shows, so that the reader waits to be asked for.
  bool shows_caption = false;

  GlideRequest glide() const { return {id, viewpoint, std::nullopt}; }
  /// Looks down on `target`, a point of its own frame, from `height` above it.
  GlideRequest glide_from_above(const glm::vec3& target, float height) const;

  /// Calls `work()` on a worker at once, and then `apply(result)` on the scene's thread, unless the
  /// scene has been left. So `work` must own what it uses, and `apply` may use the exhibit. Jobs
  /// may finish in any order.
  template <typename Work, typename Apply>
  void compute(Work work, Apply apply) {
    workers.submit(job_of(std::move(work), std::move(apply)));
  }

  /// As `compute`, but nearer exhibits go first, and it counts in the scene's progress.
  template <typename Work, typename Apply>
  void load(Work work, Apply apply) {
    ++loads;
    auto counted = [this, apply = std::move(apply)](auto&& result) mutable {
      --loads;
      apply(std::forward<decltype(result)>(result));
    };
    workers.submit(job_of(std::move(work), std::move(counted)), glm::vec3(viewpoint.target));
  }

 private:
  template <typename Work, typename Apply>
  static Workers::Job job_of(Work work, Apply apply) {
    return [work = std::move(work), apply = std::move(apply)]() mutable -> Workers::Finish {
      return [result = std::make_shared<decltype(work())>(work()),
              apply = std::move(apply)]() mutable { apply(std::move(*result)); };
    };
  }
};

}  // namespace vitrine::exhibits
