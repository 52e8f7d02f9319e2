#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

// What one of the editor's boards says and does. A FormSheet gives it a look.
namespace vitrine::shell {

struct FormButton {
  std::string name;
  std::string label;
  std::function<void()> click;  // without it, it is dimmed
  bool selected = false;
};

struct FormField {
  std::string name;
  std::string value;
  std::function<void(const std::string&)> commit;  // called only with another value
  int lines = 1;                                   // with more, Enter starts a new one
};

/// From the left, whichever it has of a label, a field and buttons; or else a paragraph.
struct FormRow {
  std::string label;
  std::optional<FormField> field;
  std::vector<FormButton> buttons;
  std::string paragraph;
  bool urgent = false;
  bool indented = false;  // as if it had a label
};

struct Form {
  std::string heading;
  std::optional<FormButton> close;  // beside the heading
  std::vector<FormRow> top_rows;    // on every page
  std::vector<FormRow> rows;
};

/// As rows of at most `across`, of which the first has the label.
inline void add_button_rows(std::vector<FormRow>& rows, const std::string& label,
                            const std::vector<FormButton>& buttons, std::size_t across) {
  for (std::size_t index = 0; index < buttons.size(); ++index) {
    if (index % across == 0) {
      rows.push_back({.label = index == 0 ? label : "", .indented = !label.empty()});
    }
    rows.back().buttons.push_back(buttons[index]);
  }
}

}  // namespace vitrine::shell
