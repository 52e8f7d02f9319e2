#include "exhibits/assets/folder/starter_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/platform/paths.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/folder/file_advice.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/folder/folder_rooms.hpp"

namespace vitrine::exhibits {
namespace {

bool is_control_character(char c) {
  return static_cast<unsigned char>(c) < ' ' || c == '\x7F';
}

constexpr std::string_view starter_advice = R"(
# The pieces are placed in this order. Any of them may also have:
#   title = 'The mill'      and maker, date, text, credit; these win over the captions
#   position = [0, 2]       metres across the floor, with yaw = 180 for the way it faces
#   height = 0.6            metres, as shown
#   rotate = [-90, 0, 0]    degrees about x, y and z, to stand a scan upright
#   audio = 'mill.ogg'      a narration
)";

// Once the folder has this file, only what it names is looked at.
std::string notes_on_unread_files(const FolderListing& listing) {
  constexpr int most_notes = 20;
  std::string notes;
  int count = 0;
  for (const std::filesystem::path& file : listing.others) {
    const Medium medium = medium_of(file);
    if (medium != Medium::unknown && medium < Medium::table && ++count <= most_notes) {
      notes += fmt::format("\n# {} is left out: {}.\n",
                           toml_string(config::decode_text(config::generic_utf8(file))),
                           advice_by_name(file));
    }
  }
  return count > most_notes ? fmt::format("{}\n# So are {} more.\n", notes, count - most_notes)
                            : notes;
}

}  // namespace

// Single quotes where they will do, so that a backslash typed between them later stays one.
std::string toml_string(std::string_view text) {
  if (text.find('\'') == std::string_view::npos &&
      std::ranges::none_of(text, is_control_character)) {
    return fmt::format("'{}'", text);
  }
  std::string quoted = "\"";
  for (const char c : text) {
    if (is_control_character(c)) {
      quoted += fmt::format("\\u{:04X}", static_cast<int>(c));
      continue;
    }
    if (c == '"' || c == '\\') {
      quoted += '\\';
    }
    quoted += c;
  }
  return quoted + '"';
}

std::string folder_title(const std::filesystem::path& folder) {
  std::error_code error;
  const std::filesystem::path whole =
      std::filesystem::absolute(folder.empty() ? "." : folder, error).lexically_normal();
  const std::filesystem::path named = whole.has_filename() ? whole : whole.parent_path();
  return named.has_filename() ? title_from_folder_name(named) : "Exhibition";
}

std::string starter_exhibition_text(const std::filesystem::path& folder) {
  const FolderListing listing = list_exhibits(folder);
  if (listing.files.empty()) {
    throw AssetError(folder,
                     "it holds no models or pictures; put in some GLB, glTF, OBJ, PLY, STL, JPEG, "
                     "PNG or WebP files");
  }
  std::string text = fmt::format(
      "# Open this folder with `vitrine`, and look it over with `vitrine check`.\n"
      "format = 1\n"
      "title = {}\n"
      "# mode = 'fps'            to walk, or 'orbit', or 'vr'\n\n"
      "# Captions come from this table (a row for each file; columns file, title, text...),\n"
      "# else from a .txt of the same name as the piece, else from the piece's name.\n",
      toml_string(folder_title(folder)));
  const auto captions = captions_file_in(folder);
  text += fmt::format("{}captions = {}\n{}", captions ? "" : "# ",
                      toml_string(config::utf8(captions.value_or("captions.csv"))), starter_advice);
  const std::vector<std::string> rooms = rooms_by_sub_folder(listing.files);
  for (auto room = rooms.begin(); const std::filesystem::path& file : listing.files) {
    const std::string name = config::generic_utf8(file);
    if (config::decode_text(name) != name || name.find('\\') != std::string::npos) {
      throw AssetError(folder / file,
                       "its name has a backslash or is not UTF-8, so it cannot be written in "
                       "exhibition.toml; rename it");
    }
    text += fmt::format("\n[[exhibit]]\nfile = {}\n", toml_string(name));
    text += room->empty() ? "" : fmt::format("room = {}\n", toml_string(*room));
    ++room;
  }
  return text + notes_on_unread_files(listing);
}

}  // namespace vitrine::exhibits
