#include "exhibits/editing/tour_edits.hpp"

#include <algorithm>
#include <ranges>

#include "config/numbers.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/editing/step_keys.hpp"
#include "exhibits/editing/written_arrangement.hpp"
#include "exhibits/scene/state_bridge.hpp"

namespace vitrine::exhibits {
namespace {

struct WrittenStep {
  const TourStep& step;
  config::TomlDocument& file;
  std::size_t tour = 0;  // among those of its file
  std::size_t index = 0;

  config::TomlPath path(std::string_view key = {}) const {
    return key_path(key, {"tour", tour, "step", index});
  }
};

// Those of the present scene. With an id, those that stop at that exhibit.
std::vector<WrittenStep> written_steps(Edit& edit, const std::optional<std::string>& id) {
  std::vector<WrittenStep> found;
  std::map<std::string, std::size_t> tours_in_file;
  for (const Tour& tour : edit.exhibition().tours) {
    const std::string& file = tour.steps.front().place.file;
    const std::size_t number = tours_in_file[file]++;
    for (std::size_t index = 0; index < tour.steps.size(); ++index) {
      const TourStep& step = tour.steps[index];
      if (step.scene == edit.scene().id && step.exhibit == id.value_or(step.exhibit)) {
        found.push_back({step, edit.document(config::path_of(file)), number, index});
      }
    }
  }
  return found;
}

config::TomlValue step_target(const Edit& edit, const std::string& id) {
  return config::TomlValue::text(edit.exhibition().scenes.size() > 1 ? edit.scene().id + '/' + id
                                                                     : id);
}

config::TomlValue point_value(const glm::dvec3& point) {
  using config::TomlValue;
  return TomlValue::list({TomlValue::rounded(point.x, 3), TomlValue::rounded(point.y, 3),
                          TomlValue::rounded(point.z, 3)});
}

// What the exhibit's state would be at a new last step that set nothing.
nlohmann::json inherited_state(const Edit& edit, const NewStep& step) {
  nlohmann::json state = step.opening;
  if (edit.exhibition().tours.empty()) {
    return state;
  }
  for (const TourStep& earlier : std::views::reverse(edit.exhibition().tours.front().steps)) {
    const ExhibitState* values = step_values(earlier.state);
    if (earlier.scene == edit.scene().id && earlier.exhibit == step.exhibit && values != nullptr) {
      state.update(*values);
      break;
    }
  }
  return state;
}

}  // namespace

int add_step(Edit& edit, const NewStep& step) {
  config::TomlValue table;
  if (!step.exhibit.empty()) {
    table.add("exhibit", step_target(edit, step.exhibit));
  }
  for (const auto& [key, words] : {std::pair("title", step.title), {"text", step.text}}) {
    if (!words.empty()) {
      table.add(key, config::TomlValue::text(words));
    }
  }
  if (step.viewpoint) {
    table.add("from", position_value(step.viewpoint->spot));
    table.add("look_at", point_value(step.viewpoint->target));
  }
  if (step.state.is_object()) {
    add_state_keys(edit.scene().exhibits[edit.index_of(step.exhibit)].kind, step.state,
                   inherited_state(edit, step), table);
  }
  const std::vector<Tour>& tours = edit.exhibition().tours;
  config::TomlDocument& file =
      tours.empty() ? edit.document()
                    : edit.document(config::path_of(tours.front().steps.front().place.file));
  if (tours.empty()) {
    file.append({"tour"},
                config::TomlValue::table(
                    {{"title", config::TomlValue::text(edit.exhibition().prompts("Tour"))}}));
  }
  file.append({"tour", std::size_t{0}, "step"}, table);
  edit.read_back();
  const std::vector<TourStep>& steps = edit.exhibition().tours.front().steps;
  if (steps.back().scene != edit.scene().id) {
    throw CommandError("the tour is in another scene so far; go to an exhibit, and add that first");
  }
  return static_cast<int>(steps.size());
}

void remove_steps_at(Edit& edit, const std::string& id) {
  const std::vector<WrittenStep> steps = written_steps(edit, id);
  for (const WrittenStep& written : std::views::reverse(steps)) {
    const bool is_the_last = written.file.count({"tour", written.tour, "step"}) == 1;
    written.file.remove(is_the_last ? config::TomlPath{"tour", written.tour} : written.path());
  }
}

void rename_in_steps(Edit& edit, const std::string& id, const std::string& new_id) {
  for (const WrittenStep& written : written_steps(edit, id)) {
    if (written.file.has(written.path("exhibit"))) {
      written.file.set(written.path("exhibit"), step_target(edit, new_id));
    }
  }
}

void renumber_annotation_in_steps(Edit& edit, const std::string& id, int removed) {
  for (const WrittenStep& written : written_steps(edit, id)) {
    const config::TomlPath key = written.path("annotation");
    const std::optional<double> number = config::parse_number(written.file.words(key).value_or(""));
    if (number == removed || number == 0) {
      written.file.remove(key);
    } else if (number > removed) {
      written.file.set(key, config::TomlValue::number(*number - 1));
    }
  }
}

void shift_step_views(Edit& edit, const glm::dvec2& by) {
  for (const WrittenStep& written : written_steps(edit, std::nullopt)) {
    if (const std::optional<camera::Viewpoint>& view = written.step.viewpoint) {
      written.file.set(written.path("from"), position_value(view->spot + by));
      written.file.set(written.path("look_at"),
                       point_value(view->target + camera::at_height(by, 0)));
    }
  }
}

}  // namespace vitrine::exhibits
