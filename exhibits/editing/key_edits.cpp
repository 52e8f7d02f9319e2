#include "exhibits/editing/key_edits.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "exhibits/editing/holding_still.hpp"
#include "exhibits/editing/room_edits.hpp"
#include "exhibits/editing/tour_edits.hpp"
#include "exhibits/editing/typed_value.hpp"
#include "exhibits/editing/written_arrangement.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/layout/kept_arrangement.hpp"
#include "exhibits/reading/exhibit_keys.hpp"
#include "exhibits/reading/reading_session.hpp"

namespace vitrine::exhibits {
namespace {

config::KeyUse use_of_key(const Exhibition& exhibition, const std::string& key) {
  ReadingSession session({{.kinds = exhibition.reading.kinds}}, all_kinds());
  const config::KeyUses uses = keys_of_pieces(session);
  const auto found = uses.find(key == "tab" ? "title" : key);
  if (found != uses.end()) {
    return found->second;
  }
  return key == "formula" ? config::KeyUse::words : config::KeyUse::value;
}

std::string first_part_of(std::string_view key) {
  if (config::trimmed(key).empty()) {
    throw CommandError("a key needs a name, such as title");
  }
  return config::lower_case(key.substr(0, key.find('.')));
}

void write_typed(Edit& edit, const config::TomlPath& table, std::string_view key,
                 std::optional<std::string_view> typed) {
  config::TomlDocument& file = edit.document();
  const config::TomlPath path = key_path(key, table);
  const std::string name = first_part_of(key);
  const config::KeyUse use = use_of_key(edit.exhibition(), name);
  const bool is_words = use == config::KeyUse::words || use == config::KeyUse::prose;
  if (!typed && !file.has(path)) {
    throw CommandError(fmt::format(
        "the exhibition's file gives no `{0}` here; to hide the catalogue's, set `{0}` to \"\"",
        key));
  }
  if (!typed) {
    file.remove(path);
  } else if (!is_words) {
    file.set(path, typed_value(*typed));
  } else if (path.size() == table.size() + 1) {
    write_text(edit, file, path, *typed, use == config::KeyUse::prose);
  } else {
    if (edit.exhibition().languages.empty()) {
      throw CommandError(fmt::format(
          "the exhibition lists no languages; set `{}` alone, or the scene's `languages` first",
          name));
    }
    const config::TomlPath plain = key_path(name, table);
    if (const std::optional<std::string> old = file.words(plain); old && !file.is_table(plain)) {
      file.set(plain, config::TomlValue::table({{edit.exhibition().languages.front().tag,
                                                 config::TomlValue::text(*old)}}));
    }
    file.set(path, config::TomlValue::text(*typed));
  }
}

// Tours and [arrangement] know it by its id, and the others keep theirs.
void follow_new_id(Edit& edit, std::size_t index) {
  const std::string old = edit.scene().exhibits[index].id;
  std::vector<std::string> ids;
  std::ranges::transform(edit.scene().exhibits, std::back_inserter(ids), &ExhibitSpec::id);
  const std::vector<std::string> foreseen = edit.foresee_ids();
  if (foreseen.size() != ids.size() || foreseen == ids) {
    return;
  }
  ids[index] = foreseen[index];
  keep_ids(edit, ids);
  edit.touch(ids[index]);
  rename_in_steps(edit, old, ids[index]);
  if (edit.scene().kept && edit.scene().kept->places.contains(old)) {
    edit.document().remove(kept_place_path(old));
    edit.document().set(kept_place_path(ids[index]), kept_place_value(edit, index));
  }
}

// The piece goes to the group or from it, and neither group goes with the piece.
void regroup(Edit& edit, std::size_t index, std::string_view group) {
  const std::vector<ExhibitSpec>& specs = edit.scene().exhibits;
  const bool joins_one =
      !group.empty() && std::ranges::count(specs, group, &ExhibitSpec::group) > 0;
  if (specs[index].group != group && (joins_one || members_with(edit, index).size() > 1)) {
    hand_over_place(edit, index);
    release_place(edit, index);
  }
}

config::TomlPath annotation_path(std::size_t index, std::size_t note) {
  config::TomlPath path = exhibit_path(index, "annotations");
  path.emplace_back(note);
  return path;
}

}  // namespace

void write_text(Edit& edit, config::TomlDocument& file, config::TomlPath path,
                std::string_view text, bool is_prose) {
  const std::vector<Language>& languages = edit.exhibition().languages;
  const std::string& shown = edit.exhibition().language.tag;
  const std::optional<std::string> old = file.words(path);
  if (file.is_table(path) || (!old && is_prose && languages.size() > 1)) {
    path.emplace_back(shown);
  } else if (is_prose && languages.size() > 1 && shown != languages.front().tag) {
    file.set(path, config::TomlValue::table({{languages.front().tag, config::TomlValue::text(*old)},
                                             {shown, config::TomlValue::text(text)}}));
    return;
  }
  if (file.words(path) != text) {
    file.set(path, config::TomlValue::text(text));
  }
}

void keep_ids(Edit& edit, const std::vector<std::string>& ids) {
  const std::vector<std::string> foreseen = edit.foresee_ids();
  for (std::size_t index = 0; index < std::min(ids.size(), foreseen.size()); ++index) {
    if (foreseen[index] != ids[index]) {
      edit.document().set(exhibit_path(index, "id"), config::TomlValue::text(ids[index]));
    }
  }
}

void set_piece_key(Edit& edit, std::size_t index, std::string_view key,
                   std::optional<std::string_view> typed) {
  const std::string name = first_part_of(key);
  if (config::equal_ignoring_case(key, "room") && typed && !config::trimmed(*typed).empty()) {
    send_to_room(edit, index, config::trimmed(*typed));
    return;
  }
  const auto change = [&](Edit& trial) {
    if (name == "group") {
      regroup(trial, index, config::trimmed(typed.value_or("")));
    }
    write_typed(trial, exhibit_path(index), key, typed);
    if (name == "id" || name == "file" || name == "kind") {
      follow_new_id(trial, index);
    }
  };
  const std::set<std::string> placing{"position", "yaw", "wall", "along", "room", "group"};
  if (placing.contains(name)) {
    edit.touch(edit.scene().exhibits[index].id);
    change_alone(edit, ids_with(edit, index), change);
  } else {
    change_keys_alone(edit, index, change);
  }
}

void set_scene_key(Edit& edit, std::string_view key, std::optional<std::string_view> typed) {
  edit.touch_all();
  write_typed(edit, {}, key, typed);
  edit.read_back();
}

std::optional<std::string> typed_form(const Exhibition& exhibition,
                                      const config::TomlDocument& file, config::TomlPath path) {
  if (file.is_table(path) && !exhibition.languages.empty()) {
    path.emplace_back(exhibition.language.tag);
  }
  return file.words(path);
}

int add_annotation(Edit& edit, std::size_t index, const config::TomlValue& at,
                   const config::TomlValue::Entries& view, std::string_view text) {
  if (config::trimmed(text).empty()) {
    throw CommandError("a note needs some words; give them");
  }
  config::TomlValue::Entries note{{"at", at}, {"text", config::TomlValue::text(text)}};
  note.insert(note.end(), view.begin(), view.end());
  const config::TomlPath list = exhibit_path(index, "annotations");
  edit.document().append(list, config::TomlValue::table(std::move(note)), false);
  edit.touch(edit.scene().exhibits[index].id);
  edit.read_back();
  return static_cast<int>(edit.document().count(list));
}

void change_annotation(Edit& edit, std::size_t index, int number,
                       std::optional<std::string_view> text) {
  const std::string id = edit.scene().exhibits[index].id;
  config::TomlDocument& file = edit.document();
  const config::TomlPath list = exhibit_path(index, "annotations");
  const std::size_t count = file.count(list);
  if (number < 1 || static_cast<std::size_t>(number) > count) {
    throw CommandError(fmt::format("\"{}\" has no note {}; it has {}", id, number, count));
  }
  const config::TomlPath note = annotation_path(index, static_cast<std::size_t>(number) - 1);
  if (text) {
    write_text(edit, file, key_path("text", note), *text, true);
  } else {
    file.remove(count == 1 ? list : note);
    renumber_annotation_in_steps(edit, id, number);
  }
  edit.touch(id);
  edit.read_back();
}

}  // namespace vitrine::exhibits
