#pragma once

#include <filesystem>

#include "config/platform/path_dialog.hpp"
#include "shell/editing/edit_session.hpp"
#include "shell/editor/errand.hpp"
#include "shell/editor/form.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

/// All that the editor's parts read and change, and what its buttons do. Those throw
/// std::runtime_error with words for the curator.
struct EditorDesk {
  enum class Page { caption, display, notes, rooms, tour };

  /// A spot that has been clicked, and waits for its words.
  struct NewNote {
    glm::vec3 spot{0};
    glm::vec3 eye{0};
    glm::vec3 seen_at{0};  // not the spot itself while its picture is enlarged
  };

  struct Room {
    std::string name;    // as the session knows it, which is empty for a single room
    std::string title;   // empty until it is given one
    std::string number;  // such as "Room 2"
  };

  const exhibits::Prompts& prompts() const { return visitor.venue().exhibition().prompts; }
  /// Null if nothing is selected.
  const exhibits::ExhibitSpec* selected_spec() const;
  /// Never empty.
  std::vector<Room> rooms() const;

  // desk.cpp
  void select(const std::string& id);
  void open_page(Page wanted);
  void close_panel();
  /// Shows the answers, of which the last is also Esc's. Any of them ends the question.
  void ask(std::string heading, std::string text, std::vector<FormButton> answers);
  void inform(std::string heading, std::string text);
  void start();
  void stop();
  void start_or_stop() { edits.active() ? stop() : start(); }
  void undo();
  void redo();
  void remove_selected();
  /// `then` is called once it is saved, if it is.
  void save(const std::function<void()>& then = {});
  /// Asks first if there are edits or an errand to lose. It then opens `next`, if that is given.
  void leave(const std::filesystem::path& next = {});

  // desk_files.cpp
  void open_dialog(config::PathDialog::Wanted wanted);
  /// A lone folder or exhibition is opened. Other files are added, the first near `spot`.
  void take_files(const std::vector<std::filesystem::path>& files,
                  const std::optional<glm::vec3>& spot = {});
  void publish();
  void pack();
  /// Once a frame. They say whether it has ended. They wait while a question is open.
  bool follow_dialog();
  bool follow_errand();

  Visitor& visitor;
  EditSession& edits;
  Publisher publisher;
  /// Where a ray meets an exhibit, also while that is enlarged.
  std::function<std::optional<glm::vec3>(const std::string& id, const pointers::Ray&)> spot_on;

  std::optional<std::string> selected;
  std::optional<Page> page;
  Page piece_page = Page::caption;  // at which the next piece opens
  std::optional<NewNote> new_note;
  std::string step_title;  // of the step that is to be added
  std::string step_text;
  std::optional<Form> question;
  std::string news;        // what the latest action did
  std::string next_field;  // to type in, as soon as it shows
  bool offers_folder = false;
  std::optional<std::filesystem::path> leaving_for;  // empty for nowhere

  std::unique_ptr<config::PathDialog> dialog;
  std::unique_ptr<Errand> errand;
};

}  // namespace vitrine::shell
