#include "exhibits/kinds/registry.hpp"

#include <algorithm>
#include <array>

#include "config/names.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/kinds/lettering.hpp"
#include "exhibits/kinds/media/document.hpp"
#include "exhibits/kinds/media/sound.hpp"
#include "exhibits/kinds/media/video.hpp"
#include "exhibits/kinds/model.hpp"
#include "exhibits/kinds/picture.hpp"
#include "exhibits/kinds/wall_text.hpp"
#include "exhibits/reading/exhibition_path.hpp"
#include "exhibits/surface/surface_kind.hpp"

namespace vitrine::exhibits {

namespace {

template <FileKind Wanted>
bool names_file_of_kind(const config::Table& /*table*/, const std::filesystem::path& file) {
  return file_kind(file) == Wanted;
}

/// Without looking it up, which would make it a known key of every kind.
bool has_key(const config::Table& table, std::string_view key) {
  return std::ranges::any_of(table.keys(), [&](const std::string& written) {
    return config::equal_ignoring_case(written, key);
  });
}

bool gives_formula(const config::Table& table, const std::filesystem::path& /*file*/) {
  return table["formula"] || has_key(table, "draw");
}

bool gives_only_text(const config::Table& table, const std::filesystem::path& /*file*/) {
  return !table["formula"] && !has_key(table, "draw") && table["text"] && !table["file"];
}

constexpr std::array<std::string_view, 1> prompts_of_documents{"document"};
constexpr std::array<std::string_view, 1> prompts_of_players{"player"};
constexpr std::array<std::string_view, 1> prompts_of_surfaces{"surface"};
constexpr std::array<std::string_view, 2> prompts_of_lessons{"surface", "lesson"};

constexpr Kind lesson_kind(std::string_view name) {
  return {.name = name, .read = read_surface, .prompt_groups = prompts_of_lessons};
}

}  // namespace

std::span<const Kind> all_kinds() {
  static constexpr std::array kinds{
      Kind{"model", read_model, true, names_file_of_kind<FileKind::model>},
      Kind{"picture", read_picture, true, names_file_of_kind<FileKind::picture>, {}, true},
      Kind{"video", read_video, true, names_file_of_kind<FileKind::video>, prompts_of_players},
      Kind{"sound", read_sound, true, names_file_of_kind<FileKind::sound>, prompts_of_players},
      Kind{"document", read_document, true, names_file_of_kind<FileKind::document>,
           prompts_of_documents},
      Kind{"text", read_wall_text, false, gives_only_text},
      Kind{.name = "lettering", .read = read_lettering, .is_stop = false, .may_have_file = true},
      Kind{"surface", read_surface, false, gives_formula, prompts_of_surfaces},
      lesson_kind("quadric"),
      lesson_kind("tangent-plane"),
      lesson_kind("gradient-levels"),
      lesson_kind("saddle-extrema"),
  };
  return kinds;
}

std::optional<Exhibition> read_exhibition(const std::filesystem::path& path,
                                          config::Diagnostics& diagnostics,
                                          const Reading& reading) {
  Exhibition exhibition = read_what_can_be(path, {reading}, all_kinds(), diagnostics);
  if (diagnostics.has_errors()) {
    return std::nullopt;
  }
  return exhibition;
}

}  // namespace vitrine::exhibits
