#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "exhibits/editing/edit.hpp"

namespace vitrine::exhibits {

struct NewStep {
  std::string exhibit;  // empty for none
  std::optional<camera::Viewpoint> viewpoint;
  nlohmann::json state;    // of the exhibit, now
  nlohmann::json opening;  // and as it was built
  std::string title;
  std::string text;
};

/// Adds to the end of the first tour, or starts one, and reads the edit back. Returns the step's
/// number, from 1.
int add_step(Edit& edit, const NewStep& step);

// These keep the tours in step with a change to the present scene, and only write.
/// A tour that is left with no step goes too.
void remove_steps_at(Edit& edit, const std::string& id);
void rename_in_steps(Edit& edit, const std::string& id, const std::string& new_id);
void renumber_annotation_in_steps(Edit& edit, const std::string& id, int removed);
void shift_step_views(Edit& edit, const glm::dvec2& by);

}  // namespace vitrine::exhibits
