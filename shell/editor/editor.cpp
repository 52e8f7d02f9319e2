#include "shell/editor/editor_state.hpp"
#include "shell/editor/forms.hpp"
#include "shell/layers/layer_places.hpp"

namespace vitrine::shell {

Editor::State::State(Parts given, const exhibits::Typesetter& typesetter)
    : parts(std::move(given)),
      desk{.visitor = parts.visitor,
           .edits = parts.edits,
           .publisher = parts.publisher,
           .spot_on = parts.spot_on,
           .offers_folder = parts.offers_folder && !parts.in_kiosk},
      hand(desk, std::bind_front(&State::later, this)),
      toolbar(typesetter, editor_serial, std::bind_front(&State::later, this)),
      panel(typesetter, editor_serial + 1, std::bind_front(&State::later, this)),
      question(typesetter, editor_serial + 2, std::bind_front(&State::later, this)),
      places(parts.visitor) {}

void Editor::State::later(std::function<void()> action) {
  panel.finish_typing();
  actions.push_back(std::move(action));
}

void Editor::State::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::runtime_error& error) {
    actions.clear();  // what was to follow, such as leaving, counted on it
    desk.inform(desk.prompts()("That could not be done"), error.what());
    is_stale = true;
  }
}

std::array<FormSheet*, 3> Editor::State::sheets() {
  const auto if_shown = [this](FormSheet& sheet, bool wanted) {
    return wanted && has_place && !giving_way && sheet.board() != nullptr ? &sheet : nullptr;
  };
  const bool asking = question.board() != nullptr;
  return {if_shown(toolbar, !asking), if_shown(panel, !asking && hand.drag() == nullptr),
          if_shown(question, true)};
}

// Commands, undoing and other programs change the exhibition too.
void Editor::State::follow_session() {
  const exhibits::Venue& venue = parts.visitor.venue();
  const exhibits::Progress progress = venue.progress();
  const Look now{desk.edits.changes(),
                 desk.edits.active(),
                 desk.edits.is_modified(),
                 desk.visitor.in_headset(),
                 progress.loaded == progress.total,
                 desk.edits.active() ? venue.scene().id : "",
                 places.panel_room()};
  if (now == look) {
    return;
  }
  if (now.active && !look.active && desk.edits.offers_recovery()) {
    const exhibits::Prompts& prompts = desk.prompts();
    desk.ask(prompts("Take up your earlier edits?"),
             prompts("Vitrine ended last time before they were saved."),
             {{"decline", prompts("Discard them"), [this] { desk.edits.decline_recovery(); }},
              {"recover", prompts("Take them up"), [this] { desk.edits.recover(); }, true}});
  }
  if (now.scene != look.scene || now.active != look.active) {
    hand.let_go();
    desk.close_panel();
    desk.offers_folder = desk.offers_folder && !now.active;
  }
  look = now;
  is_stale = true;
}

Editor::State::Subject Editor::State::subject() const {
  return {desk.selected, desk.page, desk.selected && desk.selected == desk.visitor.venue().focus(),
          desk.question.has_value()};
}

void Editor::State::remake_forms() {
  constexpr glm::vec2 question_room{30, 40};
  using enum EditorDesk::Page;
  if (desk.selected && desk.selected_spec() == nullptr) {
    desk.close_panel();
  }
  hand.revise();
  const Subject before = std::exchange(shown, subject());
  if (shown.piece != before.piece || shown.page != before.page) {
    panel.turn_to_first_page();
  }
  const bool is_another_tab =
      shown.piece && shown.page && before.page &&
      shown == Subject{before.piece, shown.page, before.in_focus, before.asking};
  if (shown != before && !is_another_tab) {
    places.make_way_for(shown.in_focus ? nullptr : hand.selected_berth());
  }
  if (!desk.page) {
    panel.finish_typing();
  }
  panel.show(!desk.page           ? std::optional<Form>()
             : desk.page == rooms ? rooms_form(desk)
             : desk.page == tour  ? tour_form(desk)
                                  : piece_form(desk),
             look.room);
  if (!desk.next_field.empty()) {
    panel.start_typing(std::exchange(desk.next_field, {}));
  }
  question.show(desk.question, question_room);
}

void Editor::State::remake_toolbar() {
  FormRow row = hand.status();
  if (hand.drag() == nullptr && desk.errand) {
    row = {.paragraph = desk.errand->progress()};
  } else if (row.paragraph.empty()) {
    row.paragraph =
        desk.news.empty() || panel.is_typing() ? editing_hint(desk, panel.is_typing()) : desk.news;
  }
  // A drag changes the words in every frame, so it has them alone.
  const bool dragging = hand.drag() != nullptr;
  const std::pair now(row.paragraph, dragging);
  if (std::exchange(status, now) != now || is_stale) {
    toolbar.show(dragging ? Form{.rows = {std::move(row)}} : toolbar_form(desk, std::move(row)),
                 {dragging ? 30 : 0, 20});
  }
}

Editor::Editor(Parts parts, const exhibits::Typesetter& typesetter)
    : state_(std::make_unique<State>(std::move(parts), typesetter)) {}

Editor::~Editor() = default;

Layer& Editor::hand() {
  return state_->hand;
}

void Editor::act() {
  State& state = *state_;
  if (state.parts.menu.take_edit_request()) {
    state.later([&desk = state.desk] { desk.start_or_stop(); });
  }
  if (state.hand.drag() != nullptr) {
    return;
  }
  EditSession& edits = state.desk.edits;
  if (edits.is_busy()) {
    state.attempt([&edits] { edits.advance(); });
  }
  for (; !state.actions.empty() && !edits.is_busy(); state.is_stale = true) {
    const std::function<void()> action = std::move(state.actions.front());
    state.actions.pop_front();
    state.desk.news.clear();
    state.attempt(action);
  }
  if (!state.panel.is_typing() && !edits.is_busy()) {
    state.attempt(
        [&state] { state.is_stale |= state.desk.follow_errand() || state.desk.follow_dialog(); });
  }
}

void Editor::update(double seconds, float bar_share, const pointers::Pick& scene) {
  State& state = *state_;
  state.places.leave_to_bar(bar_share);
  state.follow_session();
  state.hand.update(state.snaps);
  state.is_stale |= state.shown != state.subject();
  if (state.is_stale) {
    state.remake_forms();
  }
  if (state.is_stale || state.look.active) {
    state.remake_toolbar();
  }
  state.is_stale = false;
  for (FormSheet* sheet : {&state.toolbar, &state.panel, &state.question}) {
    sheet->update(seconds);
  }
  state.has_place = state.places.follow_head(seconds);
  state.places.stand_in_world(state.boards(), scene);
  stand();
}

void Editor::stand() {
  state_->places.dock(state_->boards());
}

void Editor::let_go_of_scene() {
  state_->hand.let_go_of_scene();
  state_->is_stale = true;
}

bool Editor::has_panel() const {
  return state_->desk.page.has_value();
}

std::optional<std::string> Editor::take_copied() {
  return state_->panel.take_copied();
}

void Editor::ask_to_leave() {
  state_->hand.let_go();
  state_->parts.menu.close();
  state_->later([&desk = state_->desk] { desk.leave(); });
  act();
}

const std::optional<std::filesystem::path>& Editor::leaving_for() const {
  return state_->desk.leaving_for;
}

}  // namespace vitrine::shell
