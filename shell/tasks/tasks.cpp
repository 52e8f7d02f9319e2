#include "shell/tasks/tasks.hpp"

#include <fmt/format.h>

#include "config/atomic_write.hpp"
#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/starter_file.hpp"
#include "exhibits/editing/empty_folder.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/pack/pack.hpp"
#include "exhibits/venue/check.hpp"
#include "shell/audio/sound_file.hpp"
#include "shell/console/console.hpp"
#include "shell/desktop/alert.hpp"
#include "shell/process/built_in.hpp"
#include "shell/process/provisions.hpp"
#include "shell/process/terminal.hpp"
#include "shell/tasks/handout.hpp"
#include "shell/tasks/own_equipment.hpp"
#include "shell/tasks/publisher.hpp"
#include "shell/tasks/room_links.hpp"

namespace vitrine::shell {
namespace {

void tell_all(const config::Diagnostics& diagnostics) {
  if (!diagnostics.all().empty()) {
    tell(config::trimmed(diagnostics.report()));
  }
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Sets `next` to the exhibition that the visitor has asked to open in its place, if any.
bool visit_one(Options options, const Extensions& extensions, std::optional<StandardInput>& input,
               std::filesystem::path& next) {
  std::unique_ptr<RoomLink> link = options.join.empty() ? nullptr : join_room(options);
  config::Diagnostics diagnostics;
  std::optional<exhibits::Exhibition> exhibition = exhibits::read_exhibition(
      options.path.empty() ? built_in_exhibition() : options.path, diagnostics,
      {.language = options.language,
       .kinds = extensions.kinds,
       .tabs = !options.kiosk,
       .formulas = options.formulas,
       .theme = options.dark ? exhibits::Theme::dark : exhibits::Theme::light,
       .cache = open_cache(options.settings),
       .drafts = exhibits::drafts_for_empty_folder(options.edit ? options.path : "")});
  tell_all(diagnostics);
  if (!exhibition) {
    if (std::error_code ignored;
        options.path == "plot" && !std::filesystem::exists(options.path, ignored)) {
      tell("To draw formulas, give them in quotes: vitrine plot 'z = x y' 'z = 1'");
    }
    if (options.alert) {
      show_alert(diagnostics.report());
    }
    return false;
  }
  const std::string mode = options.mode.value_or(exhibition->scenes.front().mode.value_or("orbit"));
  const exhibits::Typesetter typesetter;
  if (options.host) {
    link = host_room(options, extensions, typesetter);
  }
  Equipment equipment = own_equipment(options);
  equipment.publisher = own_publisher(options, extensions);
  // The visit comes first, so that its pieces load while the devices start.
  Visit visit(std::move(*exhibition), typesetter, options, make_mode(mode), equipment, extensions);
  if (link) {
    visit.share(std::move(link), typesetter, options);
  }
  if (options.edit) {
    visit.edits().start();
  }
  if (!options.headless) {
    visit.keep_frames_going();
  }
  Displays display(options, visit, typesetter);
  const bool went_well = run_console(options, visit, display, input);
  next = visit.editor().leaving_for().value_or("");
  return went_well;
}

}  // namespace

bool run_visit(const Options& options, const Extensions& extensions) {
  catch_interrupts();
  std::optional<StandardInput> input;
  std::filesystem::path next;
  bool went_well = visit_one(options, extensions, input, next);
  while (went_well && !next.empty()) {
    went_well = visit_one({.path = next,
                           .mode = options.mode,
                           .size = options.size,
                           .fullscreen = options.fullscreen,
                           .alert = options.alert,
                           .settings = options.settings,
                           .reads_standard_input = options.reads_standard_input,
                           .edit = is_directory(next)},
                          extensions, input, next);
  }
  return went_well;
}

bool run_check(const std::filesystem::path& path, const Extensions& extensions) {
  config::Diagnostics diagnostics;
  const exhibits::CheckReport report =
      exhibits::check_exhibition(path, diagnostics, {.kinds = extensions.kinds});
  for (const exhibits::NarrationSpec& narration : report.narrations) {
    if (const auto problem = audio::sound_file_problem(narration.audio)) {
      diagnostics.error(narration.place, *problem);
    }
  }
  tell_all(diagnostics);
  std::string summary =
      diagnostics.count(config::Severity::note) == diagnostics.all().size()
          ? "no problems"
          : fmt::format("{} and {}", counted(diagnostics.count(config::Severity::error), "error"),
                        counted(diagnostics.count(config::Severity::warning), "warning"));
  if (report.scenes > 0) {
    constexpr std::size_t megabyte = 1'000'000;
    summary += fmt::format("; {} in {}, needing about {} MB of memory",
                           counted(report.exhibits, "exhibit"), counted(report.scenes, "scene"),
                           report.memory_bytes / megabyte + 1);
  }
  answer(fmt::format("{}: {}", config::utf8(path), summary));
  return !diagnostics.has_errors();
}

bool run_handout(const Options& options, const Extensions& extensions) {
  catch_interrupts();
  config::Diagnostics diagnostics;
  std::optional<exhibits::Exhibition> exhibition = exhibits::read_exhibition(
      options.path, diagnostics, {.language = options.language, .kinds = extensions.kinds});
  tell_all(diagnostics);
  if (!exhibition) {
    return false;
  }
  if (const auto problem = exhibition->language_problem(options.language);
      problem && !options.language.empty()) {
    throw UsageError(*problem);
  }
  write_handout(std::move(*exhibition), options);
  return true;
}

bool run_pack(const Options& options, const Extensions& extensions) {
  catch_interrupts();
  config::Diagnostics diagnostics;
  const auto report =
      exhibits::write_pack(options.path, options.pack, extensions.kinds, diagnostics);
  tell_all(diagnostics);
  if (report) {
    answer(fmt::format("Wrote {}: {}, {:.1f} MB", config::utf8(options.pack),
                       counted(report->files, "file"), static_cast<double>(report->bytes) / 1e6));
  } else {
    tell(fmt::format("{} is not written; mend the errors first", config::utf8(options.pack)));
  }
  return report.has_value();
}

bool run_init(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / "exhibition.toml";
  const std::error_code error =
      std::filesystem::exists(file)
          ? std::make_error_code(std::errc::file_exists)
          : config::write_new_file(file, exhibits::starter_exhibition_text(folder));
  if (error == std::errc::file_exists) {
    tell(fmt::format("{}: already exists, and is left as it is; edit it, or move it away first",
                     config::utf8(file)));
  } else if (error) {
    tell(fmt::format("{}: cannot be written ({}); use a folder that you can write in",
                     config::utf8(file), error.message()));
  } else {
    answer(fmt::format("Wrote {}", config::utf8(file)));
  }
  return !error;
}

}  // namespace vitrine::shell
