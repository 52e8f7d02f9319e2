#include "exhibits/reload/revision.hpp"

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/signs/title_lettering.hpp"
#include "exhibits/stage/stored_stage.hpp"
#include "exhibits/venue/arrangement.hpp"

namespace vitrine::exhibits {
namespace {

// An empty file would read as an empty room, but it is how most saves begin.
void refuse_emptied(const FileStates& files, config::Diagnostics& diagnostics) {
  for (const auto& [file, state] : files) {
    if (state.exists() && state.bytes == 0 &&
        config::equal_ignoring_case(config::utf8(file.extension()), ".toml")) {
      diagnostics.error({config::utf8(file)}, "the file is empty; save it again");
    }
  }
}

void prepare_scene(const SceneSpec& scene, const Typesetter& typesetter, Store& store,
                   Revision& revision) {
  const Surroundings surroundings{typesetter, scene.surround, scene.exhibits.size()};
  for (const ExhibitSpec& exhibit : scene.exhibits) {
    try {
      revision.prepared.push_back(exhibit.blueprint->prepare(store, surroundings));
    } catch (const AssetError& error) {
      revision.diagnostics.error({}, error.what());
    }
  }
  if (revision.diagnostics.has_errors()) {
    return;
  }
  config::Diagnostics told_on_building;
  const Arrangement arranged = arrange(*revision.exhibition, scene, typesetter, told_on_building);
  try {
    if (!scene.style.logo.empty()) {
      revision.prepared.push_back(stored_logo(store, scene.style, arranged.title_wall_color));
    }
  } catch (const AssetError& error) {
    told_on_building.warning({}, error.what());
  }
  if (!arranged.building) {  // which is baked chunk by chunk, once it stands
    revision.prepared.push_back(stored_stage(store, arranged.layout.plan));
  }
}

}  // namespace

Revision read_revision(const std::filesystem::path& path, FileStates files, std::string_view scene,
                       const Typesetter& typesetter, Store& store, const Reading& reading) {
  Revision revision{.files = std::move(files)};
  refuse_emptied(revision.files, revision.diagnostics);
  if (!revision.diagnostics.has_errors()) {
    revision.exhibition = read_exhibition(path, revision.diagnostics, reading);
  }
  prepare_revision(revision, scene, typesetter, store);
  return revision;
}

void prepare_revision(Revision& revision, std::string_view scene, const Typesetter& typesetter,
                      Store& store) {
  if (revision.exhibition) {
    const SceneSpec* same = revision.exhibition->find_scene(scene);
    prepare_scene(same != nullptr ? *same : revision.exhibition->scenes.front(), typesetter, store,
                  revision);
  }
  if (revision.diagnostics.has_errors()) {
    revision.exhibition.reset();
    revision.prepared.clear();
  }
}

}  // namespace vitrine::exhibits
