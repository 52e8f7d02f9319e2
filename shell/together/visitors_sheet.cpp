// The sheet on which a presenter sees who is there, removes somebody, or locks the room.
#include <algorithm>

#include "shell/together/shared_visit.hpp"

namespace vitrine::shell {

std::unique_ptr<Board> RoomBar::make_visitors_sheet(const BoardStock& stock, const BarKey& close) {
  constexpr std::size_t across = 4;
  constexpr std::size_t to_a_page = 6 * across;
  constexpr glm::vec2 cell(10.5F, exhibits::control_height);
  const exhibits::Prompts& prompts = this->prompts();
  std::vector<std::string> names;
  for (const nlohmann::json& other : visit_.session().roster()) {
    names.push_back(other.at("name"));
  }
  std::ranges::sort(names);
  first_name_ = first_name_ < names.size() ? first_name_ : 0;

  const std::size_t rows = (std::min(names.size(), to_a_page) + across - 1) / across;
  const glm::vec2 size(
      across * cell.x + 2 * sheet_margin,
      sheet_heading_room + static_cast<float>(rows + 1) * cell.y + 1 + sheet_margin);
  std::unique_ptr<Board> board = stock.board(size);
  add_heading(*board, typesetter_, prompts("Here now: {count}", names.size()), close);

  const glm::vec2 foot(sheet_margin - size.x / 2, sheet_margin + (cell.y - size.y) / 2);
  const auto add_at_foot = [&](float column, const BarKey& added) {
    add_key(*board, added, foot + glm::vec2(column * cell.x, 0), cell.x);
  };
  board->add_rule(foot.y + cell.y / 2 + 0.5F, across * cell.x);
  add_at_foot(0, key(
                     "lock", prompts("Lock"), [this] { visit_.session().lock(!shown_.locked); },
                     shown_.locked));
  if (names.size() > to_a_page) {
    add_at_foot(3, key("more", prompts("More names"), [this] { first_name_ += to_a_page; }));
  }
  const glm::vec2 first(foot.x, (size.y - cell.y) / 2 - sheet_heading_room);
  for (std::size_t index = 0; index < std::min(to_a_page, names.size() - first_name_); ++index) {
    const std::string& name = names[first_name_ + index];
    const auto choose = [this, name] { chosen_name_ = chosen_name_ == name ? "" : name; };
    add_key(*board, key("visitor=" + name, as_plain_words(name), choose, name == chosen_name_),
            first + glm::vec2(index % across, index / across) * glm::vec2(cell.x, -cell.y), cell.x);
  }
  if (std::ranges::binary_search(names, chosen_name_)) {
    add_at_foot(1, key("remove", prompts("Remove {name}", as_plain_words(chosen_name_)),
                       [this] { visit_.session().remove(std::exchange(chosen_name_, {})); }));
  }
  return board;
}

}  // namespace vitrine::shell
