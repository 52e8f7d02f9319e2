#pragma once

#include <deque>

#include "shell/editor/editor.hpp"
#include "shell/editor/hand.hpp"
#include "shell/editor/places.hpp"

namespace vitrine::shell {

struct Editor::State {
  /// All that the forms depend on, but for the desk's own changes.
  struct Look {
    std::size_t changes = 0;
    bool active = false;
    bool modified = false;
    bool worn = false;
    bool loaded = false;
    std::string scene;
    glm::vec2 room{0};

    bool operator==(const Look&) const = default;
  };

  /// What the panel is about. When that changes, the boards find their places again.
  struct Subject {
    std::optional<std::string> piece;
    std::optional<EditorDesk::Page> page;
    bool in_focus = false;
    bool asking = false;

    bool operator==(const Subject&) const = default;
  };

  State(Parts given, const exhibits::Typesetter& typesetter);

  // editor.cpp
  /// Whatever is being typed is kept first.
  void later(std::function<void()> action);
  void attempt(const std::function<void()>& action);
  void follow_session();
  Subject subject() const;
  void remake_forms();
  void remake_toolbar();
  /// The toolbar, the panel and the question, each of them null unless it shows.
  std::array<FormSheet*, 3> sheets();
  EditorPlaces::Boards boards() const { return {toolbar.board(), panel.board(), question.board()}; }

  // editor_keys.cpp
  /// Says whether the stroke was the editor's.
  bool take_shortcut(const Keystroke& stroke);
  bool escape();
  void take_dropped(const Input& input);
  void take_wheel(Input& input);

  Parts parts;
  EditorDesk desk;
  std::deque<std::function<void()>> actions;
  EditingHand hand;
  FormSheet toolbar;
  FormSheet panel;
  FormSheet question;
  EditorPlaces places;

  Look look;
  bool is_stale = true;
  Subject shown;
  std::pair<std::string, bool> status;  // and whether it is that of a drag
  bool has_place = true;
  bool giving_way = false;
  bool snaps = true;
  bool mouse_was_captured = false;
  std::optional<Key> command_key;  // held since a shortcut, so it must not walk
  float wheel = 0;
};

}  // namespace vitrine::shell
