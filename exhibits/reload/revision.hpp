#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "exhibits/cache/file_states.hpp"
#include "exhibits/exhibition/exhibition.hpp"

namespace vitrine::exhibits {

class Store;

/// An exhibition that has been read again.
struct Revision {
  std::optional<Exhibition> exhibition;  // nothing after an error
  config::Diagnostics diagnostics;
  FileStates files;
  /// What the scene will show. Keep it until `Venue::revise` has returned.
  std::vector<std::shared_ptr<const void>> prepared;
  bool is_edit = false;  // it was made in the editor, and not by saving a file
  /// A copy of `exhibition`, if one has been given to `Venue::prepare_revision`.
  std::shared_ptr<Exhibition> in_venue;
};

/// Does the slow part of a reload, on any thread: it reads, loads again the changed pieces of
/// `scene` that are on show, and bakes its stage if that has changed. It is an error if such a
/// piece can no longer be loaded. `files` are the exhibition's sources, just surveyed.
Revision read_revision(const std::filesystem::path& path, FileStates files, std::string_view scene,
                       const Typesetter& typesetter, Store& store, const Reading& reading = {});
/// The same, for an exhibition that has been read already.
void prepare_revision(Revision& revision, std::string_view scene, const Typesetter& typesetter,
                      Store& store);

}  // namespace vitrine::exhibits
