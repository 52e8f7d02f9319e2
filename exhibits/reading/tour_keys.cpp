#include "exhibits/reading/tour_keys.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/reading/exhibit_keys.hpp"
#include "exhibits/reading/step_target.hpp"
#include "exhibits/scene/exhibit.hpp"
#include "exhibits/widgets/easing.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::ptrdiff_t longest_step_text = 800;

bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::vector<config::Table> at_most(std::size_t most, std::vector<config::Table> tables,
                                   std::string_view advice) {
  if (tables.size() > most) {
    tables[most].error(std::string(advice));
    std::ranges::for_each(std::span(tables).subspan(most), &config::Table::ignore_unused);
    tables.erase(tables.begin() + static_cast<std::ptrdiff_t>(most), tables.end());
  }
  return tables;
}

// A key that is no slip for one of the step's own was probably meant for another exhibit.
void refuse_keys_of_exhibits(const config::Table& step, const ExhibitSpec* exhibit) {
  std::vector<std::string> known;
  for (const auto& [key, use] : step.key_uses()) {
    known.push_back(key);
  }
  for (const std::string& key : step.keys()) {
    if (!config::nearest_name(key, known)) {
      step[key].error(fmt::format(
          "`{}` is no key of a step, and {}; remove it, or name an `exhibit` that takes it, such "
          "as a mathematical surface",
          key,
          exhibit != nullptr ? fmt::format("\"{}\" is a {}", exhibit->id, exhibit->kind)
                             : "this step has no exhibit"));
    }
  }
}

std::optional<camera::Viewpoint> read_viewpoint(const config::Table& step) {
  const std::optional<glm::vec2> spot = read_position(step["from"]);
  const std::optional<glm::dvec3> target = step["look_at"].triple(position_bounds);
  if (static_cast<bool>(step["from"]) != static_cast<bool>(step["look_at"])) {
    step.error("a step's own view needs both `from = [x, z]` and `look_at = [x, y, z]`; add one");
  }
  return spot && target ? std::optional(camera::Viewpoint{*spot, *target}) : std::nullopt;
}

/// Reads one tour's steps in order, since each goes on from those before it.
class StepReader {
 public:
  StepReader(const std::vector<SceneSpec>& scenes, const SceneSpec& home, config::Severity missing)
      : scenes_(scenes), missing_(missing), target_{&home} {}

  std::optional<TourStep> read(const config::Table& table) {
    const std::optional<camera::Viewpoint> viewpoint = read_viewpoint(table);
    if (viewpoint && !table["exhibit"]) {
      target_.exhibit = nullptr;
    }
    if (table["exhibit"]) {
      const auto found = find_step_target(table["exhibit"], scenes_, *target_.scene);
      target_ = found.value_or(target_);
      lost_ = !found || !found->exhibit->blueprint;
    }
    TourStep step{.place = table.place(),
                  .scene = target_.scene->id,
                  .exhibit = target_.exhibit != nullptr ? target_.exhibit->id : "",
                  .title = read_prose(table["title"]),
                  .text = read_prose(table["text"]),
                  .narration = read_narration({table}, missing_),
                  .seconds = table["seconds"].number({0.1, 86400}),
                  .ease_seconds = table["ease"].number({0, 600}).value_or(Easing::duration),
                  .viewpoint = viewpoint};
    if (const auto letters = std::ranges::count_if(step.text, starts_character);
        letters > longest_step_text) {
      table["text"].warning(fmt::format(
          "this text has {} characters, and over {} may be cut short; share it among more steps",
          letters, longest_step_text));
    }
    if (lost_) {
      table.ignore_unused();
      return std::nullopt;
    }
    if (target_.exhibit != nullptr) {
      std::any& state = states_[target_.exhibit];
      step.state = state = target_.exhibit->blueprint->read_step(table, state);
    }
    if (!step.state.has_value()) {
      refuse_keys_of_exhibits(table, target_.exhibit);
    }
    return step;
  }

 private:
  const std::vector<SceneSpec>& scenes_;
  config::Severity missing_;
  StepTarget target_;
  bool lost_ = false;  // the latest exhibit that was named is unknown or broken, as was reported
  std::map<const ExhibitSpec*, std::any> states_;
};

Tour read_tour(const config::Table& table, StepReader reader) {
  Tour tour{.id = std::string(config::trimmed(table["id"].as_text().value_or(""))),
            .title = read_prose(table["title"])};
  const std::vector<config::Table> steps =
      at_most(most_tour_steps, table["step"].tables(),
              fmt::format("a tour holds at most {} steps; part it in two", most_tour_steps));
  if (steps.empty()) {
    table.error("this tour has no steps; add a [[tour.step]] under it");
  }
  for (const config::Table& step : steps) {
    if (std::optional<TourStep> read = reader.read(step)) {
      tour.steps.push_back(*std::move(read));
    }
  }
  return tour;
}

}  // namespace

std::vector<Tour> read_tours(std::span<const TourSource> sources,
                             const std::vector<SceneSpec>& scenes, config::Severity missing) {
  std::vector<Tour> tours;
  std::map<std::string, config::SourcePlace> taken;  // by the id in lower case
  for (const TourSource& source : sources) {
    const auto own = std::ranges::find(scenes, source.scene, &SceneSpec::id);
    for (const config::Table& table :
         at_most(most_tours - tours.size(), source.table["tour"].tables(),
                 fmt::format("an exhibition holds at most {} tours; remove some", most_tours))) {
      if (scenes.empty()) {
        table.ignore_unused();
        continue;
      }
      Tour tour = read_tour(table, {scenes, own != scenes.end() ? *own : scenes.front(), missing});
      const config::Value id = table["id"];
      const auto [twin, is_new] = taken.emplace(config::lower_case(tour.id), id.place());
      if (!tour.id.empty() && !is_new) {
        id.error(fmt::format("the id \"{}\" is already used at {}; choose another", tour.id,
                             config::to_string(twin->second)));
      } else if (!tour.steps.empty()) {
        tours.push_back(std::move(tour));
      }
    }
  }
  for (Tour& tour : tours) {
    for (int number = 1; tour.id.empty(); ++number) {
      const std::string id = number == 1 ? "tour" : fmt::format("tour-{}", number);
      tour.id = taken.try_emplace(id).second ? id : "";
    }
    tour.title = tour.title.empty() ? tour.id : tour.title;
  }
  return tours;
}

}  // namespace vitrine::exhibits
