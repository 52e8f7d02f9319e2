#include "shell/menu/pages.hpp"

#include <array>
#include <cmath>
#include <span>

#include "config/preferences.hpp"

namespace vitrine::shell {
namespace {

using config::Setting;

// In text sizes.
constexpr float page_margin = 1.5F;
constexpr float row_pitch = 2.8F;
constexpr float name_room = 6.8F;
constexpr float column_gap = 2;
constexpr float heading_room = 4.6F;
constexpr float footer_room = 7.4F;
constexpr float close_width = 5.5F;

/// Two buttons if it has words, and else a slider.
struct MenuRow {
  Setting setting;
  const char* name;
  std::array<const char*, 2> words{};  // for the values 0 and 1
  exhibits::SliderScale scale{};       // in the unit that is shown
  const char* unit = "";
  double shown_per_unit = 1;
};

constexpr auto comfort_rows = std::to_array<MenuRow>({
    {Setting::vr_travel, "Travel", {"Glide", "Blink"}},
    {Setting::vr_stick, "Stick", {"Walk", "Teleport"}},
    {Setting::vr_turn, "Turning", {"Snap", "Smooth"}},
    {Setting::vr_seated, "Posture", {"Standing", "Seated"}},
    {Setting::vr_haptics, "Vibration", {"Off", "On"}},
    {Setting::vr_vignette, "Vignette", {}, {0, 100, 5, 25}, "%", 100},
    {Setting::vr_snap_turn, "Snap angle", {}, {15, 90, 5, 15}, "°"},
    {Setting::vr_turn_speed, "Turn speed", {}, {30, 180, 10, 30}, "°/s"},
    {Setting::vr_dead_zone, "Dead zone", {}, {5, 60, 5, 10}, "%", 100},
    {Setting::vr_dwell_time, "Gaze time", {}, {0.6, 3, 0.1, 0.6}, " s"},
});

constexpr double usual_sensitivity = 0.12;

constexpr auto screen_rows = std::to_array<MenuRow>({
    {Setting::cl_sensitivity, "Sensitivity", {}, {0.2, 4, 0.1, 1}, "×", 1 / usual_sensitivity},
    {Setting::cl_fov, "Field of view", {}, {40, 100, 1, 10}, "°"},
    {Setting::cl_text_size, "Text size", {}, {75, 200, 5, 25}, "%", 100},
    {Setting::cl_volume, "Volume", {}, {0, 100, 5, 25}, "%", 100},
    {Setting::cl_invert_look, "Look", {"Normal", "Inverted"}},
    {Setting::cl_reduced_motion, "Motion", {"Full", "Reduced"}},
});

void make_own(MenuDesk& desk, Setting setting, double value) {
  if (auto failure = desk.in_kiosk
                         ? desk.settings.set(setting, value)
                         : config::prefer(desk.settings, setting, value, desk.preferences)) {
    desk.wishes.notice = std::move(failure);
  }
}

void add_row(Board& board, MenuDesk& desk, const MenuRow& row, glm::vec2 left, float width) {
  const Setting setting = row.setting;
  const std::string name(config::describe(setting).name);
  board.add_text(desk.prompts(row.name), left, name_room - 0.3F);
  left.x += name_room;
  width -= name_room;
  if (row.words[0] == nullptr) {
    const double shown = row.shown_per_unit;
    const auto choose = [&desk, setting, shown](double value) {
      make_own(desk, setting, std::round(value / shown * 1e6) / 1e6);  // tidy in the saved file
    };
    board.add_slider(
        {name, [&desk, setting, shown] { return desk.settings[setting] * shown; }, choose},
        row.scale, row.unit, left, width);
    return;
  }
  for (int value = 0; value < 2; ++value, left.x += width / 2) {
    board.add_button({name + "=" + config::format_setting(setting, value),
                      [&desk, setting, value] { make_own(desk, setting, value); },
                      [&desk, setting, value] { return desk.settings.integer(setting) == value; }},
                     desk.prompts(row.words.at(value)), left, width / 2);
  }
}

void add_modes(Board& board, MenuDesk& desk, std::string_view present, glm::vec2 left) {
  constexpr std::array<std::array<const char*, 2>, 3> modes{
      {{"orbit", "Orbit"}, {"fps", "First person"}, {"vr", "Headset"}}};
  const float width = -2 * left.x / modes.size();
  for (const auto& [name, label] : modes) {
    const bool is_present = present == name;
    const auto ask = [&desk, is_present, mode = std::string(name)] {
      if (!is_present) {
        desk.wishes.mode = mode;
      }
    };
    board.add_button({std::string("mode=") + name, ask, [is_present] { return is_present; }},
                     desk.prompts(label), left, width);
    left.x += width;
  }
}

}  // namespace

std::unique_ptr<Board> make_panel(MenuDesk& desk, std::string_view mode) {
  // A headset's view is wide, and a neck tires of nodding.
  const bool worn = mode == "vr";
  const std::span<const MenuRow> rows =
      worn ? std::span<const MenuRow>(comfort_rows) : std::span<const MenuRow>(screen_rows);
  const std::size_t depth = worn ? rows.size() / 2 : rows.size();
  const float column = worn ? 19.5F : 24;
  const float width = worn ? 2 * column + column_gap : column;
  const glm::vec2 size(width + 2 * page_margin, heading_room +
                                                    static_cast<float>(depth) * row_pitch +
                                                    (desk.in_kiosk ? page_margin : footer_room));
  auto board = std::make_unique<Board>(desk.typesetter, size, ++desk.boards_made);

  const float left = -width / 2;
  const float top = size.y / 2 - heading_room;
  const float heading = top + heading_room / 2;
  board->add_text(desk.prompts(worn ? "Comfort" : "Your settings"), {left, heading},
                  width - (desk.in_kiosk ? 1.0F : 2.0F) * close_width - 1, 1.7F,
                  {.face = exhibits::Typeface::serif});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const glm::vec2 at(left + (i < depth ? 0 : column + column_gap),
                       top - (static_cast<float>(i % depth) + 0.5F) * row_pitch);
    add_row(*board, desk, rows[i], at, column);
  }
  if (!desk.in_kiosk) {
    const float bottom = footer_room - size.y / 2;
    board->add_rule(bottom - 0.5F, width);
    add_modes(*board, desk, mode, {left, bottom - 1 - row_pitch / 2});
    board->set_footnote(desk.prompts("These are saved, and hold in every exhibition."), false);
    const auto edit = [&desk] {
      desk.wishes.edit = true;
      desk.wishes.open = false;
    };
    board->add_button({"edit", edit}, desk.prompts("Edit"), {width / 2 - 2 * close_width, heading},
                      close_width);
  }
  board->add_button({"close", [&desk] { desk.wishes.open = false; }}, desk.prompts("Close"),
                    {width / 2 - close_width, heading}, close_width);
  return board;
}

