#include "shell/bar/tool_keys.hpp"

#include "exhibits/base/change.hpp"
#include "exhibits/kinds/tools/study.hpp"

namespace vitrine::shell {
namespace {

using exhibits::Tool;

const exhibits::Study* study_in_focus(exhibits::Venue& venue) {
  const std::optional<std::string>& focus = venue.focus();
  const exhibits::Study* study = focus ? venue.exhibit(*focus).study() : nullptr;
  return study != nullptr && !study->tools().empty() && study->work() != nullptr ? study : nullptr;
}

std::string label_of(Tool tool, const exhibits::Prompts& prompts) {
  if (tool == Tool::measure) {
    return prompts("Measure");
  }
  return tool == Tool::slice ? prompts("Slice") : prompts("Light");
}

std::string advice_on(Tool tool, const exhibits::Prompts& prompts) {
  if (tool == Tool::measure) {
    return prompts("Choose two points, or drag an end.");
  }
  return tool == Tool::slice ? prompts("Drag the beads to move and turn the cut.")
                             : prompts("Drag the lamp. Near the rim, its light rakes.");
}

}  // namespace

unsigned tool_keys_look(exhibits::Venue& venue) {
  const exhibits::Study* study = study_in_focus(venue);
  if (study == nullptr) {
    return 0;
  }
  const exhibits::StudyState& state = study->state();
  unsigned look = (state.color ? 1 : 2) + (study->work()->is_loading() ? 2 : 0);
  for (const Tool tool : exhibits::all_tools) {
    for (const bool fact : {study->tools().has(tool), state.is_on(tool), state.in_hand == tool}) {
      look = 2 * look + (fact ? 1 : 0);
    }
  }
  return look;
}

void add_tool_keys(
    StripWords& words, exhibits::Venue& venue,
    const std::function<BarKey(std::string name, std::string label, std::function<void()>)>& key) {
  const exhibits::Study* study = study_in_focus(venue);
  if (study == nullptr) {
    return;
  }
  const exhibits::StudyState& state = study->state();
  const exhibits::Prompts& prompts = venue.exhibition().prompts;
  const auto add = [&](const std::string& name, std::string label, bool selected = false) {
    words.keys.push_back(key(name, std::move(label), [&venue, name] {
      if (const exhibits::Study* present = study_in_focus(venue)) {
        venue.apply(present->change_for(name));
      }
    }));
    words.keys.back().selected = selected;
  };
  // The strip grows to the left, so the tools' own keys stay under the pointer.
  if (state.in_hand && words.heading.empty()) {
    words.heading = study->work()->is_loading() ? prompts("Loading the full mesh")
                                                : advice_on(*state.in_hand, prompts);
    words.keys.clear();
    add("done", prompts("Done"));
    if (state.in_hand == Tool::slice) {
      add("turn", prompts("Next cut"));
      add("flip", prompts("Other half"));
    } else if (state.in_hand == Tool::light) {
      add("color", prompts("Colour"), state.color);
    }
  }
  for (const Tool tool : exhibits::all_tools) {
    if (study->tools().has(tool)) {
      add(std::string(name_of(tool)), label_of(tool, prompts), state.is_on(tool));
    }
  }
}

}  // namespace vitrine::shell
