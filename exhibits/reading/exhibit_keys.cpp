#include "exhibits/reading/exhibit_keys.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/folder/subtitle_files.hpp"
#include "exhibits/reading/exhibit_kind.hpp"
#include "exhibits/reading/plan_keys.hpp"
#include "exhibits/reading/reading_session.hpp"
#include "exhibits/reading/zip_opening.hpp"
#include "exhibits/text/latex/latex.hpp"

namespace vitrine::exhibits {
namespace {

namespace fs = std::filesystem;

void log_piece(const fs::path& file, ReadingSession& session) {
  session.log().add_piece(file);
  if (file_kind(file) == FileKind::video || file_kind(file) == FileKind::sound) {
    const std::vector<std::string>& tags = session.languages->tags;
    for (const std::string& tag : tags.empty() ? std::vector<std::string>(1) : tags) {
      session.log().add_file(subtitles_beside(file, tag).value_or(fs::path()));
    }
  }
}

void log_piece_in_every_language(const Entry& entry, ReadingSession& session) {
  log_piece(entry.file.path, session);
  for (const config::Value& form : entry.table["file"].translations()) {
    log_piece(form.is_text() ? first_language_file(form) : fs::path(), session);
  }
}

// A spreadsheet keeps a date as a count of days, and saves that if the cell has lost its format.
void warn_if_day_number(const config::Value& value, const std::string& date) {
  if (date.size() == 5 && date.find_first_not_of("0123456789") == std::string::npos) {
    value.translated().warning(fmt::format(
        "the date {} looks like a spreadsheet's count of days; format its cell as a date or as "
        "text, or add its era",
        date));
  }
}

// The table comes first, then a text file of the same name, then the file's own name.
Caption read_caption(const Entry& entry, SourceLog& log) {
  const config::Table& table = entry.table;
  const fs::path& file = entry.file.path;
  Caption caption{read_prose(table["title"]), read_words(table["maker"]), read_words(table["date"]),
                  read_prose(table["text"]), read_words(table["credit"])};
  caption.medium = read_words(table["medium"]);
  caption.dimensions = read_words(table["dimensions"]);
  caption.number = read_words(table["number"]);
  caption.rights = read_words(table["rights"]);
  warn_if_file_name(table["text"], "copy its words here, or give it the name of the piece's file");
  warn_if_day_number(table["date"], caption.date);
  if (!table["title"] && !file.empty()) {
    caption.title = entry.title.empty() ? title_from_file_name(file) : entry.title;
  }
  if (const auto beside =
          table["text"] || file.empty() ? std::nullopt : caption_file_beside(file)) {
    log.add_file(*beside);
    caption.text = config::trimmed(
        read_text_beside({*beside}, config::Severity::warning, table.diagnostics()));
    for (const std::string& problem : latex_problems(caption.text)) {
      table.diagnostics().warning({config::utf8(*beside)}, problem);
    }
  }
  return caption;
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

void report_file_mismatch(const Entry& entry, const Kind& kind) {
  const bool has_file = !entry.file.path.empty();
  if (kind.needs_file && !has_file && !entry.table["file"]) {
    entry.table.error(fmt::format("a {} needs a file; add `file = '...'`", kind.name));
  } else if (!kind.needs_file && !kind.may_have_file && has_file) {
    entry.table.diagnostics().error(
        entry.file.place,
        fmt::format("a {} exhibit shows no file; remove `file` or `kind`", kind.name));
  }
}

struct UnnamedExhibit {
  ExhibitSpec spec;
  const Entry* entry = nullptr;
};

// The exhibition's file wins over the captions, and both over a default id, which gets a number.
void settle_ids(std::vector<UnnamedExhibit>& exhibits) {
  std::map<std::string, config::SourcePlace> taken;
  for (const bool from_captions : {false, true}) {
    for (auto& [spec, entry] : exhibits) {
      const config::Value id = entry->table["id"];
      if (spec.id.empty() || (id.place().file != spec.place.file) != from_captions ||
          taken.emplace(spec.id, id.place()).second) {
        continue;
      }
      const std::string clash = fmt::format("the id \"{}\" is already used at {}; choose another",
                                            spec.id, config::to_string(taken[spec.id]));
      if (from_captions) {
        id.warning("this cell is not read: " + clash);
        spec.id.clear();
      } else {
        id.error(clash);
      }
    }
  }
  std::map<std::string, int> last_numbers;
  for (auto& [spec, entry] : exhibits) {
    const std::string stem =
        entry->first_file.empty() ? spec.kind : config::utf8(entry->first_file.stem());
    while (spec.id.empty()) {
      const int number = ++last_numbers[stem];
      const std::string id = number == 1 ? stem : fmt::format("{}-{}", stem, number);
      spec.id = taken.emplace(id, spec.place).second ? id : "";
    }
  }
}

}  // namespace

std::string read_words(const config::Value& value) {
  return std::string(config::trimmed(value.as_text().value_or("")));
}

std::string read_prose(const config::Value& value) {
  std::string text(config::trimmed(value.prose().value_or("")));
  warn_of_latex(value, text);
  return text;
}

std::optional<glm::vec2> read_position(const config::Value& value) {
  const auto position = value.length_pair(position_bounds);
  return position ? std::optional(glm::vec2(*position)) : std::nullopt;
}

std::optional<float> read_yaw(const config::Value& value) {
  const auto degrees = value.number(yaw_bounds);
  return degrees ? std::optional(static_cast<float>(glm::radians(*degrees))) : std::nullopt;
}

std::optional<ExhibitSpec> read_exhibit(const Entry& entry, ReadingSession& session,
                                        config::Severity missing) {
  const config::Table& table = entry.table;
  log_piece_in_every_language(entry, session);
  ExhibitSpec spec{.id = read_id(table["id"]),
                   .place = table.place(),
                   .alt = read_prose(table["alt"]),
                   .position = read_position(table["position"]),
                   .yaw = read_yaw(table["yaw"]),
                   .room = read_room_wish(table),
                   .narration = read_narration(entry, missing)};
  spec.narration.autoplay = table["autoplay"].boolean().value_or(true);
  spec.group = read_words(table["group"]);
  spec.room.room = table["room"] ? spec.room.room : entry.room;
  session.log().add_file(spec.narration.audio);
  Entry shown = entry;
  shown.file = piece_to_show(entry.file, missing, table.diagnostics());
  Basics basics{.caption = read_caption(entry, session.log()),
                .file = shown.file.path,
                .place = entry.file.path.empty() ? table.place() : entry.file.place,
                .file_problem = shown.file.problem,
                .prompts = session.prompts,
                .frame = session.style.frame,
                .font = session.style.font,
                .grouped = !spec.group.empty(),
                .language = session.languages ? session.languages->chosen : "",
                .cache = session.reading.cache,
                .decoders = session.decoders};
  const auto [kind, refusal] = choose_kind(shown, session.kinds());
  if (kind == nullptr || !refusal.empty()) {
    table.ignore_unused();  // its keys are those of a kind that it did not get
  }
  if (kind == nullptr) {
    return std::nullopt;
  }
  report_file_mismatch(entry, *kind);
  if (!refusal.empty() && basics.file_problem.empty()) {
    basics.file_problem = refusal;
    table.diagnostics().add({missing, basics.place,
                             fmt::format("{}: {}", config::utf8(basics.file.filename()), refusal)});
  }
  spec.kind = basics.kind = kind->name;
  spec.is_stop = kind->is_stop;
  spec.blueprint = kind->read(table, basics);
  spec.caption = basics.caption;
  return spec;
}

std::vector<ExhibitSpec> read_exhibits(const std::vector<Entry>& entries, ReadingSession& session) {
  std::vector<UnnamedExhibit> exhibits;
  for (const Entry& entry : entries) {
    if (std::optional<ExhibitSpec> spec = read_exhibit(entry, session, session.missing)) {
      exhibits.push_back({*std::move(spec), &entry});
    }
  }
  settle_ids(exhibits);
  std::vector<ExhibitSpec> specs;
  specs.reserve(exhibits.size());
  for (UnnamedExhibit& exhibit : exhibits) {
    specs.push_back(std::move(exhibit.spec));
  }
  return specs;
}

config::KeyUses keys_of_pieces(ReadingSession& session) {
  config::KeyUses all;
  for (const Kind& kind : session.kinds()) {
    if (!kind.needs_file) {
      continue;
    }
    config::Diagnostics unheard;
    const auto table = config::Table::from_cells({{"kind", std::string(kind.name)}}, {}, unheard);
    try {
      NamedFile file = find_named_file(table["file"], config::Severity::warning);
      file.problem = "the file is missing";
      read_exhibit({table, std::move(file)}, session, config::Severity::warning);
    } catch (const std::exception& error) {
      unheard.error({}, error.what());  // a kind that insists on a key has still shown some
    }
    for (const auto& [key, use] : table.key_uses()) {
      all[key] = std::max(all[key], use);
    }
  }
  return all;
}

}  // namespace vitrine::exhibits