std::unique_ptr<Board> make_dock(MenuDesk& desk, bool gazing) {
  constexpr float key = 5.2F;
  constexpr float row = exhibits::control_height;
  const float height = gazing ? 2 * row : row;
  auto board = std::make_unique<Board>(desk.typesetter, glm::vec2(3 * key, height) + 0.5F,
                                       ++desk.boards_made);
  const auto turn = [&desk](double leftward) {
    return [&desk, leftward] {
      // A snap of 0 is there to disable the stick, and these are pressed on purpose.
      const double snap = desk.settings.radians(Setting::vr_snap_turn);
      desk.wishes.turn += leftward * (snap > 0 ? snap : glm::radians(30.0));
    };
  };
  const glm::vec2 left(-1.5F * key, (height - row) / 2);
  board->add_button({"left", turn(1)}, "‹ " + desk.prompts("Turn"), left, key);
  board->add_button({"open", [&desk] { desk.wishes.open = desk.wishes.fetch = true; }},
                    desk.prompts("Menu"), left + glm::vec2(key, 0), key);
  board->add_button({"right", turn(-1)}, desk.prompts("Turn") + " ›", left + glm::vec2(2 * key, 0),
                    key);
  if (gazing) {
    bool& paused = desk.wishes.gaze_paused;
    board->add_button({"pause", [&paused] { paused = !paused; }, [&paused] { return paused; }},
                      desk.prompts("Just look"), left - glm::vec2(0, row), 3 * key);
  }
  return board;
}

}  // namespace vitrine::shell
