#include "exhibits/reading/step_target.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/assets/folder/file_names.hpp"

namespace vitrine::exhibits {
namespace {

// An id comes from a file's name, whose accents may be composed otherwise than they are typed.
bool same_name(std::string_view id, std::string_view typed) {
  const auto is_ascii = [](char byte) { return (byte & 0x80) == 0; };
  return std::ranges::all_of(typed, is_ascii) ? config::equal_ignoring_case(id, typed)
                                              : folded_name(id) == folded_name(typed);
}

std::string full_name(const StepTarget& target) {
  return target.scene->id + '/' + target.exhibit->id;
}

std::string advice_for(std::string_view name, const std::vector<StepTarget>& all,
                       bool several_scenes) {
  if (all.empty()) {
    return "the exhibition has none";
  }
  const bool in_full = several_scenes && name.find('/') != std::string_view::npos;
  std::vector<std::string> known;
  known.reserve(all.size());
  for (const StepTarget& target : all) {
    known.push_back(in_full ? full_name(target) : target.exhibit->id);
  }
  return config::suggest_name(name, known);
}

}  // namespace

std::optional<StepTarget> find_step_target(const config::Value& name,
                                           const std::vector<SceneSpec>& scenes,
                                           const SceneSpec& near) {
  const std::optional<std::string> written = name.as_text();
  if (!written) {
    return std::nullopt;
  }
  const std::string_view wanted = config::trimmed(*written);
  const std::size_t slash = wanted.find('/');
  const bool bare = slash == std::string_view::npos;
  const std::string_view id = bare ? wanted : wanted.substr(slash + 1);
  std::vector<StepTarget> all;
  std::vector<StepTarget> found;
  for (const SceneSpec& scene : scenes) {
    const bool searched = bare || same_name(scene.id, wanted.substr(0, slash));
    for (const ExhibitSpec& exhibit : scene.exhibits) {
      all.push_back({&scene, &exhibit});
      if (searched && same_name(exhibit.id, id)) {
        found.push_back(all.back());
      }
    }
  }
  const auto prefer = [&found](const auto& is_better) {
    if (std::ranges::any_of(found, is_better)) {
      std::erase_if(found, [&](const StepTarget& target) { return !is_better(target); });
    }
  };
  prefer([id](const StepTarget& target) { return target.exhibit->id == id; });
  prefer([&near](const StepTarget& target) { return target.scene == &near; });
  if (found.size() == 1) {
    return found.front();
  }
  name.error(found.empty()
                 ? fmt::format("there is no exhibit \"{}\"; {}", wanted,
                               advice_for(wanted, all, scenes.size() > 1))
                 : fmt::format(R"("{}" could be "{}" or "{}"; write the one that you mean)", wanted,
                               full_name(found[0]), full_name(found[1])));
  return std::nullopt;
}

}  // namespace vitrine::exhibits
