// The toolbar, and the pages that are about the whole scene.
#include <algorithm>

#include <fmt/format.h>

#include "shell/editor/forms.hpp"

namespace vitrine::shell {
namespace {

using Page = EditorDesk::Page;
using Wanted = config::PathDialog::Wanted;

std::function<void()> only_if(bool possible, std::function<void()> action) {
  return possible ? std::move(action) : nullptr;
}

FormButton page_button(EditorDesk& desk, std::string name, std::string label, Page page) {
  return {std::move(name), std::move(label),
          [&desk, page] { desk.page == page ? desk.close_panel() : desk.open_page(page); },
          desk.page == page};
}

std::vector<FormButton> tools_of(EditorDesk& desk) {
  const exhibits::Prompts& prompts = desk.prompts();
  const EditSession& edits = desk.edits;
  const auto set_start = [&desk] {
    constexpr double above_any_head = 3.5;
    if (desk.visitor.pose().position.y > above_any_head) {
      desk.news = desk.prompts()("First go down to where visitors should start.");
      return;
    }
    desk.edits.set_start();
    desk.news = desk.prompts()("Visitors now start here, facing this way.");
  };
  // Undo and Save stay lit, since text that is being typed gives them something to do.
  return {{"undo", prompts("Undo"), [&desk] { desk.undo(); }},
          {"redo", prompts("Redo"), only_if(edits.can_redo(), [&desk] { desk.redo(); })},
          {"save", prompts("Save"), [&desk] { desk.save(); }, edits.is_modified()},
          {"add", prompts("Add…"), [&desk] { desk.open_dialog(Wanted::files); }},
          page_button(desk, "rooms", prompts("Rooms"), Page::rooms),
          page_button(desk, "tour", prompts("Tour"), Page::tour),
          {"start", prompts("Start here"), set_start},
          {"publish", prompts("Publish"),
           only_if(desk.publisher && !desk.errand, [&desk] { desk.publish(); })},
          {"pack", prompts("Pack"), only_if(!desk.errand, [&desk] { desk.pack(); })},
          {"done", prompts("Done"), [&desk] { desk.stop(); }}};
}

FormField scene_field(EditorDesk& desk, const std::string& key, std::string value, int lines) {
  return {key, std::move(value),
          [&desk, key](const std::string& text) { desk.edits.set_in_scene(key, text); }, lines};
}

std::string step_name(const exhibits::TourStep& step, const exhibits::SceneSpec& scene) {
  if (!step.title.empty()) {
    return step.title;
  }
  const auto piece = std::ranges::find(scene.exhibits, step.exhibit, &exhibits::ExhibitSpec::id);
  return piece != scene.exhibits.end() && !piece->caption.title.empty() ? piece->caption.title
         : step.exhibit.empty()                                         ? scene.title
                                                                        : step.exhibit;
}

}  // namespace

FormButton close_panel_button(EditorDesk& desk) {
  return {"close", "×", [&desk] { desk.close_panel(); }};
}

std::optional<Form> toolbar_form(EditorDesk& desk, FormRow status) {
  const exhibits::Prompts& prompts = desk.prompts();
  Form form;
  if (desk.edits.active()) {
    const std::vector<FormButton> tools = tools_of(desk);
    add_button_rows(form.rows, "", tools, tools.size() / (desk.visitor.in_headset() ? 2 : 1));
    form.rows.push_back(std::move(status));
  } else if (desk.offers_folder) {
    form.rows = {{.buttons = {{"open", prompts("Open a folder…"),
                               [&desk] { desk.open_dialog(Wanted::folder); }, true},
                              {"dismiss", prompts("Just look round"),
                               [&desk] { desk.offers_folder = false; }}}},
                 {.paragraph = prompts("Make an exhibition of your own pictures and scans.")}};
  } else {
    return std::nullopt;
  }
  return form;
}

std::string editing_hint(const EditorDesk& desk, bool typing) {
  const exhibits::Prompts& prompts = desk.prompts();
  if (typing) {
    return desk.visitor.in_headset() ? prompts("Type on the keyboard at your desk.")
                                     : prompts("Tab goes to the next field, and Esc finishes.");
  }
  if (desk.page == Page::tour) {
    return prompts("Click a piece to go to it, and then add the step.");
  }
  if (desk.page == Page::notes) {
    return prompts("Click the spot on the piece that a note is to be about.");
  }
  return desk.selected ? prompts("Drag the piece to move it, and its knobs to resize or turn it.")
                       : prompts(
                             "Drag a piece to move it, or click it to edit it. Drop files here "
                             "to add them.");
}

Form rooms_form(EditorDesk& desk) {
  const exhibits::Prompts& prompts = desk.prompts();
  const exhibits::SceneSpec& scene = desk.visitor.venue().scene();
  Form form{prompts("Rooms"), close_panel_button(desk)};
  form.rows = {{prompts("Exhibition"), scene_field(desk, "title", scene.title, 1)},
               {prompts("Under its title"), scene_field(desk, "text", scene.text, 2)}};
  int number = 0;
  for (const EditorDesk::Room& room : desk.rooms()) {
    const auto rename = [&desk, name = room.name](const std::string& title) {
      desk.edits.name_room(name, title);
    };
    form.rows.push_back(
        {room.number, FormField{fmt::format("room {}", ++number), room.title, rename}});
  }
  const auto add = [&desk](const std::string& title) {
    desk.edits.add_room(title);
    if (!desk.visitor.on_foot()) {
      desk.visitor.glide_home();  // from where all the rooms are in view
    }
    desk.news =
        desk.prompts()("The room is built. Drag pieces into it, or choose it under Display.");
  };
  form.rows.push_back({prompts("New room"), FormField{"new room", "", add}});
  form.rows.push_back({.buttons = {{"rearrange", prompts("Arrange every piece afresh"),
                                    [&desk] { desk.edits.rearrange(); }}}});
  return form;
}

Form tour_form(EditorDesk& desk) {
  const exhibits::Prompts& prompts = desk.prompts();
  const exhibits::Venue& venue = desk.visitor.venue();
  const auto add = [&desk] {
    const int number = desk.edits.add_tour_step(desk.step_title, desk.step_text);
    desk.step_title.clear();
    desk.step_text.clear();
    desk.news = desk.prompts()("Step {number} is added to the tour.", number);
  };
  const auto draft = [](std::string name, std::string& kept, int lines) {
    return FormField{std::move(name), kept, [&kept](const std::string& text) { kept = text; },
                     lines};
  };
  Form form{prompts("Tour"), close_panel_button(desk)};
  form.rows = {{prompts("Title"), draft("title", desk.step_title, 1)},
               {prompts("Text"), draft("text", desk.step_text, 4)},
               {.buttons = {{"step", prompts("Add this view as a step"), add}}}};
  if (const std::vector<exhibits::Tour>& tours = venue.exhibition().tours; !tours.empty()) {
    for (std::size_t index = 0; index < tours.front().steps.size(); ++index) {
      form.rows.push_back(
          {.paragraph = fmt::format("{}.  {}", index + 1,
                                    step_name(tours.front().steps[index], venue.scene()))});
    }
  }
  return form;
}

}  // namespace vitrine::shell
