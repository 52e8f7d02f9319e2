#include "exhibits/reading/exhibit_keys.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/text_file.hpp"
#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/reading/plan_keys.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

const Kind* read_kind(const Entry& entry, std::span<const Kind> kinds) {
  const auto kind_named = [&](std::string_view name) {
    const auto kind = std::ranges::find(kinds, name, &Kind::name);
    return kind == kinds.end() ? nullptr : &*kind;
  };
  const config::Table& table = entry.table;
  if (table["kind"]) {
    std::vector<std::string> names;
    for (const Kind& kind : kinds) {
      names.emplace_back(kind.name);
    }
    return kind_named(table["kind"].choice(names).value_or(""));
  }
  if (const fs::path& file = entry.file.path; !file.empty()) {
    const FileKind kind = file_kind(file);
    if (kind == FileKind::model || kind == FileKind::picture) {
      return kind_named(kind == FileKind::model ? "model" : "picture");
    }
    if (!unsupported_format_advice(file).empty()) {
      return kind_named("picture");  // a frame holds the placeholder that gives the advice
    }
    table.diagnostics().error(
        entry.file.place,
        fmt::format("\"{}\" is not a model or a picture by its extension; name a glTF, GLB, OBJ, "
                    "PLY, STL, JPEG, PNG or WebP file, or give `kind`",
                    file.filename().string()));
    return nullptr;
  }
  if (table["formula"] || (table["text"] && !table["file"])) {
    return kind_named(table["formula"] ? "surface" : "text");
  }
  if (!table["file"]) {
    const auto slip = config::nearest_name("file", table.keys());
    table.error(fmt::format("this exhibit has nothing to show; {}",
                            slip ? fmt::format(R"(did you mean "file" for "{}"?)", *slip)
                                 : "give it a `file`, a `formula` or a `text`"));
  }
  return nullptr;
}

// The table comes first, then a text file of the same name, then the file's own name.
Caption read_caption(const Entry& entry) {
  const config::Table& table = entry.table;
  Caption caption{read_words(table["title"]), read_words(table["maker"]), read_words(table["date"]),
                  read_words(table["text"]), read_words(table["credit"])};
  if (!table["title"] && !entry.file.path.empty()) {
    caption.title = title_from_file_name(entry.file.path);
  }
  if (!table["text"] && !entry.file.path.empty()) {
    try {
      caption.text = caption_text_beside(entry.file.path).value_or("");
    } catch (const AssetError& error) {
      table.diagnostics().warning({}, error.what());
    }
  }
  return caption;
}

std::string read_transcript(const config::Value& value, config::Severity missing,
                            config::Diagnostics& diagnostics) {
  std::string words = read_words(value);
  if (!names_transcript_file(words)) {
    return words;
  }
  const NamedFile file = find_named_file(value, missing);
  return file.path.empty() || !file.problem.empty()
             ? ""
             : config::read_text_file(file.path, diagnostics, file.place).value_or("");
}

std::string read_id(const config::Value& value) {
  if (value.is_table()) {
    value.error("an id is the same in every language; write one");
    return {};
  }
  std::string id(config::trimmed(value.as_text().value_or("")));
  if (id.find('/') != std::string::npos) {
    value.error("an id cannot hold \"/\", which parts a scene from an exhibit; use \"-\"");
  }
  return id;
}

std::optional<ExhibitSpec> read_exhibit(const Entry& entry, std::span<const Kind> kinds,
                                        const ReadingContext& context) {
  const config::Severity missing = context.missing;
  const config::Table& table = entry.table;
  ExhibitSpec spec{.id = read_id(table["id"]),
                   .place = table.place(),
                   .alt = read_words(table["alt"]),
                   .position = read_position(table["position"]),
                   .yaw = read_yaw(table["yaw"]),
                   .room = read_room_wish(table),
                   .narration = read_narration(entry, missing)};
  spec.narration.autoplay = table["autoplay"].boolean().value_or(true);
  spec.room.room = table["room"] ? spec.room.room : entry.room;
  const bool has_file = !entry.file.path.empty();
  Basics basics{.caption = read_caption(entry),
                .file = entry.file.path,
                .place = has_file ? entry.file.place : table.place(),
                .file_problem = entry.file.problem,
                .prompts = context.prompts};
  const Kind* kind = read_kind(entry, kinds);
  if (kind == nullptr) {
    table.ignore_unused();
    return std::nullopt;
  }
  if (kind->needs_file && !has_file && !table["file"]) {
    table.error(fmt::format("a {} needs a file; add `file = '...'`", kind->name));
  } else if (!kind->needs_file && has_file) {
    table.diagnostics().error(
        basics.place,
        fmt::format("a {} exhibit shows no file; remove `file` or `kind`", kind->name));
  }
  if (const std::string advice = unsupported_format_advice(basics.file);
      !advice.empty() && basics.file_problem.empty()) {
    basics.file_problem = advice;
    table.diagnostics().add(
        {missing, basics.place, fmt::format("{}: {}", basics.file.filename().string(), advice)});
  }
  spec.kind = basics.kind = kind->name;
  spec.blueprint = kind->read(table, basics);
  spec.caption = basics.caption;
  return spec;
}

}  // namespace

