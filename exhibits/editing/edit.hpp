#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "config/editing/toml_document.hpp"
#include "exhibits/venue/arrangement.hpp"

namespace vitrine::exhibits {

/// The bytes of exhibition files.
using Drafts = std::map<std::filesystem::path, std::string>;

/// The file that describes an exhibition. For a bare folder, the one that it would gain.
std::filesystem::path top_file_of(const Exhibition& exhibition);

/// Likewise for a scene.
std::filesystem::path file_of(const Exhibition& exhibition, const SceneSpec& scene);

/// Throws CommandError if the scene has no such exhibit.
std::size_t index_in(const SceneSpec& scene, std::string_view id);

/// One change to an exhibition's files, while it is made. It alters text, and reads that back to
/// learn what comes of it. It writes nothing to the disk, and a copy is a trial that can be
/// dropped. What cannot be done throws CommandError or TomlEditError.
class Edit {
 public:
  /// What an edit starts from. It must outlive the edit.
  struct Start {
    std::filesystem::path path;  // as the user gave it
    const Exhibition& exhibition;
    const SceneSpec& scene;
    const Arrangement& arrangement;
    /// The bytes in hand for one of the exhibition's files.
    std::function<std::string(const std::filesystem::path&)> bytes_of;
  };

  explicit Edit(const Start& start) : start_(&start) {}

  // These three are as of the latest `read_back`.
  const Exhibition& exhibition() const { return read_ ? read_->exhibition : start_->exhibition; }
  const SceneSpec& scene() const { return read_ ? *read_->scene : start_->scene; }
  const Arrangement& arrangement() const {
    return read_ ? *read_->arrangement : start_->arrangement;
  }
  std::size_t index_of(std::string_view id) const { return index_in(scene(), id); }

  config::TomlDocument& document(const std::filesystem::path& file);
  /// Those of the scene.
  std::filesystem::path file() const { return file_of(exhibition(), scene()); }
  config::TomlDocument& document() { return document(file()); }
  /// Says that the exhibit's own keys have changed, besides those of its place, so that it must be
  /// built again. Without an id, all must.
  void touch(const std::string& id) { touched_.ids.insert(id); }
  void touch_all() { touched_.all = true; }

  /// Reads and lays out the text as it is now. It throws the first error, if there is one.
  void read_back();
  /// The same in another language, and without keeping it.
  Arrangement arrange_in(const std::string& language) const;
  /// The ids that the scene's exhibits would now have, even if something else is wrong.
  std::vector<std::string> foresee_ids() const;

  struct Touched {
    std::set<std::string> ids;
    bool all = false;
  };
  const Touched& touched() const { return touched_; }
  /// Of every file that it has opened.
  Drafts drafts() const;

 private:
  struct ReadBack {
    Exhibition exhibition;
    const SceneSpec* scene = nullptr;
    std::optional<Arrangement> arrangement;
  };

  Reading reading() const;

  const Start* start_;
  std::map<std::filesystem::path, config::TomlDocument> documents_;
  Touched touched_;
  std::shared_ptr<const ReadBack> read_;
};

/// The table of the scene's exhibit, or a key of it, whose parts dots may divide.
config::TomlPath exhibit_path(std::size_t index, std::string_view key = {});
config::TomlPath key_path(std::string_view key, config::TomlPath under = {});

/// There must be one.
std::string first_error_of(const config::Diagnostics& diagnostics);

/// Reads an edited exhibition, and throws CommandError with its first error. Exhibits of `before`
/// that were not touched lend it their blueprints, by which a venue knows to keep them.
Exhibition read_edited(const std::filesystem::path& path, const Reading& reading,
                       const SceneSpec& before, const Edit::Touched& touched,
                       config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
