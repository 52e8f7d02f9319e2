#include "shell/together/question_form.hpp"

#include "config/names.hpp"
#include "exhibits/widgets/plate.hpp"
#include "shell/input/edit_keys.hpp"
#include "shell/room/limits.hpp"

namespace vitrine::shell {
namespace {

std::vector<std::string> choices_in(std::string_view line) {
  std::vector<std::string> choices;
  while (!line.empty()) {
    const std::size_t end = std::min(line.find(';'), line.size());
    if (const std::string_view choice = config::trimmed(line.substr(0, end)); !choice.empty()) {
      choices.emplace_back(choice);
    }
    line.remove_prefix(std::min(end + 1, line.size()));
  }
  return choices;
}

}  // namespace

void QuestionForm::ask_with(const std::vector<std::string>& choices,
                            const exhibits::Prompts& prompts, const Ask& ask) const {
  const std::string text(config::trimmed(fields_[0].text()));
  const std::string usual =
      choices.empty() ? prompts("Where is it?") : prompts("What do you think?");
  ask(text.empty() ? usual : text, choices);
}

void QuestionForm::submit(const exhibits::Prompts& prompts, const Ask& ask) const {
  ask_with(choices_in(fields_[1].text()), prompts, ask);
}

void QuestionForm::clear() {
  fields_ = {};
  active_ = 0;
  ++changes_;
}

bool QuestionForm::type(const Keystroke& stroke) {
  constexpr std::size_t most_bytes = 4 * room::longest_choice * room::most_choices;
  exhibits::TextBuffer& field = fields_.at(active_);
  ++changes_;
  if (!stroke.key) {
    if (field.text().size() + stroke.text.size() <= most_bytes) {
      field.insert(stroke.text);
    }
  } else if (stroke.key == Key::enter) {
    return !stroke.repeat && std::exchange(active_, 1) == 1;
  } else if (stroke.key == Key::tab || stroke.key == Key::up || stroke.key == Key::down) {
    active_ = 1 - active_;
  } else if (const std::optional<exhibits::EditKey> edit = edit_key_of(*stroke.key)) {
    field.press(*edit);
  }
  return false;
}

void QuestionForm::add_field(Board& board, const exhibits::Typesetter& typesetter,
                             std::size_t index, glm::vec2 left, float width) {
  const auto activate = [this, index] {
    active_ = index;
    ++changes_;
  };
  add_key(board, {index == 0 ? "question" : "choices", "", activate}, left, width);

  // A long line slides along, so that the caret stays in view.
  const exhibits::TextBuffer& field = fields_.at(index);
  const exhibits::TextStyle style{.face = exhibits::Typeface::mono};
  const float room = width - 1.6F;
  const auto width_of = [&](std::string_view text) {
    return typesetter.measure(std::string(text) + '|', {}, style).size.x -
           typesetter.measure("|", {}, style).size.x;
  };
  const std::string_view typed = field.text();
  const std::size_t caret = exhibits::character_count(typed.substr(0, field.caret()));
  auto count = static_cast<std::size_t>(room / width_of("0"));
  const auto first = [&] { return caret - std::min(caret, count); };
  while (width_of(exhibits::characters_of(typed, first(), count)) > room) {
    count = count * 3 / 4;
  }
  left.x += 0.8F;
  board.add_block(
      typesetter.set(
          exhibits::characters_of(typed, first(), count),
          {.color = exhibits::palette_of(exhibits::Theme::dark).ink, .anchor = {0, 0.5F}}, style),
      left, 0.1F);
  if (index == active_) {
    left.x += width_of(exhibits::characters_of(typed, first(), caret - first()));
    board.add_part(
        exhibits::plate({left, 0.12F}, {0.1F, 1.4F}, 0, render::srgb(render::accent_rgb)));
  }
}

std::unique_ptr<Board> QuestionForm::make(const BoardStock& stock, const exhibits::Prompts& prompts,
                                          const BarKey& close, bool can_point, const Ask& ask) {
  constexpr float width = 38;
  constexpr float row = exhibits::control_height;
  constexpr float label = 1.7F;
  const glm::vec2 size(width + 2 * sheet_margin,
                       sheet_heading_room + 3 * (label + row + 0.3F) + sheet_margin);
  std::unique_ptr<Board> board = stock.board(size);
  glm::vec2 left(-width / 2, size.y / 2 - sheet_heading_room);
  const auto start_row = [&](const std::string& words) {
    board->add_text(words, left + glm::vec2(0.3F, -label / 2), width, 0.9F);
    const glm::vec2 middle = left - glm::vec2(0, label + row / 2);
    left.y -= label + row + 0.3F;
    return middle;
  };
  add_field(*board, stock.typesetter, 0, start_row(prompts("Type it, or say it aloud")), width);
  add_field(*board, stock.typesetter, 1, start_row(prompts("Choices, with ; between them")), width);

  std::vector<BarKey> keys;
  const auto offer = [&](std::string name, std::string words, std::vector<std::string> choices) {
    keys.push_back(
        {std::move(name), std::move(words),
         [this, prompts, ask, choices = std::move(choices)] { ask_with(choices, prompts, ask); }});
  };
  offer("ask=letters", "A  B  C  D", {"A", "B", "C", "D"});
  offer("ask=yes", prompts("Yes") + " / " + prompts("No"), {prompts("Yes"), prompts("No")});
  if (can_point) {
    offer("ask=point", prompts("A point on the piece"), {});
  }
  if (const std::vector<std::string> typed = choices_in(fields_[1].text()); !typed.empty()) {
    offer("ask=typed", prompts("These choices"), typed);
    keys.back().selected = true;
  }
  glm::vec2 at = start_row(prompts("Ask, and have them answer with"));
  for (const BarKey& key : keys) {
    add_key(*board, key, at, width / static_cast<float>(keys.size()));
    at.x += width / static_cast<float>(keys.size());
  }
  add_heading(*board, stock.typesetter, prompts("Ask a question"), close);
  return board;
}

}  // namespace vitrine::shell