NamedFile find_named_file(const config::Value& key, config::Severity missing) {
  const config::Value value = key.translated();
  NamedFile file{value.path().value_or(fs::path()), value.place()};
  std::error_code ignored;
  if (file.path.empty() || fs::is_regular_file(file.path, ignored)) {
    return file;
  }
  const std::string written = value.as_text().value_or("");
  const FileMatch match = find_file(fs::path(file.place.file).parent_path(), written);
  if (!match.path.empty() && match.case_differs) {
    file.path = match.path;
    value.warning(fmt::format(R"("{}" differs in letter case from the file, "{}"; spell it alike)",
                              written, match.path.generic_string()));
    return file;
  }
  const bool remote = written.find("://") != std::string::npos;
  file.problem = fs::exists(file.path, ignored) ? "it is not a file" : "the file is missing";
  std::string advice = remote ? "only local files are opened, so download it first"
                              : "paths start from the folder of this file";
  if (!match.near.empty()) {
    advice = fmt::format("did you mean \"{}\"?", match.near.front().generic_string());
  }
  const std::string message =
      fmt::format("cannot open \"{}\": {}; {}", written, file.problem, advice);
  missing == config::Severity::error ? value.error(message) : value.warning(message);
  return file;
}

fs::path first_language_file(const config::Value& value) {
  const std::vector<config::Value> forms = value.translations();
  fs::path path = forms.empty() ? fs::path() : forms.front().path().value_or(fs::path());
  if (std::error_code ignored; path.empty() || fs::is_regular_file(path, ignored)) {
    return path;
  }
  const FileMatch match =
      find_file(fs::path(forms.front().place().file).parent_path(), *forms.front().text());
  return match.path.empty() ? path : match.path;
}

NarrationSpec read_narration(const Entry& entry, config::Severity missing) {
  const config::Table& table = entry.table;
  const NamedFile audio = find_named_file(table["audio"], missing);
  NarrationSpec narration{audio.problem.empty() ? audio.path : fs::path(), audio.place,
                          read_transcript(table["transcript"], missing, table.diagnostics())};
  if (!table["audio"] && !entry.file.path.empty()) {
    narration.audio = narration_beside(entry.file.path).value_or(fs::path());
  }
  if (table["transcript"] && !table["audio"] && narration.audio.empty()) {
    table["transcript"].warning("a transcript is shown while a narration plays; give `audio` too");
  }
  return narration;
}

std::string read_words(const config::Value& value) {
  return std::string(config::trimmed(value.as_text().value_or("")));
}

bool names_transcript_file(std::string_view words) {
  const std::string name = config::lower_case(words);
  return name.ends_with(".txt") || name.ends_with(".vtt") || name.ends_with(".srt");
}

std::optional<glm::vec2> read_position(const config::Value& value) {
  const auto position = value.pair(position_bounds);
  return position ? std::optional(glm::vec2(*position)) : std::nullopt;
}

std::optional<float> read_yaw(const config::Value& value) {
  const auto degrees = value.number(yaw_bounds);
  return degrees ? std::optional(static_cast<float>(glm::radians(*degrees))) : std::nullopt;
}

std::vector<ExhibitSpec> read_exhibits(const std::vector<Entry>& entries,
                                       const ReadingContext& context) {
  std::vector<Kind> kinds = context.reading.kinds;
  std::ranges::copy(all_kinds(), std::back_inserter(kinds));
  std::vector<ExhibitSpec> specs;
  std::vector<std::string> stems;
  std::map<std::string, config::SourcePlace> taken;
  for (const Entry& entry : entries) {
    std::optional<ExhibitSpec> spec = read_exhibit(entry, kinds, context);
    if (!spec) {
      continue;
    }
    const config::Value id = entry.table["id"];
    if (!spec->id.empty() && !taken.emplace(spec->id, id.place()).second) {
      id.error(fmt::format("the id \"{}\" is already used at {}; choose another", spec->id,
                           config::to_string(taken[spec->id])));
    }
    stems.push_back(entry.first_file.empty() ? spec->kind : entry.first_file.stem().string());
    specs.push_back(*std::move(spec));
  }
  // An id that was written is never taken by a default one, which gets a number instead.
  for (std::size_t index = 0; index < specs.size(); ++index) {
    for (int number = 1; specs[index].id.empty(); ++number) {
      const std::string id =
          number == 1 ? stems[index] : fmt::format("{}-{}", stems[index], number);
      if (taken.emplace(id, specs[index].place).second) {
        specs[index].id = id;
      }
    }
  }
  return specs;
}

}  // namespace vitrine::exhibits
