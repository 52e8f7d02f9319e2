#include "exhibits/editing/edit.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/reading/exhibition_path.hpp"
#include "exhibits/venue/named.hpp"

namespace vitrine::exhibits {
namespace {

// A title can depend on the names of the other files, and so can a row of the catalogue.
void lend_blueprints(const SceneSpec& before, const Edit::Touched& touched, SceneSpec& scene) {
  std::map<std::string_view, const ExhibitSpec*> by_id;
  for (const ExhibitSpec& spec : before.exhibits) {
    by_id[spec.id] = &spec;
  }
  for (ExhibitSpec& spec : scene.exhibits) {
    const auto old = by_id.find(spec.id);
    if (old != by_id.end() && !touched.ids.contains(spec.id) && old->second->kind == spec.kind &&
        old->second->caption == spec.caption) {
      spec.blueprint = old->second->blueprint;
    }
  }
}

const SceneSpec& same_scene_in(const Exhibition& exhibition, const SceneSpec& scene) {
  const SceneSpec* same = exhibition.find_scene(scene.id);
  if (same == nullptr) {
    throw CommandError(
        fmt::format("the scene \"{}\" would be gone; enter another first", scene.id));
  }
  return *same;
}

}  // namespace

std::filesystem::path top_file_of(const Exhibition& exhibition) {
  std::error_code ignored;
  return is_directory(exhibition.path, ignored) ? exhibition.path / "exhibition.toml"
                                                : exhibition.path;
}

std::filesystem::path file_of(const Exhibition& exhibition, const SceneSpec& scene) {
  const std::filesystem::path own = config::path_of(scene.place.file);
  return own == exhibition.path ? top_file_of(exhibition) : own;
}

std::string first_error_of(const config::Diagnostics& diagnostics) {
  return config::to_string(*std::ranges::find(diagnostics.all(), config::Severity::error,
                                              &config::Diagnostic::severity));
}

Exhibition read_edited(const std::filesystem::path& path, const Reading& reading,
                       const SceneSpec& before, const Edit::Touched& touched,
                       config::Diagnostics& diagnostics) {
  std::optional<Exhibition> exhibition = read_exhibition(path, diagnostics, reading);
  if (!exhibition) {
    throw CommandError(first_error_of(diagnostics));
  }
  for (SceneSpec& scene : exhibition->scenes) {
    if (scene.id == before.id && !touched.all) {
      lend_blueprints(before, touched, scene);
    }
  }
  return *std::move(exhibition);
}

std::size_t index_in(const SceneSpec& scene, std::string_view id) {
  const std::vector<ExhibitSpec>& specs = scene.exhibits;
  return static_cast<std::size_t>(&spec_named(specs, id, "exhibit") - specs.data());
}

config::TomlDocument& Edit::document(const std::filesystem::path& file) {
  const auto open = documents_.find(file);
  return open != documents_.end()
             ? open->second
             : documents_.try_emplace(file, start_->bytes_of(file), file).first->second;
}

Drafts Edit::drafts() const {
  Drafts drafts;
  for (const auto& [file, document] : documents_) {
    drafts[file] = document.bytes();
  }
  return drafts;
}

Reading Edit::reading() const {
  Reading reading = start_->exhibition.reading;
  for (const auto& [file, document] : documents_) {
    reading.drafts[file] = document.bytes();
  }
  return reading;
}

void Edit::read_back() {
  config::Diagnostics told_later;
  const auto read = std::make_shared<ReadBack>(
      ReadBack{read_edited(start_->path, reading(), start_->scene, touched_, told_later)});
  read->scene = &same_scene_in(read->exhibition, start_->scene);
  read->arrangement.emplace(arrange(read->exhibition, *read->scene,
                                    start_->arrangement.surroundings.typesetter, told_later));
  read_ = read;
}

Arrangement Edit::arrange_in(const std::string& language) const {
  Reading translated = reading();
  translated.language = language;
  config::Diagnostics unheard;
  const Exhibition read = read_edited(start_->path, translated, scene(), {.all = true}, unheard);
  return arrange(read, same_scene_in(read, scene()), arrangement().surroundings.typesetter,
                 unheard);
}

std::vector<std::string> Edit::foresee_ids() const {
  config::Diagnostics unheard;
  const Exhibition read = read_what_can_be(start_->path, {reading()}, all_kinds(), unheard);
  std::vector<std::string> ids;
  std::ranges::transform(same_scene_in(read, scene()).exhibits, std::back_inserter(ids),
                         &ExhibitSpec::id);
  return ids;
}

config::TomlPath key_path(std::string_view key, config::TomlPath under) {
  while (!key.empty()) {
    const std::string_view part = key.substr(0, key.find('.'));
    under.emplace_back(std::string(config::trimmed(part)));
    key.remove_prefix(std::min(part.size() + 1, key.size()));
  }
  return under;
}

config::TomlPath exhibit_path(std::size_t index, std::string_view key) {
  return key_path(key, {"exhibit", index});
}

}  // namespace vitrine::exhibits
