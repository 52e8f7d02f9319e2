#include "shell/editor/desk.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "exhibits/venue/built_scene.hpp"

namespace vitrine::shell {

const exhibits::ExhibitSpec* EditorDesk::selected_spec() const {
  const std::vector<exhibits::ExhibitSpec>& all = visitor.venue().scene().exhibits;
  const auto found = std::ranges::find(all, selected, &exhibits::ExhibitSpec::id);
  return found == all.end() ? nullptr : &*found;
}

std::vector<EditorDesk::Room> EditorDesk::rooms() const {
  const auto number = [this](std::size_t index) {
    return fmt::format("{} {}", prompts()("Room"), index + 1);
  };
  std::vector<Room> all;
  for (const std::string& name : edits.rooms()) {
    const auto& planned = visitor.venue().built_scene().arrangement().building->survey.plan().rooms;
    all.push_back({name, planned[all.size()].title, number(all.size())});
  }
  if (all.empty()) {
    all.push_back({.number = number(0)});
  }
  return all;
}

void EditorDesk::select(const std::string& id) {
  selected = id;
  page = piece_page;
  new_note.reset();
}

void EditorDesk::open_page(Page wanted) {
  page = wanted;
  new_note.reset();
  if (wanted == Page::rooms || wanted == Page::tour) {
    selected.reset();
  } else if (wanted != Page::notes) {
    piece_page = wanted;
  } else if (selected && !visitor.in_headset() && visitor.venue().focus() != selected) {
    visitor.glide(visitor.venue().glide_to(*selected));  // its markers show only there
  }
}

void EditorDesk::close_panel() {
  selected.reset();
  page.reset();
  new_note.reset();
}

void EditorDesk::ask(std::string heading, std::string text, std::vector<FormButton> answers) {
  for (FormButton& answer : answers) {
    answer.click = [this, action = std::move(answer.click)] {
      question.reset();
      if (action) {
        action();
      }
    };
  }
  question = Form{.heading = std::move(heading),
                  .rows = {{.paragraph = std::move(text)}, {.buttons = std::move(answers)}}};
}

void EditorDesk::inform(std::string heading, std::string text) {
  ask(std::move(heading), std::move(text), {{"close", prompts()("Close")}});
}

void EditorDesk::start() {
  if (const std::optional<std::string> refusal = edits.refusal()) {
    ask(prompts()("This cannot be edited"), *refusal,
        {{"open", prompts()("Open a folder…"),
          [this] { open_dialog(config::PathDialog::Wanted::folder); }},
         {"close", prompts()("Close")}});
  } else {
    edits.start();
  }
}

void EditorDesk::stop() {
  close_panel();
  edits.stop();
}

void EditorDesk::undo() {
  if (edits.can_undo()) {
    const std::string step = edits.undo();
    news = prompts()("Undone: {step}", step);
  }
}

void EditorDesk::redo() {
  if (edits.can_redo()) {
    const std::string step = edits.redo();
    news = prompts()("Done again: {step}", step);
  }
}

void EditorDesk::remove_selected() {
  if (selected) {
    edits.remove(*selected);
    close_panel();
    news = prompts()("Removed from the exhibition. Its file is not deleted.");
  }
}

void EditorDesk::save(const std::function<void()>& then) {
  try {
    if (edits.is_modified()) {
      const std::vector<std::filesystem::path> written = edits.save();
      news = written.empty() ? "" : prompts()("Saved {file}", config::utf8(written.front()));
    }
  } catch (const ChangedMeanwhile& conflict) {
    const auto save_copy = [this] {
      std::string names;
      for (const std::filesystem::path& file : edits.save_copy()) {
        names += config::utf8(file) + '\n';
      }
      inform(prompts()("Your edits are saved in a copy"), names);
    };
    ask(prompts()("Not saved"), conflict.what(),
        {{"copy", prompts()("Save a copy"), save_copy},
         {"discard", prompts()("Discard my edits"), [this] { edits.discard(); }},
         {"cancel", prompts()("Cancel")}});
    return;
  } catch (const exhibits::CommandError& error) {
    inform(prompts()("Not saved"), error.what());
    return;
  }
  if (then) {
    then();
  }
}

void EditorDesk::leave(const std::filesystem::path& next) {
  const auto go = [this, next] {
    if (errand) {
      ask(prompts()("Leave now?"), prompts()("Publishing or packing has not finished."),
          {{"leave", prompts()("Leave anyway"), [this, next] { leaving_for = next; }},
           {"cancel", prompts()("Cancel")}});
    } else {
      leaving_for = next;
    }
  };
  const auto discard = [this, go] {
    edits.discard();
    go();
  };
  if (edits.is_modified()) {
    ask(prompts()("Save your edits?"), prompts()("They are lost unless you save them."),
        {{"save", prompts()("Save"), [this, go] { save(go); }},
         {"discard", prompts()("Discard my edits"), discard},
         {"cancel", prompts()("Cancel")}});
  } else {
    go();
  }
}

}  // namespace vitrine::shell
