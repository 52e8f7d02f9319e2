#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "exhibits/venue/venue.hpp"
#include "pointers/pointer_event.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::tests {

/// An exhibition of one exhibit, "s", whose visitor stands at its viewpoint.
class VisitedSurface {
 public:
  explicit VisitedSurface(const std::string& keys);

  /// What reading the keys reports.
  static std::string problems_in(const std::string& keys);

  exhibits::Exhibit& exhibit() { return venue_.exhibit("s"); }
  exhibits::Venue& venue() { return venue_; }
  const glm::vec3& eye() const { return eye_; }

  /// Once all is drawn.
  nlohmann::json inspect();
  /// The place of a control, named as a JSON pointer below `controls`.
  glm::vec3 control(const std::string& path);

  /// Picks from the eye, as a pointer would.
  void drag(const glm::vec3& from, const glm::vec3& to);
  /// And lets a second pass.
  void click(const glm::vec3& at);

 private:
  void gesture(const glm::vec3& from, const glm::vec3& to,
               std::initializer_list<pointers::PointerAction> after_press);

  exhibits::Typesetter typesetter_;
  exhibits::Venue venue_;
  glm::vec3 eye_{0};
};

}  // namespace vitrine::tests
