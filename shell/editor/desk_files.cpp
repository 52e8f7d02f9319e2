// The files that come to an EditorDesk, and those that it sends out.
#include <fmt/format.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/hanging/venue_hanger.hpp"
#include "exhibits/kinds/registry.hpp"
#include "exhibits/pack/pack.hpp"
#include "shell/editor/desk.hpp"

namespace vitrine::shell {
namespace {

namespace fs = std::filesystem;

bool is_whole_exhibition(const fs::path& path) {
  std::error_code ignored;
  const std::string extension = config::lower_case(config::utf8(path.extension()));
  return fs::is_directory(path, ignored) || extension == ".toml" || extension == ".vitrine";
}

// Beside the exhibition's folder, or beside a file that has a name of its own.
fs::path output_for(const fs::path& exhibition, std::string_view ending) {
  fs::path named = fs::weakly_canonical(fs::absolute(exhibition));
  if (named.filename() == "exhibition.toml" || !named.has_filename()) {
    named = named.parent_path();
  } else if (!fs::is_directory(named)) {
    named.replace_extension();
  }
  return named += config::path_of(ending);
}

bool is_in_view(const Visitor& visitor, const std::string& id) {
  const exhibits::Berth berth = exhibits::hanger_for(visitor.venue(), id).at_rest().berth;
  const glm::vec4 clip = render::clip_from_world(visitor.flat_view()) *
                         glm::vec4(berth.placement.to_world(berth.space.piece.centre()), 1);
  return std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w;
}

std::string with_size(const fs::path& output, std::uintmax_t bytes) {
  return fmt::format("{} ({:.1f} MB)", config::utf8(output), static_cast<double>(bytes) / 1e6);
}

}  // namespace

void EditorDesk::open_dialog(config::PathDialog::Wanted wanted) {
  dialog = std::make_unique<config::PathDialog>(
      wanted, wanted == config::PathDialog::Wanted::folder
                  ? prompts()("Open a folder of pictures and scans")
                  : prompts()("Add pieces"));
  news = prompts()("Choose in the dialog on your desktop.");
}

bool EditorDesk::follow_dialog() {
  const auto chosen = dialog && !question ? dialog->take_answer() : std::nullopt;
  if (chosen) {
    dialog.reset();
    news.clear();
    take_files(*chosen);
  }
  return chosen.has_value();
}

void EditorDesk::take_files(const std::vector<fs::path>& files,
                            const std::optional<glm::vec3>& spot) {
  if (files.size() == 1 && is_whole_exhibition(files.front())) {
    config::Diagnostics diagnostics;
    const exhibits::Reading& reading = visitor.venue().exhibition().reading;
    if (!exhibits::read_exhibition(files.front(), diagnostics,
                                   {.kinds = reading.kinds, .cache = reading.cache})) {
      throw std::runtime_error(diagnostics.report());
    }
    leave(files.front());
    return;
  }
  if (!files.empty() && !edits.active()) {
    start();
  }
  if (files.empty() || !edits.active()) {
    return;
  }
  std::vector<std::string> ids;
  edits.as_one_step([&] {
    ids = edits.add(files);
    if (!spot || ids.empty()) {
      return;
    }
    const exhibits::Hanger hanger = exhibits::hanger_for(visitor.venue(), ids.front());
    const exhibits::Proposal there = hanger.at({spot->x, spot->z}, std::nullopt);
    if (!hanger.judge(there.berth)) {
      edits.move(ids.front(), {there.berth.placement.position, there.berth.placement.yaw});
    }
  });
  if (!ids.empty()) {
    select(ids.front());
    if (!visitor.in_headset() && !is_in_view(visitor, ids.front())) {
      visitor.glide(visitor.venue().glide_to(ids.front()));
    }
    news = prompts()("Pieces added: {count}", ids.size());
  }
}

void EditorDesk::publish() {
  save([this] {
    const fs::path path = visitor.venue().exhibition().path;
    const fs::path site = output_for(path, "-site");
    errand = std::make_unique<Errand>(
        prompts()("Publishing…"),
        [path, site, write = publisher, say = prompts()](const ErrandWatch& watch) {
          const std::uintmax_t bytes = write(path, site, watch);
          return Errand::Result{say("Published"),
                                say("The site is in {folder}. Copy that folder to any web server.",
                                    with_size(site, bytes))};
        });
  });
}

void EditorDesk::pack() {
  save([this] {
    const exhibits::Exhibition& exhibition = visitor.venue().exhibition();
    const fs::path file = output_for(exhibition.path, ".vitrine");
    errand = std::make_unique<Errand>(
        prompts()("Packing…"), [path = exhibition.path, file, kinds = exhibition.reading.kinds,
                                say = prompts()](const ErrandWatch& /*watch*/) {
          config::Diagnostics diagnostics;
          const auto report = exhibits::write_pack(path, file, kinds, diagnostics);
          if (!report) {
            throw std::runtime_error(diagnostics.report());
          }
          return Errand::Result{say("Packed"), say("The whole exhibition is in {file}.",
                                                   with_size(file, report->bytes)) +
                                                   "\n" + diagnostics.report()};
        });
  });
}

bool EditorDesk::follow_errand() {
  if (!errand || question || !errand->is_over()) {
    return false;
  }
  auto [heading, text] = std::exchange(errand, nullptr)->take_result();
  inform(std::move(heading), std::move(text));
  return true;
}

}  // namespace vitrine::shell
