// The panel of the piece that is selected.
#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "config/names.hpp"
#include "exhibits/hanging/venue_hanger.hpp"
#include "exhibits/text/markdown.hpp"
#include "exhibits/venue/built_scene.hpp"
#include "shell/editor/forms.hpp"

namespace vitrine::shell {
namespace {

using NamedValue = std::array<const char*, 2>;  // a value, and its prompt

bool is_among(std::string_view kind, std::initializer_list<std::string_view> kinds) {
  return std::ranges::count(kinds, kind) > 0;
}

bool is_framed(const exhibits::ExhibitSpec& spec) {
  return is_among(spec.kind, {"picture", "video", "sound", "document"});
}

FormField key_field(EditorDesk& desk, const std::string& key, std::string value, int lines = 1) {
  const auto commit = [&desk, key, id = *desk.selected](const std::string& text) {
    desk.edits.set(id, key, text);
  };
  return {key, std::move(value), commit, lines};
}

void add_caption_rows(EditorDesk& desk, const exhibits::ExhibitSpec& spec, Form& form) {
  const exhibits::Prompts& prompts = desk.prompts();
  const exhibits::Caption& caption = spec.caption;
  form.rows = {{prompts("Title"), key_field(desk, "title", caption.title)},
               {prompts("Maker"), key_field(desk, "maker", caption.maker)},
               {prompts("Date"), key_field(desk, "date", caption.date)},
               {prompts("Text"), key_field(desk, "text", caption.text, 7)},
               {prompts("Medium"), key_field(desk, "medium", caption.medium)},
               {prompts("Credit"), key_field(desk, "credit", caption.credit)},
               {prompts("Dimensions"), key_field(desk, "dimensions", caption.dimensions)},
               {prompts("Number"), key_field(desk, "number", caption.number)},
               {prompts("Rights"), key_field(desk, "rights", caption.rights)},
               {prompts("What it looks like"), key_field(desk, "alt", spec.alt, 4)}};
}

void add_choice_rows(EditorDesk& desk, Form& form, const std::string& label, const std::string& key,
                     const std::string& present, std::span<const NamedValue> choices) {
  std::vector<FormButton> buttons;
  for (const auto& [value, words] : choices) {
    const auto choose = [&desk, key, id = *desk.selected, chosen = value] {
      desk.edits.set(id, key, chosen);
    };
    buttons.push_back({key + '=' + value, desk.prompts()(words), choose, present == value});
  }
  add_button_rows(form.rows, label, buttons, 3);
}

// A bare number in a field that shows centimetres is meant as centimetres. An empty field leaves
// the length to Vitrine again.
FormField length_field(EditorDesk& desk, const std::string& key, float metres) {
  FormField field = key_field(desk, key, fmt::format("{:g} cm", std::round(metres * 1000) / 10));
  field.commit = [&desk, key, id = *desk.selected](const std::string& text) {
    const bool is_bare = text.find_first_not_of("0123456789., ") == std::string::npos;
    if (!config::trimmed(text).empty()) {
      desk.edits.set(id, key, is_bare ? text + " cm" : text);
    } else if (desk.edits.value(id, key)) {
      desk.edits.unset(id, key);
    }
  };
  return field;
}

void add_place_rows(EditorDesk& desk, const exhibits::ExhibitSpec& spec, Form& form) {
  const exhibits::Prompts& prompts = desk.prompts();
  exhibits::Venue& venue = desk.visitor.venue();
  const std::size_t index = exhibits::exhibits_moved_with(venue, spec.id).front();
  const exhibits::Berth& berth = venue.built_scene().layout().berths[index];
  if (is_resizable(spec)) {
    const auto resize = [&desk, id = spec.id](float factor) {
      return [&desk, id, factor] { desk.edits.resize(id, factor); };
    };
    const float height = venue.built_scene().exhibits()[index].site.piece.size().y;
    form.rows.push_back({prompts("Height"),
                         length_field(desk, "height", height),
                         {{"smaller", "−", resize(1 / 1.1F)}, {"larger", "+", resize(1.1F)}}});
  }
  if (berth.space.furniture.empty() && berth.space.mounting != exhibits::Mounting::standing) {
    const float elevation = berth.space.piece.centre().y + berth.placement.lift;
    form.rows.push_back({prompts("Centred at"), length_field(desk, "elevation", elevation)});
  } else {
    const auto turn = [&desk, id = spec.id, yaw = berth.placement.yaw](float degrees) {
      return [&desk, id, yaw, degrees] { desk.edits.turn(id, yaw + glm::radians(degrees)); };
    };
    form.rows.push_back({.label = prompts("Turn"),
                         .buttons = {{"turn=-90", "‹ 90°", turn(-90)},
                                     {"turn=-15", "‹ 15°", turn(-15)},
                                     {"turn=15", "15° ›", turn(15)},
                                     {"turn=90", "90° ›", turn(90)}}});
  }
}

void add_room_rows(EditorDesk& desk, const std::string& id, Form& form) {
  const auto send = [&desk, id](const std::string& room, const std::string& label) {
    desk.edits.set(id, "room", room);
    desk.news = desk.prompts()("It is now in {room}.", label);
  };
  const std::string present = desk.edits.room_of(id);
  std::vector<FormButton> buttons;
  for (const EditorDesk::Room& room : desk.rooms()) {
    if (!room.name.empty()) {
      const std::string label = room.name == room.title ? room.title : room.number;
      buttons.push_back({"room=" + room.name, label,
                         [send, name = room.name, label] { send(name, label); },
                         room.name == present});
    }
  }
  add_button_rows(form.rows, desk.prompts()("Room"), buttons, 2);
  const auto build = [send](const std::string& title) { send(title, title); };
  form.rows.push_back({desk.prompts()("New room"), FormField{"new room", "", build}});
}

void add_display_rows(EditorDesk& desk, const exhibits::ExhibitSpec& spec, Form& form) {
  constexpr auto frames = std::to_array<NamedValue>({{"none", "No frame"},
                                                     {"black", "Black"},
                                                     {"white", "White"},
                                                     {"oak", "Oak"},
                                                     {"walnut", "Walnut"},
                                                     {"gilt", "Gilt"}});
  constexpr auto labels =
      std::to_array<NamedValue>({{"none", "No label"}, {"short", "Short"}, {"full", "Whole"}});
  const exhibits::Prompts& prompts = desk.prompts();
  add_place_rows(desk, spec, form);
  if (is_framed(spec)) {
    const auto house = static_cast<std::size_t>(desk.visitor.venue().scene().style.frame.moulding);
    const char* usual = frames.at(spec.kind == "picture" ? house : spec.kind != "document")[0];
    add_choice_rows(desk, form, prompts("Frame"), "frame",
                    desk.edits.value(spec.id, "frame").value_or(usual), frames);
  }
  if (is_framed(spec) || spec.kind == "model") {
    add_choice_rows(desk, form, prompts("Label"), "label",
                    desk.edits.value(spec.id, "label").value_or("short"), labels);
  }
  add_room_rows(desk, spec.id, form);
}

void add_note_rows(EditorDesk& desk, const std::string& id, Form& form) {
  const exhibits::Prompts& prompts = desk.prompts();
  if (const std::optional<EditorDesk::NewNote>& note = desk.new_note) {
    const auto pin = [&desk, id, at = *note](const std::string& text) {
      desk.edits.annotate(id, at.spot, at.eye, text);
      desk.new_note.reset();
    };
    // Any button keeps what has been typed.
    form.rows.push_back({prompts("New note"),
                         FormField{"new note", "", pin, 4},
                         {{"pin", prompts("Pin it"), [&desk] { desk.new_note.reset(); }}}});
  } else {
    form.rows.push_back(
        {.paragraph = prompts("Click the spot on the piece that a note is to be about.")});
  }
  int number = 0;
  for (const nlohmann::json& marker :
       desk.visitor.venue().inspect(id).value("markers", nlohmann::json::array())) {
    ++number;
    const auto reword = [&desk, id, number](const std::string& text) {
      desk.edits.reword_annotation(id, number, text);
    };
    form.rows.push_back({prompts("Note {number}", number),
                         FormField{fmt::format("note {}", number), marker.at("text"), reword, 3},
                         {{fmt::format("remove note {}", number), prompts("Remove"),
                           [&desk, id, number] { desk.edits.remove_annotation(id, number); }}}});
  }
}

}  // namespace

bool is_resizable(const exhibits::ExhibitSpec& spec) {
  return is_among(spec.kind, {"model", "picture", "video", "document"});
}

Form piece_form(EditorDesk& desk) {
  using enum EditorDesk::Page;
  const exhibits::Prompts& prompts = desk.prompts();
  const exhibits::ExhibitSpec& spec = *desk.selected_spec();
  const std::string id = spec.id;
  const auto tab = [&desk](std::string name, std::string label, EditorDesk::Page page) {
    return FormButton{std::move(name), std::move(label), [&desk, page] { desk.open_page(page); },
                      desk.page == page};
  };
  FormRow actions{
      .buttons = {{"go", prompts("Go to it"),
                   [&desk, id] { desk.visitor.glide(desk.visitor.venue().glide_to(id)); }},
                  {"remove", prompts("Remove"), [&desk] { desk.remove_selected(); }}}};
  if (spec.kind == "model") {
    actions.buttons.insert(
        actions.buttons.begin() + 1,
        {"upright", prompts("Stand upright"), [&desk, id] { desk.edits.stand_upright(id); }});
  }
  FormRow tabs{.buttons = {tab("caption", prompts("Caption"), caption),
                           tab("display", prompts("Display"), display)}};
  if (is_among(spec.kind, {"model", "picture"})) {
    tabs.buttons.push_back(tab("notes", prompts("Notes"), notes));
  }
  Form form{spec.caption.title.empty() ? id : exhibits::without_markdown(spec.caption.title),
            close_panel_button(desk),
            {std::move(actions), std::move(tabs)}};
  if (desk.page == caption) {
    add_caption_rows(desk, spec, form);
  } else if (desk.page == display) {
    add_display_rows(desk, spec, form);
  } else {
    add_note_rows(desk, id, form);
  }
  return form;
}

}  // namespace vitrine::shell
