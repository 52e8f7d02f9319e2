#include <algorithm>

#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/folder/file_advice.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/zips/zip_contents.hpp"
#include "exhibits/editing/holding_still.hpp"
#include "exhibits/editing/key_edits.hpp"
#include "exhibits/editing/piece_edits.hpp"
#include "exhibits/editing/room_edits.hpp"
#include "exhibits/editing/tour_edits.hpp"
#include "exhibits/editing/written_arrangement.hpp"
#include "exhibits/layout/kept_arrangement.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

// From the scene's folder if it lies in that, so that the two can be moved together.
std::string name_of_piece(const fs::path& file, const fs::path& folder) {
  const auto refuse = [&](const std::string& why) {
    return CommandError(fmt::format("{}: {}", config::utf8(file), why));
  };
  if (std::error_code ignored; !is_regular_file(file, ignored)) {
    throw refuse("there is no such file; check its name and folder");
  }
  if (file_kind(file) == FileKind::none && !has_zip_name(file)) {
    const std::string advice = advice_by_name(file);
    throw refuse(advice.empty() ? "it is no model, picture, film, recording or PDF" : advice);
  }
  const auto whole = [](const fs::path& path) { return weakly_canonical(absolute(path)); };
  const fs::path named = whole(absolute(file).parent_path()) / file.filename();
  const fs::path inside = named.lexically_relative(whole(folder.empty() ? "." : folder));
  const bool is_outside = inside.empty() || *inside.begin() == "..";
  std::string name = config::generic_utf8(is_outside ? named : inside);
  if (is_outside && name.starts_with(R"(\\)")) {
    name.replace(0, 2, "//");  // a server's name, on Windows
  }
  if (config::decode_text(name) != name || name.find('\\') != std::string::npos) {
    throw refuse("its name has a backslash or is not UTF-8; rename it");
  }
  return name;
}

std::vector<std::string> names_of_pieces(std::span<const fs::path> files, const fs::path& folder) {
  std::vector<std::string> names;
  for (const fs::path& file : files) {
    if (std::error_code ignored; !is_directory(file, ignored)) {
      names.push_back(name_of_piece(file, folder));
      continue;
    }
    for (const fs::path& inside : list_exhibits(file).files) {
      names.push_back(name_of_piece(file / inside, folder));
    }
  }
  if (names.empty()) {
    throw CommandError("there is no model, picture, film, recording or PDF to add");
  }
  return names;
}

void append_pieces(Edit& edit, const std::vector<std::string>& names, const std::string& room) {
  for (const std::string& name : names) {
    config::TomlValue table =
        config::TomlValue::table({{"file", config::TomlValue::file_name(name)}});
    if (!room.empty()) {
      table.add("room", config::TomlValue::text(room));
    }
    edit.document().append({"exhibit"}, table);
  }
}

// Whether those from `first` on are indoors at their full size, and in the room if one is named.
bool are_housed(const Edit& edit, std::size_t first, const std::string& room) {
  const Arrangement& arranged = edit.arrangement();
  return std::ranges::all_of(
      std::span(arranged.layout.berths).subspan(first), [&](const Berth& berth) {
        const Placement& at = berth.placement;
        return berth.scale == 1 && (room.empty() || room_at(arranged, at) == room) &&
               (!arranged.building || arranged.building->bay_before(at.position, at.yaw) != no_bay);
      });
}

}  // namespace

void add_pieces(Edit& edit, std::span<const fs::path> files, const std::string& room) {
  const std::vector<std::string> names = names_of_pieces(files, edit.file().parent_path());
  const Edit before = edit;
  const std::size_t first = before.scene().exhibits.size();
  const bool is_an_empty_room = first == 0 && !edit.scene().kept && !edit.scene().plan;
  for (const std::string& wanted : room.empty() ? std::vector{room} : std::vector{room, {}}) {
    if (!is_an_empty_room &&
        change_alone(edit, {}, [&](Edit& trial) { append_pieces(trial, names, wanted); }) &&
        are_housed(edit, first, wanted)) {
      return;
    }
    edit = before;
  }
  if (edit.scene().kept) {
    throw CommandError(
        "there is no space left among the pieces; add a room, or have them all arranged afresh");
  }
  // Nothing has been held in its place yet, so Vitrine can make space.
  append_pieces(edit, names, "");
  edit.read_back();
}

void remove_piece(Edit& edit, std::size_t index) {
  const std::string id = edit.scene().exhibits[index].id;
  change_alone(edit, ids_with(edit, index), [&](Edit& trial) {
    config::TomlDocument& file = trial.document();
    std::vector<std::string> ids;
    std::ranges::transform(trial.scene().exhibits, std::back_inserter(ids), &ExhibitSpec::id);
    ids.erase(ids.begin() + static_cast<std::ptrdiff_t>(index));
    hand_over_place(trial, index);
    if (trial.scene().kept && trial.scene().kept->places.contains(id)) {
      file.remove(kept_place_path(id));
    }
    remove_steps_at(trial, id);
    file.remove(exhibit_path(index));
    keep_ids(trial, ids);
  });
}

}  // namespace vitrine::exhibits
