#include "exhibits/publish/words.hpp"

#include <fmt/format.h>

#include "exhibits/handout/html.hpp"
#include "exhibits/publish/recordings.hpp"
#include "exhibits/scene/state_bridge.hpp"
#include "exhibits/signs/transcript.hpp"
#include "exhibits/text/markdown.hpp"

namespace vitrine::exhibits {
namespace {

std::string caption_line(std::string_view tag, std::string_view role, std::string_view text) {
  return text.empty()
             ? ""
             : fmt::format(R"(<{0} class="{1}"><bdi>{2}</bdi></{0}>)", tag, role, line_html(text));
}

}  // namespace

std::string caption_html(const Caption& caption, bool is_wall_text) {
  return caption_line("p", "maker", caption.maker) + caption_line("h2", "title", caption.title) +
         caption_line("p", "date", caption.date) + caption_line("p", "medium", caption.medium) +
         caption_line("p", "dimensions", caption.dimensions) +
         prose_html(caption.text, 3, is_wall_text ? 0 : shortest_wrapped_line) +
         caption_line("p", "credit", caption.credit) + caption_line("p", "number", caption.number) +
         caption_line("p", "rights", caption.rights);
}

void add_narration(const Publishing& publishing, const NarrationSpec& narration,
                   nlohmann::json& entry) {
  if (narration.audio.empty() && narration.transcript.empty()) {
    return;
  }
  nlohmann::json& added = entry["narration"] =
      narration.audio.empty() ? nlohmann::json::object() : recording_entry(publishing, narration);
  added["autoplay"] = narration.autoplay;
  added["transcript"] = prose_html(Transcript::as_prose(narration.transcript), 4);
}

nlohmann::json tour_entry(const Publishing& publishing, const Tour& tour) {
  nlohmann::json steps = nlohmann::json::array();
  for (const TourStep& step : tour.steps) {
    const ExhibitState* state = step_values(step.state);
    nlohmann::json entry{{"scene", step.scene},
                         {"exhibit", step.exhibit},
                         {"title", without_markdown(step.title)},
                         {"html", caption_html({.title = step.title, .text = step.text})},
                         {"easeSeconds", step.ease_seconds},
                         {"state", state != nullptr ? *state : ExhibitState()}};
    if (step.seconds) {
      entry["seconds"] = *step.seconds;
    }
    if (const std::optional<camera::Viewpoint>& own = step.viewpoint) {
      entry["viewpoint"] = {{"spot", {own->spot.x, own->spot.y}},
                            {"target", {own->target.x, own->target.y, own->target.z}}};
    }
    add_narration(publishing, step.narration, entry);
    steps.push_back(std::move(entry));
  }
  return {{"id", tour.id}, {"title", without_markdown(tour.title)}, {"steps", std::move(steps)}};
}

nlohmann::json prompts_entry(const Prompts& prompts) {
  nlohmann::json translations = nlohmann::json::object();
  for (const Prompt& prompt : all_prompts()) {
    if (std::string text = prompts.named(prompt.name); text != prompt.english) {
      translations[std::string(prompt.english)] = std::move(text);
    }
  }
  return translations;
}

}  // namespace vitrine::exhibits
