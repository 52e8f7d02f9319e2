#pragma once

#include <fmt/format.h>

#include "exhibits/editing/edited_files.hpp"
#include "exhibits/editing/room_edits.hpp"
#include "exhibits/kinds/registry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace vitrine::exhibits {

/// Edits an exhibition with no venue, so that nothing is loaded or baked.
class Desk {
 public:
  Desk() {
    folder.write("bust.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 2\nf 1 2 3\nf 1 2 4\nf 2 3 4\n");
  }

  void open(const std::string& text) { open_path(folder.write("show.toml", text)); }
  void open_path(const std::filesystem::path& named) {
    path = named;
    files = {};
    read({.all = true});
  }
  void save_and_reopen() {
    files.save();
    open_path(path);
  }

  void make(const std::function<void(Edit&)>& change) {
    const Edit::Start start{path, exhibition, scene(), *arranged,
                            [&](const auto& file) { return files.bytes_of(file, exhibition); }};
    Edit edit(start);
    change(edit);
    files.take(edit.drafts());
    read(edit.touched());
  }

  const SceneSpec& scene() const { return exhibition.scenes.front(); }
  std::string text() { return files.bytes_of(top_file_of(exhibition), exhibition); }
  const Placement& place(std::size_t index) const {
    return arranged->layout.berths.at(index).placement;
  }
  std::string room(std::size_t index) const { return room_at(*arranged, place(index)); }

  /// Of all that can be seen, to the millimetre, but for the exhibits named.
  std::set<std::string> places(const std::set<std::string>& except = {}) const {
    const auto told = [](const Placement& at) {
      const auto mm = [](float value) { return std::lround(value * 1000); };
      return fmt::format("{} {} {} facing {} {}", mm(at.position.x), mm(at.position.y), mm(at.lift),
                         mm(at.front().x), mm(at.front().y));
    };
    const Layout& layout = arranged->layout;
    std::set<std::string> all{"the floor " + told({layout.plan.floor_size})};
    if (layout.title && !is_plain(scene().surround)) {
      all.insert("the title " + told(layout.title->placement));
    }
    for (const Placement& map :
         arranged->building ? arranged->building->maps : std::vector<Placement>()) {
      all.insert("a map " + told(map));
    }
    for (std::size_t index = 0; index < scene().exhibits.size(); ++index) {
      if (!except.contains(scene().exhibits[index].id)) {
        all.insert(scene().exhibits[index].id + " " + told(place(index)));
      }
    }
    return all;
  }

  tests::ScratchFolder folder;
  Typesetter typesetter;
  std::filesystem::path path;
  EditedFiles files;
  Exhibition exhibition;
  std::optional<Arrangement> arranged;
  config::Diagnostics problems;  // of the latest reading

 private:
  void read(const Edit::Touched& touched) {
    problems = {};
    exhibition = read_edited(path, {.drafts = files.drafts()},
                             exhibition.scenes.empty() ? SceneSpec() : scene(), touched, problems);
    arranged.emplace(arrange(exhibition, scene(), typesetter, problems));
  }
};

/// Texts `t0`, `t1`... and then models `m0`, `m1`..., shared among the rooms in turn.
inline std::string some_pieces(std::size_t texts, std::size_t models,
                               const std::vector<std::string>& rooms = {}) {
  std::string text;
  for (std::size_t index = 0; index < texts + models; ++index) {
    text += index < texts
                ? fmt::format("\n[[exhibit]]\nid = 't{}'\ntext = 'Words'\n", index)
                : fmt::format("\n[[exhibit]]\nid = 'm{}'\nfile = 'bust.obj'\n", index - texts);
    text += rooms.empty() ? "" : fmt::format("room = '{}'\n", rooms[index % rooms.size()]);
  }
  return text;
}

}  // namespace vitrine::exhibits
